/** The way from one token to another, round walls and standing bodies. */
import type { GameSnapshot, Point } from "../../engine/workflow/snapshot";
import { isBlocking, isFallen } from "./bodies";
import { findPath } from "./find-path";
import { findObstruction, listPlacedTokens } from "./obstruction";
import { areLevel, areOverlapping, areTouching, shiftOutline } from "./outline";
import { metresAlong } from "./ruler";
import { measureEdgeMetres, pushToken, type PlacedToken } from "./tokens";
import { ORIGIN, add, getLength, subtract } from "./vectors";

export interface Approach {
  /** Where the runner's token ends. */
  position: Point;
  /** They can get no nearer, and are not at the target. */
  isBlocked: boolean;
  /** Nothing but distance keeps them from the target. */
  isWayOpen: boolean;
}

function runStraight(
  world: GameSnapshot,
  [runner, target]: readonly [PlacedToken, PlacedToken],
  metres: number,
): Approach {
  const { centre } = runner.outline;
  const { grid } = runner.scene;
  const behind = add(centre, subtract(centre, target.outline.centre));
  const { position = runner.token.position, metres: run = 0 } =
    pushToken(world, runner.token.uuid, behind, metres) ?? {};
  const end = shiftOutline(runner.outline, subtract(position, runner.token.position));
  const hasArrived = measureEdgeMetres(end, target.outline, grid) === 0;
  return { position, isBlocked: run === 0 && !hasArrived, isWayOpen: hasArrived || run > metres - 0.01 };
}

/** How far a runner gets toward a target with so many metres to spend: straight if that is clear, or else round. */
export function planApproach(world: GameSnapshot, pair: readonly [PlacedToken, PlacedToken], metres: number): Approach {
  const [runner, target] = pair;
  const { token, scene, outline } = runner;
  const straight = findObstruction(world, pair, { reach: 0 }) ? null : runStraight(world, pair, metres);
  if (straight?.isWayOpen) return straight;

  const others = listPlacedTokens(scene).filter(
    (other) => ![token.uuid, target.token.uuid].includes(other.token.uuid) && areLevel(outline, other.outline),
  );
  const isAmong = (some: readonly PlacedToken[], offset: Point): boolean =>
    some.some((other) => areOverlapping(shiftOutline(outline, offset), other.outline, scene.grid));
  const standing = others.filter((other) => isBlocking(world, other.token));
  const path = findPath(
    scene,
    [outline, target.outline],
    standing.map((other) => other.outline),
  );
  if (path.length === 0) return { position: token.position, isBlocked: true, isWayOpen: false };

  const stop = path.findIndex((offset) => isAmong([...standing, target], offset));
  const free = stop < 0 ? path : path.slice(0, stop);
  let spent = 0;
  const walked = free.filter((offset, index) => {
    spent += metresAlong(subtract(offset, free[index - 1] ?? ORIGIN), scene.grid);
    return spent <= metres + 0.01;
  });
  // A runner passes a hidden token, but does not stop on it.
  const upright = others.filter((other) => !isFallen(world, other.token));
  const end = walked.findLast((offset) => !isAmong(upright, offset)) ?? ORIGIN;
  const last = shiftOutline(outline, free.at(-1) ?? ORIGIN);
  const { x, y } = add(token.position, end);
  return {
    position: world.rules.moveTokens ? { x: Math.round(x), y: Math.round(y) } : token.position,
    isBlocked: getLength(end) === 0,
    isWayOpen: areTouching(last, target.outline, scene.grid) && areLevel(last, target.outline),
  };
}
