/** A patch is an update as it travels: nested, with `-=key` for a deletion and `==key` for a replacement. */
import { type Data, deepClone, equals, isEmpty, isPlainObject } from "./objects";

export function splitKey(key: string): { operator: "" | "-=" | "=="; name: string } {
  const operator = key.slice(0, 2);
  return operator === "-=" || operator === "==" ? { operator, name: key.slice(2) } : { operator: "", name: key };
}

/** Objects merge; arrays and everything else are replaced whole. */
export function applyPatch(target: Data, patch: Data): Data {
  for (const [key, value] of Object.entries(patch)) {
    const { operator, name } = splitKey(key);
    if (value === undefined || name === "__proto__") continue;
    const current = target[name];
    if (operator === "-=") Reflect.deleteProperty(target, name);
    else if (operator === "==" || !isPlainObject(value)) target[name] = deepClone(value);
    else target[name] = applyPatch(isPlainObject(current) ? current : {}, value);
  }
  return target;
}

/** What `patch` did to turn `before` into `after`: cleaned values, and with `diff` only those that changed. */
export function narrowPatch(patch: Data, before: Data, after: Data, diff: boolean): Data {
  const narrowed: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    const { operator, name } = splitKey(key);
    const [old, now] = [before[name], after[name]];
    if (value === undefined) continue;
    if (now === undefined) {
      if (old !== undefined || (operator === "-=" && !diff)) narrowed[`-=${name}`] = null;
    } else if (!operator && isPlainObject(value) && isPlainObject(old) && isPlainObject(now)) {
      const inner = narrowPatch(value, old, now, diff);
      if (!isEmpty(inner)) narrowed[name] = inner;
    } else if (!diff || !equals(old, now)) narrowed[operator ? `==${name}` : name] = deepClone(now);
  }
  return narrowed;
}
