import { describe, expect, it } from "vitest";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { fighter } from "../../../../tools/simulate/play/pseudohistorical";
import { keepAfterRest } from "../../../../src/rule-sets/pseudohistorical/rules/fighter";
import { actsLast, listAttackers } from "../../../../src/rule-sets/pseudohistorical/rules/rounds";
import { armor, harm, injury, play, weapon, worldOf } from "./bout";

const twoInjuries = { injuries: [injury("battered"), injury("scar")] };

/** Ann has made these rolls, starting with an injury check or on a table. */
function rolls(mode, faces, world = worldOf()) {
  const fight = play(world, { mode });
  for (const face of faces) fight.roll("ann", face);
  return fight;
}

describe("an injury check", () => {
  it.each([
    [9, "standing", "ann injury"],
    [10, "down", "ann death"],
  ])("of %i leaves them %s", (face, state, next) => {
    const { of, asked } = rolls("check", [face]);
    expect([of("ann").state, asked()]).toEqual([state, [next]]);
  });

  const shield = armor("shield", { guard: "shield" });
  it.each([
    ["is +2 for each Injury", twoInjuries, 4],
    ["is −2 for each class of armour", { items: [armor("plate", { armorClass: 3 })] }, -6],
    ["counts damaged armour one class weaker", { items: [armor("plate", { armorClass: 3, damage: 1 })] }, -4],
    ["ignores destroyed armour", { items: [armor("plate", { armorClass: 3, damage: 2 })] }, 0],
    ["ignores armour that is not worn", { items: [armor("plate", { armorClass: 3, worn: false })] }, 0],
    ["is −2 with a shield", { items: [shield] }, -2],
    ["is −2 with a tower shield", { items: [armor("tower", { guard: "tower" })] }, -2],
    ["ignores a shield that has no hand", { items: [shield, weapon("pike", { hands: 2 })] }, 0],
    ["is a further +2 with Cracked Ribs", { injuries: [injury("crackedRibs")] }, 4],
    ["is a further +2 with Broken Ribs", { injuries: [injury("brokenRibs")] }, 4],
    [
      "ignores a shield on a destroyed arm",
      { items: [shield], injuries: [injury("destroyedArm", { side: "left" })] },
      2,
    ],
    ["adds all of these", { injuries: [injury("crackedRibs")], items: [shield, armor("mail", { armorClass: 2 })] }, -2],
  ])("%s", (_rule, ann, modifier) => {
    expect(rolls("check", [10], worldOf(ann)).rolled("ann").total).toBe(10 + modifier);
  });

  it("adds the modifier of the weapon that caused it", () => {
    const { roll, rolled } = harm(6, 6, worldOf({ items: [weapon("maul", { injury: 3 })] }));
    for (const actor of ["ann", "bob"]) roll(actor, 4);
    expect([rolled("ann").total, rolled("bob").total]).toEqual([4, 7]);
  });
});

describe("someone who goes Down", () => {
  it("lives below 10, with a lasting injury", () => {
    const { of, injuries } = rolls("check", [10, 9, 10]);
    expect([of("ann").state, injuries("ann")]).toEqual(["down", ["lostEye"]]);
  });

  it("is just dead at 10, with +2 for each Injury", () => {
    const { of, asked, injuries, world } = rolls("check", [10, 6], worldOf(twoInjuries));
    expect([of("ann").state, asked(), injuries("ann").length]).toEqual(["dead", [], 2]);
    expect(play(world, { mode: "check" }).rejection).toBe("pseudo.dead");
  });

  it("still deals their own harm, so that both may fall", () => {
    const { roll, of } = harm(6, 1);
    roll("ann", 10);
    expect([of("ann").state, of("bob").state]).toEqual(["down", "down"]);
  });
});

describe("the Injury table", () => {
  const ROWS = "battered battered concussed battered battered injuredArm injuredLeg crackedRibs bleedingOut scar".split(
    " ",
  );

  it.each(ROWS.map((kind, index) => [index + 1, kind]))("%i is %s", (face, kind) => {
    expect(rolls("injury", [face]).injuries("ann")).toEqual([kind]);
    expect(play(worldOf(), { mode: "injury", row: face }).injuries("ann")).toEqual([kind]);
  });

  it.each([
    [4, weapon("thing")],
    [5, armor("thing", { armorClass: 2 })],
  ])("%i damages an item, and then destroys it", (face, thing) => {
    const world = worldOf({ items: [thing] });
    expect([1, 2, 3].map(() => rolls("injury", [face], world).of("ann.thing").damage)).toEqual([1, 2, 2]);
  });

  it("4 damages the weapon that was used", () => {
    const fight = play(worldOf({ items: [weapon("sword"), weapon("dagger", { place: "left" })] }));
    fight.tryRoll("ann", [6], "dagger");
    fight.roll("bob", 6);
    for (const actor of ["ann", "bob"]) fight.choose(actor, "harm");
    for (const face of [1, 4]) fight.roll("ann", face);
    expect([fight.of("ann.sword").damage, fight.of("ann.dagger").damage]).toEqual([0, 1]);
  });

  it.each([11, 12])("%i is a roll on the Go Down table, standing", (face) => {
    const { of, injuries } = rolls("injury", [face, 5]);
    expect([of("ann").state, injuries("ann")]).toEqual(["standing", ["brokenArm"]]);
  });

  it("Battered and Bruised alone clears overnight", () => {
    expect(keepAfterRest(twoInjuries.injuries)).toEqual([injury("scar")]);
  });

  it("the Concussed act last", () => {
    const world = worldOf({ injuries: [injury("concussed")] }, twoInjuries);
    expect([actsLast(world, "ann"), actsLast(world, "bob")]).toEqual([true, false]);
  });
});

describe("the Go Down table", () => {
  it("1 loses d5 fingers from one hand", () => {
    const fight = rolls("goDown", [1]);
    expect(fight.tryRoll("ann", [6])).toBe("badRoll");
    fight.roll("ann", 5);
    expect(fight.of("ann").injuries).toEqual([injury("lostFingers", { fingers: 5 })]);
  });

  const ROWS = `maimedArm maimedLeg heavyBleeding brokenArm brokenLeg destroyedArm destroyedLeg brokenRibs lostEye
    crackedSkull greatScar`.split(/\s+/);

  it.each(ROWS.map((kind, index) => [index + 2, kind]))("%i is %s", (face, kind) => {
    expect(rolls("goDown", [face]).of("ann").injuries).toEqual([injury(kind)]);
  });
});

describe("each round", () => {
  function inCombat(ann) {
    const world = worldOf(ann);
    const flags = { token: null, hidden: false, defeated: false, friendly: false };
    const combatants = ["ann", "bob"].map((id) => ({ id, actor: id, name: id, ...flags }));
    const system = { round: 0, attackers: [] };
    world.data.documents = [<any>{ uuid: "Combat", type: "pseudoRounds", system, round: 1, combatants }];
    return world;
  }
  const round = (world, round = 1) => play(world, { mode: "round", combat: "Combat", round });

  it.each(["bleedingOut", "heavyBleeding"])("%s saves at 10 or takes another injury", (kind) => {
    const world = inCombat({ injuries: [injury(kind)] });
    const first = round(world);
    expect(first.asked()).toEqual(["ann save"]);
    first.roll("ann", 10);
    expect(first.asked()).toEqual([]);
    const second = round(world, 2);
    for (const face of [9, 3]) second.roll("ann", face);
    expect(second.injuries("ann")).toEqual([kind, "concussed"]);
  });

  it("asks nothing of the bandaged or the dead", () => {
    expect(round(inCombat({ injuries: [injury("bleedingOut", { bandaged: true })] })).asked()).toEqual([]);
    expect(round(inCombat({ injuries: [injury("bleedingOut")], state: "dead" })).asked()).toEqual([]);
  });

  it("may kill someone who bleeds while Down", () => {
    const { roll, of } = round(inCombat({ injuries: [injury("heavyBleeding")], state: "down" }));
    for (const face of [9, 8]) roll("ann", face);
    expect(of("ann").state).toBe("dead");
  });

  it("moves Foundry's round on, and remembers its attackers when the chat is cleared", () => {
    const world = inCombat({});
    round(world);
    const fight = play(world, { combat: "Combat", round: 1 });
    for (const actor of ["ann", "bob"]) fight.roll(actor, 6);
    world.cards.clear();
    expect(listAttackers(world, "Combat", 1)).toEqual(["ann"]);
    round(world, 2);
    expect([listAttackers(world, "Combat", 2), world.stored("Combat", "round")]).toEqual([[], 2]);
  });

  it("names its limit when too many are bleeding, and leaves nobody out", () => {
    const world = inCombat({});
    const [combat] = world.data.documents;
    world.data.actors = Array.from({ length: 61 }, (_, at) => fighter(`f${at}`, { injuries: [injury("bleedingOut")] }));
    combat.combatants = world.data.actors.map(({ uuid }) => ({ ...combat.combatants[0], id: uuid, actor: uuid }));
    expect(round(world).rejection).toBe("pseudo.tooManyBleeding");
  });

  it("begins once, and notes who attacks in it", () => {
    const world = inCombat({});
    expect([round(world).rejection, round(world).rejection]).toEqual([undefined, "late"]);
    play(world, { combat: "Combat", round: 1 });
    expect([listAttackers(world, "Combat", 1), listAttackers(world, "Combat", 2)]).toEqual([["ann"], []]);
  });
});

it("undoing a melee takes out its Battered, and leaves the Bleeding Out of a later shot", () => {
  const world = worldOf({}, { items: [weapon("javelin", { use: "thrown", place: "stowed" })] });
  const melee = harm(6, 6, world);
  for (const face of [1, 1]) melee.roll("ann", face);
  const shot = play(world, { mode: "shot", weapon: "javelin", who: { actor: "bob" }, target: { actor: "ann" } });
  shot.roll("bob", 20);
  for (const face of [1, 9]) shot.roll("ann", face);
  expect(shot.injuries("ann")).toEqual(["battered", "bleedingOut"]);
  const { changes, conflicts } = reverseChanges(melee.bout.changes, world);
  world.apply(changes);
  expect([shot.injuries("ann"), conflicts]).toEqual([["bleedingOut"], []]);
});
