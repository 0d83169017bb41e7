/** A spell's range, area and duration. */
import {
  type GameSnapshot,
  reject,
  type Rejection,
  findZone,
  type Aim,
  type Extent,
  metresAlong,
  findPlacedToken,
  type ActorRef,
} from "../../../api/toolkit/rules";
import { METRES_PER_FOOT, measureFeetBetween, toFeet } from "./distance";
import { findFighter, type Fighter, type Spell } from "./fighter";
import { tracksMovement } from "./settings";

/** In feet and rounds, at the caster's level. */
export interface SpellMeasures {
  range: number;
  /** The caster may choose less. */
  radius: number;
  rounds: number;
}

export interface Casting {
  who: ActorRef;
  targets?: ActorRef[];
  /** The centre of an area that is placed on the map. It then decides who is caught. */
  aim?: Aim;
  radius?: number;
  /** The distance, if it is not that on the map. */
  feet?: number;
}

export function getSpellMeasures(caster: Fighter, { system }: Spell): SpellMeasures {
  const scale = ({ base, perLevel }: Spell["system"]["reach"]): number => base + perLevel * caster.system.level;
  return { range: scale(system.reach), radius: scale(system.radius), rounds: scale(system.rounds) };
}

export function createSpellExtent(radiusInFeet: number): Extent {
  return { shape: "circle", radius: radiusInFeet * METRES_PER_FOOT, fringe: 0 };
}

/** Friends and the caster too. Walls shelter, as they do from a Blast. */
export function listCaughtFighters(aim: Aim, radiusInFeet: number, world: GameSnapshot): ActorRef[] {
  const scene = world.scene(aim.scene);
  if (!scene) return [];
  const caught = new Map<string, ActorRef>();
  for (const token of scene.tokens) {
    const fighter = findFighter(world, token.actor);
    if (!fighter || !findZone(aim, createSpellExtent(radiusInFeet), scene, token)) continue;
    caught.set(fighter.uuid, { actor: fighter.uuid, token: token.uuid });
  }
  return [...caught.values()];
}

/** To the centre of the area; or else to the furthest target, less the radius that may reach them. */
export function measureCastingFeet(casting: Casting, radius: number, world: GameSnapshot): number | null {
  const { who, aim, targets = [] } = casting;
  if (!aim) {
    const distances = targets.flatMap(({ token }) => measureFeetBetween(world, who.token, token) ?? []);
    return distances.length > 0 ? Math.max(0, Math.max(...distances) - radius) : null;
  }
  const caster = findPlacedToken(world, who.token);
  if (caster?.scene.uuid !== aim.scene) return null;
  const { centre, elevation = 0 } = caster.outline;
  const flat = metresAlong({ x: aim.x - centre.x, y: aim.y - centre.y }, caster.scene.grid);
  return toFeet(Math.hypot(flat, elevation - (aim.elevation ?? 0)));
}

/** Those whom a casting touches, if it is within the spell's range and area. */
export function findSpellTargets(casting: Casting, limits: SpellMeasures, world: GameSnapshot): ActorRef[] | Rejection {
  const { aim, radius = limits.radius, targets = [] } = casting;
  if (radius > limits.radius) return reject("bhakashal.tooWide", { radius, most: limits.radius });
  const measured = tracksMovement(world) ? measureCastingFeet(casting, radius, world) : null;
  const feet = casting.feet ?? measured ?? 0;
  if (limits.range > 0 && feet > limits.range) return reject("bhakashal.outOfReach", { feet, reach: limits.range });
  return aim && radius > 0 ? listCaughtFighters(aim, radius, world) : targets;
}
