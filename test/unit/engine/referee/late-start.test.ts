import { expect, test } from "vitest";
import * as requests from "../../../../src/engine/referee/requests";
import { tally } from "../../../../tools/simulate/chaos/games/tally";
import { Bench, FIRST, SECOND } from "./bench";

test("a start stays refused if its late card is deleted while the next referee takes it over", async () => {
  const bench = new Bench();
  await bench.pass(3000);
  bench.stall("createCard", 8000);
  const asked = requests.requestStart(bench.one.tab, tally, { actors: [FIRST, SECOND], rounds: 1 });
  await bench.pass(500);
  bench.network.interfere = (_page, operation) =>
    operation.type === "mark" && Object.values(operation.patch.set).includes("start") ? 12_000 : undefined;
  await bench.reload("gm");
  await bench.pass(5000);
  expect(bench.cards).toHaveLength(1);

  bench.network.commit({ type: "deleteMessages", ids: [bench.cards[0].id], byHand: true });
  expect(await bench.answer(asked)).toEqual({ refused: "cardGone" });
  await bench.pass(30_000);
  expect(bench.cards).toEqual([]);
});
