import { describe, expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { getFlame } from "../../../../src/rules/character/flame";
import { checkRequestWorkflow } from "../../../../src/rules/check-request/workflow";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { ammo, gun, lineUp, shoot, who } from "../shot/range";
import { art, deepCut, ironSkin, offers, undone, use } from "./arts";

const flame = ({ world }, uuid: string) => getFlame(sheet(world, uuid)).value;
const torso = ({ world }, uuid = "b") => sheet(world, uuid).body.torso;
const isOver = ({ workflow, state }) => workflow.isOver(state);
const range = (shooter, target) =>
  worldOf(
    [wanderer("a", { "cores.motorics": 4 }, [gun(), ...shooter]), wanderer("b", { "cores.wits": 1 }, target)],
    lineUp({ a: 0, b: 10 }),
  );

function hit(world) {
  const shot = shoot(world, { called: "torso" });
  const { imposed } = shot.wanted[0];
  roll(shot, "a", ...Array(4 + imposed.reduce((sum, { dice }) => sum + dice, 0)).fill(6));
  roll(shot, "b", 1);
  return shot;
}

describe("a shot", () => {
  it("waits for the target's answer to its Wound, and the undo returns the Flame", () => {
    const world = range([], [ironSkin({ then: [{ type: "turnAside", how: "lessen" }] })]);
    const before = world.data;
    const shot = hit(world);
    expect([offers(shot), torso(shot), isOver(shot)]).toEqual([["b ironSkin"], [], false]);
    use(shot, "ironSkin");
    expect([torso(shot), flame(shot, "b"), ammo(world), isOver(shot)]).toEqual([["flesh"], 2, 5, true]);
    expect(undone(shot)).toEqual(before);
  });

  it("lands as it was when the art is turned down, and with the shooter's art when that is used", () => {
    const shot = hit(range([deepCut()], [ironSkin()]));
    expect(shot.act({ type: "declineArts", actor: "b" }, false)).toBeNull();
    use(shot, "deepCut");
    expect([torso(shot), flame(shot, "a"), flame(shot, "b")]).toEqual([["mortal"], 2, 3]);
  });

  it("does not take Flame that another card has spent meanwhile", () => {
    const world = range([deepCut({ "cost.burn": 3 })], [ironSkin()]);
    const [first, second] = [hit(world), hit(world)];
    for (const shot of [first, second]) use(shot, "deepCut");
    for (const shot of [first, second]) shot.act({ type: "declineArts", actor: "b" });
    expect([torso(first), sheet(world, "a").system.flame.burnt]).toEqual([["mortal", "dire"], 3]);
    expect(second.state.arts.facts.map(({ key }) => key)).toEqual(["lapsed"]);
  });

  it("becomes an exchange by an art, which is paid for", () => {
    const shot = shoot(range([], [art("rush", { on: "shotAt", "cost.burn": 1, then: [{ type: "meetShot" }] })]));
    use(shot, "rush");
    expect([shot.state.stage, flame(shot, "b"), ammo(shot.world)]).toEqual(["met", 2, 6]);
  });

  it("is the exchange for which a mark lasts, and to dodge is to let the art pass", () => {
    const then = [{ type: "mark", to: "self", label: "Blur", until: "exchangeEnd", dice: 2, check: "dodge" }];
    const world = range([], [art("blur", { on: "shotAt", "cost.burn": 1, then })]);
    const shot = shoot(world);
    use(shot, "blur");
    roll(shot, "a", 6, 6, 1, 1);
    roll(shot, "b", 6, 6, 1);
    expect([sheet(world, "b").system.marks, flame(shot, "b"), isOver(shot)]).toEqual([[], 2, true]);
    expect([isOver(hit(world)), flame(shot, "b")]).toEqual([true, 2]);
  });

  it("is answered by a goon with nobody asked", () => {
    const spit = art("spit", { on: "shotAt", "cost.burn": 1, then: [{ type: "wound", part: "torso" }] });
    const world = worldOf(
      [wanderer("a", {}, [gun()]), goon("b", { control: "automatic" }, [spit])],
      lineUp({ a: 0, b: 9 }),
    );
    const shot = shoot(world);
    expect([torso(shot, "a"), flame(shot, "b")]).toEqual([["dire"], 2]);
  });
});

it("an art turns the Wound of an unopposed attack aside", () => {
  const run = new LocalRun(unopposedWorkflow, range([], [ironSkin()]), loaded());
  const manner = { type: "unopposed", wounds: 2 } as const;
  expect(run.open({ attacker: who("a"), target: who("b"), weapon: "gun", part: "torso", manner })).toBeNull();
  use(run, "ironSkin");
  run.act({ type: "declineArts", actor: "b" });
  expect([torso(run), flame(run, "b")]).toEqual([["dire"], 2]);
});

it("an art turns one Wound of a Blast aside", () => {
  const blast = { shape: "circle", radius: 3, fringe: 1, core: "wits", cultivation: "thewsAndSinews", demand: 1 };
  const bomb = item("weapon", "bomb", { tags: ["thrown"], range: { optimal: 10, max: 20 }, blast });
  const run = new LocalRun(blastWorkflow, range([bomb], [ironSkin({ when: { part: "torso" } })]), loaded());
  run.open({ cause: { source: who("a"), weapon: "bomb" }, where: { scene: "Scene.a", x: 1050, y: 50, direction: 0 } });
  roll(run, "b", 1);
  use(run, "ironSkin");
  expect([torso(run), sheet(run.world, "b").body.head, flame(run, "b")]).toEqual([[], ["dire"], 2]);
});

it("a Blast wounds the others while one of those caught decides on an art", () => {
  const blast = { shape: "circle", radius: 3, fringe: 1, core: "wits", cultivation: "thewsAndSinews", demand: 1 };
  const bomb = item("weapon", "bomb", { tags: ["thrown"], range: { optimal: 10, max: 20 }, blast });
  const caught = [
    wanderer("b", { "cores.wits": 1 }, [ironSkin({ when: { part: "torso" } })]),
    wanderer("c", { "cores.wits": 1 }),
  ];
  const world = worldOf([wanderer("a", {}, [bomb]), ...caught], lineUp({ a: 0, b: 10, c: 11 }));
  const run = new LocalRun(blastWorkflow, world, loaded());
  run.open({ cause: { source: who("a"), weapon: "bomb" }, where: { scene: "Scene.a", x: 1050, y: 50, direction: 0 } });
  roll(run, "b", 1);
  roll(run, "c", 1);
  expect([torso(run, "c"), sheet(world, "b").body.head, offers(run)]).toEqual([["dire"], [], ["b ironSkin"]]);
  use(run, "ironSkin");
  expect([torso(run, "c"), torso(run), sheet(world, "b").body.head, flame(run, "b")]).toEqual([
    ["dire"],
    [],
    ["dire"],
    2,
  ]);
});

it("an art adds dice to a Check that the GM asks for", () => {
  const focus = art("focus", { on: "beforeRoll", "cost.burn": 1, then: [{ type: "dice", check: "any", amount: 2 }] });
  const run = new LocalRun(checkRequestWorkflow, range([], [focus]), loaded());
  run.open({ rollers: [{ who: who("b"), core: "wits", cultivation: null }], reason: "", against: 2, imposed: [] });
  const [{ id, choice }] = run.wanted;
  expect(run.roll(id, { faces: [4, 4, 4], claim: choice })?.refused).toBe("wrongPool");
  expect(run.roll(id, { faces: [4, 4, 4], claim: { ...choice, arts: ["focus"] } })).toBeNull();
  expect([flame(run, "b"), isOver(run)]).toEqual([2, true]);
});
