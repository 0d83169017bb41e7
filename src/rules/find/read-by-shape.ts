/** A compendium's index has passed through no data model, so any field may be missing or hold anything. */
import { clamp, mapValues } from "es-toolkit";
import { isRecord } from "../../engine/workflow/paths";
import type { Shape } from "../shapes";

function readNumber(stored: unknown, { min = -Infinity, max = Infinity }: { min?: number; max?: number }): unknown {
  const value = typeof stored === "string" && stored.trim() ? Number(stored) : stored;
  return typeof value === "number" && Number.isFinite(value) ? clamp(value, min, max) : undefined;
}

/** Undefined if the value does not fit. */
function readValue(shape: Shape, stored: unknown): unknown {
  switch (shape.kind) {
    case "number":
      return readNumber(stored, shape.limits);
    case "boolean":
      return typeof stored === "boolean" ? stored : undefined;
    case "text":
    case "html":
      return typeof stored === "string" ? stored : undefined;
    case "choice":
      return shape.choices.find((choice) => choice === stored);
    case "array":
      if (!Array.isArray(stored)) return undefined;
      return stored.slice(0, shape.max).flatMap((each) => readValue(shape.element, each) ?? []);
    case "object":
      return isRecord(stored) ? mapValues(shape.fields, (field, key) => readByShape(field, stored[key])) : undefined;
    case "record":
      return isRecord(stored) ? mapValues(stored, (each) => readByShape(shape.element, each)) : undefined;
    case "json":
      return isRecord(stored) && !Array.isArray(stored) ? stored : undefined;
  }
}

/** What is stored, with the blank value in place of whatever does not fit the shape. */
export function readByShape<Value>(shape: Shape<Value>, stored: unknown): Value {
  return (readValue(shape, stored) ?? shape.create()) as Value;
}
