import { sumBy } from "es-toolkit";
/** From least to most severe. */
export const SEVERITIES = ["flesh", "dire", "mortal"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Of a human's Part. A body plan may give a Part from 1 to `MAX_HEALTH_LEVELS`. */
export const HEALTH_LEVELS = 3;
export const MAX_HEALTH_LEVELS = 6;

/** The filled Health Levels of one Part, most severe first. */
export type Track = readonly Severity[];

export function getSeverityIndex(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function compareWorstFirst(a: Severity, b: Severity): number {
  return getSeverityIndex(b) - getSeverityIndex(a);
}

export function pickWorse(a: Severity, b: Severity): Severity {
  return getSeverityIndex(a) >= getSeverityIndex(b) ? a : b;
}

/** A free Health Level takes the Wound; on a full Part the mildest worsens a step, and at least to the incoming. */
export function addWound(track: Track, incoming: Severity, levels: number): Severity[] {
  const kept = [...track].sort(compareWorstFirst);
  const mildest = kept.length >= levels ? kept.pop() : undefined;
  const wound = mildest ? pickWorse(SEVERITIES[getSeverityIndex(mildest) + 1] ?? mildest, incoming) : incoming;
  return [...kept, wound].sort(compareWorstFirst);
}

export function isFull(track: Track, levels: number): boolean {
  return track.length >= levels;
}

/** A Cleaved Part counts as Disabled too. */
export function isDisabled(track: Track, levels: number): boolean {
  return isFull(track, levels) && !track.includes("flesh");
}

export function isCleaved(track: Track, levels: number): boolean {
  return isFull(track, levels) && track.every((wound) => wound === "mortal");
}

/** Grows with every Wound that a Part takes, until it is Cleaved. */
export function sumWounds(track: Track): number {
  return sumBy(track, (wound) => getSeverityIndex(wound) + 1);
}
