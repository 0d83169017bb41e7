/** From the book's hit points and damage to Health Levels and Wounds. `docs/import.md` explains the choices. */
import { clamp } from "es-toolkit";
import { HEALTH_LEVELS, MAX_HEALTH_LEVELS, type Severity } from "../body/track";

const BASE_HIT_POINTS = 7;
const LEAST_DAMAGE = { dire: 2, mortal: 10 };
/** The book Cleaves a Part at this many times its hit points. */
const CLEAVING = 1.5;

/** What the book gives each Part of a person. */
export function getUsualHitPoints(physique: number, sidhi: number): number {
  return BASE_HIT_POINTS + Math.max(0, physique) + Math.max(0, sidhi);
}

export function toHealthLevels(hitPoints: number, usual: number): number {
  return clamp(Math.round((HEALTH_LEVELS * hitPoints) / usual), 1, MAX_HEALTH_LEVELS);
}

/** A Part is Disabled or Cleaved here exactly when it was there. */
export function toWounds(damage: number, hitPoints: number, levels: number): Severity[] {
  if (damage <= 0) return [];
  if (damage >= hitPoints) {
    return Array<Severity>(levels).fill(damage >= Math.floor(hitPoints * CLEAVING) ? "mortal" : "dire");
  }
  const dire = Math.floor((levels * damage) / hitPoints);
  if (dire > 0) return Array<Severity>(dire).fill("dire");
  return levels > 1 ? ["flesh"] : [];
}

export function toSeverity(damage: number): Severity {
  if (damage >= LEAST_DAMAGE.mortal) return "mortal";
  return damage >= LEAST_DAMAGE.dire ? "dire" : "flesh";
}
