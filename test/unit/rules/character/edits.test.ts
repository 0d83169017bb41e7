import { describe, expect, test } from "vitest";
import { PARTS_HIDDEN, toCharacter, getMaxMorale, type Character } from "../../../../src/rules/character/character";
import { readyWeapon, removeWound, listUnassignedRatings, toggleCovered } from "../../../../src/rules/character/edits";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { MAX_QUICK_POOL, createGoonWithPool, numberGroupNames } from "../../../../src/rules/character/quick-goon";
import { getSoak, stepSoak } from "../../../../src/rules/character/soak";
import { listUsuallyCovered, listStatuses, switchStatus } from "../../../../src/rules/character/statuses";
import { CORES } from "../../../../src/rules/character/traits";
import { readNumber } from "../../../../src/rules/character/read-number";
import { listReadiedWeapons } from "../../../../src/rules/character/weapons";
import { chooseBestRollConfig, buildPool } from "../../../../src/rules/checks/pool";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { goon, item, wanderer, worldOf } from "../morale/cast";
import { PLANS } from "../../../../src/rules/body/plans";

const fighter = (values = {}) => toCharacter(wanderer("a", values))!;
const [FFF, DDD, MMM] = ["flesh", "dire", "mortal"].map((severity) => [severity, severity, severity]);

function edited(actor: ActorSnapshot, rule: (batch: UpdateBatch, character: Character) => unknown) {
  const batch = new UpdateBatch(worldOf([actor]));
  const result = rule(batch, toCharacter(actor)!);
  return { ...toCharacter(batch.actor("a"))!, result };
}

describe("a typed number", () => {
  test.each([
    ["2,5", 2.5],
    [" 3 ", 3],
    ["+2", 2],
    ["−1", -1],
    ["- 2", -2],
    [".5", 0.5],
    ["0,125", 0.125],
    ["３", 3],
    ["-0", 0],
  ])("%j is %d", (typed, value) => {
    expect(readNumber(typed, { label: "Reach" })).toBe(value);
  });

  test.each([
    [" ", "numberMissing"],
    ["three", "numberUnreadable"],
    ["1 2", "numberUnreadable"],
    ["1e1", "numberUnreadable"],
    ["2+1", "numberUnreadable"],
    ["1,000", "numberAmbiguous"],
    ["2,5", "numberNotWhole"],
    ["-1", "numberTooLow"],
    ["6", "numberTooHigh"],
  ])("%j is refused as %s", (typed, refused) => {
    expect(readNumber(typed, { label: "Stillness", min: 0, max: 5, integer: true })).toMatchObject({
      refused,
      data: { label: "Stillness" },
    });
  });
});

describe("statuses", () => {
  test("follow from Wounds, holds and conditions", () => {
    expect(listStatuses(fighter())).toEqual([]);
    expect(listStatuses(fighter({ "parts.head.wounds": FFF, "parts.leftArm.wounds": MMM }))).toEqual([
      "stunned",
      "cleaved",
    ]);
    expect(listStatuses(fighter({ "parts.head.wounds": DDD }))).toEqual(["dead", "disabled"]);
    expect(
      listStatuses(
        fighter({ "conditions.unstable": 2, "conditions.cover": "full", holds: [{ by: "b", part: "head" }] }),
      ),
    ).toEqual(["unstable", "cover", "held"]);
  });

  test("are switched in the data, unless the body says otherwise", () => {
    expect(switchStatus(fighter(), "height", true)).toEqual({ "system.conditions.height": "steps" });
    expect(switchStatus(fighter({ "conditions.height": "ladder" }), "height", true)).toEqual({});
    expect(switchStatus(fighter({ "conditions.bleeding": true }), "bleeding", false)).toEqual({
      "system.conditions.bleeding": false,
      "system.conditions.bleedsOutAt": null,
    });
    expect(switchStatus(fighter({ "parts.head.wounds": DDD }), "dead", false)).toEqual({ refused: "followsFromBody" });
    expect(switchStatus(fighter(), "disabled", true)).toEqual({ refused: "followsFromBody" });
  });

  test("cover hides a Part from the moment that it is taken", () => {
    expect(switchStatus(fighter(), "cover", true)).toEqual({
      "system.conditions.cover": "light",
      "system.conditions.covered": ["leftLeg"],
    });
    for (const cover of ["light", "heavy"] as const)
      expect(listUsuallyCovered(PLANS.humanoid, cover)).toHaveLength(PARTS_HIDDEN[cover]);
  });

  test("a full Head Stuns until it is cleared, and again at its next Wound", () => {
    const dazed = { "parts.head.wounds": FFF };
    expect(switchStatus(fighter(dazed), "stunned", false)).toMatchObject({ "system.conditions.headCleared": true });
    const cleared = wanderer("a", { ...dazed, "conditions.headCleared": true });
    const hitIn = (part: "head" | "torso") =>
      listStatuses(edited(cleared, (batch) => applyWounds(batch, "a", [{ part, severity: "flesh" }])));
    expect([hitIn("torso"), hitIn("head")]).toEqual([[], ["stunned"]]);
  });
});

describe("by hand", () => {
  test("removing a Wound from a Cleaved Limb stops its clock", () => {
    const actor = wanderer("a", { "parts.leftArm.wounds": MMM, "conditions.bleedsOutAt": 60 });
    const after = edited(actor, (batch) => removeWound(batch, "a", "leftArm", "mortal"));
    expect([after.body.leftArm, after.system.conditions.bleedsOutAt]).toEqual([["mortal", "mortal"], null]);
    expect(edited(actor, (batch) => removeWound(batch, "a", "leftArm", "flesh")).body.leftArm).toEqual(MMM);
  });

  test.each([
    [0, -1, 1],
    [0, 1, 2],
    [2, -1, 0],
    [5, 1, 1],
  ] as const)("Soak 2 with %i spent, stepped by %i, is %i", (spent, step, left) => {
    const actor = wanderer("a", {}, [item("armor", "helm", { "soak.head": 2, "spent.head": spent })]);
    expect(getSoak(edited(actor, (batch, character) => stepSoak(batch, character, "head", step))).head).toBe(left);
  });

  test("readying takes a free arm, and stows only what is in the way", () => {
    const weapons = [
      item("weapon", "saber", { readied: true }),
      item("weapon", "knife", { lost: true }),
      item("weapon", "spear", { hands: 2 }),
    ];
    const ready = (id: string, values = {}) => {
      const after = edited(wanderer("a", values, weapons), (batch, character) => readyWeapon(batch, character, id));
      return after.result ?? listReadiedWeapons(after).map(({ id, system }) => `${id} ${system.hand}`);
    };
    expect(ready("knife")).toEqual(["saber rightArm", "knife leftArm"]);
    expect(ready("spear")).toEqual(["spear rightArm"]);
    expect(ready("knife", { "parts.leftArm.wounds": DDD })).toEqual(["knife rightArm"]);
    expect(ready("spear", { "parts.leftArm.wounds": DDD })).toBe("armDisabled");
  });

  test("cover hides no more Parts than it can", () => {
    const toggle = (cover: string, part: "head" | "leftLeg") =>
      toggleCovered(fighter({ "conditions.cover": cover, "conditions.covered": ["head"] }), part);
    expect([toggle("light", "leftLeg"), toggle("heavy", "leftLeg"), toggle("heavy", "head")]).toEqual([
      ["leftLeg"],
      ["head", "leftLeg"],
      [],
    ]);
  });

  test.each([
    ["111111", [3, 3, 2, 2]],
    ["131211", [3, 2]],
    ["332211", []],
    ["333111", []],
    ["411111", []],
  ])("Cores of %s leave %j to spread", (ratings, left) => {
    expect(
      listUnassignedRatings(Object.fromEntries(CORES.map((core, index) => [core, Number(ratings[index])])) as any),
    ).toEqual(left);
  });
});

describe("a quick goon", () => {
  test("rolls the pool asked for, shooting or brawling, at full Morale", () => {
    const gun = item("weapon", "gun", { core: "motorics", cultivation: "handEyeCoordination", "range.optimal": 30 });
    for (let pool = 1; pool <= MAX_QUICK_POOL; pool++) {
      const made = toCharacter({ ...goon("a", {}, [gun]), system: createGoonWithPool(pool, gun.system as any) })!;
      const size = (kind: "shoot" | "melee", weapon: string | null) =>
        buildPool(made, kind, chooseBestRollConfig(made, kind, weapon)).size;
      expect([size("shoot", "gun"), size("melee", null), made.system.morale.value]).toEqual([
        pool,
        pool,
        getMaxMorale(made),
      ]);
    }
  });

  test("is numbered on from those in play", () => {
    expect(numberGroupNames("Thug", 1, ["Thug Boss"])).toEqual(["Thug"]);
    expect(numberGroupNames("Thug", 3, [])).toEqual(["Thug 1", "Thug 2", "Thug 3"]);
    expect(numberGroupNames("Thug", 2, ["Thug 1", "Thug 5", "Thugs 9"])).toEqual(["Thug 6", "Thug 7"]);
  });
});
