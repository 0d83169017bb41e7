import { expect, test } from "vitest";
import { buildPool } from "../../../../src/rules/checks/pool";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { art, use } from "../reactions/arts";
import { ammo, gun, lineUp, shoot, who } from "./range";

const CUT = { sword: "sword", number: 1 };
const DISABLED = ["dire", "dire", "dire"];

type Shot = ReturnType<typeof shoot>;

function hit(shot: Shot): Shot {
  const { shooter, target } = shot.state.plan!;
  roll(shot, shooter.actor, 6);
  roll(shot, target.actor, 1);
  return shot;
}

/** The first Cut of a Sword, with all of these in it. */
function firstCut(actors: ActorSnapshot[]) {
  const world = worldOf(actors);
  const combatants = actors.map(({ uuid, name }) => ({
    ...{ id: uuid, actor: uuid, token: null, name },
    ...{ hidden: false, defeated: false, friendly: false },
  }));
  world.data.documents.push({ uuid: "Combat", type: "sword", system: {}, combatants });
  const sword = new LocalRun(swordWorkflow, world, loaded(), CUT.sword);
  expect(sword.open({ combat: "Combat", anchor: "", cuts: 4, seconds: 3 })).toBeNull();
  const settle = (...shots: Shot[]) => {
    for (const action of [...shots, ...shots, ...shots, sword]) action.settle();
  };
  const close = (...shots: Shot[]) => {
    sword.act({ type: "close" });
    settle(...shots);
  };
  return { world, close, settle };
}

test("a shot left unrolled gives up the only round to a later one", () => {
  const world = worldOf([wanderer("a", {}, [gun({ ammo: { value: 1, max: 1, reserve: null } })]), wanderer("b")]);
  const [left, later] = [shoot(world), shoot(world, {}, [6])];
  left.settle();
  hit(later);
  expect([left.state.leave, ammo(world), sheet(world, "b").body.head]).toEqual(["calledOff", 0, ["dire"]]);
});

test("two shooters kill each other in one Cut", () => {
  const { world, close } = firstCut(
    ["a", "b"].map((name) => wanderer(name, { "parts.head.wounds": ["dire", "dire"] }, [gun()])),
  );
  const first = hit(shoot(world, { cut: CUT }, [6]));
  expect([sheet(world, "b").body.head.length, ammo(world)]).toEqual([2, 5]);
  const second = hit(shoot(world, { shooter: who("b"), target: who("a") }, [6]));
  close(first, second);
  expect([first, second].map(({ state }) => state.aftermath.harms[0]?.died)).toEqual([true, true]);
  expect(shoot(world, { cut: CUT }).rejection?.refused).toBe("attack.cutClosed");
});

test("a Cut's shots wait for the last dodge, go to Soak most severe first, and cost one Morale Check", () => {
  const { world, close, settle } = firstCut([
    wanderer("a", {}, [gun()]),
    wanderer("b", {}, [item("armor", "helm", { "soak.head": 1 })]),
    wanderer("c", {}, [gun()]),
    wanderer("d", {}, [gun({ severity: "mortal" })]),
  ]);
  const shots = ["a", "c", "d"].map((name) => shoot(world, { shooter: who(name) }, [6]));
  shots.slice(0, 2).forEach(hit);
  close(...shots);
  expect(sheet(world, "b").body.head).toEqual([]);
  hit(shots[2]!);
  settle(...shots);
  expect(sheet(world, "b").body.head).toEqual(["dire", "dire"]);
  expect(shots.flatMap(({ wanted }) => wanted)).toMatchObject([{ kind: "morale", demand: 2 }]);
});

test("what a fighter suffers during a Cut spoils their shots only from the next", () => {
  const { world, close } = firstCut([wanderer("a", { "cores.motorics": 3 }, [gun()]), wanderer("b")]);
  for (const part of ["torso", "rightArm", "head"]) world.write("a", `system.parts.${part}.wounds`, DISABLED);
  world.write("a.Item.gun", "system.lost", true);
  world.write("a", "system.conditions.bleeding", true);
  const shot = shoot(world, {}, [5]);
  const { kind, choice, imposed } = shot.wanted[0]!;
  expect([imposed, buildPool(sheet(world, "a"), kind, choice, imposed).size]).toEqual([
    [{ id: "sameCut", dice: 6 }],
    3,
  ]);
  roll(shot, "a", 4, 1, 1);
  roll(shot, "b", 1);
  close(shot);
  expect(sheet(world, "b").body.torso).toEqual(["dire"]);
  expect(shoot(world).rejection?.refused).toBe("attack.attackerDead");
});

test("of two shots that are both rolled, only one fires the last round", () => {
  const world = worldOf([wanderer("a", {}, [gun({ ammo: { value: 1, max: 1, reserve: null } })]), wanderer("b")]);
  const first = shoot(world, {}, [6]);
  roll(first, "b", 1);
  const second = shoot(world, {}, [6]);
  roll(second, "a", 6);
  roll(first, "a", 6);
  roll(second, "b", 1);
  expect([second.state.leave, ammo(world), sheet(world, "b").body.head]).toEqual(["calledOff", 0, ["dire"]]);
});

test("whoever an art has shaken checks Morale, though the shot is then called off", () => {
  const then = [{ type: "wound", part: "head", severity: "dire", to: "foe" }];
  const glare = art("glare", { on: "shotAt", "cost.burn": 1, then });
  const shot = shoot(worldOf([wanderer("a", {}, [gun()]), wanderer("b", {}, [glare])], lineUp({ a: 0, b: 10 })));
  use(shot, "glare");
  expect(shot.act({ type: "callOff" })).toBeNull();
  expect(shot.state.aftermath).toMatchObject({ shaken: [], checks: [{ actor: "a" }] });
});
