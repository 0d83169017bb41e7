import { expect, test } from "vitest";
import { blastProcedure } from "../../../src/rules/blasts/blast";
import { blowProcedure } from "../../../src/rules/blows/blow";
import { LocalAction } from "../../../src/rules/procedure/local-action";
import { lastDeed, repeatOf } from "../../../src/rules/swords/orders";
import { item, loaded, wanderer } from "../aftermath/cast";
import { drawn } from "./fight";

const [a, b] = [{ actor: "a" }, { actor: "b" }];
const blast = { shape: "circle", radius: 3, fringe: 1, core: "wits", cultivation: "thewsAndSinews", demand: 1 };
const surprise = { attacker: a, target: b, weapon: null, part: "head", manner: { type: "surprise" } };
const thrown = { cause: { source: a, weapon: "bomb" }, where: [{ who: b, zone: "core" }] };

test.each([
  ["Surprise", blowProcedure, surprise, { type: "blow", start: surprise }],
  ["Blast", blastProcedure, thrown, { type: "blast", weapon: "bomb" }],
])("Again repeats a %s", (_, procedure: any, start, repeated) => {
  const { world, sword } = drawn([wanderer("a", {}, [item("weapon", "bomb", { blast })]), wanderer("b")]);
  expect(new LocalAction(procedure, world, loaded()).open(start)).toBeNull();
  sword.act({ type: "close" });
  expect(repeatOf(sword.state, lastDeed(sword.state, "a")!, world)).toEqual(repeated);
});
