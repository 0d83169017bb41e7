import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import type { SceneSnapshot } from "../../../../src/engine/workflow/snapshot";
import { measureGap, walk } from "../../../../src/rules/space/positions";
import {
  DistanceSourceSchema,
  type DistanceSource,
  type Step,
  type Tether,
} from "../../../../src/rules/space/distance-source";
import { getOutline, measureSeparation } from "../../../../src/rules/space/outline";
import { measureMetresBetween, pushToken, rangeBetween } from "../../../../src/rules/space/tokens";
import { getMetresPerUnit } from "../../../../src/rules/space/units";
import { SHAPES, sceneOf, tokenAt } from "./maps";

const FEET = { distance: 5, units: "ft" };
const at = (name: string, i: number, j = 0, spaces = 1) => tokenAt("square", name, i, j, spaces);

function arena(scene: SceneSnapshot, seats = ["a", "b"], tethers: Tether[] = []) {
  const world = new MemoryWorld({ scenes: [scene] });
  const tokens = seats.map((name) => `Token.${name}`);
  const field = { ground: { by: "tokens", drifts: [] } as DistanceSource, world, tokens, tethers };
  return {
    world,
    field,
    gap: (steps: Step[] = []) => measureGap(field, 0, 1, steps),
    where: (name: string) => world.token(`Token.${name}`)!.position,
    take(...steps: Step[]) {
      const walked = walk(field, steps);
      field.ground = v.parse(DistanceSourceSchema, walked.ground);
      for (const { token, position } of walked.positions) world.write(token, "position", position);
      return walked;
    },
  };
}

const move = (seat: number, metres: number, toward = 1 - seat): Step => ({ seat, toward, metres });
const shove = (seat: number, metres: number): Step => ({ ...move(seat, -metres), forced: true });

describe("measuring", () => {
  test.each([
    ["ft", 0.3],
    [" Feet ", 0.3],
    ["ft.", 0.3],
    ["'", 0.3],
    ["yds", 0.9],
    ["Kilometres", 1000],
    ["km", 1000],
    ["miles", 1600],
    ["cm", 0.01],
    ["meters", 1],
    ["", 1],
    ["paces", 1],
  ])("a unit of '%s' is %d m", (units, metres) => expect(getMetresPerUnit(units)).toBe(metres));

  test.each(SHAPES)("%s: adjacent tokens touch, and one empty 5 ft space makes 3 m", (shape) => {
    const gap = (i: number, j: number) =>
      arena(sceneOf([tokenAt(shape, "a", 4, 4), tokenAt(shape, "b", 4 + i, 4 + j)], { shape, ...FEET })).gap();
    expect([gap(1, 0), gap(-1, 0), gap(0, 1), gap(0, -1), gap(1, -1), gap(-1, 1)]).toEqual([0, 0, 0, 0, 0, 0]);
    expect([gap(2, 0), gap(0, 2), gap(0, -3)]).toEqual([3, 3, 4.5]);
    expect(gap(1, 1)).toBe(shape.startsWith("hex") ? 3 : 0);
  });

  test.each([
    ["equidistant", 4],
    ["exact", 5.24],
    ["approximate", 5.5],
    ["rectilinear", 7],
    ["alternating1", 5],
    ["alternating2", 6],
  ] as const)("with %s diagonals, four squares along and three down are %d m", (diagonals, metres) => {
    expect(arena(sceneOf([at("a", 0), at("b", 4, 3)], { diagonals })).gap()).toBe(metres);
  });

  test("a shot at a neighbour has the ruler's range", () => {
    const { world } = arena(sceneOf([at("a", 0), at("b", 1)], FEET));
    expect(rangeBetween(world, "Token.a", "Token.b")).toBe(1.5);
  });

  test("big and tiny tokens are measured from their nearest spaces", () => {
    expect(arena(sceneOf([at("a", 0, 0, 3), at("b", 3, 3)])).gap()).toBe(0);
    expect(arena(sceneOf([at("a", 0, 0, 3), at("b", 6, 7)])).gap()).toBe(5);
    expect(arena(sceneOf([at("a", 0, 0, 0.5), at("b", 1)])).gap()).toBe(0);
  });

  test.each(["hexRows", "hexColumns"] as const)("%s: all twelve hexes around a token of seven touch it", (shape) => {
    // The big token's box starts one row and one space before its middle hex, which is (4, 4).
    const big = tokenAt(shape, "a", 3.5, 3, 3);
    for (let i = -3; i <= 3; i++) {
      for (let j = -3; j <= 3; j++) {
        const ring = Math.max(Math.abs(i), Math.abs(j), Math.abs(i + j));
        const gap = arena(sceneOf([big, tokenAt(shape, "b", 4 + i, 4 + j)], { shape, ...FEET })).gap();
        if (ring <= 2) expect(gap).toBe(0);
        else expect(gap).toBeGreaterThan(1);
      }
    }
  });

  test("the gap to a fighter with no token, or on another scene, is unknown", () => {
    const { world, gap, take } = arena(sceneOf([at("a", 0)]));
    expect(gap()).toBeNull();
    world.data.scenes.push({ ...sceneOf([{ ...at("b", 3), scene: "Scene.b" }]), uuid: "Scene.b" });
    expect([gap(), gap([move(0, 1)]), measureMetresBetween(world, "Token.a", "Token.b")]).toEqual([null, null, null]);
    expect(take(move(0, 1)).positions).toEqual([]);
  });

  test("the table's gap changes pair by pair", () => {
    const { field, gap, take } = arena(sceneOf([]), ["a", "b", "c"]);
    field.ground = { by: "table", gap: 3, pairs: {} };
    take(move(0, 2), move(1, -1));
    expect([gap(), measureGap(field, 0, 2), gap([move(0, 3)])]).toEqual([2, 3, 0]);
  });
});

describe("moving", () => {
  test("a move shorter than a square counts, and the token follows once a square is full", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 3)], FEET));
    take(move(0, 1));
    expect([gap(), where("a").x]).toEqual([3.5, 0]);
    take(move(0, 1));
    expect([gap(), where("a").x]).toEqual([2.5, 100]);
    take(move(0, 2));
    expect([gap(), where("a").x]).toEqual([0, 200]);
  });

  test.each(SHAPES)("%s: a token moves by whole spaces", (shape) => {
    const { gap, take, where } = arena(sceneOf([tokenAt(shape, "a", 0), tokenAt(shape, "b", 0, 5)], { shape }));
    take(move(0, 2));
    expect([gap(), where("a")]).toEqual([3, tokenAt(shape, "a", 0, 2).position]);
  });

  test("two who rush each other meet, and one takes the square between them", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 4)]));
    take(move(0, 3), move(1, 3));
    expect([gap(), where("a").x, where("b").x]).toEqual([0, 200, 300]);
  });

  test.each(SHAPES)("%s: two who meet inside the space between them end with their tokens touching", (shape) => {
    const { world, gap, take } = arena(sceneOf([tokenAt(shape, "a", 0), tokenAt(shape, "b", 2)], { shape }));
    take(move(0, 1), move(1, 1));
    expect([gap(), measureMetresBetween(world, "Token.a", "Token.b")]).toEqual([0, 0]);
    take(move(1, -1));
    expect([gap(), measureMetresBetween(world, "Token.a", "Token.b")]).toEqual([2, 2]);
  });

  test("a metre closed along a diagonal is a metre less on the ruler", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 5, 5)]));
    take(move(0, 2));
    expect([gap(), where("a")]).toEqual([3, { x: 200, y: 200 }]);
  });

  test("the scene's edge stops a push, and is no wall to collide with", () => {
    const corners = [
      { x: 0, y: 0 },
      { x: 300, y: 300 },
    ] as const;
    const { world, take, where } = arena({ ...sceneOf([at("a", 0), at("b", 1)]), bounds: [corners] });
    expect(pushToken(world, "Token.b", { x: 0, y: 50 }, 9)).toEqual({
      position: { x: 200, y: 0 },
      metres: 1,
      hitWall: false,
    });
    expect(take(shove(1, 2))).toMatchObject({ collisions: [], shares: { 1: 0.5 } });
    expect(where("b").x).toBe(200);
  });

  test("a pursuer follows into the room that a retreat leaves", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 1)]));
    take(move(0, 3), move(1, -2));
    expect([gap(), where("a").x, where("b").x]).toEqual([0, 200, 300]);
  });

  test("a wall stops a move, and makes a forced one a collision", () => {
    const scene = sceneOf([at("a", 0), at("b", 1)], {}, [[500, -200, 500, 200]]);
    expect(arena(scene).take(move(1, -4)).collisions).toEqual([]);
    expect(arena(scene).take(shove(1, 3)).collisions).toEqual([]);
    const { take, where } = arena(scene);
    expect(take(shove(1, 6)).collisions).toEqual([{ seat: 1, metres: 3 }]);
    expect(where("b").x).toBe(400);
    expect(take(shove(1, 1)).collisions).toEqual([{ seat: 1, metres: 0 }]);
  });

  test("a bystander in the way stops a move, and one beside a diagonal does not", () => {
    const blocked = arena(sceneOf([at("a", 0), at("b", 5), at("c", 2)]));
    blocked.take(move(0, 3));
    expect([blocked.gap(), blocked.where("a").x]).toEqual([4, 100]);
    const past = arena(sceneOf([at("a", 0), at("b", 2, 2), at("c", 1, 0), at("d", 0, 1)]));
    past.take(move(0, 2));
    expect([past.gap(), past.where("a")]).toEqual([0, { x: 100, y: 100 }]);
  });

  test("a hidden token stops nobody, but is not stood on", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 5), { ...at("c", 2), hidden: true }]));
    take(move(0, 2));
    expect([gap(), where("a").x]).toEqual([3, 100]);
  });

  test("a hold keeps two within 1 m, and lets them move together", () => {
    const { gap, take, where } = arena(sceneOf([at("a", 0), at("b", 1)]), ["a", "b"], [[0, 1]]);
    take(shove(1, 3));
    expect([gap(), where("b").x]).toEqual([0, 100]);
    take(move(0, 2), move(1, -3));
    expect([where("a").x, where("b").x]).toEqual([200, 300]);
  });

  test("with the setting off it is all drift, which dragging the token ends", () => {
    const { world, gap, take } = arena(sceneOf([at("a", 0), at("b", 6)]));
    world.data.rules = { ...world.rules, moveTokens: false };
    expect(take(move(0, 3)).positions).toEqual([]);
    expect(gap()).toBe(3);
    world.write("Token.a", "position", { x: 100, y: 0 });
    expect(gap()).toBe(5);
  });

  test("two tokens on one square can part", () => {
    const { gap, take } = arena(sceneOf([at("a", 2), at("b", 2)]));
    take(move(0, -2));
    expect(gap()).toBe(2);
  });

  test("a push goes straight away from a point, until a wall", () => {
    const { world } = arena(sceneOf([at("a", 1)], FEET, [[400, -200, 400, 200]]));
    const push = (metres: number) => pushToken(world, "Token.a", { x: 0, y: 50 }, metres);
    expect(push(2)).toEqual({ position: { x: 200, y: 0 }, metres: 2, hitWall: false });
    expect(push(9)).toEqual({ position: { x: 300, y: 0 }, metres: 3, hitWall: true });
    expect(pushToken(world, "Token.gone", { x: 0, y: 0 }, 2)).toBeNull();
  });
});

describe("any brawl", () => {
  const NAMES = ["a", "b", "c", "d"];
  const WALL = 395;
  const space = fc.tuple(fc.nat(6), fc.nat(4));
  const step = fc.record({ seat: fc.nat(3), toward: fc.nat(3), metres: fc.integer({ min: -6, max: 3 }) });
  const brawl = fc.record({
    shape: fc.constantFrom(...SHAPES),
    distance: fc.constantFrom(1, 1.5, 2),
    spaces: fc.uniqueArray(space, { minLength: 6, maxLength: 6, selector: String }),
    ranks: fc.array(fc.array(step, { maxLength: 6 }), { minLength: 1, maxLength: 3 }),
  });
  const check = (holds: (scene: SceneSnapshot, ranks: Step[][]) => void) =>
    fc.assert(
      fc.property(brawl, ({ shape, distance, spaces, ranks }) => {
        const tokens = spaces.map(([i, j], index) => tokenAt(shape, "abcdef"[index]!, i, j));
        holds(sceneOf(tokens, { shape, distance }, [[WALL, -9000, WALL, 9000]]), ranks);
      }),
      { seed: 108, numRuns: 250 },
    );

  test("nobody is stacked or crosses a wall", () =>
    check((scene, ranks) => {
      const { world, take } = arena(scene, NAMES);
      const outlines = () => world.data.scenes[0]!.tokens.map((token) => getOutline(token, scene.grid));
      const sides = () => outlines().map(({ centre }) => centre.x < WALL);
      const before = sides();
      for (const steps of ranks) take(...steps);
      expect(sides()).toEqual(before);
      const all = outlines();
      for (const a of all) for (const b of all) if (a !== b) expect(measureSeparation(a, b)).toBeGreaterThan(-2);
    }));

  test("the order of the seats never matters", () =>
    check((scene, ranks) => {
      const [forward, backward] = [arena(scene, NAMES), arena(scene, [...NAMES].reverse())];
      for (const steps of ranks) {
        forward.take(...steps);
        backward.take(...steps.map((step) => ({ ...step, seat: 3 - step.seat, toward: 3 - step.toward })));
      }
      expect(backward.world.data.scenes).toEqual(forward.world.data.scenes);
      expect(measureGap(backward.field, 3, 2)).toBe(forward.gap());
    }));

  test("the gap foreseen is the gap that follows", () =>
    check((scene, ranks) => {
      const { gap, take } = arena(scene, NAMES);
      for (const steps of ranks) {
        const foreseen = gap(steps)!;
        take(...steps);
        expect(Math.abs(gap()! - foreseen)).toBeLessThan(0.035);
      }
    }));
});
