/** Printed Parts as a body plan, and as what armour covers. */
import { maxBy, range, sumBy } from "es-toolkit";
import { MAX_PARTS, MAX_PART_NAME, MAX_PART_WEIGHT, createPart, createPartId } from "../body/parts";
import type { PlanPart, Role } from "../body/parts";
import { ARMOR_SLOTS, PLANS, type ArmorSlot } from "../body/plans";
import { HEALTH_LEVELS } from "../body/track";
import type { Values } from "./draft";
import { toTitle } from "./names";

const ROLE_WORDS: [Role, RegExp][] = [
  ["head", /\b(?:head|skull|helm|face|crown)s?\b/i],
  ["wing", /\b(?:wing|fin)s?\b/i],
  ["leg", /\b(?:(?:fore|hind)?leg|foot|feet|track|wheel)s?\b/i],
  ["arm", /\b(?:arm|hand|claw|pincer)s?\b/i],
  ["tail", /\b(?:tail|tentacle|tendril)s?\b/i],
  ["core", /\b(?:torso|body|chest|trunk|abdomen|thorax|core|hull|base|shell|mass)\b/i],
];

function findRole(name: string): Role | undefined {
  return ROLE_WORDS.find(([, words]) => words.test(name))?.[0];
}

export interface PrintedPart {
  name: string;
  /** Its range on the dice. */
  from: number;
  to: number;
  levels: number;
}

function countChances({ from, to }: PrintedPart, dice: 1 | 2): number {
  const rolls = range(dice, 6 * dice + 1).filter((roll) => roll >= from && roll <= to);
  return sumBy(rolls, (roll) => (dice === 1 ? 1 : 6 - Math.abs(7 - roll)));
}

/** A Part whose name suggests no role is a Limb, unless the body would have no core. */
export function buildPlan(printed: readonly PrintedPart[], dice: 1 | 2): PlanPart[] {
  const parts = printed.slice(0, MAX_PARTS);
  const scale = Math.min(1, MAX_PART_WEIGHT / Math.max(...parts.map((part) => countChances(part, dice))));
  const hasCore = parts.some(({ name }) => findRole(name) === "core");
  const unknown = parts.filter(({ name }) => !findRole(name));
  const core = hasCore ? undefined : maxBy(unknown, ({ levels }) => levels);
  const names: string[] = [];
  return parts.map((part) => {
    const name = toTitle(part.name.replace(/^r\b\.?/i, "RIGHT").replace(/^l\b\.?/i, "LEFT")).slice(0, MAX_PART_NAME);
    const earlier = names.filter((each) => each === name).length;
    names.push(name);
    const id = createPartId(earlier > 0 ? `${name} ${earlier + 1}` : name);
    const weight = Math.max(1, Math.round(countChances(part, dice) * scale));
    return createPart(id, findRole(name) ?? (part === core ? "core" : "tail"), { levels: part.levels, weight });
  });
}

/** The values for a human body with these Health Levels. */
export function buildHumanoid(getLevels: (part: string) => number): Values {
  const plan = PLANS.humanoid.map((part) => ({ ...part, levels: getLevels(part.id) }));
  const isUsual = plan.every(({ levels }) => levels === HEALTH_LEVELS);
  return isUsual ? { plan: "humanoid" } : { plan: "custom", customPlan: plan };
}

function findSlots(name: string): readonly ArmorSlot[] {
  if (/^all\b/i.test(name)) return ARMOR_SLOTS;
  if (/^limbs$/i.test(name)) return ["rightArm", "leftArm", "rightLeg", "leftLeg"];
  const role = findRole(name);
  if (role !== "arm" && role !== "leg") return role ? [role === "core" ? "torso" : role] : [];
  const [right, left] = role === "arm" ? (["rightArm", "leftArm"] as const) : (["rightLeg", "leftLeg"] as const);
  if (/\b(?:r|right)\b/i.test(name)) return [right];
  return /\b(?:l|left)\b/i.test(name) ? [left] : [right, left];
}

/** An armour's values from a list such as `TORSO/LEFT ARM`, and the names in it that are no Part. */
export function readCoverage(list: string, soak: number): { values: Values; unknown: string[] } {
  const names = list.split(/[/,;]| and /i).flatMap((name) => name.trim() || []);
  const covered = new Set(names.flatMap(findSlots));
  return {
    values: Object.fromEntries(ARMOR_SLOTS.map((slot) => [`soak.${slot}`, covered.has(slot) ? soak : 0])),
    unknown: names.filter((name) => findSlots(name).length === 0),
  };
}
