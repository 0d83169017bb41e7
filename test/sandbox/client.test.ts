import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as fields from "../../tools/sandbox/client/data/fields";
import { DataModel } from "../../tools/sandbox/client/data/model";
import { ForcedReplacement } from "../../tools/sandbox/client/data/operators";
import { Roll } from "../../tools/sandbox/client/dice/roll";
import { fixedFaces } from "../../tools/sandbox/client/dice/terms";
import { HexagonalGrid } from "../../tools/sandbox/client/grid/hexagonal";
import { SquareGrid } from "../../tools/sandbox/client/grid/square";

describe("dice", () => {
  test.each([
    ["2 + 3 * -2 - 1", [], -5],
    ["floor((1d6 + 2) / 2)", [5], 3],
    ["4d6kh3[might]", [1, 6, 4, 4], 14],
    ["5d6cs>=4", [1, 4, 6, 3, 5], 3],
    ["2d6kl1cs>=4", [6, 3], 0],
    ["0d6", [], 0],
  ])("%s with faces %j is %i, and survives JSON", async (formula, faces, total) => {
    fixedFaces.push(...faces);
    const roll = await new Roll(formula).evaluate();
    expect(roll.total).toBe(total);
    expect(Roll.fromJSON(JSON.stringify(roll))).toEqual(roll);
  });

  test("a formula that cannot be read says where", () => {
    expect(() => new Roll("2d6 + ?")).toThrow('cannot be read at "?"');
  });
});

describe("grids", () => {
  const config = { size: 100, distance: 2, units: "m", diagonals: 0 };

  test.each([
    [0, 8],
    [2, 11],
    [3, 14],
    [4, 10],
    [5, 12],
  ])("under diagonal rule %i, 3 by 4 squares is %i m", (diagonals, distance) => {
    const grid = new SquareGrid({ ...config, type: 1, diagonals });
    expect(
      grid.measurePath([
        { i: 0, j: 0 },
        { i: 3, j: 4 },
      ]),
    ).toMatchObject({ distance, spaces: 4, euclidean: 10 });
  });

  test("any point is in a hexagon with six neighbours, each one space away", () => {
    const coordinate = fc.integer({ min: -900, max: 900 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 5 }), coordinate, coordinate, (type, x, y) => {
        const grid = new HexagonalGrid({ ...config, type });
        const centre = grid.getCenterPoint({ x, y });
        expect(Math.hypot(centre.x - x, centre.y - y)).toBeLessThan(100 / Math.sqrt(3) + 1e-6);
        const steps = grid.getAdjacentOffsets(centre).map((offset) => grid.measurePath([centre, offset]).distance);
        expect(steps).toEqual(Array(6).fill(expect.closeTo(2)));
      }),
    );
  });
});

describe("updates", () => {
  class Model extends DataModel {
    static override defineSchema() {
      return { list: new fields.ArrayField(new fields.NumberField()), map: new fields.ObjectField() };
    }
  }

  test.each([
    ["objects merge", { "map.b": 2 }, { list: [1, 2], map: { a: 1, b: 2 } }],
    ["dotted keys expand at any depth", { map: { "Actor.x": 2 } }, { list: [1, 2], map: { a: 1, Actor: { x: 2 } } }],
    ["a replacement drops the old keys", { map: new ForcedReplacement({ b: 2 }) }, { list: [1, 2], map: { b: 2 } }],
    ["an array is replaced whole, even by index", { "list.0": 7 }, { list: [7], map: { a: 1 } }],
  ])("%s", (_name, changes, expected) => {
    const model = new Model({ list: [1, 2], map: { a: 1 } });
    model.updateSource(changes);
    expect(model.toObject()).toEqual(expected);
  });
});
