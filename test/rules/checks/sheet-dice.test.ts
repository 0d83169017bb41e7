import { expect, test } from "vitest";
import { characterOf } from "../../../src/rules/character/character";
import { blankEffect } from "../../../src/rules/character/defaults";
import { harm } from "../../../src/rules/character/harm";
import { soakOf } from "../../../src/rules/character/soak";
import { improveStrikes } from "../../../src/rules/character/technicks";
import { chanceOf } from "../../../src/rules/checks/odds";
import { advantagesOf, bestChoice, poolFor, spentByCheck } from "../../../src/rules/checks/pool";
import { RolledSchema, acceptRoll, rollAlone } from "../../../src/rules/checks/request";
import { Draft } from "../../../src/rules/procedure/draft";
import * as v from "valibot";
import { item, sheet, technick, wanderer, worldOf } from "../aftermath/cast";

const fighter = (values = {}, items: any[] = []) => characterOf(wanderer("a", values, items))!;
const melee = (who: any, extra: any[] = []) => ({
  id: "roll",
  actor: "a",
  kind: "melee" as const,
  choice: { ...bestChoice(who, "melee"), extra },
  imposed: [],
});

test.each([[[]], [["thrown"]]])("a ranged weapon with tags %j rolls the traits on its sheet", (tags) => {
  const weapon = item("weapon", "w", { core: "mind", cultivation: "chronicle", "range.optimal": 10, tags });
  const who = fighter({ "cores.mind": 4, "cultivations.chronicle": 3 }, [weapon]);
  expect(poolFor(who, "shoot", bestChoice(who, "shoot", "w")).size).toBe(7);
});

test("the odds count Technicks", () => {
  const critical = (effect: any) => {
    const who = fighter({}, [technick(effect)]);
    return chanceOf(2, 1, "critical", (rolled) => improveStrikes(who, "melee", rolled));
  };
  expect(critical({ type: "extraStrike", rank: "critical", amount: 2 })).toBe(1);
  expect(critical({ type: "upgradeStrike", rank: "major", amount: 1 })).toBeCloseTo(1 - (4 / 6) ** 2, 12);
});

test("copies of one vest or Technick count once, and different pieces add up", () => {
  const armor = (id: string, name: string) => ({ ...item("armor", id, { "soak.torso": 2 }), name });
  const vests = [armor("1", "Vest"), armor("2", "Vest"), armor("3", "Vest (Copy)")];
  expect(soakOf(fighter({}, vests)).torso).toBe(2);
  expect(soakOf(fighter({}, [...vests, armor("4", "Coat")])).torso).toBe(4);
  const skin = technick({ type: "soak", amount: 1 });
  expect(soakOf(fighter({}, [skin, { ...skin, id: "again" }])).torso).toBe(1);
});

test("three effects of 40 extra Strikes give 40, which a card can store", () => {
  const effects = Array(3).fill({ ...blankEffect(), type: "extraStrike", rank: "minor", amount: 40 });
  const who = fighter({}, [item("technick", "t", { effects })]);
  const { rolled } = rollAlone(who, melee(who), () => 4);
  expect(v.parse(RolledSchema, rolled).strikes.minor).toBe(40);
});

test("a 17th advantage is refused with the limit", () => {
  const who = fighter({ advantages: Array(17).fill({ label: "Sun", dice: 1 }) });
  const request = melee(who, advantagesOf(who));
  const answer = acceptRoll(who, request, { faces: Array(18).fill(4), claim: request.choice });
  expect(answer).toEqual({ refused: "pastLimit.modifiers", data: { limit: 16 } });
});

test("an advantage with a long name gives its die and is spent", () => {
  const who = fighter({ advantages: [{ label: "x".repeat(200), dice: 1 }] });
  const request = melee(who, advantagesOf(who));
  expect(acceptRoll(who, request, { faces: [4, 4], claim: request.choice })).toMatchObject({
    rolled: { faces: [4, 4] },
  });
  expect(spentByCheck(who, request.choice.extra)).toEqual({ "system.advantages": [] });
});

test("a Wound that ignores Soak lands, and spends none", () => {
  const world = worldOf([wanderer("a", {}, [item("armor", "vest", { "soak.torso": 1 })])]);
  const draft = new Draft(world);
  harm(draft, "a", [{ part: "torso", severity: "dire", ignoresSoak: true }]);
  world.apply(draft.changes);
  expect([sheet(world, "a").body.torso, soakOf(sheet(world, "a")).torso]).toEqual([["dire"], 1]);
});
