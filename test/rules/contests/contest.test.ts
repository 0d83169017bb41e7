import { describe, expect, test } from "vitest";
import { contestProcedure, standingOf, type ContestStart } from "../../../src/rules/contests/contest";
import { moraleCallProcedure } from "../../../src/rules/contests/morale-call";
import { LocalAction } from "../../../src/rules/procedure/local-action";
import { goon, loaded, roll, sheet, wanderer, worldOf } from "../aftermath/cast";

const cast = () =>
  worldOf([
    wanderer("a", { "cores.wits": 2, "cultivations.espionage": 1, "parts.torso.wounds": ["dire", "flesh"] }),
    wanderer("b", { "conditions.offBalance": true }),
    goon("goon"),
    goon("puppet", { control: "manual" }),
    wanderer("corpse", { "conditions.dead": true }),
  ]);

function startOf(actors: string[], terms: Partial<ContestStart> = {}): ContestStart {
  const rollers = actors.map((actor) => ({ who: { actor }, core: "wits" as const, cultivation: "espionage" as const }));
  return { rollers, reason: "", against: null, imposed: [], ...terms };
}

function call(actors: string[], terms: Partial<ContestStart> = {}, faces: number[] = []) {
  const action = new LocalAction(contestProcedure, cast(), loaded(...faces));
  const standings = () => action.state.rollers.map((roller) => standingOf(action.state, roller));
  return Object.assign(action, { refusal: action.open(startOf(actors, terms))?.refused, standings });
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
    expect(contestProcedure.isOver(action.state)).toBe(true);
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
    expect(contestProcedure.isOver(action.state)).toBe(true);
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
    expect(contestProcedure.mayOpen(startOf(["a", "b"], { against }))).toEqual({ owner: "a" });
    expect(contestProcedure.mayOpen(startOf(["a", "b"]))).toBe("gm");
  });

  test.each([
    [["a"], "contest.unopposed"],
    [["a", "a"], "namedTwice"],
    [["a", "corpse"], "contest.dead"],
    [["a", "nobody"], "attack.fighterGone"],
    [[], "malformed"],
  ])("between %j is refused as %s", (actors, refusal) => expect(call(actors, { against }).refusal).toBe(refusal));
});

describe("a Morale Check that the GM calls", () => {
  function callMorale(actors: string[], demand: number | null, faces: number[] = []) {
    const action = new LocalAction(moraleCallProcedure, cast(), loaded(...faces));
    return Object.assign(action, { refusal: action.open({ party: actors.map((actor) => ({ actor })), demand }) });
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
    expect(callMorale(["a", "corpse"], null).refusal).toEqual({
      refused: "contest.pastMorale",
      data: { name: "corpse" },
    });
  });
});
