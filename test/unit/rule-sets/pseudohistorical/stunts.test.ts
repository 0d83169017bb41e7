import { describe, expect, it } from "vitest";
import { boutWorkflow } from "../../../../src/rule-sets/pseudohistorical/rules/bout";
import { clash, harm, play, weapon, worldOf } from "./bout";

const SWORDSMAN = { items: [weapon("sword", { reach: 0 }), weapon("knife", { place: "stowed", backup: true })] };

/** An even melee in which Bob deals harm, and Ann gives hers up for this roll of the stunt die. */
function stunt(face, world = worldOf({}, SWORDSMAN)) {
  const fight = clash(6, 6, world);
  fight.choose("bob", "harm");
  fight.choose("ann", "stunt");
  fight.roll("ann", face);
  return fight;
}

describe("a stunt roll", () => {
  it("allows any effect up to the d6", () => {
    const effects = ["outmaneuver", "parry", "aim", "disarm", "opening", "mercy"];
    for (let face = 1; face <= 6; face++) expect(stunt(face).allowed("ann")).toEqual(effects.slice(0, face));
  });

  it("refuses an effect above it, says why, and changes nothing", () => {
    const { bout, taskOf } = stunt(3);
    const before = bout.state;
    const rejection = bout.act({ type: "choose", task: taskOf("ann").id, pick: "disarm" });
    expect(rejection).toEqual({ refused: "pseudo.aboveRoll", data: { needs: 4, roll: 3 } });
    expect(bout.state).toBe(before);
  });

  it.each([
    [1, 3, 3],
    [2, 3, 4],
    [3, 3, 4],
    [2, 6, 6],
  ])("with a lead of %i steps turns %i into %i", (unarmed, face, value) => {
    expect(stunt(face, worldOf({ skills: { unarmed } }, SWORDSMAN)).taskOf("ann").value).toBe(value);
  });
});

it("1: to outmanoeuvre deals no harm, and escapes none", () => {
  const { choose, asked, bout } = stunt(1);
  choose("ann", "outmaneuver");
  expect([asked(), bout.state.lines.at(-1).key]).toEqual([["ann check"], "outmaneuver"]);
});

describe("2: a parry", () => {
  it.each([
    [3, []],
    [4, ["ann check"]],
  ])("of %i leaves %j", (face, left) => {
    const { choose, roll, asked } = stunt(2);
    choose("ann", "parry");
    roll("ann", face);
    expect(asked()).toEqual(left);
  });

  it("is no choice for someone who is not harmed", () => {
    const { choose, roll } = clash(12, 1);
    choose("ann", "stunt");
    roll("ann", 6);
    expect(choose("ann", "parry")).toBe("pseudo.nothingTo.parry");
  });
});

it("3: an aimed shot inflicts any injury up to the roll, with no check", () => {
  const { choose, asked, injuries } = stunt(3);
  choose("ann", "aim");
  expect(choose("ann", "4")).toBe("pseudo.aboveRoll");
  choose("ann", "3");
  expect([injuries("bob"), asked()]).toEqual([["concussed"], ["ann check"]]);
});

describe("4: the disarmed", () => {
  function disarmed(pick) {
    const { choose, world, of } = stunt(4);
    choose("ann", "disarm");
    expect(of("bob.sword").place).toBe("dropped");
    const next = play(world);
    next.roll("ann", 1);
    expect(next.tryRoll("bob", [12], pick)).toBeUndefined();
    return next;
  }

  it("cannot injure while they retrieve their weapon, even if they win", () => {
    const { asked, of } = disarmed("sword");
    expect([asked(), of("ann").state, of("bob.sword").place]).toEqual([[], "standing", "right"]);
  });

  it("may draw a small weapon and fight on", () => {
    const { asked, of } = disarmed("knife");
    expect([asked(), of("bob.knife").place]).toEqual([["bob blow"], "right"]);
  });

  it("must have held something", () => {
    expect(stunt(4, worldOf()).choose("ann", "disarm")).toBe("pseudo.nothingTo.disarm");
  });
});

it("5: an opening is +1 to +3, as the GM says, on the next combat roll alone", () => {
  const { choose, allowed, bout, taskOf, world } = stunt(5);
  choose("ann", "opening");
  expect(allowed("ann")).toEqual(["1", "2", "3"]);
  expect(boutWorkflow.mayAct(bout.state, { type: "choose", task: taskOf("ann").id, pick: "3" })).toBe("gm");
  choose("ann", "2");
  expect([harm(6, 6, world).rolled("ann").total, harm(6, 6, world).rolled("ann").total]).toEqual([8, 6]);
});

describe("6: someone held at mercy", () => {
  function held() {
    const { choose, world } = stunt(6);
    choose("ann", "mercy");
    return world;
  }
  const bob = { who: { actor: "bob" }, target: { actor: "ann" } };

  it.each([
    ["flees", { ...bob, mode: "flee" }],
    ["attacks", bob],
    ["fights back", {}],
  ])("who %s first makes an injury check at +4", (_does, start) => {
    const { asked, roll, rolled, of } = play(held(), start);
    expect(asked()).toEqual(["bob check"]);
    roll("bob", 6);
    expect([rolled("bob").total, of("bob").state, of("bob").atMercyOf, asked()]).toEqual([
      10,
      "down",
      "",
      ["bob death"],
    ]);
  });

  it("fights on if they stay standing", () => {
    const { asked, roll } = play(held(), bob);
    for (const face of [5, 1]) roll("bob", face);
    expect(asked()).toEqual(["bob clash", "ann clash"]);
  });

  it("is free once their captor is Down", () => {
    const world = held();
    world.write("ann", "system.state", "down");
    expect(play(world, { ...bob, mode: "flee" }).rejection).toBe("pseudo.notAtMercy");
  });
});
