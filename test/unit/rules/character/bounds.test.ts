import { expect, test } from "vitest";
import { keepInBounds } from "../../../../src/rules/character/bounds";
import { reject } from "../../../../src/engine/workflow/workflow";

const type = (system: object, path: string, value: number) =>
  keepInBounds({ system }, { path: `system.${path}`, value, label: "Field" });

test.each(["ammo", "durability", "hp", "motes"])("%s cannot be typed above its maximum", (gauge) => {
  const system = { [gauge]: { value: 2, max: 6 } };
  expect(type(system, `${gauge}.value`, 12)).toEqual(reject("numberTooHigh", { label: "Field", typed: "12", max: 6 }));
  expect(type(system, `${gauge}.value`, 6)).toEqual({ [`system.${gauge}.value`]: 6 });
});

test.each([
  ["a first Durability is full", 0, 0, 3, 3],
  ["a whole thing stays whole", 3, 3, 5, 5],
  ["a worn thing stays worn", 1, 3, 5, undefined],
  ["a Broken thing stays Broken", 0, 3, 5, undefined],
  ["no more is left than the maximum", 4, 5, 2, 2],
])("%s", (_title, value, max, typed, left) => {
  expect(type({ durability: { value, max } }, "durability.max", typed)).toEqual({
    "system.durability.max": typed,
    "system.durability.value": left,
  });
});

test("a change of capacity neither makes nor loses rounds", () => {
  const system = { ammo: { value: 6, max: 6, reserve: 1 } };
  expect(type(system, "ammo.max", 8)).toEqual({ "system.ammo.max": 8 });
  expect(type(system, "ammo.max", 2)).toEqual({
    "system.ammo.max": 2,
    "system.ammo.value": 2,
    "system.ammo.reserve": 5,
  });
});

test("the maximum range is never below the optimal", () => {
  const system = { range: { optimal: 30, max: 60 } };
  expect(type(system, "range.max", 10)).toEqual(reject("numberTooLow", { label: "Field", typed: "10", min: 30 }));
  expect(type(system, "range.optimal", 80)).toEqual({ "system.range.optimal": 80, "system.range.max": 80 });
});
