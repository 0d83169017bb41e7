import * as v from "valibot";
import type { Participant, ActorRef } from "../targeting/actor-ref";
import { LIMITS } from "../limits";
import { toCharacter } from "../character/character";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { Point, GameSnapshot } from "../../engine/workflow/snapshot";
import {
  FiniteSchema,
  IdSchema,
  MetresSchema,
  PartSchema,
  SeveritySchema,
  integerSchema,
  arraySchema,
} from "../schemas";
import { getCollisionSeverity } from "../space/collision";
import { measureRoomToMove } from "../space/outline";
import { offsetAlong } from "../space/ruler";
import { findPlacedToken, pushToken, type Pushed } from "../space/tokens";
import { dot, getLength, subtract } from "../space/vectors";
import { overrideScenes } from "../space/override-scenes";
import { LONGEST_FALL } from "./falling";
import { MAX_DURABILITY, ThingSchema, refreshThing } from "./things";
import { PLANS, getNearestPart } from "../body/plans";

export const KNOCKDOWN_METRES = 2;
export const LEDGE_DEMAND = 3;

export const DropSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_FALL));

export const PushSchema = v.strictObject({
  metres: MetresSchema,
  /** In degrees clockwise from the top of the map. Without it the token stays, and the map's walls do not count. */
  bearing: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(360))),
  /** The tokens that the same push has sent ahead. */
  ahead: v.optional(arraySchema(IdSchema, LIMITS.fighters)),
  /** What stands in the way, so many metres off. Without a `thing` it never gives way. */
  obstacle: v.optional(v.strictObject({ after: MetresSchema, thing: v.optional(ThingSchema) })),
  /** A null `drop` is certain doom. */
  ledge: v.optional(v.strictObject({ after: MetresSchema, drop: v.nullable(DropSchema) })),
  /** Where a collision wounds. */
  part: PartSchema,
  down: v.boolean(),
});
export type Push = v.InferOutput<typeof PushSchema>;

export const FlightSchema = v.strictObject({
  metres: MetresSchema,
  travelled: MetresSchema,
  /** Where the token ends, if it moves. */
  position: v.nullable(v.strictObject({ x: FiniteSchema, y: FiniteSchema })),
  /** The thing that was hit, as it was, and the Durability that it loses. */
  struck: v.nullable(v.strictObject({ thing: ThingSchema, loss: integerSchema(0, MAX_DURABILITY) })),
  collision: v.nullable(v.strictObject({ part: PartSchema, severity: SeveritySchema })),
  /** Only if the push reaches it. */
  ledge: v.nullable(v.strictObject({ drop: v.nullable(DropSchema) })),
  down: v.boolean(),
});
/** How a Knockback goes, up to the ledge. */
export type Flight = v.InferOutput<typeof FlightSchema>;

function getDirection(bearing: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return { x: Math.round(Math.sin(angle) * 1e9) / 1e9, y: Math.round(-Math.cos(angle) * 1e9) / 1e9 };
}

/** The order in which to push several along one bearing, so that each has left before the next arrives. */
export function sortForemostFirst(party: readonly ActorRef[], bearing: number, world: GameSnapshot): ActorRef[] {
  const ahead = ({ token }: ActorRef): number => {
    const place = findPlacedToken(world, token);
    return place ? dot(place.outline.centre, getDirection(bearing)) : 0;
  };
  return party.toSorted((a, b) => ahead(b) - ahead(a));
}

/**
 * Pushes the token. A wall within a space of `named` metres is the obstacle that the table named, and is left to it.
 */
export function pushOnMap(
  world: GameSnapshot,
  token: string,
  bearing: number,
  metres: number,
  named?: number,
): Pushed | null {
  const place = findPlacedToken(world, token);
  if (!place) return null;
  const direction = getDirection(bearing);
  const { outline, scene } = place;
  const isNamed = (wall: (typeof scene.walls)[number]): boolean =>
    named !== undefined &&
    Math.abs(measureRoomToMove(outline, direction, [wall]) - getLength(offsetAlong(direction, named, scene.grid))) <
      scene.grid.size;
  const opened = overrideScenes(world, (each) => ({ ...each, walls: each.walls.filter((wall) => !isNamed(wall)) }));
  return pushToken(opened, token, subtract(outline.centre, direction), metres);
}

function validatePush({ metres, obstacle, ledge, down }: Push): Rejection | null {
  if (metres === 0) return reject("hazard.noPush");
  if (down && metres < KNOCKDOWN_METRES) return reject("hazard.tooWeakToFell", { metres: KNOCKDOWN_METRES });
  const after = Math.max(obstacle?.after ?? 0, ledge?.after ?? 0);
  return after > metres ? reject("hazard.beyondPush", { after, metres }) : null;
}

/** What the push meets, in order: whatever does not give way ends it, and so does a ledge. */
export function planFlight(push: Push, who: Participant, world: GameSnapshot): Flight | Rejection {
  const why = validatePush(push);
  if (why) return why;
  const { metres, bearing, obstacle, ledge, down } = push;
  const plan = toCharacter(world.actor(who.actor))?.plan ?? PLANS.humanoid;
  const { id: part, role } = getNearestPart(plan, push.part);
  const thing = obstacle?.thing && refreshThing(obstacle.thing, world);
  const loss = Math.min(Math.floor(obstacle?.after ?? 0), thing?.durability ?? 0);
  const stopAt = obstacle && (!thing || loss < thing.durability) ? obstacle.after : Infinity;
  const wish = Math.min(metres, stopAt, ledge?.after ?? Infinity);
  const mapped =
    who.token && bearing !== undefined ? pushOnMap(world, who.token, bearing, wish, obstacle?.after) : null;
  const travelled = mapped && mapped.metres < wish - 0.01 ? mapped.metres : wish;
  // Another body stops the push short, but is no solid pane.
  const collides = travelled === stopAt || (mapped?.hitWall ?? false);
  const severity = getCollisionSeverity(travelled);
  if (collides && role === "head" && severity === "flesh") return reject("hazard.headTooNear", { metres: travelled });
  return {
    metres,
    travelled,
    position: mapped?.position ?? null,
    struck: thing && obstacle.after <= travelled ? { thing, loss } : null,
    collision: collides ? { part, severity } : null,
    ledge: ledge && !collides && ledge.after <= travelled ? { drop: ledge.drop } : null,
    down,
  };
}
