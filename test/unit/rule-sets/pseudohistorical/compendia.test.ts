import { expect, it } from "vitest";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import {
  listHandsUsed,
  listWeaponsInHand,
  findShield,
  putOn,
  wield,
} from "../../../../src/rule-sets/pseudohistorical/rules/arms";
import { toPseudoFighter } from "../../../../src/rule-sets/pseudohistorical/rules/fighter";
import { GO_DOWN_TABLE, INJURY_TABLE } from "../../../../src/rule-sets/pseudohistorical/rules/tables";
import * as sketch from "../../../../tools/simulate/play/pseudohistorical";
import { check, entriesOf, entry } from "../../packs/library";
import { armor, weapon, worldOf } from "./bout";

it("has the fourteen weapons, each with its reach", () => {
  const melee = entriesOf("pseudohistorical-arms", "pseudoWeapon").filter(({ system }) => system.use === "melee");
  expect(Object.fromEntries(melee.map(({ name, system }) => [name, system.reach]))).toEqual({
    ...{ Fist: 0, Dagger: 0, "Short Sword": 2, Sword: 3, "Two-Handed Sword": 4 },
    ...{ Handaxe: 1, Battleaxe: 3, "Two-Handed Axe": 3, Club: 2, "Mace or Warhammer": 2, "Two-Handed Flail": 5 },
    ...{ "One-Handed Spear or Polearm": 4, "Two-Handed Polearm": 5, Staff: 4 },
  });
  for (const { name, system } of melee) if (name.startsWith("Two-Handed")) expect(system.hands).toBe(2);
});

it("has three classes of armour and both shields", () => {
  const kinds = entriesOf("pseudohistorical-arms", "pseudoArmor").map(({ system }) => system.guard + system.armorClass);
  expect(kinds.sort()).toEqual(["armor1", "armor2", "armor3", "shield0", "tower0"]);
});

it("has the nine backgrounds, trained at arms as the text says", () => {
  const backgrounds = entriesOf("pseudohistorical-backgrounds");
  const best = Object.fromEntries(
    backgrounds.map(({ name, system }) => [name, Math.max(...Object.values<number>(system.skills))]),
  );
  expect(best).toEqual({
    ...{ Noble: 1, Knight: 3, "Man-at-Arms": 2, Bandit: 1, Peasant: 1 },
    ...{ Sage: 0, "Magic-User": 0, Priest: 0, Witch: 0 },
  });
  for (const actor of backgrounds) {
    const hands = listWeaponsInHand(toPseudoFighter(actor)).flatMap(listHandsUsed);
    expect(new Set(hands).size, actor.name).toBe(hands.length);
  }
});

it.each([
  ["injury", "injury", INJURY_TABLE],
  ["go-down", "goDown", GO_DOWN_TABLE],
])("every face of the %s table has a button that applies the rules' row", (ref, mode, rows) => {
  const { results } = entry(`pseudohistorical-tables/${ref}`);
  const applied = rows.map((_, index) => {
    const [only, ...others] = results.filter(({ range }) => range[0] <= index + 1 && index + 1 <= range[1]);
    const [, table, row] = /data-table="(\w+)" data-row="(\d+)"/.exec(only.description);
    return [table, rows[Number(row) - 1], others.length];
  });
  expect(applied).toEqual(rows.map((row) => [mode, row, 0]));
});

it("stores what the rules' tests play with", () => {
  const hurt = sketch.fighter("ann", { injuries: [sketch.injury("lostFingers", { fingers: 2 })] });
  expect(check("Actor", hurt.type, hurt.system)).toEqual(hurt.system);
  for (const { type, system } of [weapon("sword"), armor("mail")]) expect(check("Item", type, system)).toEqual(system);
});

it("a two-handed weapon and a shield each put the other away", () => {
  const items = [weapon("pike", { hands: 2, place: "stowed" }), armor("shield", { guard: "shield" })];
  const batch = new UpdateBatch(worldOf({ items }));
  const ann = () => toPseudoFighter(batch.actor("ann"));
  wield(batch, ann(), ann().weapons[0]);
  expect([listWeaponsInHand(ann()).length, ann().armor[0].system.worn]).toEqual([1, false]);
  putOn(batch, ann(), ann().armor[0]);
  expect([listWeaponsInHand(ann()), findShield(ann()).id]).toEqual([[], "shield"]);
});
