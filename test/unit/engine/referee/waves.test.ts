import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { WAVE_PATH } from "../../../../src/rules/sword-state/wave";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { goon, wanderer } from "../../rules/morale/cast";
import { drawn } from "../../rules/sword/fight";

test("a wave that is taken back stays in reserve, though a stalled referee's write reveals it late", async () => {
  const { world, start } = drawn([wanderer("a"), goon("g")], { places: { a: 0, g: 5 } });
  const wave = { id: "w", cut: null, telegraph: "" };
  world.write("Token.g", "hidden", true);
  world.write("Token.g", WAVE_PATH, wave);
  const network = new Network([swordWorkflow] as any[], world.data, seeded(1));
  const send = ({ tab }, command) => {
    void requests.requestCommand(tab, tab.runStore.getRun("sword"), command);
    return network.clock.run(5000);
  };
  const first = network.open("gm");
  void requests.requestStart(first.tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  network.interfere = (page, { type }) => (page === first && type === "write" ? 25_000 : undefined);
  await send(first, { type: "call", wave: "w" });
  first.close();
  const next = network.open("gm");
  await network.clock.run(5000);
  const read = () => ["hidden", WAVE_PATH].map((path) => next.tab.world.stored("Token.g", path));
  expect(read()).toEqual([false, null]);

  await send(next, { type: "takeBack", all: true });
  await network.clock.run(20_000);
  expect(read()).toEqual([true, wave]);
});
