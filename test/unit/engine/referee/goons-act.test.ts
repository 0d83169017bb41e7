import { expect, test, vi } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import type { ShotState } from "../../../../src/rules/shot/state";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { goon, wanderer } from "../../rules/morale/cast";
import { gun } from "../../rules/shot/range";
import { drawn } from "../../rules/sword/fight";

test("Goons act, pressed twice with Next Cut on its heels, fires one shot for each of 60 goons in few writes", async () => {
  const names = Array.from({ length: 60 }, (_, index) => `goon${index}`);
  const { world, start } = drawn([wanderer("a"), ...names.map((name) => goon(name, {}, [gun()]))]);
  const workflows = [swordWorkflow, shotWorkflow] as any[];
  const network = new Network(workflows, world.data, seeded(1));
  const { tab, host } = network.open("gm");
  void requests.requestStart(tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  const writes = (["createCards", "appendEntry", "write"] as const).map((name) => vi.spyOn(host.store, name));
  const sword = tab.runStore.getRun("sword")!;
  for (const type of ["loose", "loose", "close"]) void requests.requestCommand(tab, sword, { type });
  await network.clock.run(5000);

  const shots = tab.world.actions("shot").map(({ state }) => state as ShotState);
  expect(shots.map(({ plan }) => plan!.shooter.actor).sort()).toEqual(names.sort());
  expect(shots.every(({ plan, rolls }) => plan!.cut!.number === 1 && rolls.shooter)).toBe(true);
  expect(writes.flatMap((spy) => spy.mock.calls as unknown[]).length).toBeLessThanOrEqual(6);
  expect(network.errors).toEqual([]);
});

test("Goons act is recorded when it is the first thing that a new referee does with the Sword", async () => {
  const { world, start } = drawn([wanderer("a"), goon("goon", {}, [gun()])]);
  const network = new Network([swordWorkflow, shotWorkflow] as any[], world.data, seeded(1));
  const first = network.open("gm");
  void requests.requestStart(first.tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  first.close();
  const { tab } = network.open("gm");
  await network.clock.run(5000);
  void requests.requestCommand(tab, tab.runStore.getRun("sword")!, { type: "loose" });
  await network.clock.run(20_000);

  const appended = network.journal.flatMap((operation) => (operation.type === "append" ? [operation] : []));
  const places = appended.map(({ id, position }) => `${id} ${position}`);
  expect(places).toEqual([...new Set(places)]);
  expect(tab.runStore.getRun("sword")!.events).toContainEqual({ type: "loosed" });
  expect(tab.world.actions("shot")).toHaveLength(1);
});

test("60 goons fire once each when the first press stalls, and the GM reloads and presses again", async () => {
  const names = Array.from({ length: 60 }, (_, index) => `goon${index}`);
  const { world, start } = drawn([wanderer("a"), ...names.map((name) => goon(name, {}, [gun()]))]);
  const network = new Network([swordWorkflow, shotWorkflow] as any[], world.data, seeded(1));
  const first = network.open("gm");
  void requests.requestStart(first.tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  network.interfere = (page, { type }) => (page === first && type === "createCard" ? 12_000 : undefined);
  void requests.requestCommand(first.tab, first.tab.runStore.getRun("sword")!, { type: "loose" });
  await network.clock.run(500);
  first.close();
  const { tab } = network.open("gm");
  void requests.requestCommand(tab, tab.runStore.getRun("sword")!, { type: "loose" });
  await network.clock.run(40_000);

  const shooters = tab.world.actions("shot").map(({ state }) => (state as ShotState).plan!.shooter.actor);
  expect(shooters.sort()).toEqual(names.sort());
  expect([network.world.cards.size, network.errors]).toEqual([61, []]);
});
