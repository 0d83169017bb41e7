import { describe, expect, test } from "vitest";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { findLastDeclaration, buildRepeatOrder } from "../../../../src/rules/sword/repeat";
import { item, loaded, roll, wanderer } from "../morale/cast";
import { gun, shoot } from "../shot/range";
import { brawl, drawn } from "./fight";

type Fight = ReturnType<typeof drawn>;

const [a, b] = [{ actor: "a" }, { actor: "b" }];
const blast = { shape: "circle", radius: 3, fringe: 1, core: "wits", cultivation: "thewsAndSinews", demand: 1 };
const surprise = { attacker: a, target: b, weapon: null, part: "head", manner: { type: "surprise" } };
const thrown = { cause: { source: a, weapon: "bomb" }, where: [{ who: b, zone: "core" }] };

test.each([
  ["Surprise", unopposedWorkflow, surprise, { type: "blow", start: surprise }],
  ["Blast", blastWorkflow, thrown, { type: "blast", weapon: "bomb" }],
])("Again repeats a %s", (_, workflow: any, start, repeated) => {
  const { world, sword } = drawn([wanderer("a", {}, [item("weapon", "bomb", { blast })]), wanderer("b")]);
  expect(new LocalRun(workflow, world, loaded()).open(start)).toBeNull();
  sword.act({ type: "close" });
  expect(buildRepeatOrder(sword.state, findLastDeclaration(sword.state, "a")!, world)).toEqual(repeated);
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
    fight.sword.act({ type: "hurry" });
    expect(again(fight, "b")).toEqual({ refused: "sword.stillFighting" });
    for (const actor of ["a", "b"]) roll(exchange, actor, 1);
    expect(again(fight, "b")).toMatchObject({ start: { fighters: [{ actor: "b" }, { actor: "a" }] } });
    fight.world.write("a", "system.conditions.givenUp", true);
    expect(again(fight, "b")).toEqual({ refused: "sword.nobodyLeft" });
  });
});
