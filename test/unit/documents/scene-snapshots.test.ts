import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { snapshotScene } from "../../../src/documents/scene-snapshots";
import { CONST } from "../../../tools/sandbox/common/constants";

beforeEach(() => {
  vi.stubGlobal("game", { release: { generation: 14 } });
  vi.stubGlobal("CONST", CONST);
});
afterEach(() => void vi.unstubAllGlobals());

function scene({ type = 1, walls = [] as any[], floors = ["ground"] }) {
  const made: any = { uuid: "Scene.a", grid: { type, size: 100, distance: 5, units: "ft" }, levels: new Set(floors) };
  const rect = { x: 0, y: 0, width: 1000, height: 1000 };
  made.dimensions = { rect, sceneRect: rect };
  made.walls = walls.map(({ on, ...wall }, x) => {
    return { c: [x, 0, x, 9], move: 20, door: 0, ds: 0, includedInLevel: (id: string) => !on || on === id, ...wall };
  });
  made.tokens = floors.map((level) => ({
    uuid: `Token.${level}`,
    parent: made,
    x: 137,
    _source: { x: 200, y: 300, width: 2, height: 1, level },
    getSize: ({ width, height }: any) => ({ width: 100 * width, height: 100 * height }),
  }));
  return made;
}

const wallsOf = (view: ReturnType<typeof snapshotScene>) => view.walls.map(([{ x }]) => x);

test("walls and shut doors stop movement; open doors and walls that only block sight do not", () => {
  const walls = [{}, { move: 0 }, { door: 1 }, { door: 1, ds: 1 }, { door: 2, ds: 2 }, { door: 2, ds: 1 }, { ds: 1 }];
  expect(wallsOf(snapshotScene(scene({ walls }), null))).toEqual([0, 2, 4, 6]);
});

test("each kind of grid has its shape", () => {
  const shapes = [0, 1, 2, 3, 4, 5].map((type) => snapshotScene(scene({ type }), null).grid.shape);
  expect(shapes).toEqual(["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"]);
});

test("a token is where it is stored, not where its animation has got to", () => {
  const [token] = snapshotScene(scene({}), null).tokens;
  expect(token).toMatchObject({ scene: "Scene.a", position: { x: 200, y: 300 }, width: 200, height: 100 });
});

test("each floor of a scene with several has its own tokens and walls", () => {
  const tower = scene({ floors: ["ground", "roof"], walls: [{}, { on: "ground" }, { on: "roof" }] });
  const roof = snapshotScene(tower, "roof");
  expect([wallsOf(roof), roof.tokens]).toMatchObject([[0, 2], [{ uuid: "Token.roof", scene: roof.uuid }]]);
  expect(snapshotScene(tower, null).tokens).toHaveLength(2);
});
