/**
 * Describes stored data once, as plain objects. From one shape come its type (`Infer`), its blank value (`create`) and
 * Foundry's fields (`defineFields` in `data/fields.ts`). Import it as `* as shape`.
 */
import { mapValues } from "es-toolkit";

export interface NumberLimits {
  min?: number;
  max?: number;
  integer?: boolean;
}

export type Fields = Record<string, Shape>;

type Description =
  | { kind: "number"; limits: NumberLimits }
  | { kind: "boolean" | "text" | "html" | "json" }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "object"; fields: Fields }
  | { kind: "array"; element: Shape; max: number }
  | { kind: "record"; element: Shape };

export type Shape<Value = unknown> = Description & {
  nullable?: boolean;
  /** A new blank value. */
  create: () => Value;
};

export type Infer<Of extends Shape> = ReturnType<Of["create"]>;
export type InferFields<Of extends Fields> = { [Key in keyof Of]: Infer<Of[Key]> };
export type ObjectShape<Of extends Fields = Fields> = Shape<InferFields<Of>> & { fields: Of };

export function number(initial: number, limits: NumberLimits = { min: 0 }): Shape<number> {
  return { kind: "number", limits, create: () => initial };
}

export function integer(initial: number, min = 0, max = 99): Shape<number> {
  return number(initial, { min, max, integer: true });
}

export function boolean(initial = false): Shape<boolean> {
  return { kind: "boolean", create: () => initial };
}

export function text(initial = ""): Shape<string> {
  return { kind: "text", create: () => initial };
}

/** Rich text. List its path under `htmlFields` in `system.json` too, so that the server sanitises it. */
export function html(): Shape<string> {
  return { kind: "html", create: () => "" };
}

export function choice<Id extends string>(choices: readonly Id[], initial: NoInfer<Id>): Shape<Id> {
  return { kind: "choice", choices, create: () => initial };
}

/** An object that Foundry stores unchecked. Whoever reads it must validate it. */
export function json(): Shape<Record<string, unknown>> {
  return { kind: "json", create: () => ({}) };
}

export function object<Of extends Fields>(fields: Of): ObjectShape<Of> {
  return { kind: "object", fields, create: () => mapValues(fields, (field) => field.create()) as InferFields<Of> };
}

/** An object with the same shape under each of a fixed list of keys. */
export function objectOf<Key extends string, Of extends Shape>(
  keys: readonly Key[],
  field: Of,
): ObjectShape<Record<Key, Of>> {
  return object(Object.fromEntries(keys.map((key) => [key, field])) as Record<Key, Of>);
}

/** Foundry replaces an array whole at each update. */
export function array<Value>(element: Shape<Value>, max = Infinity): Shape<Value[]> {
  return { kind: "array", element, max, create: () => [] };
}

/**
 * An object with any keys that hold no dot. Foundry merges an update into it, so leaving a key out does not delete it.
 */
export function record<Value>(element: Shape<Value>, firstKeys: readonly string[] = []): Shape<Record<string, Value>> {
  return { kind: "record", element, create: () => Object.fromEntries(firstKeys.map((key) => [key, element.create()])) };
}

/** The same shape, which may be null and starts so. */
export function nullable<Value>(shape: Shape<Value>): Shape<Value | null> {
  return { ...shape, nullable: true, create: () => null };
}

/** The choices of the field at a path, such as `effects.0.rank`. Undefined if it is no choice. */
export function listChoices(root: Shape, path: string): readonly string[] | undefined {
  let found: Shape | undefined = root;
  for (const key of path.split(".")) {
    if (found?.kind === "object") found = found.fields[key];
    else found = found && "element" in found ? found.element : undefined;
  }
  return found?.kind === "choice" ? found.choices : undefined;
}
