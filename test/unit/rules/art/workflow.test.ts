import { describe, expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { getInterceptionKey } from "../../../../src/rules/art/state";
import { artWorkflow } from "../../../../src/rules/art/workflow";
import { magickShape } from "../../../../src/rules/character/art-shape";
import { getFlame } from "../../../../src/rules/character/flame";
import { getCurrentCut } from "../../../../src/rules/sword-state/state";
import { art } from "../effects/arts";
import { Fight } from "../exchange/fight";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";
import { drawn } from "../sword/fight";

const BLOW = { "cost.burn": 1, then: [{ type: "wound", part: "torso" }] };
const magick = (values = {}, more = {}) => art({ ...BLOW, magick: { ...magickShape.create(), ...values }, ...more });

function use(world, targets = ["b"], { faces = [], gm = false, verb = "use" } = {}) {
  const run = new LocalRun(artWorkflow, world, loaded(...faces));
  const refused = run.open({ user: who("a"), art: "art", verb, targets: targets.map(who) }, gm)?.refused;
  return Object.assign(run, { refused });
}

const flame = (world) => getFlame(sheet(world, "a")).value;
const wounded = (world) =>
  world.data.actors.filter(({ uuid }) => sheet(world, uuid).body.torso.length > 0).map(({ uuid }) => uuid);

describe("an art used as an action", () => {
  const line = (values) =>
    worldOf(
      [wanderer("a", {}, [art({ ...BLOW, ...values })]), ...["b", "c", "d"].map((name) => wanderer(name))],
      lineUp({ a: 3, b: 5, c: 6, d: 1 }),
    );

  test.each([
    [{}, ["b"], ["b"]],
    [{ "target.count": 2 }, ["b", "d"], ["b", "d"]],
    [{ "target.area": "circle", "target.radius": 2 }, [], ["b", "d"]],
    [{ "target.area": "circle", "target.radius": 1, "target.range": 9 }, ["b"], ["b", "c"]],
    [{ "target.area": "line", "target.radius": 5 }, ["b"], ["b", "c"]],
    [{ "target.area": "cone", "target.radius": 5 }, ["d"], ["d"]],
  ])("with %j, aimed at %j, Wounds %j", (values, targets, hit) => {
    const world = line(values);
    expect([use(world, targets).state.stage, wounded(world), flame(world)]).toEqual(["landed", hit, 2]);
  });

  test.each([
    [{}, [], "art.noTarget"],
    [{}, ["b", "c"], "art.tooManyTargets"],
    [{ "target.range": 2 }, ["c"], "art.tooFar"],
    [{ on: "counter" }, ["b"], "art.wrongMoment"],
    [{ "cost.burn": 4 }, ["b"], "art.noFlame"],
    [{ then: [...BLOW.then, { type: "turnAside" }] }, ["b"], "art.needsMending"],
  ])("with %j, aimed at %j, is refused as %s and costs nothing", (values, targets, why) => {
    const world = line(values);
    expect([use(world, targets).refused, flame(world)]).toEqual([why, 3]);
  });

  test("asks each target's Check, and rolls an automatic goon's", () => {
    const then = [{ type: "check", demand: 1, fail: BLOW.then }];
    const world = worldOf([
      wanderer("a", {}, [art({ then, "target.count": 3 })]),
      wanderer("b"),
      wanderer("c"),
      goon("d"),
    ]);
    const run = use(world, ["b", "c", "d"], { faces: [2] });
    roll(run, "b", 5);
    expect([run.wanted.map(({ actor }) => actor), wounded(world)]).toEqual([["c"], []]);
    run.act({ type: "forgo", id: run.wanted[0].id, actor: "c" });
    expect(wounded(world)).toEqual(["c", "d"]);
  });

  test("records where its area lies, for the map", () => {
    const { area } = use(line({ "target.area": "cone", "target.radius": 5 }), ["d"]).state.plan;
    expect(area).toMatchObject({ aim: { direction: 180 }, extent: { shape: "cone", radius: 5 } });
    expect(use(line({})).state.plan.area).toBeUndefined();
  });

  test("is its user's deed in a Cut", () => {
    const { world, sword } = drawn([wanderer("a", {}, [art(BLOW)]), wanderer("b")]);
    use(world);
    sword.settle();
    expect(getCurrentCut(sword.state).deeds).toMatchObject([{ kind: "art", who: { actor: "a" }, text: "art" }]);
  });

  test("one for a Cut's end fires by itself if it is free, and else when it is declared", () => {
    const mend = (cost) =>
      wanderer("a", { "parts.torso.wounds": ["flesh"] }, [
        art({ on: "cutEnd", "cost.burn": cost, then: [{ type: "heal" }] }),
      ]);
    const free = drawn([mend(0)]);
    free.sword.act({ type: "close" });
    expect(wounded(free.world)).toEqual([]);

    const { world, sword } = drawn([mend(1)]);
    sword.act({ type: "close" });
    const run = use(world, []);
    expect(wounded(world)).toEqual(["a"]);
    sword.act({ type: "close" });
    run.settle();
    expect([wounded(world), flame(world)]).toEqual([[], 2]);
  });
});

describe("a Magick", () => {
  test.each([
    [5, ["b"]],
    [2, []],
  ])("cast with a %i burns its Flame and Wounds %j", (face, hit) => {
    const world = worldOf([wanderer("a", {}, [magick()]), wanderer("b")]);
    const run = use(world);
    roll(run, "a", face);
    expect([run.state.stage, wounded(world), flame(world)]).toEqual(["landed", hit, 2]);
  });

  test("has the Strikes of its casting for its potency, and holds no Flame if it fails", () => {
    const then = [{ type: "wound", part: "torso", severity: "flesh", amount: "potency" }];
    const cast = (...faces) => {
      const world = worldOf([
        wanderer("a", { "cores.spirit": 3 }, [magick({}, { then, "cost.install": 1 })]),
        wanderer("b"),
      ]);
      roll(use(world), "a", ...faces);
      return [sheet(world, "b").body.torso.length, flame(world)];
    };
    expect([cast(4, 6, 1), cast(1, 1, 1)]).toEqual([
      [2, 1],
      [0, 2],
    ]);
  });

  test.each([
    [{ mudra: "Open palms" }, {}, "art.noHands"],
    [{ mantra: "Om" }, { "conditions.stunned": true }, "art.noVoice"],
    [{ mantra: "Om" }, {}, undefined],
  ])("with %j, of an armed caster with %j, is refused as %s", (values, state, why) => {
    const caster = wanderer("a", state, [magick(values), item("weapon", "staff", { readied: true })]);
    expect(use(worldOf([caster, wanderer("b")])).refused).toBe(why);
  });

  function charging() {
    const { world, sword } = drawn([
      wanderer("a", {}, [magick({ charge: 2, demand: 0, mantra: "Om" })]),
      wanderer("b"),
    ]);
    const run = use(world);
    const closeCut = () => (sword.act({ type: "close" }), run.settle());
    return { world, sword, run, closeCut };
  }

  test("charges over its Cuts, and is not begun twice", () => {
    const { world, sword, closeCut } = charging();
    closeCut();
    expect(getCurrentCut(sword.state).deeds).toMatchObject([{ kind: "art" }]);
    expect([wounded(world), use(world).refused]).toEqual([[], "art.busy"]);
    closeCut();
    expect([wounded(world), flame(world)]).toEqual([["b"], 2]);
  });

  test("is broken when its caster is Stunned", () => {
    const { world, run } = charging();
    world.write("a", "system.conditions.stunned", true);
    run.settle();
    expect([run.state.stopped, run.state.stage, flame(world)]).toEqual(["broken", "landed", 2]);
  });

  test.each([
    [null, ["b"]],
    ["none", []],
    ["feet", ["a"]],
  ])("that is intercepted, with the fate %s, Wounds %j", (fate, hit) => {
    const { world, run, closeCut } = charging();
    expect(run.act({ type: "intercept", by: who("b") })).toBeNull();
    const fight = new Fight(world, 4, getInterceptionKey(run.state));
    const fighters = [
      { actor: "b", side: 0 },
      { actor: "a", side: 1, bomb: "art" },
    ];
    expect(fight.open({ fighters, ground: { by: "none" } })).toBeNull();
    if (fate) world.write("a", "system.conditions.knockedDown", true);
    fight.rolls(0, 1).rolls(1, 1);
    if (fate) expect(fight.act({ type: "decideBomb", fighter: 1, fate })).toBeNull();
    closeCut();
    closeCut();
    expect([run.state.stage, wounded(world)]).toEqual(["landed", hit]);
  });

  test("with no Sword, waits for the GM while a foe is in reach", () => {
    const world = worldOf([wanderer("a", {}, [magick({ demand: 0 })]), goon("b")], lineUp({ a: 0, b: 1 }));
    const run = use(world);
    expect([wounded(world), run.act({ type: "loose" }, false)?.refused]).toEqual([[], "gmOnly"]);
    run.act({ type: "loose" });
    expect(wounded(world)).toEqual(["b"]);
  });
});
