import { migrateTechnickEffects } from "./technick-effects";

export type Source = Record<string, unknown>;

export interface Migration {
  /** The format that this step brings data up to. */
  to: number;
  /** The Actor, Item or ChatMessage subtypes that it concerns. */
  types: readonly string[];
  /**
   * Changes `system` data in place. It also meets update deltas and unlinked tokens' deltas, which carry no format: it
   * must recognise the old shape by sight, and never add a key for which it found no old one. Old keys stay in the
   * database, so where it finds both an old key and its new one, the new one must win.
   */
  apply(system: Source): void;
}

/** Oldest first. */
export const MIGRATIONS: readonly Migration[] = [{ to: 2, types: ["technick"], apply: migrateTechnickEffects }];

/** Brings one document's `system` data, or part of it, up to date. Data from a later release is left alone. */
export function migrate<S extends Source>(type: string, system: S, steps = MIGRATIONS): S {
  const source: Source = system;
  for (const step of steps) {
    const stored = typeof source.format === "number" ? source.format : null;
    if (stored !== null && stored >= step.to) continue;
    if (step.types.includes(type)) step.apply(source);
    if (stored !== null) source.format = step.to;
  }
  return system;
}
