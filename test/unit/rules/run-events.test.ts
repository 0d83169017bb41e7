import { describe, expect, test } from "vitest";
import { LocalRun } from "../../../src/engine/workflow/local-run";
import { artWorkflow } from "../../../src/rules/art/workflow";
import { blastWorkflow } from "../../../src/rules/blast/workflow";
import { magickShape } from "../../../src/rules/character/art-shape";
import { checkRequestWorkflow } from "../../../src/rules/check-request/workflow";
import { hazardWorkflow } from "../../../src/rules/hazard/workflow";
import { findArtUses } from "../../../src/rules/run-events/art-facts";
import { readAttacks } from "../../../src/rules/run-events/attacks";
import { readCheck } from "../../../src/rules/run-events/checks";
import { traceEvents } from "../../../src/rules/run-events/recorded-event";
import { unopposedWorkflow } from "../../../src/rules/unopposed/workflow";
import { art } from "./effects/arts";
import { cut, fight, hero, punch, sword } from "./exchange/fight";
import { goon, item, wanderer, worldOf } from "./morale/cast";
import { deepCut, use } from "./reactions/arts";
import { gun, lineUp, shoot, who } from "./shot/range";

const trace = ({ workflow, events }) => traceEvents(workflow, workflow.initial, events);

const checksOf = (run) =>
  trace(run)
    .flatMap((recorded) => readCheck(recorded, run.world) ?? [])
    .map(({ actor, demand }) => (demand === null ? actor : `${actor} against ${demand}`));

const attacksOf = (run) =>
  trace(run)
    .flatMap(readAttacks)
    .map(({ by, how, item, hits, targets }) =>
      [by.actor, how, item, hits ? "hits" : "misses", ...targets.map(({ actor }) => actor)].join(" "),
    );

/** Between goons, for whom the referee rolls. Its every die shows `face`. */
function play(workflow, start, { face = 4, items = [] } = {}) {
  const world = worldOf([goon("a", {}, items), goon("b")], lineUp({ a: 1, b: 2 }));
  const run = new LocalRun(workflow, world, () => face);
  expect(run.open(start)).toBeNull();
  return run;
}

describe("an exchange", () => {
  test("has each fighter's roll, and blows that land or are Countered, with two alike as one", () => {
    const game = fight([
      [hero("a", {}, sword()), 4, 4, 4],
      [hero("b"), 4, 4],
    ]);
    game.selects({ 0: [cut(1, "torso"), cut(1, "torso"), cut(1, "torso")], 1: [punch(0, "torso")] });
    game.does({ type: "counter", seat: 1, index: 0, with: "minor" }).passes();
    expect(checksOf(game)).toEqual(["a", "b"]);
    expect(attacksOf(game)).toEqual(["a struck sword misses b", "a struck sword hits b", "b struck  hits a"]);
  });

  test("shows an art that answers a blow, once", () => {
    const game = fight([
      [hero("a", {}, sword(), deepCut()), 4],
      [hero("b"), 4],
    ]);
    game.selects({ 0: [cut(1, "torso")] });
    use(game, "deepCut");
    game.passes();
    expect(game.events.flatMap(findArtUses).map(({ by }) => by)).toEqual(["a"]);
    expect(attacksOf(game)).toEqual(["a struck sword hits b", expect.stringMatching(/^a art deepCut hits/)]);
  });
});

test.each([
  [[6, 1, 3], "a shot gun hits b"],
  [[1, 6], "a shot gun misses b"],
])("a shot with the dice %j", (faces, seen) => {
  const shot = shoot(worldOf([goon("a", {}, [gun()]), goon("b")], lineUp({ a: 1, b: 9 })), {}, faces);
  expect([checksOf(shot), attacksOf(shot)]).toEqual([["a", "b"], [seen]]);
});

test("a Surprise Attack with no Strike misses, and Wounds bring a Morale Check", () => {
  const start = { attacker: who("a"), target: who("b"), weapon: "sword", part: "leftArm" };
  const miss = play(unopposedWorkflow, { ...start, manner: { type: "surprise" } }, { face: 1, items: [sword()] });
  expect([checksOf(miss), attacksOf(miss)]).toEqual([["a"], ["a struck sword misses b"]]);
  const manner = { type: "unopposed", wounds: 3, demand: 1 };
  const hit = play(unopposedWorkflow, { ...start, manner }, { items: [sword()] });
  expect([checksOf(hit), attacksOf(hit)]).toEqual([["a against 1", "b against 3"], ["a struck sword hits b"]]);
});

test("a Blast shows once, on all whom it catches", () => {
  const bomb = item("weapon", "bomb", { "blast.shape": "circle", "blast.radius": 2, "blast.demand": 1 });
  const start = {
    cause: { source: who("a"), weapon: "bomb" },
    where: [{ who: who("b"), zone: "fringe" }],
    fought: true,
  };
  const blast = play(blastWorkflow, start, { items: [bomb] });
  expect([checksOf(blast), attacksOf(blast)]).toEqual([["b against 1"], ["a blast bomb hits b"]]);
});

test.each([
  [4, ["a against 1", "b against 2"], ["a art art hits b"]],
  [1, ["a against 1"], []],
])("a Magick cast with %i shows only if it takes effect", (face, checks, attacks) => {
  const magick = art({ magick: magickShape.create(), then: [{ type: "check", demand: 2 }] });
  const run = play(
    artWorkflow,
    { user: who("a"), art: "art", verb: "use", targets: [who("b")] },
    { face, items: [magick] },
  );
  if (run.state.stage === "charging") run.act({ type: "loose" });
  expect([checksOf(run), attacksOf(run), run.events.flatMap(findArtUses).length]).toEqual([checks, attacks, 1]);
});

test("a called Check and a fall name who rolled, and a Check that is given up is no roll", () => {
  const rollers = ["a", "b"].map((actor) => ({ who: who(actor), core: "wits", cultivation: null }));
  const start = { rollers, reason: "", against: 2, imposed: [] };
  expect(checksOf(play(checkRequestWorkflow, start))).toEqual(["a against 2", "b against 2"]);
  expect(checksOf(play(hazardWorkflow, { who: who("b"), parts: [], fall: 6 }))[0]).toBe("b");

  const called = new LocalRun(checkRequestWorkflow, worldOf([wanderer("a"), goon("b")]), () => 4);
  called.open(start);
  called.act({ type: "forgo", place: 0 });
  expect(checksOf(called)).toEqual(["b against 2"]);
});
