import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { sheet, wanderer, worldOf } from "../../rules/morale/cast";

test("undoing a Rest revives whoever bled out in its days, though the referee's tab closes after one write", async () => {
  const world = worldOf([wanderer("a"), wanderer("b")]);
  world.write("b", "system.conditions.bleedsOutAt", 3600);
  const network = new Network([restWorkflow] as any[], world.data, seeded(1));
  const page = network.open("gm");
  const readGame = () => {
    const live = new MemoryWorld(network.world.data);
    const { dead, bleedsOutAt } = sheet(live, "b").system.conditions;
    return { time: live.time, dead, bleedsOutAt };
  };
  const starts = {
    rest: { party: [{ actor: "a" }], tasks: [], days: 1, clock: true },
    death: { party: [{ actor: "b" }], tasks: ["bleedOut"], days: 0, clock: false },
  };
  for (const [key, start] of Object.entries(starts)) {
    void requests.requestStart(page.tab, restWorkflow as any, start, { key });
    await network.clock.run(5000);
  }
  expect(readGame()).toEqual({ time: 86_400, dead: true, bleedsOutAt: null });

  network.interfere = (from, { type }) => void (from === page && type !== "append" && page.close());
  void requests.requestUndo(page.tab, page.tab.runStore.getRun("rest")!, "all");
  await network.clock.run(5000);
  expect(readGame().dead).toBe(true);
  const { tab } = network.open("gm");
  await network.clock.run(20_000);
  expect([readGame(), tab.runStore.open]).toEqual([{ time: 0, dead: false, bleedsOutAt: 3600 }, []]);
});
