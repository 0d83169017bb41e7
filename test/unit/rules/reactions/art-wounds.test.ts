import { describe, expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { artWorkflow } from "../../../../src/rules/art/workflow";
import { getFlame } from "../../../../src/rules/character/flame";
import { isExchangeOver } from "../../../../src/rules/exchange/state";
import { hazardWorkflow } from "../../../../src/rules/hazard/workflow";
import { useGearWorkflow } from "../../../../src/rules/things/use-gear";
import { Fight, cut, fight, hero, sword } from "../exchange/fight";
import { item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { gun, lineUp, shoot, who } from "../shot/range";
import { sceneOf, tokenAt } from "../space/maps";
import { drawn } from "../sword/fight";
import { art, deepCut, ironSkin, offers, undone, use } from "./arts";

const BLOW = [{ type: "wound", part: "torso" }];
const flame = ({ world }, uuid = "b") => getFlame(sheet(world, uuid)).value;
const wounds = ({ world }, uuid = "b") => Object.values(sheet(world, uuid).body).flat();
const decline = (run, actor = "b") => expect(run.act({ type: "declineArts", actor }, false)).toBeNull();

describe("the Wound of an art used as an action", () => {
  function cast(then, mine, theirs, faces = []) {
    const world = worldOf([
      wanderer("a", {}, [art("bolt", { on: "action", then }), ...mine]),
      wanderer("b", {}, theirs),
    ]);
    const run = new LocalRun(artWorkflow, world, loaded(...faces));
    const before = world.data;
    run.open({ user: { actor: "a" }, art: "bolt", verb: "use", targets: [{ actor: "b" }] }, false);
    return Object.assign(run, { before });
  }

  it("waits for its victim's answer, which the undo pays back", () => {
    const run = cast(BLOW, [], [ironSkin()]);
    expect([offers(run), wounds(run)]).toEqual([["b ironSkin"], []]);
    use(run, "ironSkin");
    expect([wounds(run), flame(run), artWorkflow.isOver(run.state)]).toEqual([[], 2, true]);
    expect(undone(run)).toEqual(run.before);
  });

  it("is put to its user's arts too, and lands when the victim declines", () => {
    const run = cast(BLOW, [deepCut()], [ironSkin()]);
    use(run, "deepCut");
    decline(run);
    expect([wounds(run), flame(run, "a"), flame(run)]).toEqual([["mortal"], 2, 3]);
  });

  it.each([
    [6, [], 2],
    [2, ["dire"], 3],
  ])("to a random Part, on a %i, costs an art for the Head only if it is the Head", (face, left, unspent) => {
    const run = cast([{ type: "wound" }], [], [ironSkin({ when: { part: "head" } })], [face]);
    use(run, "ironSkin");
    expect([wounds(run), flame(run)]).toEqual([left, unspent]);
  });

  it("is not asked about once its Check is passed", () => {
    const run = cast([{ type: "check", demand: 1, fail: BLOW }], [], [ironSkin()]);
    roll(run, "b", 6);
    expect([wounds(run), artWorkflow.isOver(run.state)]).toEqual([[], true]);
  });
});

it("the Wound of harmful gear is answered", () => {
  const world = worldOf([wanderer("a", {}, [item("gear", "acid", { then: BLOW })]), wanderer("b", {}, [ironSkin()])]);
  const run = new LocalRun(useGearWorkflow, world, loaded());
  run.open({ who: { actor: "a" }, item: "acid", target: { actor: "b" } }, false);
  use(run, "ironSkin");
  expect([wounds(run), flame(run), sheet(world, "a").gear[0].system.quantity]).toEqual([[], 2, 0]);
});

it("a shooter answers the Wound of the art that answered their shot", () => {
  const spit = art("spit", { on: "shotAt", then: BLOW });
  const shot = shoot(
    worldOf([wanderer("a", {}, [gun(), ironSkin()]), wanderer("b", {}, [spit])], lineUp({ a: 0, b: 9 })),
  );
  use(shot, "spit");
  use(shot, "ironSkin");
  expect([wounds(shot, "a"), flame(shot, "a"), shot.state.arts.due]).toEqual([[], 2, []]);
});

it("a fall's Wounds are answered one by one", () => {
  const run = new LocalRun(hazardWorkflow, worldOf([wanderer("b", {}, [ironSkin()])]), loaded());
  run.open({ who: { actor: "b" }, parts: ["leftLeg", "rightLeg"], fall: 10 });
  roll(run, "b", 1);
  use(run, "ironSkin");
  decline(run);
  expect([wounds(run), flame(run)]).toEqual([["dire"], 2]);
});

describe("in an exchange", () => {
  it("the Wound of a Counter's art is put to one who had already passed", () => {
    const game = fight([
      [hero("a", {}, sword(), ironSkin()), 5],
      [hero("b", {}, sword(), art("riposte", { on: "counter", then: BLOW })), 5, 5],
    ]).selects({ 0: [cut(1, "leftArm")], 1: [] });
    game.act({ type: "pass", seat: 0, seen: 1 });
    game.does({ type: "counter", seat: 1, index: 0, with: "major" });
    use(game, "riposte");
    expect(game.waiting).toContain("a flurry");
    use(game, "ironSkin");
    game.passes();
    expect([wounds(game, "a"), flame(game, "a"), isExchangeOver(game.state)]).toEqual([[], 2, true]);
  });

  it("a parting blow waits for its victim", () => {
    const game = fight([
      [hero("a", {}, art("parting", { on: "exchangeEnd", reaction: "always", then: BLOW })), 1],
      [hero("b", {}, ironSkin()), 1],
    ]);
    expect(game.waiting).toEqual(["b art"]);
    use(game, "ironSkin");
    expect([wounds(game), flame(game), game.workflow.isOver(game.state)]).toEqual([[], 2, true]);
  });

  it("calling it off drops the art whose question is still open", () => {
    const game = fight([
      [hero("a", {}, art("parting", { on: "exchangeEnd", reaction: "always", "cost.burn": 1, then: BLOW })), 1],
      [hero("b", {}, ironSkin()), 1],
    ]).does({ type: "cancel" });
    expect([wounds(game), flame(game, "a"), game.workflow.isOver(game.state)]).toEqual([[], 3, true]);
  });

  it("a collision with a wall is answered", () => {
    const scene = sceneOf([tokenAt("square", "a", 0), tokenAt("square", "b", 1)], {}, [[260, -500, 260, 500]]);
    const game = new Fight(worldOf([hero("a"), hero("b", {}, ironSkin())], scene));
    game.open({
      fighters: ["a", "b"].map((name, side) => ({ ...who(name), side })),
      ground: { by: "tokens", drifts: [] },
    });
    game
      .rolls(0, 5)
      .rolls(1, 1)
      .selects({ 0: [{ type: "knockback", target: 1, metres: 2 }] });
    use(game, "ironSkin");
    expect([wounds(game), flame(game), isExchangeOver(game.state)]).toEqual([[], 2, true]);
  });
});

describe("at a Cut's end", () => {
  function close() {
    const embers = art("embers", { on: "cutEnd", "target.radius": 3, then: [{ ...BLOW[0], to: "foes" }] });
    const { sword } = drawn([wanderer("a", {}, [embers]), wanderer("b", {}, [ironSkin()])], {
      places: { a: 0, b: 1 },
      combatants: { a: { friendly: false } },
    });
    sword.act({ type: "close" });
    return sword;
  }

  it("the next Cut waits for the answer", () => {
    const run = close();
    expect(run.state.played).toHaveLength(1);
    use(run, "ironSkin");
    expect([wounds(run), flame(run), run.state.played.length]).toEqual([[], 2, 2]);
  });

  it("unless the GM goes on anyway", () => {
    const run = close();
    run.act({ type: "hurry" });
    expect([wounds(run), flame(run), run.state.played.length]).toEqual([["dire"], 3, 2]);
  });
});
