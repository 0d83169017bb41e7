import { describe, expect, test } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { createSectData } from "../../../../src/rules/character/defaults";
import { getCoverModifiers, listPenalties, type CheckKind } from "../../../../src/rules/checks/modifiers";
import { calculateChance } from "../../../../src/rules/checks/odds";
import {
  listAdvantages,
  chooseBestRollConfig,
  buildPool,
  buildCheckSpending,
  type RollConfig,
} from "../../../../src/rules/checks/pool";
import { acceptRoll, rollAutomatically, type CheckRequest } from "../../../../src/rules/checks/request";
import { RANKS, countDice, keepFaces, readStrikes } from "../../../../src/rules/strikes/strikes";
import { getDefaultCore } from "../../../../src/rules/checks/default-core";
import { item, loaded, technick, wanderer } from "../morale/cast";

const fighter = (...args: [Record<string, unknown>?, any[]?]) => toCharacter(wanderer("a", ...args))!;
const sect = (rating: number, standsInFor = "beastShrine") => ({
  id: "sect",
  uuid: "sect",
  type: "cultivation",
  name: "Sect",
  system: { ...createSectData(), rating, standsInFor },
});
const BRAWL: RollConfig = { core: "physique", cultivation: "beastShrine", weapon: null, extra: [] };
const TRAINED = { "cores.physique": 3, "cultivations.beastShrine": 2 };

describe("Strikes", () => {
  test("a 4 is a Minor, a 5 a Major and a 6 a Critical", () => {
    expect(readStrikes([6, 6, 5, 5, 2])).toEqual({ minor: 0, major: 2, critical: 2 });
    expect(readStrikes([5, 4, 3, 1])).toEqual({ minor: 1, major: 1, critical: 0 });
  });

  test("a pool of 0 or less rolls two dice and keeps the lower", () => {
    expect([-3, 0, 1, 2].map(countDice)).toEqual([2, 2, 1, 2]);
    expect([keepFaces(0, [6, 4]), keepFaces(2, [6, 4])]).toEqual([[4], [6, 4]]);
  });

  test.each([-1, 0, 1, 2, 3, 4])("the odds of a pool of %i match a count of every roll", (size) => {
    const rolls = Array.from({ length: 6 ** countDice(size) }, (_, roll) =>
      keepFaces(
        size,
        Array.from({ length: countDice(size) }, (_, die) => (Math.floor(roll / 6 ** die) % 6) + 1),
      ),
    );
    for (const [index, rank] of RANKS.entries()) {
      for (const count of [0, 1, 2, 3, 5]) {
        const hits = rolls.filter((faces) => faces.filter((face) => face >= 4 + index).length >= count);
        expect(calculateChance(size, count, rank)).toBeCloseTo(hits.length / rolls.length, 12);
      }
    }
  });
});

describe("penalties", () => {
  const dice = (values: Record<string, unknown>, kind: CheckKind, traits: Partial<RollConfig> = {}) =>
    listPenalties(fighter(values), kind, { ...BRAWL, ...traits }).reduce((sum, { dice }) => sum + dice, 0);

  test.each([
    // plain, melee, shoot, dodge, morale
    [{ "conditions.stunned": true }, [-2, -2, -2, -2, -2]],
    [{ "conditions.stunned": true, "parts.head.wounds": ["flesh", "flesh", "flesh"] }, [-2, -2, -2, -2, -2]],
    [{ "parts.torso.wounds": ["dire", "dire", "dire"] }, [-4, -4, -4, -4, -4]],
    [{ "conditions.mired": true, "conditions.offBalance": true }, [-3, -3, -3, -3, -3]],
    [{ "conditions.knockedDown": true }, [-2, -2, -2, -2, 0]],
    [{ "conditions.impaired": true }, [0, -2, -2, -2, 0]],
    [{ "conditions.unstable": 3 }, [0, -3, -3, -3, 0]],
    [{ "conditions.height": "ladder" }, [0, -3, 0, 0, 0]],
    [{ "conditions.cover": "heavy", "conditions.braced": true }, [0, 0, 0, 0, 0]],
  ])("%o costs %j", (values, expected) => {
    expect((["plain", "melee", "shoot", "dodge", "morale"] as const).map((kind) => dice(values, kind))).toEqual(
      expected,
    );
  });

  test("Bleeding hinders Physique, Motorics and Thews and Sinews only", () => {
    const bleeding = (traits: Partial<RollConfig>) => dice({ "conditions.bleeding": true }, "plain", traits);
    expect([
      bleeding({}),
      bleeding({ core: "motorics" }),
      bleeding({ core: "wits", cultivation: "thewsAndSinews" }),
    ]).toEqual([-2, -2, -2]);
    expect(bleeding({ core: "spirit", cultivation: "adamance" })).toBe(0);
  });

  test("cover hinders the attacker", () => {
    const costs = ["none", "light", "heavy"].map((cover) => getCoverModifiers(fighter({ "conditions.cover": cover })));
    expect(costs).toEqual([[], [{ id: "cover", dice: -2 }], [{ id: "cover", dice: -4 }]]);
  });
});

describe("a pool", () => {
  test("is Core + Cultivation and every modifier, and may fall below 0", () => {
    const stunned = fighter({ ...TRAINED, "conditions.stunned": true });
    const choice: RollConfig = { ...BRAWL, extra: [{ id: "other", dice: 1 }] };
    expect(buildPool(stunned, "melee", choice).size).toBe(4);
    expect(buildPool(stunned, "shoot", choice, [{ id: "calledShot", dice: -5 }]).size).toBe(-1);
    expect(buildPool(fighter(TRAINED), "plain", { ...BRAWL, cultivation: null }).size).toBe(3);
  });

  test("takes a Sect's Cultivation when it is higher and fits", () => {
    const picks = [sect(3), sect(1), sect(5, "handEyeCoordination")].map(
      (each) => chooseBestRollConfig(fighter(TRAINED, [each]), "melee").cultivation,
    );
    expect(picks).toEqual(["sect", "beastShrine", "beastShrine"]);
  });

  test("follows the kind of Check and the weapon", () => {
    const gun = item("weapon", "gun", { core: "motorics", cultivation: "handEyeCoordination", "range.optimal": 30 });
    const armed = fighter({}, [gun, item("weapon", "knife", { tags: ["thrown"], "range.optimal": 5 })]);
    const traits = (kind: CheckKind, weapon?: string) =>
      Object.values(chooseBestRollConfig(armed, kind, weapon))
        .slice(0, 2)
        .join(" ");
    expect(traits("morale")).toBe("spirit adamance");
    expect(traits("dodge")).toBe("wits thewsAndSinews");
    expect(traits("shoot", "gun")).toBe("motorics handEyeCoordination");
    expect(traits("shoot", "knife")).toBe("physique handEyeCoordination");
    expect(traits("melee", "knife")).toBe("physique beastShrine");
  });

  test("takes a Technick's Core for that Check alone", () => {
    const monk = fighter({ "cores.spirit": 4 }, [technick({ type: "core", check: "melee", core: "spirit" })]);
    expect([chooseBestRollConfig(monk, "melee").core, chooseBestRollConfig(monk, "dodge").core]).toEqual([
      "spirit",
      "wits",
    ]);
  });

  test("starts from a Cultivation's usual Core", () => {
    const gunner = fighter({}, [sect(1, "handEyeCoordination")]);
    expect(["adamance", "sect", "chronicle"].map((id) => getDefaultCore(gunner, id))).toEqual([
      "spirit",
      "motorics",
      "mind",
    ]);
  });

  test("spends being off-balance, and only the advantages that it used", () => {
    const [coat, sun] = [
      { label: "coat", dice: 1 },
      { label: "sun", dice: 2 },
    ];
    const roller = fighter({ "conditions.offBalance": true, advantages: [coat, sun, coat] });
    const { modifiers } = buildPool(roller, "melee", { ...BRAWL, extra: listAdvantages(roller).slice(0, 1) });
    expect(buildCheckSpending(roller, modifiers)).toEqual({
      "system.conditions.offBalance": false,
      "system.advantages": [sun, coat],
    });
    expect(buildCheckSpending(roller, [])).toEqual({});
  });

  test("spends the advantage that was used, when two share their words", () => {
    const roller = fighter({
      advantages: [
        { label: "", dice: 1 },
        { label: "", dice: 3 },
      ],
    });
    expect(buildCheckSpending(roller, listAdvantages(roller).slice(1))).toEqual({
      "system.advantages": [{ label: "", dice: 1 }],
    });
  });
});

describe("a Strike card", () => {
  const request: CheckRequest = { id: "0", actor: "a", kind: "melee", choice: BRAWL, imposed: [] };

  test("must hold the dice of the pool that it claims", () => {
    const accept = (faces: number[], claim: unknown = BRAWL) => acceptRoll(fighter(TRAINED), request, { faces, claim });
    expect(accept([6, 5, 4, 3, 4])).toMatchObject({ rolled: { strikes: { minor: 2, major: 1, critical: 1 } } });
    expect(accept([6, 6, 6, 6, 6, 6])).toEqual({ refused: "wrongPool", data: { expected: 5, rolled: 6 } });
    expect(accept([7, 1, 1, 1, 1])).toEqual({ refused: "badRoll" });
    expect(accept([1, 1, 1, 1, 1], { ...BRAWL, core: "luck" })).toEqual({ refused: "badRoll" });
  });

  test("keeps the lower die when imposed penalties empty the pool", () => {
    const { rolled } = rollAutomatically(
      fighter(),
      { ...request, imposed: [{ id: "interruption", dice: -1 }] },
      loaded(6, 4),
    );
    expect(rolled).toMatchObject({ faces: [4], strikes: { minor: 1, major: 0, critical: 0 } });
  });
});
