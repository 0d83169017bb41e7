import { type Data, asData, asList, deepClone } from "./objects";
import { applyPatch } from "./patch";

/** The source of an unlinked token's actor: its base actor overlaid with the token's delta. */
export function applyDelta(base: Data, delta: unknown): Data {
  const { items, effects, ...rest } = asData(delta);
  const overrides = Object.entries(rest).filter(([key, value]) => key !== "_id" && value !== null);
  const actor = applyPatch(deepClone(base), Object.fromEntries(overrides));
  actor.items = overlay(asList(actor.items), asList(items));
  actor.effects = overlay(asList(actor.effects), asList(effects));
  return actor;
}

/** A delta holds whole documents, and a tombstone for each of the base actor's that it has deleted. */
function overlay(base: Data[], delta: Data[]): Data[] {
  const byId = new Map([...base, ...deepClone(delta)].map((source) => [source._id, source]));
  return [...byId.values()].filter((source) => !source._tombstone);
}
