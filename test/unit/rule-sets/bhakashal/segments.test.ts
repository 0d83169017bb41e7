import { describe, expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { listDefaultTags } from "../../../../src/rule-sets/bhakashal/rules/action-opening";
import { fightWorkflow } from "../../../../src/rule-sets/bhakashal/rules/fight";
import { findFightPlace, countFallenForMorale } from "../../../../src/rule-sets/bhakashal/rules/members";
import { listFreeAttackTargets } from "../../../../src/rule-sets/bhakashal/rules/movement";
import { DECAY, Table } from "./table";

const duel = (foe = "toru", more = {}) => new Table({ cast: ["mharal", foe], ...more }).begin();
const on = (actor) => ({ actor, on: true });
const swing = (table, more = {}) =>
  table.open("mharal", { mode: "attack", item: "Naginata", targets: ["toru"], ...more }).refused;

describe("an encounter", () => {
  it.each([
    [[3, 4, 2], 0, 20, ["toru"]],
    [[4, 3, 2], 0, 20, ["mharal"]],
    [[4, 4, 2], 1, 60, []],
    [[3, 3, 2], 1, 20, []],
  ])("with dice %j at 3 in 6 begins in round %i, at %i feet, with free actions for %j", (dice, round, feet, ready) => {
    const table = new Table({ cast: ["mharal", "toru"] }).begin([3, 3], dice);
    expect([table.fight.state.round, table.fight.state.feet, table.ready()]).toEqual([round, feet, ready]);
  });

  it("gives one free action, and none to the surprised", () => {
    const table = new Table({ cast: ["mharal", "toru"] }).begin([6, 0], [1, 1]);
    expect(swing(table)).toBe("bhakashal.unable");
    table.attack("toru", "Battle Chain", "mharal", [1, 1]).finish();
    expect(table.open("toru", { mode: "attack", item: "Bardiche", targets: ["mharal"] }).refused).toBe(
      "bhakashal.acted",
    );
    table.must("next");
    expect([table.fight.state.round, table.world.time, table.fight.wanted.length]).toEqual([1, 0, 2]);
  });

  it("runs once in a Combat, and ends with it", () => {
    const table = duel();
    const again = (combat) => new LocalRun(fightWorkflow, table.world, () => 1).open({ combat, odds: [0, 0] })?.refused;
    expect([again("Combat"), again("Other")]).toEqual(["bhakashal.underWay", "bhakashal.noCombat"]);
    table.world.data.documents = [];
    table.fight.settle();
    expect(table.fight.state.over).toBe(true);
  });
});

describe("initiative", () => {
  it("is d6 + speed or casting time; natural attacks have speed 1, and anything else none", () => {
    const table = new Table().begin();
    table.set("julki.Bite", { speed: 9 });
    table.declare({ toru: [2, "Bardiche"], mharal: [2, DECAY], julki: [2, "Bite"], layam: [2, ""] });
    expect(["toru", "mharal", "julki", "layam"].map(table.score)).toEqual([8, 5, 3, 2]);
    expect(table.fight.act({ type: "next" })).toEqual({
      refused: "bhakashal.waiting",
      data: { names: ["borgam", "cuthross"] },
    });
  });

  it("takes luck down to a die of 1, never with the last HP, and only before the first segment", () => {
    const table = duel();
    const luck = (actor, points) => table.tell("luck", { actor, points });
    expect(luck("toru", 1)).toBe("bhakashal.noInitiative");
    table.declare({ toru: [3], mharal: [6] }).set("mharal", { "hp.value": 2 });
    expect([luck("toru", 3), luck("toru", 2), luck("toru", 1)]).toEqual([
      "bhakashal.belowOne",
      undefined,
      "bhakashal.belowOne",
    ]);
    expect([table.score("toru"), table.hp("toru"), luck("mharal", 2)]).toEqual([7, 24, "bhakashal.lastHp"]);
    table.must("next");
    expect(luck("mharal", 1)).toBe("bhakashal.noInitiative");
  });

  it("lets a player act only in their segment, as declared, and once", () => {
    const table = duel().declare({ mharal: [1, "Naginata"], toru: [6] });
    table.stepTo(3);
    expect(swing(table)).toBe("bhakashal.notYet");
    table.stepTo(4);
    expect([table.tell("next"), swing(table, { mode: "cast", item: "Jump" })]).toEqual([
      "bhakashal.waiting",
      "bhakashal.notDeclared",
    ]);
    const deed = table.attack("mharal", "Naginata", "toru", [20, 1]);
    expect([swing(table), table.tell("next")]).toEqual(["bhakashal.acted", "bhakashal.waiting"]);
    deed.finish();
    table.world.cards.delete(deed.key);
    expect(table.ready(), "a cleared chat gives no second action").toEqual([]);
    table.world.apply(deed.changes.map((change) => ({ ...change, after: change.before })));
    expect(table.ready(), "an undone attack gives the action back").toEqual(["mharal"]);
  });

  it("carries a score over 10 into the next round, a minute later", () => {
    const table = duel().declare({ mharal: [1], toru: [6, "Bardiche"] });
    table.must("passed", on("mharal"));
    table.must("skip");
    expect([table.fight.state.round, table.score("toru"), table.world.time]).toEqual([2, 2, 60]);
    expect(table.fight.wanted.map(({ actor }) => actor)).toEqual(["mharal"]);
    table.declare({ mharal: [6] }).must("skip");
    expect([table.fight.state.segment, table.ready()]).toEqual([2, ["toru"]]);
  });

  it("has equal scores act together, so that the felled strike back as they were", () => {
    const table = duel("layam").declare({ mharal: [1], layam: [1] });
    table.stepTo(4);
    table.attack("mharal", "Naginata", "layam", [12, 8]).finish();
    expect([table.hp("layam"), table.ready()]).toEqual([-5, ["layam"]]);
    expect(table.attack("layam", "Spear", "mharal", [10, 1]).modifiers().cards).toBeUndefined();
  });

  it("gives no action to someone felled in an earlier segment", () => {
    const table = duel("layam").declare({ mharal: [1], layam: [2] });
    table.stepTo(4);
    table.attack("mharal", "Naginata", "layam", [12, 8]).finish();
    table.stepTo(5);
    expect(table.ready()).toEqual([]);
  });

  it("keeps a held action for any later segment of the round", () => {
    const table = duel().declare({ mharal: [1], toru: [6] });
    table.stepTo(4);
    table.must("held", on("mharal"));
    table.must("skip");
    expect([table.fight.state.segment, table.ready()]).toEqual([10, ["mharal"]]);
    table.must("next");
    expect(table.seat("mharal").due).toBeNull();
  });

  it("keeps the score of someone whose weapon is ruined, for whatever they do instead", () => {
    const table = duel().declare({ mharal: [1], toru: [2, "Bardiche"] });
    table.set("toru.Bardiche", { ruined: true });
    table.must("declare", { actor: "toru", text: "Curses" });
    expect([table.seat("toru").plan.item, table.score("toru")]).toEqual([null, 8]);
  });

  it("brings a changed action later if it is slower, and never sooner", () => {
    const table = duel().declare({ mharal: [1], toru: [2, "Broadsword"] });
    table.stepTo(2);
    const change = (item) => [table.tell("declare", { actor: "toru", item }), table.score("toru")];
    expect([change("Hand Axe"), change("Bardiche"), change("Spear")]).toEqual([
      [undefined, 5],
      [undefined, 8],
      ["bhakashal.noItem", 8],
    ]);
  });
});

it.each([
  ["a hit in an earlier segment spoils it", 1, 10, "spoiled"],
  ["a hit in the same segment does not", 2, 10, "none"],
  ["a miss does not, nor does the caster's own luck", 1, 1, "none"],
])("a spell: %s", (_name, face, d20, spell) => {
  const table = duel("layam").declare({ mharal: [5, "Jump"], layam: [face] });
  table.must("luck", { actor: "mharal", points: 1 });
  table.stepTo(face + 3);
  table.attack("layam", "Spear", "mharal", [d20, 1]).finish();
  table.stepTo(5);
  const deed = table.open("mharal", { mode: "cast", item: "Jump" });
  expect([deed.state.spell?.spoiled ? "spoiled" : "none", deed.wanted.length, table.seat("mharal").done]).toEqual([
    spell,
    Number(spell === "none"),
    true,
  ]);
});

describe("a charge", () => {
  const charge = (item, feet) => [null, item, "mharal", { charge: true, feet }] as any;

  it("needs no die on either side, and is +2 to hit and to be hit", () => {
    const table = duel().declare({ toru: charge("Bardiche", 37) });
    expect([table.fight.wanted, Math.floor(table.score("toru"))]).toEqual([[], 3]);
    expect([listDefaultTags("toru", "mharal", table.world), listDefaultTags("mharal", "toru", table.world)]).toEqual([
      ["charge"],
      ["charging"],
    ]);
    expect(table.tell("declare", { actor: "toru", item: "Hand Axe, Thrown", charge: true })).toBe("bhakashal.noCharge");
  });

  it.each([
    [5, ["mharal"], ["toru"]],
    [7, ["mharal", "toru"], []],
    [8, ["toru"], ["mharal"]],
  ])("of a %i-foot weapon on a 7-foot one goes to %j, then %j", (length, first, second) => {
    const table = duel();
    table.set("toru.Bardiche", { length });
    table.declare({ toru: charge("Bardiche", 18) }).stepTo(1);
    expect(table.ready()).toEqual(first);
    for (const actor of first) table.must("passed", on(actor));
    expect(table.ready()).toEqual(second);
  });

  it.each([
    [72, ["mharal"]],
    [54, ["toru"]],
  ])("over %i feet meets a 3-segment spell with %j first", (feet, first) => {
    const table = duel().declare({ toru: charge("Bardiche", feet), mharal: [null, DECAY] });
    table.stepTo(3);
    expect(table.ready()).toEqual(first);
  });

  it("measures its distance on the map, or else takes the encounter's", () => {
    const feet = (table) => table.declare({ toru: charge("Bardiche", undefined) }).seat("toru").plan.charge.feet;
    expect([feet(duel("toru", { places: { mharal: 0, toru: 45 } })), feet(duel())]).toEqual([45, 50]);
  });
});

describe("movement", () => {
  const near = (more = {}) =>
    duel("toru", { places: { mharal: 0, toru: 5 }, ...more }).declare({ mharal: [1], toru: [6] });
  const openings = (table) =>
    listFreeAttackTargets(findFightPlace("toru", table.world)!, table.world).map(({ actor }) => actor);

  it("is the rate in feet, or the mount's: doubled by running, halved by woods, less what the token has gone", () => {
    const table = near();
    table.stepTo(1);
    const after = (change) => (change(), table.feet("mharal"));
    expect([
      table.feet("mharal"),
      after(() => table.must("running", on("mharal"))),
      after(() => table.must("woods", on("mharal"))),
      after(() => table.set("mharal", { mounted: true })),
      after(() => table.move("mharal", -20)),
      after(() => table.must("next")),
    ]).toEqual([12, 24, 12, 15, -5, 15]);
  });

  it("is nothing in the action's segment, unless the action is held", () => {
    const table = near();
    table.stepTo(4);
    expect(table.feet("mharal")).toBe(0);
    table.must("held", on("mharal"));
    expect(table.feet("mharal")).toBe(12);
  });

  it("out of melee offers one free attack, which costs no action", () => {
    const table = near();
    table.stepTo(1);
    const free = { mode: "attack", item: "Bardiche", targets: ["mharal"], tags: ["opportunity"] };
    expect([openings(table), table.open("toru", free).refused]).toEqual([[], "bhakashal.noOpportunity"]);
    table.move("mharal", -5);
    expect([openings(table), table.open("toru", { ...free, item: "Hand Axe, Thrown" }).refused]).toEqual([
      ["mharal"],
      "bhakashal.noOpportunity",
    ]);
    table.roll("toru", free, [1, 1, 1]).finish();
    expect([openings(table), table.seat("toru").done]).toEqual([[], false]);
  });

  it("out of melee can be declared with no map", () => {
    const table = duel().declare({ mharal: [1], toru: [6] });
    table.stepTo(1);
    table.must("left", on("mharal"));
    expect(openings(table)).toEqual(["mharal"]);
    table.must("next");
    expect(openings(table)).toEqual([]);
  });

  it("loses an attack whose target is out of reach", () => {
    const table = near();
    table.stepTo(4);
    table.move("toru", 30);
    table.must("next");
    table.move("toru", 5);
    expect([table.seat("mharal").plan.lost, swing(table)]).toEqual([true, "bhakashal.acted"]);
  });

  it("can be turned off: then nobody is out of reach, and empty segments are skipped", () => {
    const table = near({ numbers: { movement: 0 } });
    table.must("next");
    table.must("left", on("mharal"));
    table.move("toru", 30);
    expect([table.fight.state.segment, openings(table), swing(table)]).toEqual([4, [], undefined]);
  });
});

it("asks the GM about morale as each foe falls, and those who flee give up their actions", () => {
  const table = new Table().begin();
  const due = () => countFallenForMorale(table.fight.state, table.seats);
  expect(due()).toBe(0);
  table.set("layam", { "hp.value": 0 });
  expect(due()).toBe(1);
  table.must("stand");
  expect(due()).toBe(0);
  table.set("toru", { dead: true });
  expect([due(), table.fight.act({ type: "flee" }, false).refused]).toEqual([2, "gmOnly"]);
  table.must("flee");
  expect([due(), table.fight.wanted.map(({ actor }) => actor), table.seat("borgam").pace]).toEqual([
    0,
    ["mharal", "julki"],
    24,
  ]);
});

it("gives nothing to a charge that is declared after the roll, or from beside the foe", () => {
  const table = duel("toru", { places: { mharal: 0, toru: 5 } }).declare({ toru: [1, "Bardiche"] });
  const charge = () => table.tell("declare", { actor: "toru", charge: true });
  expect(charge()).toBe("bhakashal.tooNear");
  table.move("toru", 15);
  expect([charge(), table.score("toru")]).toEqual([undefined, 7]);
});
