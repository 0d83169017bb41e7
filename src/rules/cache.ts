import type { GameSnapshot } from "../engine/workflow/snapshot";

/**
 * Works a value out once for each object, and forgets it with the object. Snapshots and all that is made from them are
 * replaced and never changed, so the value cannot go stale. Callers share it, and must not change it either.
 */
export function cachePerObject<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const known = values.get(key);
    if (known) return known;
    const value = compute(key);
    values.set(key, value);
    return value;
  };
}

/** Works a value out once for each state of a run, and again only when the world's revision has changed. */
export function cachePerRevision<State extends object, Value>(
  compute: (state: State, world: GameSnapshot) => Value,
): (state: State, world: GameSnapshot) => Value {
  const entries = new WeakMap<State, { world: GameSnapshot; revision: string; value: Value }>();
  return (state, world) => {
    const { revision } = world;
    if (revision === undefined) return compute(state, world);
    const known = entries.get(state);
    if (known?.world === world && known.revision === revision) return known.value;
    const value = compute(state, world);
    entries.set(state, { world, revision, value });
    return value;
  };
}
