import { describe, expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { artWorkflow } from "../../../../src/rules/art/workflow";
import { listGoonIntentions } from "../../../../src/rules/sword/goon-intentions";
import { buildGoonOrders } from "../../../../src/rules/sword/goons-act";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { art } from "../effects/arts";
import { goon, loaded, roll, sheet, wanderer } from "../morale/cast";
import { drawn } from "./fight";

describe("an art that Wounds by itself at a Cut's end", () => {
  function scald(severity, cuts = 4) {
    const steam = art({
      on: "cutEnd",
      "target.radius": 2,
      then: [{ type: "wound", to: "foes", part: "head", severity }],
    });
    const fight = drawn([wanderer("a"), goon("g", {}, [steam])], { places: { a: 0, g: 1 }, cuts });
    fight.sword.act({ type: "close" });
    return fight;
  }

  test("calls a Morale Check while the next Cut goes on, and failing it gives up the fight", () => {
    const { sword, world } = scald("dire");
    expect([sword.state.played.length, sword.wanted]).toMatchObject([2, [{ actor: "a", kind: "morale" }]]);
    roll(sword, "a", 1);
    expect([sheet(world, "a").system.conditions.givenUp, world.stored("Combat", "round")]).toEqual([true, 2]);
  });

  test("keeps the last Cut's card open for it", () => {
    const { sword } = scald("dire", 1);
    expect([sword.state.stage, swordWorkflow.isOver(sword.state)]).toEqual(["done", false]);
    sword.act({ type: "waiveMorale", check: 0 });
    expect(swordWorkflow.isOver(sword.state)).toBe(true);
  });

  test("calls none for a scratch, unless the GM does", () => {
    const { sword } = scald("flesh");
    expect(sword.wanted).toEqual([]);
    expect([sword.act({ type: "callMorale", actor: "a" }), sword.wanted.length]).toEqual([null, 1]);
  });
});

describe("in Goons act, a goon", () => {
  const BOLT = { "cost.burn": 1, "target.range": 6, then: [{ type: "wound", part: "torso" }] };
  const LINE = { ...BOLT, "target.area": "line", "target.radius": 6 };
  const MEND = { then: [{ type: "heal", to: "targets" }] };
  const STANCE = { on: "installed", "cost.install": 1, then: [{ type: "soak" }] };
  const stage = (values, { me = {}, ally = {}, places = {} } = {}) =>
    drawn([wanderer("a"), goon("g", me, [art(values)]), goon("h", { control: "manual", ...ally })], {
      places: { a: 0, g: 5, h: 9, ...places },
    });
  const intended = ({ sword, world }) =>
    listGoonIntentions(sword.state, world).map(({ kind, target }) => `${kind} ${target.actor}`)[0];

  test.each([
    ["uses an art on a foe in range", BOLT, {}, "art a"],
    ["keeps to its range", BOLT, { places: { g: 8 } }, "approach a"],
    ["does without one that it cannot pay for", BOLT, { me: { "flame.burnt": 3 } }, "approach a"],
    ["leaves alone one that is set to never", { ...BOLT, reaction: "never" }, {}, "approach a"],
    ["aims an area at a foe", LINE, {}, "art a"],
    ["spares an ally in the way", LINE, { places: { h: 3 } }, "approach a"],
    ["heals an ally", MEND, { ally: { "parts.torso.wounds": ["flesh"] } }, "art h"],
    ["heals nobody who is whole", MEND, {}, "approach a"],
    ["drains a foe's Morale", { then: [{ type: "morale", to: "targets", amount: -1 }] }, {}, "art a"],
    ["leaves words to the GM", { then: [{ type: "text", text: "Boo." }] }, {}, "approach a"],
    ["takes a stance from afar", STANCE, {}, "art g"],
    ["but not with a foe in reach", STANCE, { places: { g: 1 } }, "exchange a"],
  ])("%s", (_name, values, setup, expected) => expect(intended(stage(values, setup))).toBe(expected));

  test("has its art land as its deed, and fights in the next Cut", () => {
    const fight = stage(BOLT);
    const { sword, world } = fight;
    const [order] = buildGoonOrders(sword.state, world, false);
    expect([order.kind, new LocalRun(artWorkflow, world, loaded()).open(order.start)]).toEqual(["art", null]);
    sword.settle();
    expect([sheet(world, "a").body.torso, intended(fight)]).toEqual([["dire"], undefined]);
    sword.act({ type: "close" });
    expect(intended(fight)).toBe("approach a");
  });
});
