import { expect, test } from "vitest";
import { aimBlast, findZone, type Extent } from "../../../../src/rules/blast/area";
import { SHAPES, sceneOf, tokenAt } from "../space/maps";

const FROM = tokenAt("square", "from", 0);

/** A picture of the squares around the origin: `#` is the core, `+` the fringe. */
function picture(extent: Extent, toward: [number, number], walls: number[][] = []): string[] {
  const scene = sceneOf([], {}, walls);
  const aim = aimBlast(scene, extent.shape, FROM, { x: toward[0] * 100 + 50, y: toward[1] * 100 + 50 });
  const mark = (i: number, j: number) =>
    ({ core: "#", fringe: "+", out: "." })[findZone(aim, extent, scene, tokenAt("square", "t", i, j)) ?? "out"];
  return [-2, -1, 0, 1, 2].map((j) => [-1, 0, 1, 2, 3, 4, 5].map((i) => mark(i, j)).join(""));
}

test("a circle has a core and an outer band", () => {
  expect(picture({ shape: "circle", radius: 2, fringe: 1 }, [2, 0])).toEqual([
    "...+...",
    "..+#+..",
    ".+###+.",
    "..+#+..",
    "...+...",
  ]);
});

test("a cone and a line leave from their source, with the fringe at the far end", () => {
  expect(picture({ shape: "cone", radius: 4.5, fringe: 1 }, [1, 0])).toEqual([
    ".....+.",
    "...##+.",
    ".####+.",
    "...##+.",
    ".....+.",
  ]);
  expect(picture({ shape: "line", radius: 4, fringe: 1 }, [3, 0])[2]).toBe(".####+.");
  expect(picture({ shape: "line", radius: 9, fringe: 0 }, [0, -1]).join("")).toBe(".#.....".repeat(3) + ".".repeat(14));
});

test("a wall shelters those behind it", () => {
  expect(picture({ shape: "circle", radius: 2, fringe: 0 }, [2, 0], [[300, -900, 300, 900]])[2]).toBe(".###...");
});

test("a big token is caught by its nearest space", () => {
  const aim = { scene: "Scene.a", x: 50, y: 50, direction: 0 };
  const zone = (radius: number) =>
    findZone(aim, { shape: "circle", radius, fringe: 1 }, sceneOf([]), tokenAt("square", "t", 3, -1, 3));
  expect([zone(2.9), zone(3), zone(4)]).toEqual([null, "fringe", "core"]);
});

test.each(SHAPES)("%s: 3 m is two 5 ft spaces", (shape) => {
  const scene = sceneOf([], { shape, distance: 5, units: "ft" });
  const { position, width, height } = tokenAt(shape, "t", 0);
  const aim = aimBlast(scene, "circle", null, { x: position.x + width / 2, y: position.y + height / 2 });
  const zones = [1, 2, 3].map((i) =>
    findZone(aim, { shape: "circle", radius: 3, fringe: 1 }, scene, tokenAt(shape, "t", i)),
  );
  expect(zones).toEqual(["core", "fringe", null]);
});
