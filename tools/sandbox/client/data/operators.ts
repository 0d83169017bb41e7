/** V13 deletes and replaces with prefixed keys, V14 with operator values. Each refuses the other's form. */
import { type Data, expandObject, isPlainObject } from "../../common/objects";
import { splitKey } from "../../common/patch";
import { session, violation } from "../session";

export class ForcedDeletion {
  readonly operator = "ForcedDeletion";

  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(value: unknown): unknown {
    return value instanceof ForcedReplacement ? value.value : value;
  }
}

function holdsOperator(value: unknown): boolean {
  if (value instanceof ForcedDeletion || value instanceof ForcedReplacement) return true;
  if (Array.isArray(value)) return value.some(holdsOperator);
  return (
    isPlainObject(value) && Object.entries(value).some(([key, inner]) => splitKey(key).operator || holdsOperator(inner))
  );
}

function encode(changes: Data): Data {
  const patch: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { operator } = splitKey(key);
    if (operator && session.generation === 14) violation(`The update key "${key}" is deprecated in V14.`);
    if (operator === "-=" && value !== null) throw new Error(`The deletion key "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement || operator === "==") {
      const replacement = value instanceof ForcedReplacement ? expandObject(value).value : value;
      if (holdsOperator(replacement)) violation(`The replacement of "${key}" holds another operator.`);
      patch[operator ? key : `==${key}`] = replacement;
    } else patch[key] = isPlainObject(value) ? encode(value) : value;
  }
  return patch;
}

/** Turns an update as the system wrote it into a patch. */
export function toPatch(changes: object): Data {
  return encode(expandObject(changes));
}

/** Turns a patch into the changes that this generation shows to hooks. */
export function fromPatch(patch: Data): Data {
  if (session.generation === 13) return patch;
  const changes: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    const { operator, name } = splitKey(key);
    if (operator) changes[name] = operator === "-=" ? new ForcedDeletion() : new ForcedReplacement(value);
    else changes[name] = isPlainObject(value) ? fromPatch(value) : value;
  }
  return changes;
}
