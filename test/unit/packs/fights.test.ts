import { describe, expect, it } from "vitest";
import { listParts } from "../../../src/rules/body/parts";
import { getPlan } from "../../../src/rules/body/plans";
import { isExchangeOver } from "../../../src/rules/exchange/state";
import { getAwaitedGmCommand } from "../../../src/rules/exchange/waiting";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { seeded } from "../../../tools/simulate/play/chance";
import { LocalExchange } from "../../../tools/simulate/play/local-exchange";
import { entriesOf } from "./library";

const goons = entriesOf("goons", "goon");

function automatic({ type, name, system, items }, uuid) {
  const views = items.map((item) => ({ ...item, id: item._id, uuid: `${uuid}.${item._id}` }));
  return { uuid, type, name, system: { ...system, control: "automatic" }, items: views };
}

describe.each(goons.map((goon, index) => [goon.name, goon, index]))("%s", (_name, goon, index) => {
  it("fights automatic exchanges to their end, and draws blood in some", () => {
    const wounded = goons
      .filter((_foe, at) => at % 4 === index % 4)
      .filter((foe, round) => {
        const world = new MemoryWorld({ actors: [automatic(goon, "a"), automatic(foe, "b")] });
        const action = new LocalExchange(world, seeded(100 * index + round).die);
        const ground = round % 2 ? { by: "none" } : { by: "table", gap: round % 3, pairs: {} };
        expect(action.open({ fighters: ["a", "b"].map((actor, side) => ({ actor, side })), ground })).toBeNull();
        while (getAwaitedGmCommand(action.table) === "approve") expect(action.act({ type: "approve" })).toBeNull();
        expect(isExchangeOver(action.state), `against ${foe.name}`).toBe(true);
        return listParts(getPlan(foe.system)).some(
          (part) => world.stored("b", `system.parts.${part}.wounds`).length > 0,
        );
      });
    expect(wounded.length).toBeGreaterThan(0);
  });
});
