import { describe, expect, it } from "vitest";
import { getCurrentGo } from "../../../../src/rule-sets/wheel/rules/state";
import { countHexesDragged, getSpeedInHexes } from "../../../../src/rule-sets/wheel/rules/movement";
import { item, sheet } from "../../rules/morale/cast";
import { anaGoes, nextTurn } from "./battle";

/** Ana's Speed is 5. */
const quick = (setup = {}) => anaGoes({ ana: { "cores.motorics": 3 }, ...setup });
const spent = ({ battle }) => getCurrentGo(battle.state).spent;

describe("Speed", () => {
  it("is 2 + Agility hexes", () => {
    const { world, move } = quick();
    expect([getSpeedInHexes(world, "ana"), getSpeedInHexes(world, "bo")]).toEqual([5, 3]);
    expect([move({ hexes: 6 }), move({ hexes: 5 }), move({ hexes: 1 })]).toEqual([
      "wheel.tooFar",
      undefined,
      "wheel.tooFar",
    ]);
  });

  it("is halved by a disabled leg, and is one hex at the least", () => {
    const { world } = quick();
    world.write("ana", "system.parts.leftLeg.wounds", ["dire", "dire", "dire"]);
    expect(getSpeedInHexes(world, "ana")).toBe(2);
    for (const leg of ["leftLeg", "rightLeg"])
      world.write("bo", `system.parts.${leg}.wounds`, ["dire", "dire", "dire"]);
    expect(getSpeedInHexes(world, "bo")).toBe(1);
  });

  it("may be split round the deed, and is whole again next Turn", () => {
    const fight = quick();
    fight.move({ hexes: 2 });
    fight.player({ type: "do", text: "Kicks" });
    fight.move({ hexes: 3 });
    expect(spent(fight)).toBe(5);
    nextTurn(fight);
    expect(fight.move({ hexes: 5 })).toBeUndefined();
  });

  it.each([
    ["difficult ground costs 1 more a hex", { hexes: 2, difficult: true }, 4],
    ["rising ground costs 1 more a level", { hexes: 1, rise: 2 }, 3],
    ["a difficult hex one level up costs 3", { hexes: 1, rise: 1, difficult: true }, 3],
  ])("%s", (_rule, step, cost) => {
    const fight = quick();
    fight.move(step);
    expect(spent(fight)).toBe(cost);
  });

  it("is not spent on going nowhere", () => {
    expect(quick().move({ difficult: true })).toBe("wheel.nowhere");
  });
});

describe("dangerous ground", () => {
  it("deals a Flesh Wound for each hex, which no Soak stops", () => {
    const fight = quick({ faces: [1, 2] });
    const soak = Object.fromEntries(Object.keys(sheet(fight.world, "ana").body).map((part) => [`soak.${part}`, 3]));
    const { actors } = fight.world.data;
    actors[0] = { ...actors[0], items: [item("armor", "plate", { ...soak, worn: true })] };
    fight.move({ hexes: 2, dangerous: true });
    const wounds = Object.values(sheet(fight.world, "ana").system.parts).flatMap(({ wounds }) => wounds);
    expect([wounds, spent(fight)]).toEqual([["flesh", "flesh"], 2]);
  });

  it("lets the Judge call for Morale from whoever it hurt", () => {
    const { world, battle, move, gm } = quick({ faces: [1] });
    world.write("ana", "system.parts.leftArm.wounds", ["dire"]);
    move({ hexes: 1, dangerous: true });
    expect(gm({ type: "callMorale", actor: "ana" })).toBeUndefined();
    expect(battle.wanted).toMatchObject([{ actor: "ana", kind: "morale" }]);
  });
});

describe("a climb", () => {
  it("may stop midway, and goes on in a later Turn", () => {
    const fight = quick();
    fight.move({ hexes: 1, rise: 6 });
    expect([spent(fight), fight.battle.state.climbs.ana]).toEqual([5, 2]);
    nextTurn(fight);
    expect(fight.move({ hexes: 1 })).toBe("wheel.climbing");
    fight.move({});
    expect([spent(fight), fight.battle.state.climbs.ana]).toEqual([2, 0]);
    expect(fight.move({ hexes: 3 })).toBeUndefined();
  });

  it("may be given up", () => {
    const fight = quick();
    fight.move({ rise: 9 });
    nextTurn(fight);
    fight.player({ type: "letGo" });
    expect(fight.move({ hexes: 5 })).toBeUndefined();
  });
});

it.each([
  ["3 m on a square grid", "square", 2],
  ["3 m with no grid", "gridless", 2],
  ["one space on a hex grid", "hexRows", 6],
])("a hex is %s", (_rule, shape, hexes) => {
  const token = { uuid: "Token.ana", scene: "Scene", actor: "ana", name: "ana", hidden: false };
  const tokens = [{ ...token, position: { x: 0, y: 0 }, width: 100, height: 100 }];
  const grid = { shape, size: 100, distance: 1, units: "m" };
  const { world, battle } = quick({ scene: { uuid: "Scene", grid, walls: [], tokens } });
  world.write("Token.ana", "position", { x: 600, y: 0 });
  expect(countHexesDragged(getCurrentGo(battle.state), world)).toBe(hexes);
});
