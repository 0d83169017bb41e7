/**
 * A model migrates its data as it loads, but only in memory, and never sees an unlinked token's delta by itself. This
 * stores the result. It may be cut short anywhere, and run again.
 */
import { FORMAT } from "../rules/character/types";
import { MIGRATIONS, migrate, type Source } from "./migrations";

/** One document's `system` data, or the part of it that an unlinked token overrides. */
export interface StoredData {
  name: string;
  type: string;
  read(): Source;
  /** Merges, so that nothing is deleted. Resolves to nothing, or rejects, if the data was not stored. */
  save(system: Source): Promise<unknown>;
}

export interface StoredWorld {
  /** The format that all of it is known to have reached. */
  format: number;
  data: Iterable<StoredData>;
  stamp(format: number): Promise<unknown>;
}

/** Returns the names of whatever could not be stored. The world is stamped only if there are none. */
export async function migrateWorld(world: StoredWorld, steps = MIGRATIONS): Promise<string[]> {
  const format = steps.at(-1)?.to ?? FORMAT;
  const failed: string[] = [];
  if (world.format >= format) return failed;
  const concerned = new Set(steps.filter(({ to }) => to > world.format).flatMap(({ types }) => types));
  for (const stored of world.data) {
    if (!concerned.has(stored.type)) continue;
    try {
      // A delta has no format until it is saved here. Having one, it never takes a step twice.
      const system = migrate(stored.type, { format: world.format, ...structuredClone(stored.read()) }, steps);
      if (system.format <= format && !(await stored.save({ ...system, format }))) failed.push(stored.name);
    } catch (error) {
      failed.push(`${stored.name} (${String(error)})`);
    }
  }
  if (failed.length === 0) await world.stamp(format);
  return failed;
}
