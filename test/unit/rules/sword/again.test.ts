import { expect, test } from "vitest";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { findLastDeclaration, buildRepeatOrder } from "../../../../src/rules/sword/orders";
import { item, loaded, wanderer } from "../morale/cast";
import { drawn } from "./fight";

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
