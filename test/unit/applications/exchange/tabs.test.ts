import { describe, expect, it } from "vitest";
import { ExchangeTabs } from "../../../../src/applications/exchange/tabs";

function openTabs(...keys: string[]) {
  const asking = new Set(keys);
  const tabs = new ExchangeTabs((key) => asking.has(key));
  for (const key of keys) {
    tabs.queue(key);
    tabs.advance();
  }
  return { tabs, asking };
}

describe("the tabs of the exchange window", () => {
  it("stay on an exchange until it is answered, and then take the others in turn", () => {
    const { tabs, asking } = openTabs("a", "b", "c");
    const seen = [];
    while (asking.size > 0) {
      seen.push(tabs.current);
      asking.delete(tabs.current!);
      tabs.advance();
    }
    expect(seen).toEqual(["a", "b", "c"]);
  });

  it("stay where the user put them, until there is something new", () => {
    const { tabs } = openTabs("a", "b");
    tabs.select("watched");
    tabs.advance();
    expect(tabs.current).toBe("watched");
    tabs.queue("b");
    tabs.advance();
    expect(tabs.current).toBe("b");
  });

  it("fall back on an exchange that waits when one is closed", () => {
    const { tabs, asking } = openTabs("a", "b", "c");
    asking.delete("c");
    tabs.remove("a");
    expect(tabs.current).toBe("b");
  });
});
