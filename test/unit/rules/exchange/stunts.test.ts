import { expect, test } from "vitest";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { allowStunt } from "../../../../src/rules/exchange/stunts";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { apart, fight, hero, sword } from "./fight";

const FACE = { type: "wound", part: "head", severity: "dire" };
const stunt = (result?) => ({ type: "other", text: "Into the lamp", target: 1, ...(result && { result }) }) as const;

/** The first has a Minor Strike, and spends it on a stunt. */
function tryStunt(result?, foeFaces = [1], start = {}) {
  const foe = hero("b", {}, sword({ "durability.value": 3, "durability.max": 3 }));
  return fight(
    [
      [hero("a"), 4],
      [foe, ...foeFaces],
    ],
    start,
  ).selects({ 0: [stunt(result)] });
}
const rule = (game, result) => game.does({ type: "rule", index: 0, ruling: { result } });
const allow = (game, options?) => game.does(allowStunt(game.play.declarations[0], options));

test("a proposed Wound waits for the GM, and lands when allowed", () => {
  const game = tryStunt(FACE);
  expect([game.askedOfGm, game.wounds("b")]).toEqual(["rule", {}]);
  expect(allow(game).wounds("b")).toEqual({ head: "D" });
});

test("a passive art that worsens Empty Hand is named for a punch, and not for a stunt", () => {
  const then = [{ type: "severity", wielding: "emptyHand", severity: "dire" }];
  const spend = (option) =>
    fight([
      [hero("a", {}, createItemSnapshot("technick", "palm", { then })), 4],
      [hero("b"), 1],
    ]).selects({ 0: [option] });
  const punch = spend({ type: "wound", target: 1, part: "torso" });
  expect(punch.state.plays[0].outcome!.arts).toMatchObject([{ name: "palm", key: "inForce" }]);
  const slam = allow(spend(stunt(FACE)));
  expect([slam.wounds("b"), slam.state.plays[0].outcome!.arts]).toEqual([{ head: "D" }, undefined]);
});

test("a stunt that proposes nothing waits for nobody", () => {
  expect(tryStunt().state.phase).toBe("aftermath");
});

test.each([
  [null, (foe) => foe.weapons[0].system.readied],
  [{ type: "condition", id: "stunned" }, (foe) => foe.system.conditions.stunned],
  [{ type: "disarm" }, (foe) => !foe.weapons[0].system.readied],
  [{ type: "damage", amount: 1 }, (foe) => foe.weapons[0].system.durability.value === 2],
])("the GM may rule it as %j instead", (result, holds) => {
  const game = rule(tryStunt(FACE), result);
  expect([game.state.phase, game.wounds("b"), holds(game.sheet("b"))]).toEqual(["aftermath", {}, true]);
});

test.each([FACE, { type: "condition", id: "stunned" }, { type: "disarm" }])("undo takes back %j", (result) => {
  const game = tryStunt(result);
  const before = game.sheet("b");
  expect(allow(game).sheet("b")).not.toEqual(before);
  const { changes } = reverseChanges(game.changes, game.world);
  for (const { uuid, path, after } of changes) game.world.write(uuid, path, after);
  expect(game.sheet("b")).toEqual(before);
});

test("a Knockback opens the gap", () => {
  expect(allow(tryStunt({ type: "knockback", metres: 2 }, [1], apart(1))).gap).toBe(3);
});

test("a Countered stunt does nothing, and the GM is not asked", () => {
  const game = tryStunt(FACE, [5]).does({ type: "counter", seat: 1, index: 0, with: "major" });
  expect([game.askedOfGm, game.results[0], game.wounds("b")]).toEqual([null, "countered", {}]);
});

test("whoever has passed is asked again when the GM changes the harm, and not when they allow it", () => {
  const changed = rule(tryStunt({ type: "disarm" }, [5]).passes(), FACE);
  expect([changed.waiting, changed.wounds("b")]).toEqual([["b flurry"], {}]);
  expect(allow(tryStunt(FACE, [5]).passes()).wounds("b")).toEqual({ head: "D" });
});

test("a stunt needs reach, unless the GM waives it", () => {
  expect(allow(tryStunt(FACE, [1], apart(5))).results).toEqual(["exchange.outOfReach"]);
  expect(allow(tryStunt(FACE, [1], apart(5)), { waivesReach: true }).wounds("b")).toEqual({ head: "D" });
});
