/** An Active Effect's changes, in one shape for both generations, and what each does to its target. */
import { CONST } from "../../common/constants";
import { type Data, asList, getProperty, setProperty } from "../../common/objects";
import { DataModel } from "../data/model";
import { Hooks } from "../hooks";
import type { Document } from "./document";

/** V14's names for V13's numeric modes. */
export const MODE_NAMES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
  key: string;
  value: unknown;
  type: string;
  phase: unknown;
  priority: number;
}

export function listEffectChanges(effect: Document): Change[] {
  const priorities: Record<string, number> = CONST.ACTIVE_EFFECT_CHANGE_TYPES;
  return asList(getProperty(effect, "changes")).map(({ key, value, mode, type, phase, priority }) => {
    const name = String(type ?? MODE_NAMES[Number(mode)]);
    return { key: String(key), value, type: name, phase, priority: Number(priority ?? priorities[name]) };
  });
}

function parse(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function combine(type: string, current: unknown, value: unknown): unknown {
  if (current instanceof Set) return new Set(combine(type, [...(current as Set<unknown>)], value) as unknown[]);
  if (Array.isArray(current)) {
    const given: unknown[] = [parse(value)].flat();
    if (type === "subtract") return current.filter((each) => !given.includes(each));
    if (type === "add") return [...(current as unknown[]), ...given];
    return type === "override" ? given : current;
  }
  if (typeof current === "string") {
    if (type === "add") return current + String(value);
    if (type === "subtract") return current.replace(String(value), "");
    return type === "override" ? String(value) : current;
  }
  if (typeof current === "boolean") {
    if (type === "override") return Boolean(parse(value));
    if (type === "subtract") return current !== Boolean(parse(value));
    return type === "add" || type === "upgrade" ? current || Boolean(parse(value)) : current && Boolean(parse(value));
  }
  if (typeof current !== "number") return parse(value);
  const amount = Number(value) || 0;
  const results: Record<string, number> = {
    add: current + amount,
    subtract: current - amount,
    multiply: current * amount,
    upgrade: Math.max(current, amount),
    downgrade: Math.min(current, amount),
    override: amount,
  };
  return results[type] ?? current;
}

/** Returns the override that it made. A field cleans the result, so its `min` and `max` hold for effects too. */
export function applyChange(target: Document, change: Change): Data {
  const { key, type, value } = change;
  const current = getProperty(target, key);
  if (type === "custom") {
    const overrides: Data = {};
    Hooks.call("applyActiveEffect", target, change, current, parse(value), overrides);
    for (const [path, override] of Object.entries(overrides)) setProperty(target, path, override);
    return overrides;
  }
  const { system } = target;
  const inSystem = key.startsWith("system.") && system instanceof DataModel;
  const field = inSystem ? system.schema.getField(key.slice("system.".length)) : target.schema.getField(key);
  let result = combine(type, current, value);
  if (field) {
    result = field.clean(result);
    if (field.validate(result)) return {};
    result = field.initialize(result, target);
  }
  setProperty(target, key, result);
  return { [key]: result };
}
