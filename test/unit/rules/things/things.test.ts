import { describe, expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { BOOK_NUMBERS, validateCampaignNumbers } from "../../../../src/rules/campaign/numbers";
import { getMaxMorale, getMovement, toCharacter } from "../../../../src/rules/character/character";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { listPenalties } from "../../../../src/rules/checks/modifiers";
import { createProjection } from "../../../../src/rules/exchange/projected-fighter";
import { validateOption } from "../../../../src/rules/exchange/validate-option";
import { listHealingTimes } from "../../../../src/rules/rest/healing";
import { reloadWorkflow } from "../../../../src/rules/shot/reload";
import { handOverWorkflow, validateFetch } from "../../../../src/rules/things/hand-over";
import { useGearWorkflow } from "../../../../src/rules/things/use-gear";
import { validateReturn } from "../../../../src/rules/undo/moved-things";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { apart, cut, fight, goon, hero, sword } from "../exchange/fight";
import { roll, worldOf } from "../morale/cast";
import { drawn } from "../sword/fight";
import { lineUp, shoot, who } from "../shot/range";

const gear = (id: string, values = {}) => createItemSnapshot("gear", id, values);
const [a, b, c] = ["a", "b", "c"].map((actor) => ({ actor }));
let runs = 0;

function play(world: MemoryWorld, workflow: any, start: object) {
  const run = new LocalRun<any, any, any, any>(workflow, world, () => 1, `run${runs++}`);
  return Object.assign(run, { refused: run.open(start, false)?.refused });
}
const hand = (world: MemoryWorld, terms: object) =>
  play(world, handOverWorkflow, { how: "give", from: a, to: b, things: [], coins: 0, ...terms });
const undo = (world: MemoryWorld, { changes }: any) =>
  validateReturn(changes, world)?.refused ?? world.apply(reverseChanges(changes, world).changes);
const owned = (world: MemoryWorld, uuid: string) => {
  const { items, system } = world.actor(uuid) as any;
  return [system.purse, ...items.map((item: any) => `${item.name} ${item.system.quantity ?? 1}`).sort()];
};
const SWORD = [{ id: "sword", quantity: 1 }];

describe("handing over", () => {
  test("moves things and coins, stows the weapon, joins stacks, and is undone", () => {
    const giver = hero("a", { purse: 10 }, sword(), gear("tea", { quantity: 3 }));
    const world = new MemoryWorld({ actors: [giver, hero("b", {}, gear("tea"))] });
    const run = hand(world, { things: [...SWORD, { id: "tea", quantity: 2 }], coins: 4 });
    expect([owned(world, "a"), owned(world, "b")]).toEqual([
      [6, "tea 1"],
      [4, "sword 1", "tea 3"],
    ]);
    expect(toCharacter(world.actor("b"))!.weapons[0].system.readied).toBe(false);
    undo(world, run);
    expect(world.actor("a")!.items).toEqual(expect.arrayContaining([...giver.items]));
    expect([owned(world, "a"), owned(world, "b")]).toEqual([
      [10, "sword 1", "tea 3"],
      [0, "tea 1"],
    ]);
  });

  test("is not undone once handed on, and brings back no rounds that were fired", () => {
    const gun = sword({ ammo: { value: 6, max: 6, reserve: 0 } });
    const world = new MemoryWorld({ actors: [hero("a", { purse: 5 }, gun), hero("b"), hero("c")] });
    const first = hand(world, { things: SWORD, coins: 5 });
    const second = hand(world, { from: b, to: c, coins: 1 });
    expect(undo(world, first)).toBe("things.movedOn");
    undo(world, second);
    world.write(world.actor("b")!.items[0].uuid, "system.ammo.value", 2);
    undo(world, first);
    expect(toCharacter(world.actor("a"))!.weapons[0].system).toMatchObject({ readied: true, ammo: { value: 2 } });
    expect([owned(world, "a"), owned(world, "b"), owned(world, "c")]).toEqual([[5, "sword 1"], [0], [0]]);
  });

  test.each([
    [goon("a", {}, sword()), "things.gone"],
    [hero("a", { "conditions.givenUp": true }, sword()), "things.gone"],
    [goon("a", { "conditions.dead": true }, sword({ natural: true })), "things.gone"],
    [goon("a", { "conditions.dead": true }, sword()), undefined],
    [goon("a", { "conditions.givenUp": true }, sword()), undefined],
    [hero("a", {}, sword({ lost: true })), undefined],
  ])("takes only what is dropped, or from a beaten goon: %#", (owner, refused) => {
    const world = new MemoryWorld({ actors: [owner, hero("b")] });
    expect(hand(world, { how: "take", things: SWORD }).refused).toBe(refused);
    expect(owned(world, "b")).toEqual(refused ? [0] : [0, "sword 1"]);
  });

  test("the second of two who grab at once gets nothing", () => {
    const world = new MemoryWorld({ actors: [goon("a", { "conditions.dead": true }, sword()), hero("b"), hero("c")] });
    const context = { world, die: () => 1, gm: false, key: "late" };
    const [begun] = handOverWorkflow.open({ how: "take", from: a, to: c, things: SWORD, coins: 0 }, context) as any;
    hand(world, { how: "take", things: SWORD });
    const batch = new UpdateBatch(world);
    const events = handOverWorkflow.land(handOverWorkflow.evolve(handOverWorkflow.initial, begun), batch, context);
    expect([events, batch.changes]).toEqual([[{ type: "landed", moved: null }], []]);
  });
});

describe("taking up another's weapon in an exchange", () => {
  const TAKE_UP = { type: "takeUp", target: 0, item: "sword" } as const;
  const brawl = () =>
    fight([
      [hero("a", {}, sword({ lost: true, readied: false })), 4],
      [hero("b"), 4],
      [hero("c"), 4],
    ]);

  test("puts it in the first hand that reached for it, and undo drops it again", () => {
    const game = brawl().rank({ 1: [TAKE_UP], 2: [TAKE_UP] });
    expect(game.results).toEqual(["landed", "things.gone"]);
    const held = () => ["a", "b", "c"].map((uuid) => game.sheet(uuid).weapons.map(({ system }) => system.readied));
    expect(held()).toEqual([[], [true], []]);
    game.world.apply(reverseChanges(game.changes, game.world).changes);
    expect(held()).toEqual([[false], [], []]);
  });

  test("loses to its owner", () => {
    const game = brawl().rank({ 0: [{ type: "pickUp", weapon: "sword" }], 1: [TAKE_UP] });
    expect(game.results).toEqual(["landed", "things.gone"]);
    expect(game.sheet("b").weapons).toEqual([]);
  });
});

test("a bandage staunches another, and is not used up on someone who does not bleed", () => {
  const bandage = gear("bandage", { quantity: 2, then: [{ type: "cure", to: "targets", id: "bleeding" }] });
  const bleeder = hero("b", { "conditions.bleeding": true, "conditions.bleedsOutAt": 600 });
  const world = new MemoryWorld({ actors: [hero("a", {}, bandage), bleeder] });
  const use = () => play(world, useGearWorkflow, { who: a, item: "bandage", target: b }).refused;
  expect([use(), use()]).toEqual([undefined, "things.noUse"]);
  expect(toCharacter(world.actor("b"))!.system.conditions).toMatchObject({ bleeding: false, bleedsOutAt: null });
  expect(owned(world, "a")).toEqual([0, "bandage 1"]);
});

describe("reloading draws on the reserve, and then on gear of the weapon's kind", () => {
  const shooter = hero(
    "a",
    {},
    sword({ ammo: { value: 1, max: 6, reserve: 2 }, ammunition: "Pistol " }),
    gear("arrows", { quantity: 9, ammunition: "arrow" }),
    gear("box", { quantity: 1, ammunition: "pistol" }),
    gear("crate", { quantity: 9, ammunition: "pistol" }),
  );
  const expectLoaded = (world: MemoryWorld) => {
    expect(toCharacter(world.actor("a"))!.weapons[0].system.ammo).toEqual({ value: 6, max: 6, reserve: 0 });
    expect(owned(world, "a")).toEqual([0, "arrows 9", "box 0", "crate 7", "sword 1"]);
  };

  test("from the sheet", () => {
    const world = new MemoryWorld({ actors: [shooter] });
    play(world, reloadWorkflow, { who: a, weapon: "sword" });
    expectLoaded(world);
  });

  test("in an exchange", () => {
    expectLoaded(
      fight([
        [shooter, 4],
        [hero("b"), 1],
      ]).rank({ 0: [{ type: "reload", weapon: "sword" }] }).world,
    );
  });
});

test.each([
  [30, BOOK_NUMBERS, 0, 5],
  [30.5, BOOK_NUMBERS, -2, 3],
  [60, BOOK_NUMBERS, -2, 3],
  [61, BOOK_NUMBERS, -2, 0],
  [61, undefined, 0, 5],
])("a load of %d kg at Physique 2", (weight, loadNumbers, dice, speed) => {
  const things = [gear("anvil", { weight: weight / 2, quantity: 2 }), sword({ weight: 9, lost: true })];
  const character = toCharacter({
    ...hero("a", { "cores.physique": 2, "cores.motorics": 3 }, ...things),
    loadNumbers,
  })!;
  const penalties = listPenalties(character, "plain", { core: "wits", cultivation: null });
  expect([penalties[0]?.dice ?? 0, getMovement(character).value, getMaxMorale(character)]).toEqual([dice, speed, 1]);
});

test("healing times count the days already rested, and leave out what no healer has treated", () => {
  const wounds = { "parts.torso.wounds": ["mortal", "dire", "dire"], "rested.dire": 3 };
  expect(listHealingTimes(toCharacter(hero("a", wounds))!)).toEqual([
    { part: "torso", severity: "dire", count: 2, next: 4, all: 11 },
  ]);
});

test("campaign numbers by which nobody could be made or grow are refused", () => {
  const tried = [{}, { sidhi2: 10 }, { coresAt3: 5 }].map((each) =>
    validateCampaignNumbers({ ...BOOK_NUMBERS, ...each }),
  );
  expect(tried.map((each) => each?.refused)).toEqual([undefined, "campaign.sidhiOrder", "campaign.cores"]);
});

describe("a thrown weapon lies by its target", () => {
  const knife = () => sword({ tags: ["thrown"], range: { optimal: 10, max: 20 } });
  const armed = (game, uuid) => game.sheet(uuid).weapons.filter(({ system }) => system.readied).length;

  test("who can take it up in an exchange, while its thrower cannot", () => {
    const game = fight(
      [
        [hero("a", {}, knife()), 4, 5],
        [hero("b"), 5],
      ],
      apart(5),
    );
    game.rank({ 0: [cut(1, "torso", { how: "throw" })] });
    const pickUp = validateOption(createProjection(game.table, 0)!, { type: "pickUp", weapon: "sword" }, "major");
    expect(pickUp).toEqual({ refused: "things.outOfReach" });
    game.rank({ 1: [{ type: "takeUp", target: 0, item: "sword" }] });
    expect([armed(game, "a"), armed(game, "b")]).toEqual([0, 1]);
  });

  test("so during a Sword its owner must go and get it", () => {
    const thrown = sword({ lost: true, readied: false, thrownAt: "Token.b" });
    const fetch = (world) => validateFetch(world, who("a"), thrown)?.refused;
    const cast = [hero("a", {}, thrown), hero("b")];
    expect(fetch(drawn(cast, { places: { a: 0, b: 8 } }).world)).toBe("things.outOfReach");
    expect(fetch(drawn(cast, { places: { a: 7, b: 8 } }).world)).toBeUndefined();
    expect(fetch(worldOf(cast, lineUp({ a: 0, b: 8 })))).toBeUndefined();
  });

  test("and is looted there", () => {
    const world = worldOf([hero("a", {}, knife()), hero("b"), hero("c")], lineUp({ c: 0, a: 1, b: 8 }));
    const shot = shoot(world, { weapon: "sword" });
    for (const actor of ["a", "b"]) roll(shot, actor, 1);
    const take = (to) => hand(world, { how: "take", from: who("a"), to: who(to), things: SWORD }).refused;
    expect([take("c"), take("b"), owned(world, "b")]).toEqual(["things.outOfReach", undefined, [0, "sword 1"]]);
  });
});
