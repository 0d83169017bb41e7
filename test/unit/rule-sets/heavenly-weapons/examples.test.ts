/** The two worked examples of the rules, played by the actors of the compendium. */
import { expect, it } from "vitest";
import { suggestRatings } from "../../../../src/rule-sets/heavenly-weapons/rules/ratings";
import { sumModifiers } from "../../../../src/rule-sets/heavenly-weapons/rules/dice";
import { entriesOf, entry } from "../../packs/library";
import { Field, roll, using } from "./cast";

function actor(uuid, key) {
  const found = entry(`heavenly-weapons-forces/${key}`);
  return { ...found, uuid, items: found.items.map((item) => ({ ...item, id: item.name, uuid: item._key })) };
}

const ambush = (swallow) => new Field(actor("swallow", swallow), actor("gang", "bloody-wolf-gang"));

it("the gang ambushes a mortal Jade Swallow", () => {
  const field = ambush("jade-swallow");
  const [gang, swallow] = [field.force("gang"), field.force("swallow")];
  expect([gang.magnitude, sumModifiers(gang.attack), gang.guards.wdv]).toEqual([1, 5, 3]);
  expect([swallow.magnitude, sumModifiers(swallow.attack), swallow.guards.parry]).toEqual([0, 8, 4]);

  const his = roll(roll(field.attack("swallow", "gang"), 5), 2);
  expect(his.state).toMatchObject({ spreads: false, blows: [{ dv: 3, net: 2 }], result: { levels: 2, out: false } });

  const theirs = roll(field.attack("gang", "swallow"), 2);
  theirs.act({ guard: "parry", uses: [] });
  expect(theirs.state).toMatchObject({ spreads: true, magnitude: 1 });
  expect(theirs.state.blows.map(({ dv, dice }) => [dv, dice > 0])).toEqual([
    [4, false],
    [0, true],
    [0, true],
  ]);
  expect(roll(theirs, 2).changes).toEqual([{ uuid: "swallow", path: "system.damage", before: 0, after: 2 }]);
});

it("an Exalted Jade Swallow breaks the gang", () => {
  const field = ambush("jade-swallow-exalted");
  const [excellency, tiger] = ["Second Melee Excellency", "Hungry Tiger Technique"];
  const battle = field.battle({ swallow: 2, gang: 0 });
  const before = field.motes("swallow");

  const declared = field.declare("swallow", excellency, "Fivefold Bulwark Stance", "Heavenly Guardian Defense", tiger);
  expect(declared.state).toMatchObject({ surcharge: 3, motes: 5 });

  const attack = roll(field.attack("swallow", "gang"), 5);
  attack.act({ uses: using({ [excellency]: 3, [tiger]: 1 }) });
  expect(attack.state.offence).toMatchObject([
    { power: 3, cost: 6, surcharge: 3 },
    { effect: "double", cost: 1, surcharge: 3 },
  ]);
  expect(attack.state.blows).toMatchObject([{ dv: 3, net: 5, raw: 10 + attack.state.base }]);
  expect(roll(attack, 8).state.result.out).toBe(true);
  expect(before - field.motes("swallow")).toBe(13 + 5);
  expect(battle.state.tick).toBe(0);
});

it("the compendium's Units are rated as their troops suggest", () => {
  const units = entriesOf("heavenly-weapons-forces", "heavenlyUnit");
  expect(units.length).toBeGreaterThanOrEqual(6);
  for (const { name, system } of units) expect(system.ratings, name).toEqual(suggestRatings(system));
});
