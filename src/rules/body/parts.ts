/** A body plan is a list of Parts. The rules ask what role a Part has, and never what it is called. */
import { camelCase, startCase } from "es-toolkit";
import type { Rank } from "../strikes/strikes";
import { HEALTH_LEVELS } from "./track";

/** The id of a Part in its plan, and its key under `system.parts`. */
export type Part = string;

/** In reading order. */
export const ROLES = ["head", "core", "arm", "wing", "leg", "tail"] as const;
export type Role = (typeof ROLES)[number];

export interface PlanPart {
  id: Part;
  role: Role;
  levels: number;
  /** The least Strike that Wounds it. */
  strike: Rank;
  /** The dice that a Called Shot at it costs. */
  penalty: number;
  /** Its faces on the die that picks a random Part. */
  weight: number;
  /** Losing it kills. A head is lost once Disabled, and any other Part once Cleaved. */
  vital: boolean;
}

/** Never empty, and in the order of the random table. Parts of one role alternate: right, left, right. */
export type BodyPlan = readonly PlanPart[];

export const MAX_PARTS = 12;
export const MAX_PART_PENALTY = 9;
export const MAX_PART_WEIGHT = 6;
export const MAX_PART_NAME = 24;
export const PART_ID = /^(?!(?:__proto__|constructor|prototype)$)\w{1,200}$/;

/** The humanoid's Parts, in the order of the hit-location d6. */
export const HUMANOID_PARTS = ["rightLeg", "leftLeg", "rightArm", "leftArm", "torso", "head"] as const;

export function mapParts<T>(value: (part: Part) => T): Record<(typeof HUMANOID_PARTS)[number], T> {
  return Object.fromEntries(HUMANOID_PARTS.map((part) => [part, value(part)])) as Record<
    (typeof HUMANOID_PARTS)[number],
    T
  >;
}

/** A Part with the numbers that the game gives to a human's Part of that role. */
export function createPart(id: Part, role: Role, changes: Partial<PlanPart> = {}): PlanPart {
  const limb: PlanPart = { id, role, levels: HEALTH_LEVELS, strike: "major", penalty: 3, weight: 1, vital: false };
  if (role === "head") return { ...limb, strike: "critical", penalty: 5, vital: true, ...changes };
  if (role === "core") return { ...limb, strike: "minor", penalty: 1, vital: true, ...changes };
  return { ...limb, ...changes };
}

export function findPart(plan: BodyPlan, part: Part): PlanPart | undefined {
  return plan.find(({ id }) => id === part);
}

/** Every Part, or those with one of these roles. */
export function listParts(plan: BodyPlan, ...roles: Role[]): Part[] {
  return plan.filter(({ role }) => roles.length === 0 || roles.includes(role)).map(({ id }) => id);
}

export function listPartsTopDown(plan: BodyPlan): Part[] {
  return ROLES.flatMap((role) => listParts(plan, role));
}

export function mapPlan<T>(plan: BodyPlan, value: (part: Part) => T): Record<Part, T> {
  // Every rule comes through here, and a loop is several times as quick as `Object.fromEntries`.
  const values: Record<Part, T> = {};
  for (const { id } of plan) values[id] = value(id);
  return values;
}

export function hasRole(plan: BodyPlan, part: Part, role: Role): boolean {
  return findPart(plan, part)?.role === role;
}

export function isLimb(plan: BodyPlan, part: Part): boolean {
  const role = findPart(plan, part)?.role;
  return role !== undefined && role !== "head" && role !== "core";
}

/**
 * A card stores only a Part's id, and must still read when the plan or the actor is gone, so the id spells the name.
 * "Left Claw" is `leftClaw`. A name that would not come back from that form is escaped instead.
 */
export function createPartId(typed: string): Part {
  const name = typed.normalize("NFC").trim().replace(/\s+/g, " ");
  const plain = camelCase(name);
  const isFaithful = /^[a-z][a-z\d]*$/i.test(plain) && startCase(plain).toLowerCase() === name.toLowerCase();
  if (isFaithful && PART_ID.test(plain) && !(plain in Object.prototype)) return plain;
  return `_${name.replace(/[^a-z\d]/gi, (unit) => `_${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;
}

export function readPartName(part: Part): string {
  if (!part.startsWith("_")) return startCase(part);
  return part.slice(1).replace(/_([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
