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
