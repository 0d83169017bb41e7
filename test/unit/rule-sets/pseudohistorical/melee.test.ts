import { describe, expect, it } from "vitest";
import { boutWorkflow } from "../../../../src/rule-sets/pseudohistorical/rules/bout";
import { armor, clash, harm, injury, play, weapon, worldOf } from "./bout";

const armed = (values) => ({ items: [weapon("arm", values)] });
const totals = (fight) => [fight.rolled("ann").total, fight.rolled("bob").total];

describe("the opposed d12", () => {
  it("waits for both rolls, and takes only one d12 from each", () => {
    const { asked, tryRoll, roll, rolled } = play(worldOf());
    expect([tryRoll("ann", [13]), tryRoll("ann", [5, 5])]).toEqual(["badRoll", "badRoll"]);
    expect(tryRoll("ann", [5], "lance")).toBe("pseudo.noSuchOption");
    roll("bob", 5);
    expect([asked(), rolled("bob")]).toEqual([["ann clash"], undefined]);
  });

  it.each([
    [0, ["ann check", "bob check"], "standing"],
    [4, ["ann check", "bob check"], "standing"],
    [5, ["ann check", "bob death"], "down"],
    [6, ["ann check", "bob death"], "down"],
    [7, ["bob death"], "down"],
  ])("won by %i calls for %j", (gap, asked, state) => {
    const fight = harm(1 + gap, 1);
    expect([fight.asked(), fight.of("bob").state]).toEqual([asked, state]);
  });

  it("can be won by the one attacked", () => {
    expect(harm(1, 12).asked()).toEqual(["ann death"]);
  });

  it("follows the world's numbers", () => {
    const world = worldOf();
    world.data.rules = { ...world.rules, numbers: { pseudohistorical: { evenGap: 1, routGap: 2 } } };
    expect(harm(3, 1, world).asked()).toEqual(["bob death"]);
  });

  it.each([
    [3, 3, [6, 6]],
    [4, 3, [7, 6]],
    [2, 4, [6, 7]],
    [5, 2, [8, 6]],
  ])("with reach %i against %i turns two sixes into %j", (hers, his, expected) => {
    expect(totals(clash(6, 6, worldOf(armed({ reach: hers }), armed({ reach: his }))))).toEqual(expected);
  });

  it("adds each step of training in the weapon that is used", () => {
    const skills = { swords: 2, axes: 3, unarmed: 1 };
    expect(totals(clash(6, 6, worldOf({ skills, ...armed({}) }, { skills })))).toEqual([8, 7]);
  });

  it("adds the situation to the attacker's roll", () => {
    const fight = play(worldOf(), { bonus: -2 });
    for (const actor of ["ann", "bob"]) fight.roll(actor, 6);
    expect(totals(fight)).toEqual([4, 6]);
  });

  it.each([
    ["a damaged weapon is −1", armed({ damage: 1 }), 5],
    ["an injured arm is −2 with that hand", { ...armed({}), injuries: [injury("injuredArm")] }, 4],
    ["but not with the other", { ...armed({ place: "left" }), injuries: [injury("injuredArm")] }, 6],
    ["unless both are needed", { ...armed({ hands: 2 }), injuries: [injury("injuredArm", { side: "left" })] }, 4],
    ["an injured leg is −2", { injuries: [injury("injuredLeg")] }, 4],
    ["so is a broken leg", { injuries: [injury("brokenLeg")] }, 4],
    ["and a maimed arm", { ...armed({}), injuries: [injury("maimedArm")] }, 4],
    [
      "a destroyed arm defends with no polearm",
      { ...armed({ hands: 2, reach: 5 }), injuries: [injury("destroyedArm")] },
      6,
    ],
    ["a lasting injury has its own modifier", { injuries: [injury("lostEye", { modifier: -3 })] }, 3],
  ])("%s", (_rule, ann, total) => {
    expect(clash(6, 6, worldOf(ann)).rolled("ann").total).toBe(total);
  });
});

describe("two weapons", () => {
  const both = () => ({ items: [weapon("sword"), weapon("dagger", { place: "left" })] });
  const outcome = ({ bout }) => bout.state.lines.findLast(({ key }) => key === "wins" || key === "tie");

  it("make a lost roll one higher, so that the loser still hurts", () => {
    expect(harm(8, 1, worldOf({}, both())).asked()).toEqual(["ann check", "bob death"]);
  });

  it("reach a tie at best, and add nothing to a win or a tie", () => {
    expect(outcome(clash(7, 6, worldOf({}, both())))).toMatchObject({ key: "tie" });
    expect(outcome(clash(6, 6, worldOf({}, both())))).toMatchObject({ key: "tie" });
    expect(outcome(clash(6, 8, worldOf({}, both())))).toMatchObject({ seat: 1, value: 2 });
  });
});

describe("grappling", () => {
  const shield = armor("shield", { guard: "shield" });

  it.each([
    ["a free hand", [weapon("sword")], undefined],
    ["a dagger", [weapon("dagger", { skill: "daggers" }), shield], undefined],
    ["a sword and a shield", [weapon("sword"), shield], "pseudo.handsFull"],
    ["a two-handed weapon", [weapon("flail", { hands: 2 })], "pseudo.handsFull"],
  ])("with %s", (_held, items, rejection) => {
    expect(clash(12, 1, worldOf({ items })).choose("ann", "grapple")).toBe(rejection);
  });

  it("takes the place of harm", () => {
    const { choose, asked, of } = clash(12, 1);
    choose("ann", "grapple");
    expect([asked(), of("bob").state, of("bob").grappledBy]).toEqual([[], "standing", "ann"]);
  });

  it("gives reach to the shorter weapon", () => {
    expect(totals(clash(6, 6, worldOf({}, { grappledBy: "ann", ...armed({ reach: 4 }) })))).toEqual([8, 6]);
  });

  it("does not come back when a holder who went Down stands up, though a new one holds", () => {
    const world = worldOf({}, { grappledBy: "ann", atMercyOf: "ann", ...armed({ reach: 4 }) });
    play(world, { mode: "check" }).roll("ann", 20);
    world.write("ann", "system.state", "standing");
    const fight = clash(12, 1, world);
    expect(totals(fight)).toEqual([12, 3]);
    expect(fight.choose("ann", "grapple")).toBeUndefined();
    expect(totals(clash(6, 6, world))).toEqual([8, 6]);
  });

  it("lasts until the one held wins a roll and forgoes harm", () => {
    expect(clash(7, 6, worldOf({}, { grappledBy: "ann" })).choose("bob", "breakFree")).toBe("pseudo.mustWin");
    const { choose, asked, of } = clash(6, 7, worldOf({}, { grappledBy: "ann" }));
    choose("bob", "breakFree");
    choose("ann", "harm");
    expect([of("bob").grappledBy, asked()]).toEqual(["", ["bob check"]]);
  });
});

describe("an attack", () => {
  it.each([
    ["by someone Down", worldOf({ state: "down" }), {}, "pseudo.notStanding"],
    ["on the dead", worldOf({}, { state: "dead" }), {}, "attack.targetDead"],
    [
      "with a polearm and a destroyed arm",
      worldOf({ ...armed({ hands: 2 }), injuries: [injury("destroyedArm", { side: "left" })] }),
      { weapon: "arm" },
      "pseudo.destroyedArm",
    ],
    [
      "with the sword of a destroyed arm",
      worldOf({ ...armed({}), injuries: [injury("destroyedArm")] }),
      { weapon: "arm" },
      "pseudo.notReady",
    ],
    ["on oneself", worldOf(), { target: { actor: "ann" } }, "attack.self"],
    ["on a stranger to these rules", worldOf(), { target: { actor: "yeyra" } }, "pseudo.noFighter"],
    ["with a stowed sword", worldOf(armed({ place: "stowed" })), { weapon: "arm" }, "pseudo.notReady"],
    ["with a destroyed sword", worldOf(armed({ damage: 2 })), { weapon: "arm" }, "pseudo.notReady"],
  ])("%s is refused", (_how, world, start, rejection) => {
    expect(play(world, start).rejection).toBe(rejection);
  });

  it("finishes off someone who is Down, with no roll", () => {
    const { of, asked } = play(worldOf({}, { state: "down" }));
    expect([of("bob").state, asked()]).toEqual(["dead", []]);
  });

  it("opens no second melee between two who have yet to roll", () => {
    const { world, roll } = play(worldOf());
    const back = { who: { actor: "bob" }, target: { actor: "ann" } };
    expect(play(world, back).rejection).toBe("pseudo.alreadyFighting");
    for (const actor of ["ann", "bob"]) roll(actor, 6);
    expect(play(world, back).rejection).toBeUndefined();
  });

  it("may be called off by its attacker only until someone rolls", () => {
    const { bout, roll, asked } = play(worldOf());
    expect(boutWorkflow.mayAct(bout.state, { type: "callOff" })).toEqual({ owner: "ann" });
    roll("ann", 1);
    expect(bout.act({ type: "callOff" }, false)?.refused).toBe("gmOnly");
    bout.act({ type: "callOff" });
    expect(asked()).toEqual([]);
  });

  it("lapses when its target falls to someone else", () => {
    const { world, bout } = play(worldOf());
    world.write("bob", "system.state", "dead");
    bout.settle();
    expect(boutWorkflow.isOver(bout.state)).toBe(true);
  });
});
