/** From least to most severe. */
export const SEVERITIES = ["flesh", "dire", "mortal"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const HEALTH_LEVELS = 3;

/** The filled Health Levels of one Part, most severe first. */
export type Track = readonly Severity[];

export function gravity(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function worstFirst(a: Severity, b: Severity): number {
  return gravity(b) - gravity(a);
}

export function worseOf(a: Severity, b: Severity): Severity {
  return gravity(a) >= gravity(b) ? a : b;
}

/** A free Health Level takes the Wound; on a full Part the mildest worsens a step, and at least to the incoming. */
export function addWound(track: Track, incoming: Severity): Severity[] {
  const kept = [...track].sort(worstFirst);
  const mildest = kept.length >= HEALTH_LEVELS ? kept.pop() : undefined;
  const wound = mildest ? worseOf(SEVERITIES[gravity(mildest) + 1] ?? mildest, incoming) : incoming;
  return [...kept, wound].sort(worstFirst);
}

export function isFull(track: Track): boolean {
  return track.length >= HEALTH_LEVELS;
}

/** A Cleaved Part counts as Disabled too. */
export function isDisabled(track: Track): boolean {
  return isFull(track) && !track.includes("flesh");
}

export function isCleaved(track: Track): boolean {
  return isFull(track) && track.every((wound) => wound === "mortal");
}

/** Grows with every Wound that a Part takes, until it is Cleaved. */
export function burden(track: Track): number {
  return track.reduce((sum, wound) => sum + gravity(wound) + 1, 0);
}
