import { sumBy } from "es-toolkit";
import { findPart, isLimb, listParts, type BodyPlan, type Part, type Role } from "./parts";
import {
  HEALTH_LEVELS,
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

/** A plan and the Wounds on it. A `Character` is one. */
export interface Anatomy {
  plan: BodyPlan;
  body: Body;
}

export interface Wound {
  part: Part;
  severity: Severity;
  ignoresSoak?: boolean;
}

export interface WoundedBody<W extends Wound> extends Anatomy {
  soak: Soak;
  /** The Wounds that Soak stopped, as they were passed in. */
  soaked: W[];
}

export function getTrack({ body }: Pick<Anatomy, "body">, part: Part): Track {
  return body[part] ?? [];
}

export function getLevels(plan: BodyPlan, part: Part): number {
  return findPart(plan, part)?.levels ?? HEALTH_LEVELS;
}

export function isPartDisabled(anatomy: Anatomy, part: Part): boolean {
  return isDisabled(getTrack(anatomy, part), getLevels(anatomy.plan, part));
}

export function isPartCleaved(anatomy: Anatomy, part: Part): boolean {
  return isCleaved(getTrack(anatomy, part), getLevels(anatomy.plan, part));
}

/** Wounds that land together go most severe first, to Soak and then to the track, so their order never matters. */
export function woundBody<W extends Wound>({ plan, body }: Anatomy, soak: Soak, wounds: readonly W[]): WoundedBody<W> {
  const result = { plan, body: { ...body }, soak: { ...soak }, soaked: [] as W[] };
  for (const wound of [...wounds].sort((a, b) => compareWorstFirst(a.severity, b.severity))) {
    const { part } = wound;
    const points = result.soak[part] ?? 0;
    if (points > 0 && !wound.ignoresSoak) {
      result.soak[part] = points - 1;
      result.soaked.push(wound);
    } else {
      result.body[part] = addWound(getTrack(result, part), wound.severity, getLevels(plan, part));
    }
  }
  return result;
}

/** A body with no vital Part dies when every Part is Disabled. */
export function isSlain(anatomy: Anatomy): boolean {
  const { plan } = anatomy;
  if (!plan.some(({ vital }) => vital)) return plan.every(({ id }) => isPartDisabled(anatomy, id));
  return plan.some(
    ({ id, role, levels, vital }) => vital && (role === "head" ? isDisabled : isCleaved)(getTrack(anatomy, id), levels),
  );
}

/** A head is full, and that has not killed. */
export function isHeadStunned(anatomy: Anatomy): boolean {
  return anatomy.plan.some(
    ({ id, role, levels, vital }) =>
      role === "head" && isFull(getTrack(anatomy, id), levels) && !(vital && isPartDisabled(anatomy, id)),
  );
}

export function hasDisabledCore(anatomy: Anatomy): boolean {
  return listParts(anatomy.plan, "core").some((core) => isPartDisabled(anatomy, core));
}

/** The Parts of the first of these groups of roles that the plan has, or else all of its Parts. */
function listFirstPresent(plan: BodyPlan, ...groups: Role[][]): Part[] {
  return groups.map((roles) => listParts(plan, ...roles)).find(({ length }) => length > 0) ?? listParts(plan);
}

/** The share of its speed that a body keeps, from 0 to 1. It moves on legs, or else wings and tails, or else whole. */
export function getMobility(anatomy: Anatomy): number {
  const movers = listFirstPresent(anatomy.plan, ["leg"], ["wing", "tail"]);
  return movers.filter((part) => !isPartDisabled(anatomy, part)).length / movers.length;
}

export function listUsableArms(anatomy: Anatomy): Part[] {
  return listParts(anatomy.plan, "arm").filter((arm) => !isPartDisabled(anatomy, arm));
}

/** A body holds a foe with its arms. One made without arms uses its tail or jaws, or else engulfs. */
export function canGrapple(anatomy: Anatomy): boolean {
  return listFirstPresent(anatomy.plan, ["arm"], ["tail", "head"]).some((part) => !isPartDisabled(anatomy, part));
}

/** The Parts that are in this state after a change, and were not before it. */
function listNewly(isInState: typeof isDisabled, before: Anatomy, after: Anatomy): Part[] {
  return after.plan
    .filter(
      ({ id, levels }) =>
        isInState(getTrack(after, id), levels) && !isInState(getTrack(before, id), getLevels(before.plan, id)),
    )
    .map(({ id }) => id);
}

export function listNewlyDisabled(before: Anatomy, after: Anatomy): Part[] {
  return listNewly(isDisabled, before, after);
}

export function listNewlyCleaved(before: Anatomy, after: Anatomy): Part[] {
  return listNewly(isCleaved, before, after);
}

export function hasCleavedLimb(anatomy: Anatomy): boolean {
  return anatomy.plan.some(({ id }) => isLimb(anatomy.plan, id) && isPartCleaved(anatomy, id));
}

/** The number of filled Health Levels, which is also the Demand of a Morale Check. */
export function countWounds(body: Body): number {
  return sumBy(Object.values(body), (track) => track.length);
}

export function listHeadWounds(anatomy: Anatomy): Track {
  return listParts(anatomy.plan, "head").flatMap((head) => getTrack(anatomy, head));
}

/** Whether this change calls for a Morale Check: a Part became Disabled, or a head's box rose to Dire or Mortal. */
export function callsForMoraleCheck(before: Anatomy, after: Anatomy): boolean {
  const sumGrave = (each: Anatomy): number =>
    sumBy(each.plan, ({ id, role }) =>
      role === "head" ? sumWounds(getTrack(each, id).filter((wound) => wound !== "flesh")) : 0,
    );
  return listNewlyDisabled(before, after).length > 0 || sumGrave(after) > sumGrave(before);
}
