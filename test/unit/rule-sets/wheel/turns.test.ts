import { describe, expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { wheelWorkflow } from "../../../../src/rule-sets/wheel/rules/battle";
import { listOverdueSides } from "../../../../src/rule-sets/wheel/rules/deadlines";
import { findActiveGo, getClimbLeft, isGmNaming, listYetToGo } from "../../../../src/rule-sets/wheel/rules/turning";
import { loaded, roll } from "../../rules/morale/cast";
import { anaGoes, nextTurn, setBattle } from "./battle";

const rollers = ({ battle }) => battle.wanted.map(({ actor }) => actor);

describe("the Dialectics of Battle", () => {
  it("gives each side a Want, which may have a deadline", () => {
    const { battle, gm, player } = setBattle();
    player({ type: "side", side: 0, by: "ana", want: " Escape " });
    player({ type: "side", side: 0, by: "bo", deadline: 3 });
    gm({ type: "side", side: 1, name: "Dogs", want: "Eat" });
    expect(battle.state.sides).toEqual([
      { name: "", want: "Escape", deadline: 3 },
      { name: "Dogs", want: "Eat", deadline: null },
    ]);
  });

  it("lets a player speak only for their own side", () => {
    const { battle, player } = setBattle();
    expect(player({ type: "side", side: 1, by: "ana", want: "Surrender" })).toBe("wheel.notYourSide");
    expect(player({ type: "side", side: 1, want: "Surrender" })).toBe("gmOnly");
    expect(battle.state.sides[1].want).toBe("");
  });

  it("takes battlefield details from the Judge and from each player", () => {
    const { battle, gm, player } = setBattle();
    gm({ type: "describe", text: "A pier" });
    player({ type: "describe", by: "ana", text: "Oil" });
    player({ type: "describe", by: "bo", text: "Rope" });
    expect(player({ type: "describe", by: "bo", text: "  " })).toBe("wheel.noWords");
    expect(player({ type: "strikeDetail", id: 1 })).toBe("gmOnly");
    gm({ type: "strikeDetail", id: 1 });
    expect(battle.state.details.map(({ by, text }) => [by?.actor, text])).toEqual([
      [undefined, "A pier"],
      ["bo", "Rope"],
    ]);
  });

  it("needs two sides, and one battle to a Combat", () => {
    const { world, gm } = setBattle({ combatants: { cur: { friendly: true }, dog: { friendly: true } } });
    expect(gm({ type: "begin" })).toBe("wheel.oneSide");
    const second = new LocalRun(wheelWorkflow, world, loaded());
    expect(second.open({ combat: "Combat" })?.refused).toBe("wheel.underWay");
    expect(second.open({ combat: "Elsewhere" })?.refused).toBe("wheel.noCombat");
  });
});

describe("Turning The Wheel", () => {
  it("begins Turn 1 with one roll from each side", () => {
    const fight = setBattle();
    expect(rollers(fight)).toEqual([]);
    fight.gm({ type: "begin" });
    expect([fight.battle.state.turn, rollers(fight)]).toEqual([1, ["ana", "bo", "cur", "dog"]]);
    fight.spin("bo", 1);
    expect(rollers(fight)).toEqual(["cur", "dog"]);
  });

  it("rolls Agility + Awareness", () => {
    const { battle, gm } = setBattle({ ana: { "cores.motorics": 3, "cores.wits": 2, "cores.physique": 4 } });
    gm({ type: "begin" });
    const [{ id, choice }] = battle.wanted;
    expect(battle.roll(id, { faces: [1, 1, 1], claim: choice })).not.toBeNull();
    expect(battle.roll(id, { faces: [1, 1, 1, 1, 1], claim: choice })).toBeNull();
  });

  it("has the highest roller go first", () => {
    const { gm, spin, going } = setBattle();
    gm({ type: "begin" });
    spin("ana", 1);
    expect(going()).toBeUndefined();
    spin("dog", 2);
    expect(going()).toBe("dog");
  });

  it("has only the sides that tie for the highest roll again", () => {
    const fight = setBattle();
    const { gm, spin, going } = fight;
    expect(gm({ type: "enlist", actor: "dog", side: 2 })).toBe("wheel.noSide");
    gm({ type: "side", side: 2 });
    gm({ type: "enlist", actor: "dog", side: 2 });
    gm({ type: "begin" });
    for (const [actor, strikes] of Object.entries({ ana: 2, cur: 1, dog: 2 })) spin(actor, strikes);
    expect(rollers(fight)).toEqual(["ana", "bo", "dog"]);
    spin("bo", 1);
    spin("dog", 0);
    expect([going(), fight.battle.state.turn]).toEqual(["bo", 1]);
  });
});

describe("a go", () => {
  it("belongs to the owner of whoever goes, who Does one Something", () => {
    const { battle, player } = anaGoes();
    expect(wheelWorkflow.mayAct(battle.state, { type: "name", next: "bo" })).toEqual({ owner: "ana" });
    expect(player({ type: "do", text: " " })).toBe("wheel.noWords");
    expect(player({ type: "do", text: "Cuts the rope" })).toBeUndefined();
    expect(player({ type: "do", text: "And runs" })).toBe("wheel.alreadyDone");
    expect(battle.state.goes[0].deed).toBe("Cuts the rope");
  });

  it("ends by naming anyone who has not gone, a foe too", () => {
    const { world, battle, name, going } = anaGoes();
    name("cur");
    expect(going()).toBe("cur");
    expect(listYetToGo(battle.state, world).map(({ actor }) => actor)).toEqual(["bo", "dog"]);
  });

  it.each([
    ["someone who has gone", "ana", "wheel.hasActed"],
    ["oneself", "cur", "wheel.hasActed"],
    ["someone defeated", "dog", "wheel.notFighting"],
    ["nobody, while someone is left", null, "wheel.mustName"],
  ])("cannot name %s", (_what, next, why) => {
    const { battle, name } = anaGoes({ combatants: { dog: { defeated: true } } });
    name("cur");
    const before = battle.state;
    expect(name(next)).toBe(why);
    expect(battle.state).toBe(before);
  });

  it("leaves it to the Judge to name the hidden", () => {
    const { name, gm, going } = anaGoes({ combatants: { dog: { hidden: true } } });
    expect(name("dog")).toBe("wheel.notFighting");
    for (const next of ["bo", "cur", null]) name(next);
    expect(name("dog")).toBe("gmOnly");
    gm({ type: "name", next: "dog" });
    expect(going()).toBe("dog");
  });

  it("is only a naming for someone who has just fallen", () => {
    const { world, player, move, name } = anaGoes();
    world.write("ana", "system.conditions.givenUp", true);
    expect([player({ type: "do", text: "Stabs" }), move({ hexes: 1 })]).toEqual(["wheel.out", "wheel.out"]);
    expect(name("bo")).toBeUndefined();
  });
});

describe("the Wheel", () => {
  it("turns again when everyone has gone, two seconds later", () => {
    const fight = anaGoes();
    expect(fight.world.time).toBe(0);
    for (const next of ["bo", "cur", "dog", null]) fight.name(next);
    expect([fight.battle.state.turn, fight.world.time, rollers(fight).length]).toEqual([2, 2, 4]);
    expect(fight.gm({ type: "name", next: "ana" })).toBe("wheel.notTurned");
    fight.spin("ana", 0);
    roll(fight.battle, "dog", 6, 1);
    expect([fight.going(), fight.name("ana")]).toEqual(["dog", undefined]);
  });

  it.each([
    ["a side achieves its Want", 1],
    ["the situation has changed for good", null],
  ])("stops when the Judge says that %s", (_when, side) => {
    const fight = anaGoes();
    nextTurn(fight);
    expect(fight.player({ type: "end", side })).toBe("gmOnly");
    fight.gm({ type: "end", side });
    expect([wheelWorkflow.isOver(fight.battle.state), fight.battle.state.achieved]).toEqual([true, side]);
    expect(fight.gm({ type: "name", next: "bo" })).toBe("wheel.over");
  });

  it("stops when its Combat is deleted", () => {
    const { world, battle } = anaGoes();
    world.data.documents = [];
    battle.settle();
    expect(wheelWorkflow.isOver(battle.state)).toBe(true);
  });
});

describe("a combatant who leaves the Combat", () => {
  function remove({ world, battle }, actor) {
    world.write(
      "Combat",
      "combatants",
      world.document("Combat").combatants.filter((each) => each.actor !== actor),
    );
    battle.settle();
  }

  it("no longer has the go, and the Judge names who is next", () => {
    const fight = anaGoes();
    const { world, battle } = fight;
    remove(fight, "ana");
    expect([findActiveGo(battle.state, world), isGmNaming(battle.state, world)]).toEqual([undefined, true]);
    expect([fight.name("bo"), fight.move({ hexes: 1 })]).toEqual(["wheel.notYourGo", "wheel.notYourGo"]);
    fight.gm({ type: "name", next: "bo" });
    expect(fight.going()).toBe("bo");
  });

  it("takes their roll for the Wheel with them, so their side rolls again", () => {
    const fight = setBattle();
    fight.gm({ type: "begin" });
    fight.spin("ana", 2);
    remove(fight, "ana");
    expect(rollers(fight)).toEqual(["bo", "cur", "dog"]);
    fight.spin("bo", 0);
    fight.spin("cur", 1);
    expect(fight.going()).toBe("cur");
  });
});

it("a climber who gives up is climbing no longer", () => {
  const { world, battle, move } = anaGoes();
  move({ rise: 9 });
  expect(getClimbLeft(battle.state, "ana", world)).toBeGreaterThan(0);
  world.write("ana", "system.conditions.givenUp", true);
  expect(getClimbLeft(battle.state, "ana", world)).toBe(0);
});

it("each Turn after the first moves Foundry's round on by one", () => {
  const fight = setBattle();
  fight.gm({ type: "begin" });
  fight.spin("ana", 1);
  fight.spin("cur", 0);
  expect(fight.world.stored("Combat", "round")).toBe(1);
  nextTurn(fight);
  expect(fight.world.stored("Combat", "round")).toBe(2);
});

describe("a Want's deadline", () => {
  function pastDeadline() {
    const fight = anaGoes();
    fight.gm({ type: "side", side: 0, want: "Escape", deadline: 1 });
    expect(listOverdueSides(fight.battle.state)).toEqual([]);
    expect(fight.gm({ type: "fail", side: 0 })).toBe("late");
    nextTurn(fight);
    expect(listOverdueSides(fight.battle.state)).toEqual([0]);
    return fight;
  }

  it("waits for the Judge once its Turn has ended, and a failed Want lets the battle go on", () => {
    const { battle, gm, player, name } = pastDeadline();
    expect(player({ type: "fail", side: 0 })).toBe("gmOnly");
    gm({ type: "fail", side: 0 });
    gm({ type: "side", side: 0, name: "Runaways" });
    expect([listOverdueSides(battle.state), battle.state.sides[0].failed]).toEqual([[], true]);
    expect(name("bo")).toBeUndefined();
  });

  it("comes again when the side is given a new one", () => {
    const fight = pastDeadline();
    fight.gm({ type: "fail", side: 0 });
    fight.gm({ type: "side", side: 0, deadline: 2 });
    expect(listOverdueSides(fight.battle.state)).toEqual([]);
    nextTurn(fight);
    expect(listOverdueSides(fight.battle.state)).toEqual([0]);
  });
});
