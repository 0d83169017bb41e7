import { describe, expect, test } from "vitest";
import {
  listGoonIntentions,
  findLastDeclaration,
  buildOrders,
  buildRepeatOrder,
} from "../../../../src/rules/sword/orders";
import { goon, roll, wanderer } from "../morale/cast";
import { gun, shoot, who } from "../shot/range";
import { brawl, drawn } from "./fight";

type Fight = ReturnType<typeof drawn>;
const intended = ({ sword, world }: Fight) =>
  listGoonIntentions(sword.state, world).map(({ goon, kind, target }) => `${goon.actor} ${kind} ${target.actor}`);
const orders = ({ sword, world }: Fight) => buildOrders(sword.state, listGoonIntentions(sword.state, world), world);

describe("a goon", () => {
  const facing = (column: number, items = [] as ReturnType<typeof gun>[]) =>
    intended(drawn([wanderer("a"), goon("g", {}, items)], { places: { a: 0, g: column } }));

  test("strikes whoever is in reach, gun or no gun", () => expect(facing(1, [gun()])).toEqual(["g exchange a"]));
  test("else shoots", () => expect(facing(9, [gun()])).toEqual(["g shot a"]));
  test("else reloads", () => expect(facing(9, [gun({ "ammo.value": 0 })])).toEqual(["g reload a"]));

  test("else closes in: unarmed, out of rounds or out of range", () => {
    const spent = gun({ "ammo.value": 0, "ammo.reserve": 0 });
    expect([facing(9), facing(9, [spent]), facing(70, [gun()])].flat()).toEqual(Array(3).fill("g approach a"));
  });

  test("is in reach of everyone when there is no map", () => {
    expect(orders(drawn([wanderer("a"), goon("g")]))).toMatchObject([{ start: { ground: { by: "none" } } }]);
  });

  test("is left to the GM when manual or hidden, and goes for nobody hidden or given up", () => {
    const actors = [wanderer("a"), wanderer("b", { "conditions.givenUp": true }), wanderer("c")];
    const goons = [goon("g"), goon("manual", { control: "manual" }), goon("hidden")];
    const combatants = { a: { hidden: true }, hidden: { hidden: true } };
    expect(intended(drawn([...actors, ...goons], { combatants }))).toEqual(["g exchange c"]);
  });

  test("who is friendly fights for the Wanderers, and the two share one exchange", () => {
    const fight = drawn([goon("ally"), goon("g")], { combatants: { ally: { friendly: true } } });
    expect(intended(fight)).toEqual(["ally exchange g"]);
  });

  test("keeps its aim on its last target", () => {
    const fight = drawn([wanderer("a"), wanderer("b"), goon("g", {}, [gun()])], {
      places: { a: 5, b: -20, g: 0 },
      seconds: 1,
    });
    expect(intended(fight)).toEqual(["g shot a"]);
    fight.sword.act({ type: "approach", actor: "g", target: "b" });
    expect(intended(fight)).toEqual([]);
    fight.sword.act({ type: "close" });
    expect(intended(fight)).toEqual(["g shot b"]);
  });
});

describe("goons", () => {
  test("spread their shots", () => {
    const actors = [wanderer("a"), wanderer("b"), goon("g", {}, [gun()]), goon("h", {}, [gun()])];
    expect(intended(drawn(actors, { places: { a: 1, b: 0, g: 8, h: 9 } }))).toEqual(["g shot a", "h shot b"]);
  });

  test("on one Wanderer make one exchange", () => {
    const fight = drawn([wanderer("a"), goon("g"), goon("h")], { places: { g: 0, a: 1, h: 2 } });
    const fighters = [who("g"), who("h"), who("a")].map((each, index) => ({ ...each, side: Number(index === 2) }));
    expect(orders(fight)).toEqual([{ type: "exchange", start: { fighters, ground: { by: "tokens", drifts: [] } } }]);
  });

  test("join the exchange that their target is already in", () => {
    const fight = drawn([wanderer("a"), goon("g"), goon("h")]);
    const { key } = brawl(fight, ["a", "g"], [1]);
    expect(orders(fight)).toMatchObject([{ type: "join", key, entrant: { actor: "h", side: 1 } }]);
  });
});

describe("repeating", () => {
  const again = ({ sword, world }: Fight, actor: string) =>
    buildRepeatOrder(sword.state, findLastDeclaration(sword.state, actor)!, world);

  test("words says them again, even after an idle Cut", () => {
    const fight = drawn([wanderer("a")]);
    fight.sword.act({ type: "say", actor: "a", text: "Picks the lock" });
    expect(findLastDeclaration(fight.sword.state, "a")).toBeNull();
    fight.sword.act({ type: "close" });
    fight.sword.act({ type: "close" });
    expect(again(fight, "a")).toEqual({
      type: "declare",
      command: { type: "say", actor: "a", text: "Picks the lock" },
    });
  });

  test("a shot keeps its target and Part, and takes the new Cut", () => {
    const fight = drawn([wanderer("a", {}, [gun()]), wanderer("b")]);
    const shot = shoot(fight.world, { called: "torso" });
    fight.sword.act({ type: "close" });
    fight.sword.act({ type: "hurry" });
    expect(again(fight, "a")).toMatchObject({ start: { target: { actor: "b" }, called: "torso", cut: { number: 2 } } });
    fight.world.cards.delete(shot.key);
    expect(again(fight, "a")).toEqual({ refused: "sword.nothingToRepeat" });
  });

  test("an exchange needs it over and a foe left, and either side may ask", () => {
    const fight = drawn([wanderer("a"), wanderer("b")]);
    const exchange = brawl(fight, ["a", "b"]);
    fight.sword.act({ type: "close" });
    expect(again(fight, "b")).toEqual({ refused: "sword.stillFighting" });
    for (const actor of ["a", "b"]) roll(exchange, actor, 1);
    expect(again(fight, "b")).toMatchObject({ start: { fighters: [{ actor: "b" }, { actor: "a" }] } });
    fight.world.write("a", "system.conditions.givenUp", true);
    expect(again(fight, "b")).toEqual({ refused: "sword.nobodyLeft" });
  });
});
