import { describe, expect, test } from "vitest";
import { buildPool } from "../../../../src/rules/checks/pool";
import { listGoonIntentions } from "../../../../src/rules/sword/goon-intentions";
import { listYetToAct } from "../../../../src/rules/sword/roster";
import { WAVE_PATH } from "../../../../src/rules/sword-state/wave";
import { goon, roll, sheet, wanderer } from "../morale/cast";
import { brawl, drawn } from "./fight";

/** g and h wait in one wave. As in Foundry, a combatant is as hidden as its token. */
function withWave(cut: number | null) {
  const fight = drawn([wanderer("a"), goon("g"), goon("h")], { places: { a: 0, g: 1, h: 9 } });
  const { world } = fight;
  for (const combatant of world.document("Combat")!.combatants!.slice(1)) {
    const token = combatant.token!;
    world.write(token, "hidden", true);
    world.write(token, WAVE_PATH, { id: "w", cut, telegraph: "Boots on the stairs" });
    Object.defineProperties(combatant, {
      hidden: { get: () => world.token(token)!.hidden },
      wave: { get: () => world.stored(token, WAVE_PATH) ?? undefined },
    });
  }
  const fighting = () => listYetToAct(world, fight.sword.state).map(({ actor }) => actor);
  return { ...fight, fighting };
}

describe("a wave", () => {
  test("waits outside the fight until its Cut, and then is revealed, telegraphed and acts", () => {
    const { sword, world, fighting } = withWave(3);
    sword.act({ type: "close" });
    expect([fighting(), world.token("Token.g")!.hidden]).toEqual([["a"], true]);
    sword.act({ type: "close" });
    expect([fighting(), world.token("Token.g")!.hidden]).toEqual([["a", "g", "h"], false]);
    expect(sword.state.played[2]!.arrivals).toEqual([
      { wave: "w", names: ["g", "h"], telegraph: "Boots on the stairs" },
    ]);
    expect(listGoonIntentions(sword.state, world).map(({ kind }) => kind)).toEqual(["exchange", "approach"]);
  });

  test("appears beside someone who has come to stand in its place", () => {
    const { sword, world } = withWave(null);
    world.write("Token.a", "position", { x: 100, y: 0 });
    sword.act({ type: "call", wave: "w" });
    const { x, y } = world.token("Token.g")!.position;
    expect([Math.hypot(x - 100, y), world.token("Token.h")!.position]).toEqual([100, { x: 900, y: 0 }]);
  });

  test("arrives at a press, once, and no time passes", () => {
    const { sword, world, fighting } = withWave(null);
    expect(sword.act({ type: "call", wave: "w" })).toBeNull();
    expect(fighting()).toEqual(["a", "g", "h"]);
    expect(sword.act({ type: "call", wave: "w" })?.refused).toBe("sword.noWave");
    expect([sword.state.played.length, world.time, world.stored("Combat", "round")]).toEqual([1, 0, 1]);
  });
});

describe("a closed Cut", () => {
  function closedOverMelee() {
    const fight = drawn([wanderer("a"), wanderer("b")]);
    const exchange = brawl(fight, ["a", "b"]);
    fight.sword.act({ type: "close" });
    expect([fight.sword.state.stage, fight.world.time]).toEqual(["closing", 0]);
    return { ...fight, exchange };
  }

  test("waits for its exchanges, and passes when the last is over", () => {
    const { sword, world, exchange } = closedOverMelee();
    for (const { actor, kind, choice } of exchange.wanted) {
      roll(exchange, actor, ...Array(buildPool(sheet(world, actor), kind, choice).size).fill(1));
    }
    sword.settle();
    expect([exchange.state.phase, sword.state.played.length, world.time]).toEqual(["aftermath", 2, 3]);
  });

  test("goes on without them if the GM says so", () => {
    const { sword } = closedOverMelee();
    sword.act({ type: "hurry" });
    expect(sword.state.played).toHaveLength(2);
  });
});
