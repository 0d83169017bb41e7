import { expect, test, vi } from "vitest";
import strings from "../../../../lang/en/hazard.json";
import { describeFlight } from "../../../../src/applications/hazard/labels";

vi.mock("../../../../src/foundry/text", () => ({
  t(key: string, data: Record<string, unknown> = {}) {
    const text = key.split(".").reduce((node, name) => node[name], strings as never) as string;
    return text.replace(/\{(\w+)\}/g, (_, name) => String(data[name]));
  },
}));

const flight = { metres: 5, travelled: 2, position: null, struck: null, collision: null, ledge: null, down: false };

test("a Knockback that a door stops tells how far it went, and what the door has left", () => {
  const struck = { thing: { name: "Door", durability: 5 }, loss: 2 };
  expect(describeFlight({ ...flight, struck })).toBe("Driven 2 m. Door loses 2 Durability, and holds with 3.");
});

test("a Knockback that breaks through goes on over the ledge", () => {
  const struck = { thing: { name: "", durability: 2 }, loss: 2 };
  expect(describeFlight({ ...flight, struck, ledge: { drop: 5 } })).toBe(
    "Driven 2 m. The object breaks. Goes over the ledge.",
  );
});
