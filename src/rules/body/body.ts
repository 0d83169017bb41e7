import { ARMS, LEGS, LIMBS, PARTS, type Part } from "./parts";
import {
  addWound,
  sumWounds,
  isCleaved,
  isDisabled,
  isFull,
  compareWorstFirst,
  type Severity,
  type Track,
} from "./track";

export type Body = Readonly<Record<Part, Track>>;
export type Soak = Readonly<Record<Part, number>>;

export interface Wound {
  part: Part;
  severity: Severity;
  ignoresSoak?: boolean;
}

export interface WoundedBody<W extends Wound> {
  body: Body;
  soak: Soak;
  /** The Wounds that Soak stopped, as they were passed in. */
  soaked: W[];
}

/** Wounds that land together go most severe first, to Soak and then to the track, so their order never matters. */
export function woundBody<W extends Wound>(body: Body, soak: Soak, wounds: readonly W[]): WoundedBody<W> {
  const result = { body: { ...body }, soak: { ...soak }, soaked: [] as W[] };
  for (const wound of [...wounds].sort((a, b) => compareWorstFirst(a.severity, b.severity))) {
    const { part } = wound;
    if (result.soak[part] > 0 && !wound.ignoresSoak) {
      result.soak[part] -= 1;
      result.soaked.push(wound);
    } else {
      result.body[part] = addWound(result.body[part], wound.severity);
    }
  }
  return result;
}

export function isSlain(body: Body): boolean {
  return isDisabled(body.head) || isCleaved(body.torso);
}

export function isHeadStunned(body: Body): boolean {
  return isFull(body.head) && !isDisabled(body.head);
}

export function countDisabledLegs(body: Body): number {
  return LEGS.filter((leg) => isDisabled(body[leg])).length;
}

export function hasUsableArm(body: Body): boolean {
  return ARMS.some((arm) => !isDisabled(body[arm]));
}

export function listNewlyDisabled(before: Body, after: Body): Part[] {
  return PARTS.filter((part) => isDisabled(after[part]) && !isDisabled(before[part]));
}

export function listNewlyCleaved(before: Body, after: Body): Part[] {
  return PARTS.filter((part) => isCleaved(after[part]) && !isCleaved(before[part]));
}

export function hasCleavedLimb(body: Body): boolean {
  return LIMBS.some((limb) => isCleaved(body[limb]));
}

/** The number of filled Health Levels, which is also the Demand of a Morale Check. */
export function countWounds(body: Body): number {
  return PARTS.reduce((sum, part) => sum + body[part].length, 0);
}

/** Whether this change calls for a Morale Check: a Part became Disabled, or a Head box rose to Dire or Mortal. */
export function callsForMoraleCheck(before: Body, after: Body): boolean {
  const grave = (track: Track): number => sumWounds(track.filter((wound) => wound !== "flesh"));
  return listNewlyDisabled(before, after).length > 0 || grave(after.head) > grave(before.head);
}
