import { expect, test } from "vitest";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { chooseSafestParts } from "../../../../src/rules/blast/parts";
import type { BlastStart } from "../../../../src/rules/blast/plan";
import { HUMANOID_PARTS } from "../../../../src/rules/body/parts";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";

const BLAST = { shape: "circle", radius: 3, fringe: 1, core: "wits", cultivation: "thewsAndSinews", demand: 1 };
const bomb = (values = {}) =>
  item("weapon", "bomb", { tags: ["thrown"], range: { optimal: 10, max: 20 }, blast: BLAST, ...values });
const aim = (column: number) => ({ scene: "Scene.a", x: column * 100 + 50, y: 50, direction: 0 });

/** `a` throws a bomb at column 10. */
function hurl(
  targets: [ActorSnapshot, number][],
  start: Partial<BlastStart> = {},
  faces: number[] = [],
  weapon = bomb(),
) {
  const places = Object.fromEntries(targets.map(([{ uuid }, column]) => [uuid, column]));
  const world = worldOf([wanderer("a", {}, [weapon]), ...targets.map(([actor]) => actor)], lineUp({ a: 0, ...places }));
  const blast = new LocalRun(blastWorkflow, world, loaded(...faces));
  const refused = blast.open({ cause: { source: who("a"), weapon: "bomb" }, where: aim(10), ...start }, false)?.refused;
  return Object.assign(blast, {
    refused,
    wounded: (actor: string) => HUMANOID_PARTS.filter((part) => sheet(world, actor).body[part].length > 0),
    isSpent: () => sheet(world, "a").weapons[0]!.system.ammo.max === 1,
  });
}

test("one Grenade is thrown once, and cannot be picked up when it has gone off", () => {
  const blast = hurl([[wanderer("b"), 13]]);
  const again = () =>
    new LocalRun(blastWorkflow, blast.world, loaded()).open(
      { cause: { source: who("a"), weapon: "bomb" }, where: aim(10) },
      false,
    )?.refused;
  expect(again()).toBe("sword.promised");
  roll(blast, "b", 4);
  expect(sheet(blast.world, "a").weapons[0]!.system).toMatchObject({ lost: false, ammo: { value: 0, reserve: 0 } });
  expect(again()).toBe("attack.noAmmunition");
});

test("the fringe escapes on a success, the core picks three Parts, and a failure takes all six", () => {
  const blast = hurl([
    [wanderer("b"), 13],
    [wanderer("c"), 12],
    [wanderer("d"), 7],
    [wanderer("e"), 14],
  ]);
  expect(blast.state.targets.map(({ zone }) => zone)).toEqual(["fringe", "core", "fringe"]);
  roll(blast, "b", 4);
  roll(blast, "c", 4);
  roll(blast, "d", 3);
  expect(["b", "c", "d"].map(blast.wounded)).toEqual([[], [], HUMANOID_PARTS]);
  expect(blast.wanted).toMatchObject([{ actor: "d", kind: "morale", demand: 6 }]);

  const choose = (...parts: (typeof HUMANOID_PARTS)[number][]) =>
    blast.act({ type: "choose", target: 1, parts }, false)?.refused;
  expect([choose("torso", "leftArm"), choose("torso", "torso", "torso")]).toEqual(Array(2).fill("attack.chooseThree"));
  choose("leftLeg", "leftArm", "torso");
  expect([blast.wounded("c"), blast.isSpent()]).toEqual([["leftLeg", "leftArm", "torso"], true]);
  expect(choose("rightLeg", "rightArm", "head")).toBe("late");
});

test("goons roll and choose for themselves", () => {
  const blast = hurl([[goon("b"), 10]], {}, [5]);
  expect(blast.wounded("b")).toEqual(["rightLeg", "leftLeg", "rightArm"]);
  expect(blast.workflow.isOver(blast.state)).toBe(true);
});

test("a goon offers armour first, and no Part that would be Disabled", () => {
  const hurt = { "parts.rightLeg.wounds": ["dire", "dire"], "parts.leftLeg.wounds": ["dire"] };
  const world = worldOf([goon("b", hurt, [item("armor", "helm", { "soak.head": 1 })])]);
  expect(chooseSafestParts(sheet(world, "b"), "dire")).toEqual(["head", "rightArm", "leftArm"]);
});

test("a player may intercept until they roll, and the bomb is then not spent", () => {
  const cast = (): [ActorSnapshot, number][] => [
    [wanderer("b"), 10],
    [goon("c"), 11],
  ];
  const stopped = hurl(cast());
  expect(stopped.act({ type: "intercept", by: who("b") }, false)).toBeNull();
  expect([stopped.changes, stopped.wanted, stopped.workflow.isOver(stopped.state)]).toEqual([[], [], true]);

  const thrown = hurl(cast(), {}, [6]);
  roll(thrown, "b", 6);
  expect(thrown.act({ type: "intercept", by: who("b") })?.refused).toBe("attack.alreadyLoosed");
  expect(thrown.wounded("c")).toHaveLength(3);
});

test("a goon in reach of the thrower holds it for the GM, unless an exchange has been fought over it", () => {
  const blast = hurl([[goon("b"), 1]]);
  expect(blast.isSpent()).toBe(false);
  expect(blast.act({ type: "loose" }, false)?.refused).toBe("gmOnly");
  blast.act({ type: "loose" });
  expect(blast.isSpent()).toBe(true);
  expect(hurl([[goon("b"), 1]], { fought: true }).isSpent()).toBe(true);
});

test("a circle catches its thrower, a cone does not, and neither catches the dead", () => {
  const caught = (shape: string) =>
    hurl([[wanderer("b", { "conditions.dead": true }), 1]], { where: aim(0) }, [], bomb({ "blast.shape": shape })).state
      .targets;
  expect([caught("circle").map(({ party }) => party.actor), caught("cone")]).toEqual([["a"], []]);
});

test("with no map the table names who is caught, and the GM may add, move or spare anyone", () => {
  const cast: [ActorSnapshot, number][] = ["b", "c"].map((name, index) => [wanderer(name), 40 + index]);
  const blast = hurl(cast, { where: [{ who: { actor: "b" }, zone: "core" }] });
  expect(blast.act({ type: "catch", who: who("b"), zone: "core" })?.refused).toBe("attack.alreadyCaught");
  blast.act({ type: "catch", who: who("c"), zone: "core" });
  blast.act({ type: "zone", target: 1, zone: "fringe" });
  blast.act({ type: "spare", target: 0 });
  roll(blast, "c", 4);
  expect([blast.state.aftermath.harms, blast.workflow.isOver(blast.state)]).toEqual([[], true]);
});

test("a Blast calls for its own Check, spends counted charges, and costs a ritual nothing", () => {
  const ritual = hurl(
    [[wanderer("b"), 10]],
    {},
    [],
    bomb({ tags: ["ritual"], "blast.core": "spirit", "blast.demand": 3 }),
  );
  expect(ritual.wanted).toMatchObject([{ choice: { core: "spirit" }, demand: 3 }]);
  expect(hurl([], {}, [], bomb({ tags: ["ritual"] })).changes).toEqual([]);
  expect(hurl([], {}, [], bomb({ ammo: { value: 2, max: 3, reserve: null } })).changes).toMatchObject([{ after: 1 }]);
});

test("a bomb cannot be thrown past its range, or twice", () => {
  expect([hurl([], { where: aim(20) }).refused, hurl([], { where: aim(21) }).refused]).toEqual([
    undefined,
    "attack.beyondRange",
  ]);
  expect(hurl([], {}, [], bomb({ lost: true })).refused).toBe("attack.weaponLost");
});

test("a target who is deleted leaves nobody waiting", () => {
  const blast = hurl([[wanderer("b"), 10]]);
  blast.world.data.actors.pop();
  blast.settle();
  expect(blast.workflow.isOver(blast.state)).toBe(true);
});
