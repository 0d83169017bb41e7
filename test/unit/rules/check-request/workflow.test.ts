import { describe, expect, test } from "vitest";
import {
  checkRequestWorkflow,
  getStanding,
  type CheckRequestStart,
} from "../../../../src/rules/check-request/workflow";
import { moraleCallWorkflow } from "../../../../src/rules/check-request/morale-call";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { goon, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";

const cast = () =>
  worldOf([
    wanderer("a", { "cores.wits": 2, "cultivations.espionage": 1, "parts.torso.wounds": ["dire", "flesh"] }),
    wanderer("b", { "conditions.offBalance": true }),
    goon("goon"),
    goon("puppet", { control: "manual" }),
    wanderer("corpse", { "conditions.dead": true }),
  ]);

function startOf(actors: string[], terms: Partial<CheckRequestStart> = {}): CheckRequestStart {
  const rollers = actors.map((actor) => ({ who: { actor }, core: "wits" as const, cultivation: "espionage" as const }));
  return { rollers, reason: "", against: null, imposed: [], ...terms };
}

function call(actors: string[], terms: Partial<CheckRequestStart> = {}, faces: number[] = []) {
  const action = new LocalRun(checkRequestWorkflow, cast(), loaded(...faces));
  const standings = () => action.state.rollers.map((roller) => getStanding(action.state, roller));
  return Object.assign(action, { rejection: action.open(startOf(actors, terms))?.refused, standings });
}

describe("a Check that the GM asks for", () => {
  test("goes to players and manual goons, while other goons roll at once", () => {
    const action = call(["a", "goon", "puppet"], { against: 2 }, [5]);
    expect(action.wanted).toMatchObject([
      { actor: "a", demand: 2 },
      { actor: "puppet", demand: 2 },
    ]);
    expect(action.state.rollers[1]?.rolled?.faces).toEqual([5]);
  });

  test("carries the GM's modifier, which the roller cannot drop", () => {
    const action = call(["a"], { imposed: [{ id: "other", dice: -1 }] });
    const [request] = action.wanted;
    expect(action.roll(request!.id, { faces: [6, 6, 6], claim: request!.choice })?.refused).toBe("wrongPool");
    roll(action, "a", 6, 6);
    expect(checkRequestWorkflow.isOver(action.state)).toBe(true);
  });

  test("a pool of 0 keeps the lower die, and uses up being off-balance without waiting for the others", () => {
    const action = call(["a", "b"]);
    roll(action, "b", 6, 2);
    expect(action.state.rollers[1]?.rolled?.faces).toEqual([2]);
    expect(sheet(action.world, "b").system.conditions.offBalance).toBe(false);
  });

  test("does not wait for someone who is deleted", () => {
    const action = call(["a"]);
    action.world.data.actors = [];
    action.settle();
    expect(checkRequestWorkflow.isOver(action.state)).toBe(true);
  });
});

describe("an Opposed Check", () => {
  const against = "eachOther";

  test("goes to the most Strikes, whatever their ranks, and the goon rolls last", () => {
    const action = call(["a", "goon"], { against }, [6]);
    expect(action.state.rollers[1]?.rolled).toBeUndefined();
    roll(action, "a", 4, 4, 1);
    expect(action.standings()).toEqual([1, 2]);
  });

  test("may tie, and whoever does not roll is last", () => {
    const action = call(["a", "b", "goon"], { against }, [1]);
    roll(action, "a", 1, 2, 3);
    action.act({ type: "forgo", place: 1 }, false);
    expect(action.standings()).toEqual([1, 3, 1]);
  });

  test("is the only kind that a player may start", () => {
    expect(checkRequestWorkflow.mayOpen(startOf(["a", "b"], { against }))).toEqual({ owner: "a" });
    expect(checkRequestWorkflow.mayOpen(startOf(["a", "b"]))).toBe("gm");
  });

  test.each([
    [["a"], "contest.unopposed"],
    [["a", "a"], "namedTwice"],
    [["a", "corpse"], "contest.dead"],
    [["a", "nobody"], "attack.fighterGone"],
    [[], "malformed"],
  ])("between %j is refused as %s", (actors, rejection) => expect(call(actors, { against }).rejection).toBe(rejection));
});

describe("a Morale Check that the GM calls", () => {
  function callMorale(actors: string[], demand: number | null, faces: number[] = []) {
    const action = new LocalRun(moraleCallWorkflow, cast(), loaded(...faces));
    return Object.assign(action, { rejection: action.open({ party: actors.map((actor) => ({ actor })), demand }) });
  }

  test("is against the Wounds carried, costs 1 Morale, and a failure gives up", () => {
    const action = callMorale(["a"], null);
    expect(action.wanted).toMatchObject([{ kind: "morale", demand: 2 }]);
    roll(action, "a", 6);
    expect(sheet(action.world, "a").system).toMatchObject({ morale: { value: 0 }, conditions: { givenUp: true } });
  });

  test("takes the GM's Demand, which a goon meets alone", () => {
    const { state, world } = callMorale(["goon"], 1, [4]);
    expect(state.aftermath.checks).toMatchObject([{ demand: 1, result: { stands: true } }]);
    expect(sheet(world, "goon").system.morale.value).toBe(0);
  });

  test("is not asked of the dead", () => {
    expect(callMorale(["a", "corpse"], null).rejection).toEqual({
      refused: "contest.pastMorale",
      data: { name: "corpse" },
    });
  });
});
