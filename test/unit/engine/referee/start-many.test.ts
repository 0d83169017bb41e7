import { expect, test } from "vitest";
import { requestDeletion, requestStart, requestStarts } from "../../../../src/engine/referee/requests";
import { hazardWorkflow } from "../../../../src/rules/hazard/workflow";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";
import { sheet, wanderer, worldOf } from "../../rules/morale/cast";
import { lineUp, who } from "../../rules/shot/range";

function connect(user: string) {
  const hurt = { "parts.torso.wounds": ["flesh"] };
  // The network deals actors to its two players in turn, so the first has "a" and "b".
  const actors = ["a", "c", "b"].map((name) => wanderer(name, hurt));
  const { data } = worldOf(actors, lineUp({ a: 0, b: 1, c: 9 }));
  const network = new Network([hazardWorkflow, restWorkflow] as any[], data, seeded(1));
  const gm = network.open("gm");
  const { tab } = network.open(user);
  const settle = async <T>(request: Promise<T>) => {
    await network.clock.run(5000);
    expect(network.errors).toEqual([]);
    return request;
  };
  return { network, gm, tab, settle, read: (name: string) => sheet(tab.world as any, name) };
}

const knockDown = (...names: string[]) =>
  names.map((name) => ({
    start: { who: who(name), parts: [], push: { metres: 2, part: "torso", down: true } },
    private: false,
  }));

test("a party is knocked down once each by one request, though it is pressed twice", async () => {
  const { tab, settle, read } = connect("player1");
  void requestStarts(tab, hazardWorkflow as any, knockDown("a", "b"));
  expect(await settle(requestStarts(tab, hazardWorkflow as any, knockDown("a", "b")))).toBeNull();
  expect(["a", "b", "c"].map((name) => read(name).system.conditions.knockedDown)).toEqual([true, true, false]);
  expect(tab.world.actions("hazard")).toHaveLength(2);
});

test("a batch whose answer is lost is not done again once the chat is cleared and the GM has reloaded", async () => {
  const { network, gm, tab, settle } = connect("player1");
  const relay = network.relay.bind(network);
  network.relay = (from, message, to) => void (message.type !== "answer" && relay(from, message, to));
  const asked = requestStarts(tab, hazardWorkflow as any, knockDown("a", "b"));
  await network.clock.run(5000);
  await settle(requestDeletion(gm.tab, [...network.world.cards.keys()]));
  gm.close();
  network.relay = relay;
  network.open("gm");
  await network.clock.run(10_000);
  expect(await settle(asked)).toBeNull();
  expect(network.journal.filter(({ type }) => type === "createCard")).toHaveLength(2);
});

test("nobody is knocked down if the sender does not own them all", async () => {
  const { tab, settle, read } = connect("player1");
  expect(await settle(requestStarts(tab, hazardWorkflow as any, knockDown("a", "c")))).toEqual({ refused: "notOwner" });
  expect(read("a").system.conditions.knockedDown).toBe(false);
});

test("a player rests all their own with one request, and nobody else", async () => {
  const { tab, settle, read } = connect("player1");
  const rest = (...names: string[]) =>
    settle(requestStart(tab, restWorkflow as any, { party: names.map(who), tasks: [], days: 1, clock: false }));
  expect(await rest("a", "c")).toEqual({ refused: "notOwner" });
  await rest("a", "b");
  expect(["a", "b", "c"].map((name) => read(name).body.torso)).toEqual([[], [], ["flesh"]]);
});
