import { describe, expect, test } from "vitest";
import { getFlame } from "../../../../src/rules/character/flame";
import { getSoak } from "../../../../src/rules/character/soak";
import { buildPool } from "../../../../src/rules/checks/pool";
import { releaseArt } from "../../../../src/rules/effects/apply";
import { expireExchangeMarks } from "../../../../src/rules/effects/expiry";
import { listUsableArts } from "../../../../src/rules/effects/offers";
import { listArtProblems } from "../../../../src/rules/effects/validate";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { item, loaded, sheet, wanderer, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";
import { drawn } from "../sword/fight";
import { art, change, fire } from "./arts";

const blade = () => item("weapon", "blade", { readied: true, durability: { value: 3, max: 3 } });
const duel = (values, a = {}, b = {}, theirs = []) =>
  worldOf([wanderer("a", a, [art(values)]), wanderer("b", b, theirs)]);

const BLEEDING_COUNTER = {
  on: "counter",
  when: { rank: "major", wielding: "weapon" },
  "cost.burn": 1,
  uses: { max: 1, per: "sword" },
  then: [{ type: "condition", id: "bleeding", to: "foe", until: "swordEnd" }],
};
const COUNTER = { trigger: "counter", rank: "major", weapon: "blade" };

describe("a Counter that makes the foe Bleed", () => {
  const pair = (values = {}) => [wanderer("a", {}, [art(BLEEDING_COUNTER), blade()]), wanderer("b", values)];
  const isBleeding = (world) => sheet(world, "b").system.conditions.bleeding;

  test.each([
    [{}, 1],
    [{ rank: "critical" }, 1],
    [{ rank: "minor" }, 0],
    [{ weapon: null }, 0],
    [{ trigger: "countered" }, 0],
  ])("with %j is offered %i times", (more, count) => {
    expect(listUsableArts(worldOf(pair()), { ...COUNTER, user: { actor: "a" }, ...more })).toHaveLength(count);
  });

  test("burns a Flame, is used once a Sword, and ends with it", () => {
    const { world, sword } = drawn(pair(), { cuts: 2 });
    expect(fire(world, COUNTER)).toEqual(["used", "condition"]);
    sword.act({ type: "close" });
    expect([fire(world, COUNTER), isBleeding(world), getFlame(sheet(world, "a")).value]).toEqual([
      "art.noUses",
      true,
      2,
    ]);
    sword.act({ type: "close" });
    expect([isBleeding(world), sheet(world, "b").system.marks]).toEqual([false, []]);
    expect(fire(world, COUNTER)).toEqual(["used", "condition"]);
  });

  test("ends when the Sword is sheathed early, and no round passes", () => {
    const { world, sword } = drawn(pair());
    fire(world, COUNTER);
    sword.act({ type: "sheathe" });
    expect([isBleeding(world), world.stored("Combat", "round"), world.time]).toEqual([false, 1, 0]);
  });

  test("with no Sword drawn, is used once in twelve seconds", () => {
    const world = worldOf(pair());
    fire(world, COUNTER);
    world.data.time = 11;
    expect(fire(world, COUNTER)).toBe("art.noUses");
    world.data.time = 12;
    expect(fire(world, COUNTER)).toEqual(["used", "condition"]);
  });

  test("does not cut short a Bleeding that was there, or that a Cleaved Limb has begun since", () => {
    for (const path of ["bleeding", "bleedsOutAt"]) {
      const { world, sword } = drawn(pair({ "conditions.bleeding": path === "bleeding" }), { cuts: 1 });
      fire(world, COUNTER);
      if (path === "bleedsOutAt") world.write("b", "system.conditions.bleedsOutAt", 3600);
      sword.act({ type: "close" });
      expect(isBleeding(world)).toBe(true);
    }
  });
});

describe("costs", () => {
  test.each([
    [{ "cost.burn": 4 }, {}, "art.noFlame"],
    [{ "cost.burn": 4 }, { sidhi: 1 }, ["used"]],
    [{ "cost.burn": 2, "cost.install": 2 }, {}, "art.noFlame"],
    [{ "cost.morale": 2 }, {}, "art.noMorale"],
    [{ on: "option", "cost.strike": "major" }, {}, "art.noStrike"],
    [{ active: false }, {}, "art.switchedOff"],
    [{ when: { phaseOfTheMoon: "full" } }, {}, "art.conditionsUnmet"],
    [{ when: { rank: null } }, {}, ["used"]],
  ])("%j of a fighter with %j gives %j", (values, fighter, outcome) => {
    expect(
      fire(duel(values, fighter), { trigger: values.on ?? "action", strikes: { minor: 2, major: 0, critical: 0 } }),
    ).toEqual(outcome);
  });

  test("once an exchange counts each exchange apart", () => {
    const world = duel({ uses: { max: 1, per: "exchange" } });
    expect(["x", "x", "y"].map((exchange) => fire(world, { exchange }))).toEqual([["used"], "art.noUses", ["used"]]);
  });

  test("a rest gives back every use, and a Flame a day", () => {
    const world = duel({
      "cost.burn": 3,
      uses: { max: 1, per: "rest" },
      then: [{ type: "mark", to: "self", label: "Ash", until: "rest" }],
    });
    fire(world);
    new LocalRun(restWorkflow, world, loaded()).open({ party: [{ actor: "a" }], tasks: [], days: 2, clock: false });
    const rested = sheet(world, "a");
    expect([getFlame(rested).value, rested.technicks[0].system.used, rested.system.marks]).toEqual([2, [], []]);
  });

  test("a stance holds its Flame, and gives its Soak and its marks, until it is released", () => {
    const then = [
      { type: "soak", part: "torso", amount: "1 + sidhi" },
      { type: "condition", id: "mired", until: "released" },
    ];
    const world = duel(
      { on: "installed", "cost.install": 2, then, release: [{ type: "morale", amount: -1 }] },
      { sidhi: 1 },
    );
    const look = () => [
      getFlame(sheet(world, "a")).value,
      getSoak(sheet(world, "a")).torso,
      sheet(world, "b").system.conditions.mired,
    ];
    expect(look()).toEqual([4, 0, false]);
    fire(world, { trigger: "installed" });
    expect([look(), fire(world, { trigger: "installed" })]).toEqual([[2, 2, true], "art.alreadyInstalled"]);
    change(world, (batch) => releaseArt(batch, "art", { trigger: "installed", user: { actor: "a" } }, loaded()));
    expect([look(), sheet(world, "a").system.morale.value]).toEqual([[4, 0, false], 0]);
  });
});

describe("results", () => {
  const hurt = { "parts.torso.wounds": ["mortal", "dire", "flesh"], "flame.burnt": 2, "conditions.mired": true };
  const held = { holds: [{ by: "b", part: "torso", pinned: false }], "morale.bonus": 2 };
  const resisted = {
    type: "check",
    demand: 1,
    fail: [{ type: "condition", id: "stunned" }],
    pass: [{ type: "flame", amount: -1 }],
  };

  test.each([
    [{ type: "wound", part: "leftArm", amount: 2 }, [], "b", "system.parts.leftArm.wounds", ["dire", "dire"]],
    [{ type: "wound", part: "torso" }, [], "b", "system.parts.torso.wounds", []],
    [{ type: "wound", part: "torso", ignoreSoak: true }, [], "b", "system.parts.torso.wounds", ["dire"]],
    [{ type: "wound", severity: "flesh" }, [6], "b", "system.parts.head.wounds", ["flesh"]],
    [{ type: "heal", severity: "dire" }, [], "a", "system.parts.torso.wounds", ["mortal", "flesh"]],
    [{ type: "cure", id: "mired" }, [], "a", "system.conditions.mired", false],
    [{ type: "hold", part: "head", pinned: true }, [], "b", "system.holds", [{ by: "a", part: "head", pinned: true }]],
    [{ type: "breakHolds" }, [], "a", "system.holds", []],
    [{ type: "disarm" }, [], "b.Item.blade", "system.lost", true],
    [{ type: "damage", amount: 2 }, [], "b.Item.blade", "system.durability.value", 1],
    [{ type: "morale", amount: 9 }, [], "a", "system.morale.value", 3],
    [{ type: "flame", amount: 9 }, [], "a", "system.flame.burnt", 0],
    [{ type: "flame", to: "foe", amount: -9 }, [], "b", "system.flame.burnt", 3],
    [{ type: "advantage", amount: 2 }, [], "a", "system.advantages", [{ label: "art", dice: 2 }]],
    [resisted, [1], "b", "system.conditions.stunned", true],
    [resisted, [4], "a", "system.flame.burnt", 3],
  ])("%j with the dice %j", (result, faces, uuid, path, value) => {
    const world = duel({ then: [result] }, { ...hurt, ...held }, {}, [
      blade(),
      item("armor", "mail", { "soak.torso": 1 }),
    ]);
    fire(world, {}, { faces });
    expect(world.stored(uuid, path)).toEqual(value);
  });

  test("moves add up on the map, and a pull stops at the puller", () => {
    const column = (then) => {
      const world = worldOf([wanderer("a", {}, [art({ then })]), wanderer("b")], lineUp({ a: 0, b: 3 }));
      const size = world.data.scenes[0].grid.size;
      fire(world, { user: who("a"), foe: who("b") });
      return ["a", "b"].map((name) => world.token(who(name).token).position.x / size);
    };
    expect(column([{ type: "knockback" }, { type: "knockback", metres: 1 }, { type: "move" }])).toEqual([2, 6]);
    expect(column([{ type: "knockback", direction: "toward", metres: 9 }])).toEqual([0, 1]);
  });

  test("a mark is renewed and not stacked, is asked about, and ends with its exchange", () => {
    const marking = art({ then: [{ type: "mark", label: "Ember", until: "exchangeEnd" }] });
    const world = worldOf([
      wanderer("a", {}, [marking, art({ when: { foeMarked: " ember" } }, "reap")]),
      wanderer("b"),
    ]);
    fire(world, { exchange: "x" });
    fire(world, { exchange: "x" });
    expect([sheet(world, "b").system.marks.length, fire(world, {}, { id: "reap" })]).toEqual([1, ["used"]]);
    change(world, (batch) => expireExchangeMarks(batch, ["a", "b"], "x"));
    expect(fire(world, {}, { id: "reap" })).toBe("art.conditionsUnmet");
  });

  test("passive dice and a mark's dice count in the Checks that they name, under their own names", () => {
    const poise = art({ on: "always", when: { wielding: "weapon" }, then: [{ type: "dice", amount: 2 }] }, "Poise");
    const world = duel({ then: [{ type: "mark", label: "Dread", dice: -1 }] }, {}, {}, [poise, blade()]);
    fire(world);
    const pool = (kind, weapon) =>
      buildPool(sheet(world, "b"), kind, { core: "physique", cultivation: null, weapon, extra: [] });
    expect([pool("melee", "blade").size, pool("melee", null).size, pool("plain", "blade").size]).toEqual([2, 0, 0]);
    expect(pool("melee", "blade").modifiers.map(({ label }) => label)).toEqual(["Poise", "Dread"]);
  });

  test("immunity stops a condition, and a result of a module that is off stops nothing else", () => {
    const ward = art({ on: "always", then: [{ type: "immunity", id: "bleeding" }] });
    const world = duel({ then: [{ type: "curse" }, { type: "condition" }, { type: "text", text: "So." }] }, {}, {}, [
      ward,
    ]);
    expect(fire(world)).toEqual(["used", "unknown", "immune", "text"]);
  });

  test("two arts that answer each other's Wounds fire once each", () => {
    const thorns = art(
      { on: "wounded", reaction: "always", then: [{ type: "wound", part: "same", severity: "flesh" }] },
      "thorns",
    );
    const world = worldOf([
      wanderer("a", {}, [art({ then: [{ type: "wound", part: "torso" }] }), thorns]),
      wanderer("b", {}, [thorns]),
    ]);
    fire(world);
    expect(["a", "b"].map((uuid) => sheet(world, uuid).body.torso)).toEqual([["flesh"], ["dire", "flesh"]]);
  });

  test.each([
    ["always", "stop", []],
    ["always", "lessen", ["flesh"]],
    ["never", "stop", ["dire"]],
  ])("a reaction set to %s that would %s a Wound leaves %j", (reaction, how, wounds) => {
    const world = duel({ then: [{ type: "wound", part: "torso" }] }, {}, {}, [
      art({ on: "wounded", reaction, then: [{ type: "turnAside", how }] }),
    ]);
    fire(world);
    expect(sheet(world, "b").body.torso).toEqual(wounds);
  });
});

test.each([
  [BLEEDING_COUNTER, []],
  [{ on: "dawn" }, ["on art.unknownKind"]],
  [
    { on: "always", "cost.burn": 1, then: [{ type: "heal" }] },
    ["cost art.passiveCost", "then.0.type art.wrongTrigger"],
  ],
  [{ when: { rank: "major" }, "cost.strike": "minor" }, ["cost.strike art.noStrikesThen", "when.rank art.neverKnown"]],
  [
    { then: [{ type: "check", fail: [{ type: "wound", amount: "1 + ratng" }] }] },
    ["then.0.fail.0.amount art.badFormula"],
  ],
  [
    { then: [{ type: "mark", until: "released", dice: 99 }] },
    ["then.0.until art.neverInstalled", "then.0.label art.textMissing", "then.0.dice art.outOfRange"],
  ],
])("%j has the problems %j", (values, problems) => {
  expect(listArtProblems(art(values).system).map(({ path, refused }) => `${path} ${refused}`)).toEqual(problems);
});

test("an art that keeps its cost when it is made passive gives nothing until that is mended", () => {
  const then = [{ type: "soak", part: "torso" }];
  const soak = (burn) => {
    const world = worldOf([wanderer("a", {}, [art({ on: "always", "cost.burn": burn, then })])]);
    return getSoak(sheet(world, "a")).torso;
  };
  expect([soak(1), soak(0)]).toEqual([0, 1]);
});
