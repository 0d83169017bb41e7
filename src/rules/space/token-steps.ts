import type { Point } from "../../engine/workflow/snapshot";
import type { Positions, Walked } from "./positions";
import { HOLD_REACH, type Step } from "./distance-source";
import { isFallen } from "./bodies";
import { findObstruction, listPlacedTokens, type Delivery, type Obstruction } from "./obstruction";
import { snapTokensToGrid } from "./snap-to-grid";
import { travel, type Mover } from "./motion";
import { areTouching, getBearing, shiftOutline, type Outline } from "./outline";
import { metresAlong, offsetAlong } from "./ruler";
import {
  measureEdgeMetres,
  createMover,
  listObstacles,
  listTakenPlaces,
  findPlacedToken,
  type PlacedToken,
} from "./tokens";
import { getPixelsPerMetre } from "./units";
import { ORIGIN, getLength, subtract, add, multiply } from "./vectors";

/**
 * The play in a hold between neighbours, as a share of a space. With none, neither could start a move that both make.
 */
const HOLD_PLAY = 0.04;

/** A fighter with a token. */
interface Seated extends PlacedToken {
  seat: number;
  /** From the token to where the fighter really is, in pixels. */
  offset: Point;
  isFallen: boolean;
  /** The metres travelled before a wall stopped them, if one did. */
  stoppedAfter?: number;
  /** How much of their steps they took, from 0 to 1. */
  share?: number;
}

function seated({ ground, world, tokens }: Positions, seat: number): Seated | null {
  const place = findPlacedToken(world, tokens[seat]);
  if (!place) return null;
  const { x, y } = place.token.position;
  const drifts = ground.by === "tokens" ? ground.drifts : [];
  const drift = drifts.find((drift) => drift.seat === seat && drift.x === x && drift.y === y);
  const offset = drift ? multiply({ x: drift.dx, y: drift.dy }, getPixelsPerMetre(place.scene.grid)) : ORIGIN;
  return { ...place, seat, offset, isFallen: isFallen(world, place.token) };
}

/** The fighters of each scene, in an order that owes nothing to their seats. */
function byScene(field: Positions): [Seated, ...Seated[]][] {
  const all = field.tokens.flatMap((_, seat) => seated(field, seat) ?? []);
  all.sort((a, b) => (a.token.uuid < b.token.uuid ? -1 : 1));
  const scenes = new Set(all.map(({ scene }) => scene.uuid));
  return [...scenes].map((uuid) => all.filter(({ scene }) => scene.uuid === uuid) as [Seated, ...Seated[]]);
}

function bystandersOf(group: readonly [Seated, ...Seated[]]): PlacedToken["token"][] {
  return group[0].scene.tokens.filter(({ uuid }) => !group.some(({ token }) => token.uuid === uuid));
}

function takeSteps(field: Positions, group: [Seated, ...Seated[]], steps: readonly Step[]): Seated[] {
  const { scene } = group[0];
  const scale = getPixelsPerMetre(scene.grid);
  const movers = new Map<number, Mover>(
    group.map((each) => [
      each.seat,
      { ...createMover(shiftOutline(each.outline, each.offset)), isFallen: each.isFallen },
    ]),
  );
  const order = [...movers.values()];
  for (const { seat, toward, metres } of steps) {
    const [mover, other] = [movers.get(seat), movers.get(toward)];
    if (!mover || !other || mover === other) continue;
    const way = getBearing(mover.outline, other.outline);
    // Two who share one spot part along the x axis.
    const apart = { x: Math.sign(order.indexOf(other) - order.indexOf(mover)), y: 0 };
    mover.wish = add(mover.wish, offsetAlong(getLength(way) > 0 ? way : apart, metres, scene.grid));
    mover.facing.add(other);
  }
  for (const [a, b] of field.tethers) {
    const [holder, held] = [movers.get(a), movers.get(b)];
    if (!holder || !held) continue;
    holder.tied.add(held);
    held.tied.add(holder);
  }
  const standing = listObstacles(field.world, scene, bystandersOf(group), order);
  const leash = Math.max(HOLD_REACH * scale - scene.grid.size, HOLD_PLAY * scene.grid.size);
  const travels = travel([...order, ...standing], scene, leash);
  const moved = group.map((each, index) => {
    const { offset = ORIGIN, hitWall = false, share } = travels[index] ?? {};
    const stoppedAfter = hitWall ? metresAlong(offset, scene.grid) : undefined;
    return { ...each, offset: add(each.offset, offset), stoppedAfter, share };
  });
  return settleMeetings(field, group, moved);
}

function tokenSteps({ world }: Positions, group: [Seated, ...Seated[]], moved: readonly Seated[]): Point[] {
  const { scene } = group[0];
  const others = listTakenPlaces(world, scene, bystandersOf(group));
  return world.rules.moveTokens ? snapTokensToGrid(moved, others, scene) : [];
}

/**
 * Two who close on each other and meet inside a space stand where their tokens end, so later moves start from there.
 */
function settleMeetings(field: Positions, group: [Seated, ...Seated[]], moved: Seated[]): Seated[] {
  const { grid } = group[0].scene;
  const runners = group.flatMap((before, index) => {
    const after = moved[index] ?? before;
    const [from, to] = [shiftOutline(before.outline, before.offset), shiftOutline(after.outline, after.offset)];
    return getLength(subtract(after.offset, before.offset)) > 0 ? [{ index, from, to, outline: before.outline }] : [];
  });
  const meetings = runners.flatMap((a) =>
    runners.filter((b) => !areTouching(a.from, b.from, grid) && areTouching(a.to, b.to, grid)).map((b) => ({ a, b })),
  );
  if (meetings.length === 0) return moved;
  const steps = tokenSteps(field, group, moved);
  const tokenOf = ({ outline, index }: (typeof runners)[number]): Outline =>
    shiftOutline(outline, steps[index] ?? ORIGIN);
  const settled = meetings.filter(({ a, b }) => areTouching(tokenOf(a), tokenOf(b), grid)).map(({ a }) => a.index);
  return moved.map((each, index) => (settled.includes(index) ? { ...each, offset: steps[index] ?? ORIGIN } : each));
}

export function measureGapByTokens(field: Positions, a: number, b: number, steps: readonly Step[]): number | null {
  const all =
    steps.length > 0
      ? byScene(field).flatMap((group) => takeSteps(field, group, steps))
      : [seated(field, a), seated(field, b)];
  const [from, to] = [a, b].map((seat) => all.find((each) => each?.seat === seat));
  if (!from || !to || from.scene.uuid !== to.scene.uuid) return null;
  return measureEdgeMetres(from.outline, to.outline, from.scene.grid, subtract(to.offset, from.offset));
}

/** What stops an attack from one seat on another once `steps` are taken, with each fighter where they really are. */
export function findObstructionByTokens(
  field: Positions,
  [a, b]: readonly [number, number],
  steps: readonly Step[],
  delivery: Delivery,
): Obstruction | null {
  const group = byScene(field).find((each) => each.some(({ seat }) => seat === a));
  if (!group) return null;
  const fighters = (steps.length > 0 ? takeSteps(field, group, steps) : group).map((each) => ({
    ...each,
    outline: shiftOutline(each.outline, each.offset),
  }));
  const [from, to] = [a, b].map((seat) => fighters.find((each) => each.seat === seat));
  const bystanders = listPlacedTokens({ ...group[0].scene, tokens: bystandersOf(group) });
  return from && to ? findObstruction(field.world, [from, to], delivery, [...fighters, ...bystanders]) : null;
}

export function walkTokens(field: Positions, steps: readonly Step[]): Walked {
  const drifts = [];
  const walked: Omit<Walked, "ground"> = { positions: [], collisions: [], shares: {} };
  for (const group of byScene(field)) {
    const { scene } = group[0];
    const moved = takeSteps(field, group, steps);
    const followed = tokenSteps(field, group, moved);
    for (const [index, { seat, token, offset, stoppedAfter, share = 1 }] of moved.entries()) {
      const step = followed[index] ?? ORIGIN;
      const position = add(token.position, step);
      if (getLength(step) > 0) walked.positions.push({ token: token.uuid, position });
      const rest = multiply(subtract(offset, step), 1 / getPixelsPerMetre(scene.grid));
      const [dx, dy] = [toMillimetre(rest.x), toMillimetre(rest.y)];
      if (dx !== 0 || dy !== 0) drifts.push({ seat, ...position, dx, dy });
      walked.shares[seat] = share;
      const forced = steps.some((step) => step.seat === seat && step.forced);
      if (forced && stoppedAfter !== undefined) walked.collisions.push({ seat, metres: stoppedAfter });
    }
  }
  return { ...walked, ground: { by: "tokens", drifts } };
}

function toMillimetre(metres: number): number {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return Math.round(metres * 1000) / 1000 + 0;
}
