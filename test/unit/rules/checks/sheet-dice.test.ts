import { expect, test } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { getSoak } from "../../../../src/rules/character/soak";
import { improveStrikes } from "../../../../src/rules/checks/improve-strikes";
import { calculateChance } from "../../../../src/rules/checks/odds";
import { listAdvantages, chooseBestRollConfig, buildPool, buildCheckSpending } from "../../../../src/rules/checks/pool";
import { RollResultSchema, acceptRoll, rollAutomatically } from "../../../../src/rules/checks/request";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import * as v from "valibot";
import { item, sheet, technick, wanderer, worldOf } from "../morale/cast";

const fighter = (values = {}, items: any[] = []) => toCharacter(wanderer("a", values, items))!;
const melee = (who: any, extra: any[] = []) => ({
  id: "roll",
  actor: "a",
  kind: "melee" as const,
  choice: { ...chooseBestRollConfig(who, "melee"), extra },
  imposed: [],
});

test.each([[[]], [["thrown"]]])("a ranged weapon with tags %j rolls the traits on its sheet", (tags) => {
  const weapon = item("weapon", "w", { core: "mind", cultivation: "chronicle", "range.optimal": 10, tags });
  const who = fighter({ "cores.mind": 4, "cultivations.chronicle": 3 }, [weapon]);
  expect(buildPool(who, "shoot", chooseBestRollConfig(who, "shoot", "w")).size).toBe(7);
});

test("the odds count Technicks", () => {
  const critical = (effect: any) => {
    const who = fighter({}, [technick(effect)]);
    return calculateChance(2, 1, "critical", (rolled) => improveStrikes(who, "melee", rolled));
  };
  expect(critical({ type: "extraStrike", rank: "critical", amount: 2 })).toBe(1);
  expect(critical({ type: "upgradeStrike", rank: "major", amount: 1 })).toBeCloseTo(1 - (4 / 6) ** 2, 12);
});

test("copies of one vest or Technick count once, and different pieces add up", () => {
  const armor = (id: string, name: string) => ({ ...item("armor", id, { "soak.torso": 2 }), name });
  const vests = [armor("1", "Vest"), armor("2", "Vest"), armor("3", "Vest (Copy)")];
  expect(getSoak(fighter({}, vests)).torso).toBe(2);
  expect(getSoak(fighter({}, [...vests, armor("4", "Coat")])).torso).toBe(4);
  const skin = technick({ type: "soak", amount: 1 });
  expect(getSoak(fighter({}, [skin, { ...skin, id: "again" }])).torso).toBe(1);
});

test("three effects of 40 extra Strikes give 40, which a card can store", () => {
  const effects = Array(3).fill({ type: "extraStrike", rank: "minor", amount: 40 });
  const who = fighter({}, [item("technick", "t", { then: effects })]);
  const { rolled } = rollAutomatically(who, melee(who), () => 4);
  expect(v.parse(RollResultSchema, rolled).strikes.minor).toBe(40);
});

test("a 17th advantage is refused with the limit", () => {
  const who = fighter({ advantages: Array(17).fill({ label: "Sun", dice: 1 }) });
  const request = melee(who, listAdvantages(who));
  const answer = acceptRoll(who, request, { faces: Array(18).fill(4), claim: request.choice });
  expect(answer).toEqual({ refused: "pastLimit.modifiers", data: { limit: 16 } });
});

test("an advantage with a long name gives its die and is spent", () => {
  const who = fighter({ advantages: [{ label: "x".repeat(200), dice: 1 }] });
  const request = melee(who, listAdvantages(who));
  expect(acceptRoll(who, request, { faces: [4, 4], claim: request.choice })).toMatchObject({
    rolled: { faces: [4, 4] },
  });
  expect(buildCheckSpending(who, request.choice.extra)).toEqual({ "system.advantages": [] });
});

test("a Wound that ignores Soak lands, and spends none", () => {
  const world = worldOf([wanderer("a", {}, [item("armor", "vest", { "soak.torso": 1 })])]);
  const batch = new UpdateBatch(world);
  applyWounds(batch, "a", [{ part: "torso", severity: "dire", ignoresSoak: true }]);
  world.apply(batch.changes);
  expect([sheet(world, "a").body.torso, getSoak(sheet(world, "a")).torso]).toEqual([["dire"], 1]);
});
