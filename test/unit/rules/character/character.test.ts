import { describe, expect, test } from "vitest";
import type { Wound } from "../../../../src/rules/body/body";
import { toCharacter, listCoveredParts, getMaxMorale, getMovement } from "../../../../src/rules/character/character";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { landMorale, getMoraleDemand, getMoraleResult } from "../../../../src/rules/morale/roll";
import { getSoak } from "../../../../src/rules/character/soak";
import { improveStrikes } from "../../../../src/rules/checks/improve-strikes";
import {
  getReach,
  listReadiedWeapons,
  reloadAmmo,
  getWieldedSeverity,
  findUnusableReason,
} from "../../../../src/rules/character/weapons";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { item, sheet, technick, wanderer, worldOf } from "../morale/cast";

const fighter = (...args: [Record<string, unknown>?, any[]?]) => toCharacter(wanderer("a", ...args))!;
const [DD, DDD, MM] = [
  ["dire", "dire"],
  ["dire", "dire", "dire"],
  ["mortal", "mortal"],
];

function wound(actors: ActorSnapshot[], ...wounds: Wound[]) {
  const world = worldOf(actors);
  const batch = new UpdateBatch(world);
  const result = applyWounds(batch, "a", wounds);
  world.apply(batch.changes);
  return { ...result, after: sheet(world, "a"), world };
}

describe("a character", () => {
  test("is nobody from another rule set", () => {
    expect([toCharacter(null), toCharacter({ ...wanderer("a"), type: "unit" })]).toEqual([null, null]);
  });

  test("has Spirit + Stillness + a bonus in Morale, and never less than 0", () => {
    expect(getMaxMorale(fighter({ "cores.spirit": 3, "cultivations.stillness": 2, "morale.bonus": 1 }))).toBe(6);
    expect(getMaxMorale(fighter({ "morale.bonus": -5 }))).toBe(0);
  });

  test.each([
    [{}, 5, 5],
    [{ "movement.base": 8 }, 8, 8],
    [{ "parts.leftLeg.wounds": DDD }, 2.5, 5],
    [{ "parts.leftLeg.wounds": DDD, "parts.rightLeg.wounds": DDD }, 0, 5],
    [{ "conditions.knockedDown": true }, 2, 5],
  ])("with Motorics 3 and %o moves %d of %d m/s", (values, value, max) => {
    expect(getMovement(fighter({ "cores.motorics": 3, ...values }))).toEqual({ value, max });
  });

  test("is hidden only as far as the cover goes", () => {
    const hidden = (cover: string) =>
      listCoveredParts(fighter({ "conditions.cover": cover, "conditions.covered": ["head"] })).length;
    expect(["none", "light", "full"].map(hidden)).toEqual([0, 1, 6]);
  });
});

describe("harm", () => {
  const coat = item("armor", "coat", { "soak.torso": 2, "spent.torso": 1 });
  const shirt = technick({ type: "soak", part: "all", amount: 1 });

  test("uses up worn armour, then Technicks", () => {
    const items = [coat, item("armor", "packed", { "soak.torso": 5, worn: false }), shirt];
    expect(getSoak(fighter({}, items))).toMatchObject({ torso: 2, head: 1 });
    const { after } = wound([wanderer("a", {}, items)], { part: "torso", severity: "dire" });
    expect([after.body.torso, after.armor[0]!.system.spent.torso, after.technicks[0]!.system.spent.torso]).toEqual([
      [],
      2,
      0,
    ]);
  });

  test("a Disabled arm drops what it holds, and a two-handed weapon", () => {
    const held = [
      item("weapon", "left", { readied: true, hand: "leftArm" }),
      item("weapon", "right", { readied: true }),
      item("weapon", "both", { readied: true, hands: 2 }),
      item("weapon", "stowed", { hand: "leftArm" }),
    ];
    const { after, disabled, shaken } = wound([wanderer("a", { "parts.leftArm.wounds": DD }, held)], {
      part: "leftArm",
      severity: "dire",
    });
    expect(after.weapons.filter(({ system }) => system.lost).map(({ id }) => id)).toEqual(["left", "both"]);
    expect([listReadiedWeapons(after).map(({ id }) => id), disabled, shaken]).toEqual([["right"], ["leftArm"], true]);
    expect(after.system.conditions.bleeding).toBe(false);
  });

  test("a Cleaved Limb bleeds for an hour, which a second does not restart", () => {
    const cleave = (values: object) =>
      wound([wanderer("a", { "parts.leftLeg.wounds": MM, ...values })], { part: "leftLeg", severity: "mortal" }).after
        .system.conditions;
    expect(cleave({})).toMatchObject({ bleeding: true, bleedsOutAt: 3600 });
    expect(cleave({ "conditions.bleedsOutAt": 60 }).bleedsOutAt).toBe(60);
  });

  test("death ends the holds on and by the dead", () => {
    const hold = (by: string) => ({ by, part: "torso", pinned: false });
    const actors = [
      wanderer("a", { "parts.head.wounds": DD, holds: [hold("b")] }),
      wanderer("b", { holds: [hold("a"), hold("c")] }),
      wanderer("c"),
    ];
    const { died, after, world } = wound(actors, { part: "head", severity: "dire" });
    expect([died, after.system.holds, sheet(world, "b").system.holds]).toEqual([true, [], [hold("c")]]);
  });
});

describe("a Morale Check", () => {
  const rolled = { faces: [4, 5], strikes: { minor: 1, major: 1, critical: 0 } };

  test("is against the Wounds carried, and not asked of the dead or beaten", () => {
    const hurt = { "parts.head.wounds": ["dire"], "parts.leftArm.wounds": DD };
    expect(
      [{}, { "conditions.givenUp": true }, { "parts.head.wounds": DDD }].map((more) =>
        getMoraleDemand(fighter({ ...hurt, ...more })),
      ),
    ).toEqual([3, null, null]);
  });

  test.each([
    [getMoraleResult(rolled, 2), 1, false],
    [getMoraleResult(rolled, 3), 1, true],
    [{ stands: false }, 2, true],
  ])("costs 1 Morale when rolled, and failing or declining gives up (%#)", (result, morale, givenUp) => {
    const batch = new UpdateBatch(worldOf([wanderer("a", { "morale.value": 2 })]));
    landMorale(batch, "a", result);
    expect(batch.actor("a")!.system).toMatchObject({ morale: { value: morale }, conditions: { givenUp } });
  });
});

describe("weapons and Technicks", () => {
  test("a weapon is unusable when lost, broken or in a Disabled arm", () => {
    const weapons = [{}, { lost: true }, { durability: { value: 0, max: 3 } }, { hands: 2 }].map((values, id) =>
      item("weapon", `${id}`, values),
    );
    const armed = fighter({ "parts.leftArm.wounds": DDD }, weapons);
    expect(armed.weapons.map((weapon) => findUnusableReason(armed, weapon))).toEqual([
      null,
      "weaponLost",
      "weaponBroken",
      "armDisabled",
    ]);
  });

  test("reloading draws on the reserve, when one is counted", () => {
    expect([null, 10, 2, 0].map((reserve) => reloadAmmo({ value: 1, max: 6, reserve }))).toEqual([
      { value: 6, max: 6, reserve: null },
      { value: 6, max: 6, reserve: 5 },
      { value: 3, max: 6, reserve: 0 },
      { value: 1, max: 6, reserve: 0 },
    ]);
  });

  test("no Strike rises twice, and an extra one does not rise", () => {
    const effects = [
      { type: "upgradeStrike", rank: "minor", amount: 2 },
      { type: "upgradeStrike", rank: "major" },
      { type: "extraStrike", rank: "minor" },
    ];
    const master = fighter({}, effects.map(technick));
    const rolled = { minor: 1, major: 0, critical: 0 };
    expect(improveStrikes(master, "melee", rolled)).toEqual({ minor: 1, major: 1, critical: 0 });
    expect(improveStrikes(master, "shoot", rolled)).toEqual(rolled);
  });

  test("severity and reach rise only for what is wielded", () => {
    const monk = fighter({}, [
      technick({ type: "severity", severity: "dire" }),
      technick({ type: "reach", amount: 2 }),
      item("weapon", "club"),
    ]);
    expect([
      getWieldedSeverity(monk, "emptyHand", "flesh"),
      getWieldedSeverity(monk, "emptyHand", "mortal"),
      getWieldedSeverity(monk, "weapon", "flesh"),
    ]).toEqual(["dire", "mortal", "flesh"]);
    expect([getReach(monk, null), getReach(monk, monk.weapons[0]!)]).toEqual([3, 1]);
  });
});
