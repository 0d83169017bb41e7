import * as v from "valibot";
import { expect, test } from "vitest";
import { dealWounds } from "../../../../src/rules/morale/state";
import { addMoraleChecks } from "../../../../src/rules/morale-checks/add-morale-checks";
import type { Wound } from "../../../../src/rules/body/body";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "./cast";

const HEAD: Wound = { part: "head", severity: "dire" };
const TORSO: Wound = { part: "torso", severity: "dire" };

function strike(victim: ActorSnapshot, wounds: Wound[], ...faces: number[]) {
  const workflow = addMoraleChecks<{ done: boolean }, { type: "done" }, null, never>({
    kind: "rockfall",
    schemas: { start: v.null(), command: v.never(), event: v.strictObject({ type: v.literal("done") }) },
    initial: { done: false },
    evolve: () => ({ done: true }),
    mayOpen: () => "gm",
    open: () => [],
    mayAct: () => "gm",
    decide: () => [],
    advance: () => [],
    phase: () => "falling",
    isOver: ({ done }) => done,
    actors: () => ["thrower"],
    landing: ({ done }) => (done ? null : "now"),
    land: (_, batch) => [dealWounds(batch, "a", wounds), { type: "done" }],
  });
  const world = worldOf([victim]);
  const action = new LocalRun(workflow, world, loaded(...faces));
  action.open(null);
  const outcome = () => {
    const { morale, conditions } = sheet(world, "a").system;
    return { morale: morale.value, givenUp: conditions.givenUp, over: workflow.isOver(action.state) };
  };
  return { action, world, outcome, workflow };
}

test("a Wound that shakes nobody ends the action", () => {
  expect(strike(wanderer("a"), [TORSO]).outcome()).toEqual({ morale: 1, givenUp: false, over: true });
});

test("a wounded bystander is involved, so that their owner sees a private card and can answer for their Morale", () => {
  const { action, workflow } = strike(wanderer("a"), [HEAD]);
  expect(workflow.actors(action.state)).toEqual(["thrower", "a"]);
});

test("the record keeps the Part that was hit when its fighter has been deleted", () => {
  const { action } = strike(wanderer("b"), [{ part: "tail", severity: "dire" }]);
  expect(action.state.aftermath.harms[0]!.wounds.map(({ part }) => part)).toEqual(["tail"]);
});

test("the record says which of two like Wounds Soak stopped", () => {
  const { action } = strike(wanderer("a", {}, [item("armor", "vest", { "soak.torso": 1 })]), [TORSO, TORSO]);
  expect(action.state.aftermath.harms[0]!.wounds.map(({ soaked }) => soaked)).toEqual([true, false]);
});

test.each([
  [[4, 6], false],
  [[3, 6], true],
])("a Dire Head and one more Wound are Demand 2: on %j, giving up is %s", (faces, givenUp) => {
  const { action, outcome } = strike(wanderer("a", { "cores.spirit": 2 }), [HEAD, TORSO]);
  expect(action.wanted).toMatchObject([{ kind: "morale", demand: 2 }]);
  expect(outcome().over).toBe(false);
  roll(action, "a", ...faces);
  expect(outcome()).toEqual({ morale: 0, givenUp, over: true });
});

test("a goon rolls alone, unless manual", () => {
  expect(strike(goon("a"), [HEAD], 4).outcome()).toEqual({ morale: 0, givenUp: false, over: true });
  expect(strike(goon("a", { control: "manual" }), [HEAD]).action.wanted).toHaveLength(1);
});

test("having no Morale, or declining, is giving up", () => {
  expect(strike(wanderer("a", { "morale.value": 0 }), [HEAD]).outcome().givenUp).toBe(true);
  const { action, outcome } = strike(wanderer("a"), [HEAD]);
  expect(action.workflow.mayAct(action.state, { type: "giveUp", check: 0 })).toEqual({ owner: "a" });
  action.act({ type: "giveUp", check: 0 }, false);
  expect(outcome()).toEqual({ morale: 1, givenUp: true, over: true });
  expect(action.act({ type: "waiveMorale", check: 0 })).toEqual({ refused: "late" });
});

test("the dead owe nothing, and a fighter deleted while owing leaves nobody waiting", () => {
  const slain = strike(wanderer("a"), [HEAD, HEAD, HEAD]).action;
  expect(slain.state.aftermath).toMatchObject({ harms: [{ died: true }], checks: [] });
  expect(slain.act({ type: "callMorale", actor: "a" })).toEqual({ refused: "pastMorale" });
  const { action, world } = strike(wanderer("a"), [HEAD]);
  world.data.actors = [];
  action.settle();
  expect(action.workflow.isOver(action.state)).toBe(true);
});

test("the GM alone calls for a Check, changes its Demand or waives it", () => {
  const { action, outcome } = strike(wanderer("a"), [TORSO]);
  expect(action.act({ type: "callMorale", actor: "a" }, false)).toEqual({ refused: "gmOnly" });
  action.act({ type: "callMorale", actor: "a" });
  expect(action.act({ type: "callMorale", actor: "a" })).toEqual({ refused: "moraleAlreadyOwed" });
  action.act({ type: "setMoraleDemand", check: 0, demand: 4 });
  expect(action.wanted).toMatchObject([{ demand: 4 }]);
  expect(action.act({ type: "waiveMorale", check: 0 }, false)).toEqual({ refused: "gmOnly" });
  action.act({ type: "waiveMorale", check: 0 });
  expect(outcome()).toEqual({ morale: 1, givenUp: false, over: true });
});
