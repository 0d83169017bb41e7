import { describe, expect, test } from "vitest";
import { createExchangeContext } from "../../../../src/rules/exchange/context";
import { getAwaitedGmCommand } from "../../../../src/rules/exchange/waiting";
import { destructionWorkflow } from "../../../../src/rules/hazard/destruction";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { isCutOpen, findOpenCut } from "../../../../src/rules/sword-state/queries";
import { listYetToAct } from "../../../../src/rules/sword/roster";
import { getCurrentCut } from "../../../../src/rules/sword-state/state";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { goon, loaded, roll, sheet, wanderer } from "../morale/cast";
import { gun, shoot, who } from "../shot/range";
import { brawl, drawn } from "./fight";

const pair = (values = {}) => ["a", "b"].map((name) => wanderer(name, values, [gun()]));
const idle = ({ world, sword }: ReturnType<typeof drawn>) => listYetToAct(world, sword.state).map(({ actor }) => actor);

describe("a Sword", () => {
  test("of four Cuts of 3 s reaches its anchor after 12 s", () => {
    const { world, sword } = drawn(pair());
    for (const number of [1, 2, 3, 4]) {
      expect(findOpenCut(world, "a")).toEqual({ sword: sword.key, number });
      sword.act({ type: "close" });
      expect(isCutOpen(world, { sword: sword.key, number })).toBe(false);
    }
    expect([sword.state.stage, world.time, findOpenCut(world, "a")]).toEqual(["done", 12, null]);
    expect(sword.act({ type: "close" })?.refused).toBe("sword.over");
  });

  test("is drawn one at a time", () => {
    const { world, sword, start } = drawn(pair(), { cuts: 1 });
    const another = new LocalRun(swordWorkflow, world, loaded());
    expect(another.open(start)?.refused).toBe("sword.drawn");
    sword.act({ type: "close" });
    expect(another.open(start)).toBeNull();
  });

  test.each([
    [{ cuts: 0 }, "malformed"],
    [{ cuts: 13 }, "malformed"],
    [{ seconds: 1.5 }, "malformed"],
    [{ combat: "Elsewhere" }, "sword.noCombat"],
  ])("with %j is refused as %s", (terms, rejection) => expect(drawn(pair(), terms).rejection).toBe(rejection));

  test("ends with its Combat", () => {
    const { world, sword } = drawn(pair());
    world.data.documents = [];
    expect(isCutOpen(world, { sword: sword.key, number: 1 })).toBe(false);
    sword.settle();
    expect(sword.state.stage).toBe("sheathed");
  });

  test("leaves the telegraph and the Cuts to the GM", () => {
    const { sword } = drawn(pair());
    expect(sword.act({ type: "telegraph", text: "Boo" }, false)?.refused).toBe("gmOnly");
    expect(sword.act({ type: "close" }, false)?.refused).toBe("gmOnly");
    sword.act({ type: "telegraph", text: " They aim. " });
    sword.act({ type: "close" });
    expect(sword.state.played.map(({ telegraph }) => telegraph)).toEqual(["They aim.", ""]);
  });
});

describe("a declaration", () => {
  test("in words replaces the last, and a blank one withdraws it", () => {
    const fight = drawn(pair());
    const say = (text: string, actor = "a") => fight.sword.act({ type: "say", actor, text }, false)?.refused;
    say("Runs");
    say("Hides");
    expect([getCurrentCut(fight.sword.state).deeds.map(({ text }) => text), idle(fight)]).toEqual([["Hides"], ["b"]]);
    say("  ");
    expect(idle(fight)).toEqual(["a", "b"]);
    expect([say(""), say("Waves", "stranger")]).toEqual(["sword.noWords", "sword.noCombatant"]);
  });

  test("is not awaited from the dead, those who gave up or the defeated", () => {
    const actors = [...pair(), goon("c", { "conditions.dead": true }), goon("d", { "conditions.givenUp": true })];
    expect(idle(drawn(actors, { combatants: { b: { defeated: true } } }))).toEqual(["a"]);
  });

  test("is made by shooting, and unmade with the shot's card", () => {
    const fight = drawn(pair());
    const shot = shoot(fight.world);
    fight.sword.settle();
    expect(idle(fight)).toEqual(["b"]);
    fight.world.cards.delete(shot.key);
    fight.sword.settle();
    expect(idle(fight)).toEqual(["a", "b"]);
  });

  test("is made by trying to break something", () => {
    const fight = drawn(pair());
    const choice = { core: "physique" as const, cultivation: null, weapon: null, extra: [] };
    const start = { who: { actor: "a" }, thing: { name: "Door", durability: 3 }, tool: null, choice };
    new LocalRun(destructionWorkflow, fight.world, loaded()).open(start);
    fight.sword.settle();
    expect(idle(fight)).toEqual(["b"]);
  });

  test("is made by both sides of an exchange, in the Cut where it began", () => {
    const fight = drawn(pair());
    brawl(fight, ["a", "b"]);
    expect(idle(fight)).toEqual([]);
    fight.sword.act({ type: "close" });
    fight.sword.act({ type: "hurry" });
    expect(idle(fight)).toEqual(["a", "b"]);
  });

  test("to close in runs for the length of the Cut when it closes, and stops at contact", () => {
    const { world, sword } = drawn([wanderer("a"), goon("b")], { places: { a: 0, b: 14 } });
    const xs = [1, 2].map(() => {
      sword.act({ type: "approach", actor: "b", target: "a" });
      const before = world.token("Token.b")?.position.x;
      sword.act({ type: "close" });
      return [before, world.token("Token.b")?.position.x];
    });
    expect(xs.flat()).toEqual([1400, 500, 500, 100]);
  });
});

describe("the shots of a Cut", () => {
  function duel() {
    const fight = drawn(pair({ "parts.head.wounds": ["dire", "dire"] }));
    const shots = [shoot(fight.world, {}, [6]), shoot(fight.world, { shooter: who("b"), target: who("a") }, [6])];
    const settle = () => [...shots, fight.sword].forEach((action) => action.settle());
    const heads = () => ["a", "b"].map((actor) => sheet(fight.world, actor).body.head.length);
    const hit = (index: number) => {
      const { shooter, target } = shots[index]!.state.plan!;
      roll(shots[index]!, shooter.actor, 6);
      roll(shots[index]!, target.actor, 1);
      settle();
    };
    return { ...fight, settle, heads, hit };
  }

  test("land together when it closes, so two shooters kill each other", () => {
    const fight = duel();
    fight.hit(0);
    fight.hit(1);
    expect(fight.heads()).toEqual([2, 2]);
    fight.sword.act({ type: "close" });
    fight.settle();
    expect([fight.heads(), fight.sword.state.played.length, idle(fight)]).toEqual([[3, 3], 2, []]);
  });

  test("hold up the next Cut until the last is rolled", () => {
    const fight = duel();
    fight.hit(0);
    fight.sword.act({ type: "close" });
    fight.settle();
    expect([fight.heads(), fight.sword.state.stage]).toEqual([[2, 2], "closing"]);
    expect(fight.sword.act({ type: "say", actor: "a", text: "Ducks" })?.refused).toBe("sword.cutClosed");
    fight.hit(1);
    fight.settle();
    expect([fight.heads(), fight.sword.state.stage]).toEqual([[3, 3], "open"]);
  });

  test.each(["hurry", "sheathe"] as const)("that have hit land when the GM goes on without the rest: %s", (type) => {
    const fight = duel();
    fight.hit(0);
    fight.sword.act({ type: "close" });
    fight.sword.act({ type });
    fight.settle();
    expect([fight.heads(), idle(fight)]).toEqual([[2, 3], type === "hurry" ? ["a"] : []]);
  });

  test("do not include one on another scene", () => {
    const { world } = drawn(pair(), { places: { a: 0, b: 10 } });
    const [scene] = world.data.scenes;
    const tokens = scene!.tokens.map((token) => ({ ...token, uuid: `${token.uuid}2`, scene: "Scene.far" }));
    world.data.scenes = [scene!, { ...scene!, uuid: "Scene.far", tokens }];
    const [shooter, target] = ["a", "b"].map((actor) => ({ actor, token: `Token.${actor}2` }));
    const shot = shoot(world, { shooter, target }, [6]);
    roll(shot, "a", 6);
    roll(shot, "b", 1);
    expect(sheet(world, "b").body.head).toEqual(["dire"]);
  });
});

test("goons who have been let loose take their suggestions in that Cut's exchanges", () => {
  const fight = drawn([wanderer("a"), goon("b")]);
  const exchange = brawl(fight, ["a", "b"], [4]);
  roll(exchange, "a", 1);
  expect(getAwaitedGmCommand(createExchangeContext(exchange.state, fight.world))).toBe("accept");
  fight.sword.act({ type: "loose" });
  exchange.settle();
  expect(sheet(fight.world, "a").body.torso).toEqual(["flesh"]);
});

test("a Cut refuses a declaration past its limit, and names the limit", () => {
  const names = Array.from({ length: 201 }, (_, index) => `w${index}`);
  const fight = drawn(names.map((name) => wanderer(name)));
  const { sword } = fight;
  const answers = names.map((actor) => sword.act({ type: "say", actor, text: "Waits" }));
  expect(answers.filter(Boolean)).toEqual([{ refused: "sword.crowded", data: { limit: 200 } }]);
  expect(sword.act({ type: "say", actor: "w0", text: "Runs" })).toBeNull();
  // An attack cannot be turned away, so it is listed, and the Cut waits for it.
  brawl(fight, ["w0", "w200"]);
  sword.act({ type: "close" });
  expect([sword.state.stage, sword.state.played.length]).toEqual(["closing", 1]);
});
