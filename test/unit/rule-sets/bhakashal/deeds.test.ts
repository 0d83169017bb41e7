import { describe, expect, it } from "vitest";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { listDefaultTags } from "../../../../src/rule-sets/bhakashal/rules/action-opening";
import { listLuckOffers } from "../../../../src/rule-sets/bhakashal/rules/luck-offers";
import { DECAY, LANYARD, Table } from "./table";

/** Layam's spear is +11 against Julki, for a d8. */
const stab = (table, d20, d8 = 5, more = {}) => table.attack("layam", "Spear", "julki", [d20, d8], more);
const shot = (table, more) => table.open("borgam", { mode: "attack", item: "Crossbow", targets: ["mharal"], ...more });
/** Julki is +13 against Cuthross. */
const routine = (table, [a, b, bite, c, d]) =>
  table.attack("julki", "Bite", "cuthross", [a, 1, b, 1, bite, 1, 1, c, 1, 1, d, 1, 1]);

describe("the Attack Table", () => {
  it.each([
    [3, 0, 0],
    [4, 1, 3],
    [8, 1, 3],
    [9, 2, 5],
    [13, 2, 5],
    [14, 3, 5],
  ])("%i + 11 is row %i, for %i of 5 damage", (d20, tier, damage) => {
    const table = new Table();
    expect(stab(table, d20).finish().outcomes()).toMatchObject([{ tier, damage }]);
    expect(table.hp("julki")).toBe(40 - damage);
  });

  it("always does 1 damage on a hit", () => {
    const table = new Table();
    table.set("layam.Spear", { "damage.plus": -9 });
    expect(stab(table, 4).outcomes()[0].damage).toBe(1);
  });

  it.each([
    [120, undefined],
    [121, -2],
    [180, -2],
    [181, -5],
    [240, -5],
  ])("at %i feet a crossbow takes %s", (feet, range) => {
    expect(shot(new Table(), { feet }).modifiers().range).toBe(range);
  });

  it.each([
    ["cover25", -2],
    ["cover50", -4],
    ["cover75", -7],
    ["cover90", -10],
  ])("%s is %i", (tag, value) => {
    expect(shot(new Table(), { tags: [tag, "nonsense"], other: 1 }).modifiers()).toEqual({
      weapon: 2,
      [tag]: value,
      other: 1,
      armor: 3,
      ac: 7,
    });
  });

  it("refuses a target out of reach, measured or typed, unless a charge closes the gap", () => {
    const table = new Table({ places: { layam: 0, julki: 15 } });
    const open = (more) => table.open("layam", { mode: "attack", item: "Spear", targets: ["julki"], ...more }).refused;
    expect([open({}), open({ feet: 7 }), open({ tags: ["charge"] })]).toEqual([
      "bhakashal.outOfReach",
      undefined,
      undefined,
    ]);
    expect(shot(table, { feet: 241, tags: ["charge"] }).refused).toBe("bhakashal.outOfReach");
  });

  it("leaves out the adjustment against armour when that is off", () => {
    expect(shot(new Table({ numbers: { againstArmor: 0 } }), {}).modifiers()).toEqual({ weapon: 2, ac: 7 });
  });

  it("suggests the rider's bonus only against someone on foot", () => {
    const table = new Table();
    table.set("mharal", { mounted: true });
    expect(listDefaultTags("mharal", "toru", table.world)).toEqual(["mounted"]);
    table.set("toru", { mount: "julki", mounted: true });
    expect(listDefaultTags("mharal", "toru", table.world)).toEqual([]);
  });

  it("names what is missing, and takes only the dice that it asked for", () => {
    const table = new Table();
    expect(shot(table, { item: "Spear" }).refused).toBe("bhakashal.noItem");
    expect(shot(table, { targets: [] }).refused).toBe("bhakashal.noTarget");
    expect(table.open("nobody", { mode: "fall" }).refused).toBe("bhakashal.noFighter");
    for (const faces of [[20], [21, 1], [20, 5], [0, 1], [20, 1, 1]]) {
      expect(shot(table, {}).roll("0", { faces, claim: null })?.refused).toBe("bhakashal.dice");
    }
  });
});

describe("criticals", () => {
  it("start on the weapon's own; cleave maximises the dice, and an invented one is only words", () => {
    const deed = stab(new Table(), 20, 2);
    const pick = (effect) => [deed.act({ type: "critical", line: 0, name: effect }), deed.outcomes()[0].damage];
    expect(deed.state.lines[0].critical).toBe("blind");
    expect([pick("cleave"), pick(" Pins her tail ")]).toEqual([
      [null, 8],
      [null, 2],
    ]);
    expect(deed.finish().state.lines[0].critical).toBe("Pins her tail");
  });

  it("dismount drops a rider from the saddle's height, and a plain hit does not", () => {
    const table = new Table();
    table.set("mharal", { mounted: true, "hp.value": 19 });
    table.set("julki", { height: 12 });
    table.attack("toru", "Bardiche", "mharal", [3, 1, 1]).finish();
    expect(table.sheet("mharal").mounted).toBe(true);
    table.dice.push(1, 4);
    const { results } = table.attack("toru", "Bardiche", "mharal", [8, 1, 1]).finish().state;
    expect(results.map(({ what, points, side }) => [what, points ?? side])).toEqual([
      ["hurt", 5],
      ["dismounted", 1],
      ["fell", 4],
    ]);
    expect([table.sheet("mharal").mounted, table.hp("mharal")]).toEqual([false, 5]);
  });
});

describe("a natural routine", () => {
  it("rakes only when both front claws hit, and luck can make it so", () => {
    const deed = routine(new Table(), [7, 1, 7, 7, 7]);
    expect(deed.outcomes().map(({ tier }) => tier)).toEqual([2, 0, 2, 0, 0]);
    expect(deed.luck("roll", 1, 3)).toBe("late");
    deed.luck("roll", 1, 1);
    expect(deed.outcomes().map(({ tier }) => tier)).toEqual([2, 1, 2, 2, 2]);
  });

  it("cannot turn its bite on someone out of reach", () => {
    const table = new Table({ places: { julki: 0, cuthross: 5, borgam: 10 } });
    const turned = routine(table, [7, 7, 7, 7, 7]).act({ type: "turn", line: 2, target: table.who("borgam") });
    expect(turned).toEqual({ refused: "bhakashal.outOfReach", data: { feet: 10, reach: 3 } });
  });

  it("may turn its bite on another, and nothing else", () => {
    const table = new Table();
    const deed = routine(table, [7, 7, 7, 7, 7]);
    const turn = (line, actor) => deed.act({ type: "turn", line, target: { actor } })?.refused;
    expect([turn(0, "borgam"), turn(3, "borgam")]).toEqual(["bhakashal.fixedTarget", "bhakashal.fixedTarget"]);
    expect([turn(2, "julki"), turn(2, "nobody"), turn(2, "borgam")]).toEqual([
      "bhakashal.noTarget",
      "bhakashal.noTarget",
      undefined,
    ]);
    deed.finish();
    expect([deed.modifiers(2).ac, table.hp("cuthross"), table.hp("borgam")]).toEqual([8, 10, 10]);
  });
});

describe("a stray shot", () => {
  const past = { targets: ["mharal", "layam"], tags: ["cover90"] };

  it("follows only a miss", () => {
    expect(new Table().attack("borgam", "Crossbow", "", [13, 1], past).finish().state.lines).toHaveLength(1);
  });

  it("inverts the total, drops the cover, and may miss too", () => {
    const table = new Table();
    table.dice.push(1, 6);
    const deed = table.attack("borgam", "Crossbow", "", [12, 4], past).finish();
    expect([deed.outcomes().map(({ total }) => total), table.hp("layam")]).toEqual([[14, 14], 7]);
  });
});

describe("luck", () => {
  it("buys the roll and the damage for the attacker, and then AC for the target, a point for an HP", () => {
    const table = new Table();
    const deed = stab(table, 7, 6);
    const offers = () =>
      listLuckOffers(deed.state, deed.state.lines[0]!, table.world).map(({ on, points }) => [on, points]);
    expect(offers()).toEqual([
      ["roll", 2],
      ["damage", 1],
    ]);
    expect([deed.luck("ac", 1), deed.luck("roll", 2), deed.luck("damage", 1)]).toEqual(["late", undefined, undefined]);
    expect([table.hp("layam"), deed.outcomes()[0].damage]).toEqual([4, 7]);
    deed.act({ type: "stand", participant: 0 });
    expect(offers()).toEqual([["ac", 1]]);
    expect(actionWorkflow.mayAct(deed.state, { type: "luck", line: 0, on: "ac", points: 1 })).toEqual({
      owner: "julki",
    });
    expect([deed.luck("roll", 1), deed.luck("ac", 1)]).toEqual(["late", undefined]);
    deed.finish();
    expect([table.hp("julki"), deed.luck("ac", 1)]).toEqual([40 - 1 - 4, "late"]);
  });

  it("never takes the last HP", () => {
    const table = new Table();
    const deed = stab(table, 4);
    expect([deed.luck("damage", 7), table.hp("layam")]).toEqual(["bhakashal.lastHp", 7]);
    expect([deed.luck("damage", 6), deed.luck("damage", 1), table.hp("layam")]).toEqual([
      undefined,
      "bhakashal.lastHp",
      1,
    ]);
  });

  it("is not offered to someone who cannot afford to change anything", () => {
    const table = new Table();
    table.set("layam", { "hp.value": 1 });
    table.set("julki", { "hp.value": 1 });
    expect([stab(table, 6).state.step, table.hp("julki")]).toEqual(["done", -2]);
  });

  it("is passed over when the GM finishes a card, which also rolls what is left", () => {
    const table = new Table();
    const deed = table.open("layam", { mode: "attack", item: "Spear", targets: ["julki"] });
    expect(deed.act({ type: "force" }, false)?.refused).toBe("gmOnly");
    table.dice.push(9, 8);
    deed.act({ type: "force" });
    expect([deed.state.step, table.hp("julki")]).toEqual(["done", 32]);
  });
});

describe("exhaustion", () => {
  it("is a Jack strictly below half, then a card for each blow up to the Ace, and is gone at half", () => {
    const table = new Table();
    table.set("julki", { "hp.value": 21 });
    const seen = Array.from({ length: 6 }, () => (stab(table, 9, 1).finish(), table.cards("julki")));
    expect(seen).toEqual([0, 1, 2, 3, 4, 4]);
    table.set("julki", { "hp.value": 20 });
    expect(table.cards("julki")).toBe(0);
    stab(table, 9, 1).finish();
    expect(table.cards("julki")).toBe(1);
  });

  it("gets its Jack from luck, but no other card", () => {
    const table = new Table();
    const deed = stab(table, 9);
    expect([4, 1].map((points) => (deed.luck("damage", points), table.cards("layam")))).toEqual([1, 1]);
  });

  it("counts against attacks and saves, and not casting", () => {
    const table = new Table();
    table.set("mharal", { "hp.value": 5, cards: 3 });
    expect(table.open("mharal", { mode: "attack", item: "Naginata", targets: ["toru"] }).modifiers().cards).toBe(-3);
    expect(table.open("mharal", { mode: "save", item: "wand" }).modifiers()).toEqual({ cards: -3 });
    expect(table.open("mharal", { mode: "cast", item: "Jump" }).modifiers()).toEqual({});
  });

  it("ends at 0 HP with a fighter who is down, and not dead", () => {
    const table = new Table();
    table.attack("mharal", "Naginata", "layam", [9, 3]).finish();
    expect([table.hp("layam"), table.sheet("layam").dead]).toEqual([0, false]);
    expect(table.open("layam", { mode: "attack", item: "Spear", targets: ["julki"] }).refused).toBe("bhakashal.unable");
  });
});

describe("spells", () => {
  it.each([
    [77, 19],
    [78, 0],
  ])("a casting roll of %i at 77%% leaves a rope of %i HP", (face, rope) => {
    const table = new Table();
    table.cast("mharal", LANYARD, face, ["toru", "julki"]);
    expect([table.sheet("toru").rope, table.sheet("julki").rope]).toEqual([rope, 0]);
  });

  it("the Lanyard's bound cannot act and are +4 to hit, until the one rope is cut", () => {
    const table = new Table();
    table.cast("mharal", LANYARD, 1, ["toru", "layam"]);
    expect(table.open("layam", { mode: "attack", item: "Spear", targets: ["julki"] }).refused).toBe("bhakashal.unable");
    expect(shot(table, { targets: ["toru"] }).modifiers().bound).toBe(4);
    const cut = () => table.attack("borgam", "Broadsword", "toru", [20, 4, 4], { tags: ["rope"] }).finish();
    expect(cut().modifiers()).toEqual({ weapon: 2, armor: 1, ac: 5 });
    expect([table.sheet("toru").rope, table.sheet("layam").rope, table.hp("toru")]).toEqual([11, 11, 26]);
    cut();
    cut();
    expect([table.sheet("toru").rope, table.sheet("layam").rope]).toEqual([0, 0]);
  });

  it("Corrosive Decay has each metal item save, and what fails is gone from play", () => {
    const table = new Table();
    table.set("borgam.Crossbow", { metal: "none" });
    table.set("borgam.Broadsword", { metal: "soft" });
    expect(table.cast("mharal", DECAY, 78, ["borgam"]).state.lines).toHaveLength(1);
    const deed = table.cast("mharal", DECAY, 77, ["borgam", "julki"]);
    expect(deed.wanted).toEqual([{ id: "1", actor: "borgam", dice: [20, 20] }]);
    deed.roll("1", { faces: [10, 15], claim: null });
    expect(deed.finish().state.lines.map(({ need }) => need)).toEqual([77, 11, 16]);
    expect(shot(table, { item: "Broadsword" }).refused).toBe("bhakashal.noItem");
    expect(shot(table, { targets: ["borgam"] }).modifiers()).toEqual({ weapon: 2, armor: 3, ac: 10 });
  });
});

it("a save must reach its number, with luck if need be", () => {
  const table = new Table();
  const save = (face) => table.roll("toru", { mode: "save", item: "spell", other: 1 }, [face]);
  expect([save(13).outcomes()[0].tier, save(13).state.step]).toEqual([1, "done"]);
  const failed = save(11);
  expect([failed.outcomes()[0].tier, failed.luck("roll", 2), failed.outcomes()[0].tier, table.hp("toru")]).toEqual([
    0,
    undefined,
    1,
    24,
  ]);
});

it("a fall is a d6 for each full 10 feet", () => {
  const table = new Table();
  expect([table.open("toru", { mode: "fall", feet: 9 }).state.step, table.hp("toru")]).toEqual(["done", 26]);
  table.roll("toru", { mode: "fall", feet: 29 }, [6, 3]);
  expect(table.hp("toru")).toBe(17);
});

it.each([
  ...[
    [-9, 1, 0],
    [5, 5, 0],
    [6, 6, 1],
    [25, 25, 1],
    [26, 26, 2],
    [45, 45, 2],
    [46, 46, 3],
    [55, 55, 3],
  ],
  ...[
    [56, 56, 4],
    [75, 75, 4],
    [76, 76, 5],
    [95, 95, 5],
    [96, 96, 6],
    [120, 100, 6],
  ],
])("a reaction of %i counts as %i, in row %i", (sum, total, tier) => {
  const deed = new Table().roll("mharal", { mode: "reaction", other: sum - 77 }, [50]);
  expect(deed.outcomes()).toMatchObject([{ total, tier }]);
});

it("the rope outlasts the chat log, and ends by the clock", () => {
  const table = new Table();
  table.cast("mharal", LANYARD, 1, ["toru", "layam"]);
  table.world.cards.clear();
  table.attack("borgam", "Broadsword", "toru", [20, 4, 4], { tags: ["rope"] }).finish();
  expect(table.sheet("layam").rope).toBe(11);
  const boundAt = (time) => {
    table.world.data.time = time;
    return shot(table, { targets: ["toru"] }).modifiers().bound;
  };
  expect([boundAt(3599), boundAt(3600)]).toEqual([4, undefined]);
});

it("Blind applies itself, and a mount that is down gives no bonus", () => {
  const table = new Table();
  stab(table, 20).finish();
  expect(table.open("julki", { mode: "attack", item: "Bite", targets: ["toru"] }).modifiers().blinded).toBe(-4);
  table.set("mharal", { mounted: true });
  table.set("julki", { "hp.value": 0 });
  expect(listDefaultTags("mharal", "toru", table.world)).toEqual([]);
});
