import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { goon, wanderer } from "../../rules/morale/cast";
import { art } from "../../rules/reactions/arts";
import { gun } from "../../rules/shot/range";
import { drawn } from "../../rules/sword/fight";

const GOONS = ["one", "two", "three"];

/** Three goons have shot at a Wanderer in each of `cuts` Cuts, and `b` has bled out in the last of them. */
async function playCuts(cuts: number) {
  const { world, start } = drawn([wanderer("a"), wanderer("b"), ...GOONS.map((name) => goon(name, {}, [gun()]))]);
  world.apply([{ uuid: "b", path: "system.conditions.bleedsOutAt", before: null, after: 3 * cuts - 1 }]);
  const network = new Network([swordWorkflow, shotWorkflow, restWorkflow] as any[], world.data, seeded(1));
  const page = network.open("gm");
  const pass = () => network.clock.run(20_000);
  const sword = ({ tab } = page) => tab.runStore.getRun("sword")! as any;
  const readGame = () => {
    const live = new MemoryWorld(network.world.data);
    const actors = ["a", "b", ...GOONS].map((uuid) => live.actor(uuid));
    return structuredClone({ time: live.time, actors });
  };
  void requests.requestStart(page.tab, swordWorkflow as any, start, { key: "sword" });
  await pass();
  const starts = [];
  for (let cut = 0; cut < cuts; cut++) {
    starts.push(readGame());
    for (const type of ["loose", "close", "hurry"]) {
      void requests.requestCommand(page.tab, sword(), { type });
      await pass();
    }
  }
  const death = { party: [{ actor: "b" }], tasks: ["bleedOut"], days: 0, clock: false };
  void requests.requestStart(page.tab, restWorkflow as any, death);
  await pass();
  expect(readGame().time).toBe(3 * cuts);
  expect(readGame().actors[1]).toMatchObject({ system: { conditions: { dead: true } } });
  expect(page.tab.world.actions("shot")).toHaveLength(3 * cuts);
  return { network, page, pass, sword, readGame, starts };
}

test.each([false, true])("taking back a Cut, pressed in two tabs, is done once (every Cut: %s)", async (all) => {
  const { network, page, pass, sword, readGame, starts } = await playCuts(2);
  const seen = sword();
  const other = network.open("gm");
  await pass();
  const answers = [page, other].map(({ tab }) => requests.requestCommand(tab, seen, { type: "takeBack", all }));
  await pass();

  expect(await Promise.all(answers)).toEqual(expect.arrayContaining([null, { refused: "late" }]));
  expect(readGame()).toEqual(starts[all ? 0 : 1]);
  expect(sword().state.stage).toBe("open");
  expect(sword().state.played.map(({ deeds }) => deeds.length)).toEqual(all ? [0] : [3, 0]);
  expect(network.errors).toEqual([]);
});

test("a button counts as soon as the Cut that was taken back shows as open again", async () => {
  const { network, page, pass, sword } = await playCuts(1);
  let seen;
  network.interfere = () => {
    if (sword().epoch > 0 && sword().state.stage === "open" && !sword().landing) seen ??= sword();
    return undefined;
  };
  void requests.requestCommand(page.tab, sword(), { type: "takeBack", all: false });
  await pass();
  expect(seen.undoSteps).not.toEqual([]);

  const answer = requests.requestCommand(page.tab, seen, { type: "loose" });
  await pass();
  expect(await answer).toBeNull();
  expect(page.tab.world.actions("shot")).toHaveLength(3);
});

test("the next referee finishes taking back a Cut, at whichever write the first one's tab closed", async () => {
  for (let writes = 2, isInterrupted = true; isInterrupted; writes++) {
    const { network, page, pass, sword, readGame, starts } = await playCuts(1);
    let left = writes;
    network.interfere = (from) => {
      if (from === page && --left === 0) page.close();
      return undefined;
    };
    void requests.requestCommand(page.tab, sword(), { type: "takeBack", all: false });
    await pass();
    isInterrupted = left <= 0;
    const next = network.open("gm");
    await pass();

    expect(readGame(), `closed at write ${writes}`).toEqual(starts[0]);
    expect(sword(next)).toMatchObject({ undoSteps: [], state: { stage: "open", played: [{ deeds: [] }] } });
    expect(isInterrupted || writes > 10).toBe(true);
  }
});

test("taking back a Cut returns the Flame of the art that met a shot in it", async () => {
  const rush = art("rush", { on: "shotAt", reaction: "always", "cost.burn": 1, then: [{ type: "meetShot" }] });
  const { world, start } = drawn([wanderer("a", {}, [rush]), goon("one", {}, [gun()])]);
  const network = new Network([swordWorkflow, shotWorkflow] as any[], world.data, seeded(1));
  const { tab } = network.open("gm");
  const burnt = [];
  void requests.requestStart(tab, swordWorkflow as any, start, { key: "sword" });
  await network.clock.run(5000);
  for (const command of [{ type: "loose" }, { type: "takeBack", all: false }]) {
    void requests.requestCommand(tab, tab.runStore.getRun("sword")!, command);
    await network.clock.run(5000);
    burnt.push(tab.world.stored("a", "system.flame.burnt"));
  }
  expect(burnt).toEqual([1, 0]);
});

test("a shot whose card arrives from a stalled referee does not outlast the taking back of its Cut", async () => {
  const { network, page, pass, sword, readGame, starts } = await playCuts(1);
  network.interfere = (from, { type }) => (from === page && type === "createCard" ? 12_000 : undefined);
  void requests.requestCommand(page.tab, sword(), { type: "loose" });
  await network.clock.run(500);
  expect(network.inFlight.size).toBeGreaterThan(0);
  page.close();
  const next = network.open("gm");
  void requests.requestCommand(next.tab, sword(next), { type: "takeBack", all: false });
  await pass();
  expect([next.tab.world.actions("shot"), readGame()]).toEqual([[], starts[0]]);
});

test("taking back a Cut takes the shots that an undo of the Sword's card had left in the next", async () => {
  const { page, pass, sword, readGame, starts } = await playCuts(1);
  void requests.requestCommand(page.tab, sword(), { type: "loose" });
  await pass();
  void requests.requestUndo(page.tab, sword(), "last");
  await pass();
  void requests.requestCommand(page.tab, sword(), { type: "takeBack", all: true });
  await pass();
  expect([page.tab.world.actions("shot"), readGame().actors.slice(2)]).toEqual([[], starts[0].actors.slice(2)]);
});

test("only a GM takes back a Cut", async () => {
  const { network, pass, sword, readGame } = await playCuts(1);
  const before = readGame();
  const player = network.open("player1");
  await pass();
  const answer = requests.requestCommand(player.tab, sword(player), { type: "takeBack", all: true });
  await pass();
  expect([await answer, readGame()]).toEqual([{ refused: "gmOnly" }, before]);
});

test("the shots and deaths of a sheathed Sword stay as long as its own card, so it can be taken back whole", async () => {
  const { network, page, pass, sword, readGame, starts } = await playCuts(2);
  const deleteCards = async (runs: { messageId: string }[]) => {
    void requests.requestDeletion(
      page.tab,
      runs.map(({ messageId }) => messageId),
    );
    await pass();
  };
  const sheathe = async () => {
    void requests.requestCommand(page.tab, sword(), { type: "sheathe" });
    await pass();
    expect(sword().state.stage).toBe("sheathed");
  };
  await sheathe();
  await deleteCards(page.tab.runStore.runs.filter(({ key }) => key !== "sword"));
  void requests.requestCommand(page.tab, sword(), { type: "takeBack", all: true });
  await pass();
  expect(readGame()).toEqual(starts[0]);

  await sheathe();
  await deleteCards(page.tab.runStore.runs);
  expect([network.world.cards.size, network.errors]).toEqual([0, []]);
});
