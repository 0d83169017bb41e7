import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { DRAWINGS, getDrawing } from "../../../../src/applications/components/drawings";
import { listRemainingParts, rollRandomPart } from "../../../../src/rules/character/remaining-parts";
import {
  MAX_PART_NAME,
  PART_ID,
  createPart,
  createPartId,
  listParts,
  readPartName,
} from "../../../../src/rules/body/parts";
import { PLANS, getNearestPart } from "../../../../src/rules/body/plans";
import { applyWounds, getPendingCharacter, loseWeapon } from "../../../../src/rules/character/apply-wounds";
import { changePlan, validatePlan } from "../../../../src/rules/character/change-plan";
import { getMovement, isDead, isStunned } from "../../../../src/rules/character/character";
import { getSoak } from "../../../../src/rules/character/soak";
import { listReadiedWeapons, listWieldingParts } from "../../../../src/rules/character/weapons";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { goon, item, sheet, worldOf } from "../morale/cast";

const dire = (part: string, count = 3) => Array.from({ length: count }, () => ({ part, severity: "dire" as const }));

function wound(values, wounds, items = []) {
  const batch = new UpdateBatch(worldOf([goon("a", values, items)]));
  applyWounds(batch, "a", wounds);
  return getPendingCharacter(batch, "a")!;
}

describe("a Part's id", () => {
  test.each([
    ["Left Claw", "leftClaw"],
    ["  left   ARM ", "leftArm"],
    ["Arm 3", "arm3"],
  ])("of %j is %s", (name, id) => expect(createPartId(name)).toBe(id));

  test("is a safe key that gives its name back", () => {
    const typed = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: MAX_PART_NAME / 4 }),
      fc.string({ maxLength: MAX_PART_NAME }),
      fc.constantFrom("Constructor", "To String", "__proto__", "a.b", "-=head", "尾", "Écaille"),
    );
    const property = fc.property(typed, (name) => {
      const id = createPartId(name);
      expect([PART_ID.test(id), id in {}]).toEqual([true, false]);
      expect(readPartName(id).toLowerCase()).toBe(name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase());
    });
    fc.assert(property, { seed: 108, numRuns: 300 });
  });
});

test.each([
  ["serpent", "torso", "coils"],
  ["serpent", "leftLeg", "tail"],
  ["winged", "leftArm", "leftWing"],
  ["machine", "head", "sensors"],
  ["humanoid", "lowerLeftArm", "leftArm"],
  ["quadruped", "somethingElse", "torso"],
])("on the %s, a Wound to the %s falls on the %s", (plan, named, part) => {
  expect(getNearestPart(PLANS[plan], named).id).toBe(part);
  expect(wound({ plan }, dire(named, 1)).body[part]).toEqual(["dire"]);
});

test.each([
  ["quadruped", dire("leftForeleg"), 3],
  ["serpent", [], 4],
  ["serpent", dire("tail"), 0],
  ["swarm", dire("leftTendril", 2), 2],
])("a %s with %j moves at %d m/s", (plan, wounds, speed) => {
  expect(getMovement(wound({ plan, "cores.motorics": 2 }, wounds)).value).toBe(speed);
});

test("a head that is not vital Stuns when lost, and a body with nothing vital dies when all of it is Disabled", () => {
  const machine = wound({ plan: "machine" }, dire("sensors"));
  expect([isDead(machine), isStunned(machine)]).toEqual([false, true]);
  const values = { plan: "custom", customPlan: ["x", "y"].map((id) => createPart(id, "core", { vital: false })) };
  expect(isDead(wound(values, dire("x", 9)))).toBe(false);
  expect(isDead(wound(values, [...dire("x"), ...dire("y")]))).toBe(true);
});

test("the random table follows the weights", () => {
  const serpent = wound({ plan: "serpent" }, []);
  const found = [1, 2, 3, 4, 5, 6].map((face) => rollRandomPart(serpent, listRemainingParts(serpent), () => face));
  expect(found).toEqual(["tail", "coils", "coils", "coils", "hood", "head"]);
});

test("armour covers every Part of its role and side, and is spent on each apart", () => {
  const after = wound({ plan: "fourArmed" }, dire("lowerLeftArm", 1), [item("armor", "sleeve", { "soak.leftArm": 1 })]);
  expect(getSoak(after)).toMatchObject({ leftArm: 1, lowerLeftArm: 0, rightArm: 0 });
  expect(after.body.lowerLeftArm).toEqual([]);
});

describe("a weapon", () => {
  const spear = item("weapon", "spear", { hands: 2, readied: true });
  const listGrips = (character) => listReadiedWeapons(character).map((each) => listWieldingParts(character, each));

  test("in two hands moves to a free arm, and falls if there is none or both arms go", () => {
    const knives = ["lowerRightArm", "lowerLeftArm"].map((hand) => item("weapon", hand, { hand, readied: true }));
    const plan = "fourArmed";
    expect(listGrips(wound({ plan }, dire("rightArm"), [spear]))).toEqual([["leftArm", "lowerRightArm"]]);
    expect(wound({ plan }, dire("rightArm"), [spear, ...knives]).weapons[0].system.lost).toBe(true);
    expect(listGrips(wound({ plan }, [...dire("rightArm"), ...dire("leftArm")], [spear]))).toEqual([]);
    expect(wound({}, dire("rightArm"), [spear]).weapons[0].system.lost).toBe(true);
  });

  test("needs arms, unless it is natural; a natural one is never lost, and fails with its Part", () => {
    const items = [spear, item("weapon", "sting", { natural: true, hand: "tail" })];
    const batch = new UpdateBatch(worldOf([goon("a", { plan: "serpent" }, items)]));
    loseWeapon(batch, getPendingCharacter(batch, "a")!.weapons[1]);
    expect(listGrips(getPendingCharacter(batch, "a"))).toEqual([["tail"]]);
    const maimed = wound({ plan: "serpent" }, dire("tail"), items);
    expect([listGrips(maimed), maimed.weapons[1].system.lost]).toEqual([[], false]);
  });
});

describe("a change of plan", () => {
  test("carries every Wound over, and can be undone", () => {
    const wounds = {
      "parts.leftArm.wounds": ["dire"],
      "parts.rightLeg.wounds": ["flesh"],
      "parts.torso.wounds": ["mortal"],
    };
    const world = worldOf([goon("a", wounds)]);
    const before = sheet(world, "a");
    const batch = new UpdateBatch(world);
    changePlan(batch, before, { plan: PLANS.serpent, renamed: new Map() });
    world.apply(batch.changes);
    expect(sheet(world, "a").body).toEqual({ tail: ["dire", "flesh"], coils: ["mortal"], hood: [], head: [] });
    world.apply(reverseChanges(batch.changes, world).changes);
    expect(sheet(world, "a")).toMatchObject({ plan: before.plan, body: before.body });
  });

  test("lets an earlier Wound be undone where it went", () => {
    const world = worldOf([goon("a", { "parts.rightLeg.wounds": ["flesh"] })]);
    const blow = new UpdateBatch(world);
    applyWounds(blow, "a", dire("leftArm", 1));
    const { changes } = blow;
    world.apply(changes);
    const batch = new UpdateBatch(world);
    changePlan(batch, sheet(world, "a"), { plan: PLANS.serpent, renamed: new Map() });
    world.apply(batch.changes);
    world.apply(reverseChanges(changes, world).changes);
    expect(sheet(world, "a").body.tail).toEqual(["flesh"]);
  });

  test.each([
    ["was renamed", [[[createPart("pincer", "arm"), createPart("shell", "core")], [["claw", "pincer"]]]]],
    ["gave way to another body", [[PLANS.serpent, []]]],
    [
      "went through two bodies",
      [
        [PLANS.serpent, []],
        [PLANS.machine, []],
      ],
    ],
  ])("lets a Wound be undone on a Part of the GM's own that %s", (_, steps) => {
    const customPlan = [createPart("claw", "arm"), createPart("shell", "core")];
    const world = worldOf([goon("a")]);
    const edit = (rule) => {
      const batch = new UpdateBatch(world);
      rule(batch);
      world.apply(batch.changes);
      return batch.changes;
    };
    const reshape = (plan, renamed = []) =>
      edit((batch) => changePlan(batch, sheet(world, "a"), { plan, renamed: new Map(renamed) }));
    reshape(customPlan);
    edit((batch) => applyWounds(batch, "a", [{ part: "shell", severity: "flesh" }]));
    const blow = edit((batch) => applyWounds(batch, "a", dire("claw", 1)));
    for (const [plan, renamed] of steps) reshape(plan, renamed);
    expect(Object.values(sheet(world, "a").body).flat().sort()).toEqual(["dire", "flesh"]);
    world.apply(reverseChanges(blow, world).changes);
    expect(Object.values(sheet(world, "a").body).flat()).toEqual(["flesh"]);
  });

  test.each([
    [[], "planSize"],
    [["Horn", " "], "partUnnamed"],
    [["Horn", "horn "], "partTwice"],
  ])("to the Parts %j is refused", (names, refused) => {
    expect(validatePlan(names.map((name) => createPart(createPartId(name), "head")))).toMatchObject({ refused });
  });
});

test("each shipped plan has its own drawing, and any other gets a place for each Part", () => {
  for (const [id, plan] of Object.entries(PLANS)) expect(getDrawing(plan)).toBe(DRAWINGS[id]);
  const plan = Array.from({ length: 12 }, (_, index) => createPart(`leg${index}`, "leg"));
  expect(new Set(listParts(plan).map((part) => getDrawing(plan)[part].tag.join())).size).toBe(12);
});
