import { describe, expect, test } from "vitest";
import { listGoonIntentions } from "../../../../src/rules/sword/goon-intentions";
import { buildGoonOrders, listIdleGoons } from "../../../../src/rules/sword/goons-act";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { goon, loaded, wanderer } from "../morale/cast";
import { gun, who } from "../shot/range";
import { brawl, drawn } from "./fight";

type Fight = ReturnType<typeof drawn>;
const intended = ({ sword, world }: Fight) =>
  listGoonIntentions(sword.state, world).map(({ goon, kind, target }) => `${goon.actor} ${kind} ${target.actor}`);
const orders = ({ sword, world }: Fight) => buildGoonOrders(sword.state, world, false);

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

  test("closes in on the foe straight ahead when the ruler counts two as equally far", () => {
    const fight = drawn([wanderer("a"), wanderer("b"), goon("g")], { places: { a: 0, b: 0, g: 9 } });
    const { x, y } = fight.world.token("Token.a")!.position;
    fight.world.write("Token.a", "position", { x, y: y + 200 });
    expect(intended(fight)).toEqual(["g approach b"]);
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
    expect(orders(fight)).toMatchObject([
      { kind: "exchange", start: { fighters, ground: { by: "tokens", drifts: [] } } },
    ]);
  });

  test("join the exchange that their target is already in", () => {
    const fight = drawn([wanderer("a"), goon("g"), goon("h")]);
    const { key } = brawl(fight, ["a", "g"], [1]);
    expect(orders(fight)).toMatchObject([{ key, commands: [{ type: "join", entrant: { actor: "h", side: 1 } }] }]);
  });

  /** a and b are past the first reveal of their exchange with g, so h and i can only interrupt it. */
  function lateToTheFight() {
    const actors = [wanderer("a"), wanderer("b"), goon("g"), goon("h"), goon("i")];
    const fight = drawn(actors, { combatants: Object.fromEntries(actors.map(({ uuid }) => [uuid, { token: null }])) });
    const { key, state } = brawl(fight, ["g", "a", "b"], [1]);
    fight.world.cards.set(key, { kind: "exchange", state: { ...state, plays: [{ revealed: true }] } });
    const open = (start) => new LocalRun(exchangeWorkflow, fight.world, loaded(1, 1, 1, 1)).open(start);
    return { fight, key, open };
  }

  test("in two gangs interrupt one exchange together", () => {
    const { fight, open } = lateToTheFight();
    expect(intended(fight)).toEqual(["h exchange a", "i exchange b"]);
    expect(orders(fight).map((order) => "start" in order && open(order.start))).toEqual([null]);
    expect(listIdleGoons(fight.sword.state, fight.world)).toEqual([]);
  });

  test("whose order is rejected are listed, with the reason", () => {
    const { fight, key, open } = lateToTheFight();
    expect(open({ fighters: [{ actor: "h", side: 0 }], ground: { by: "none" }, interrupts: key })).toBeNull();
    const idle = listIdleGoons(fight.sword.state, fight.world).find(({ goon }) => goon.actor === "i");
    expect(idle?.rejection.refused).toBe("exchange.alreadyInterrupted");
  });
});
