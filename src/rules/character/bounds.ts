/** Numbers on a sheet that bound one another, such as the rounds loaded and the capacity. */
import { getPath } from "../../engine/workflow/paths";
import { reject, type Rejection } from "../../engine/workflow/workflow";

/** The groups that hold a `value` and its `max`, in the main game and the rule sets. */
const GAUGE = /^(system\.(?:ammo|durability|hp|motes))\.(value|max)$/;

export interface TypedNumber {
  path: string;
  value: number;
  label: string;
}

/** The update for a number typed on a sheet, with the numbers that must follow it, or why it cannot stand. */
export function keepInBounds(source: object, { path, value, label }: TypedNumber): Record<string, number> | Rejection {
  const read = (at: string): number => Number(getPath(source, at) ?? 0);
  const change = { [path]: value };
  const typed = String(value);

  // A maximum range of 0 is one that has not been given.
  if (path === "system.range.max") {
    const min = read("system.range.optimal");
    return value > 0 && value < min ? reject("numberTooLow", { label, typed, min }) : change;
  }
  if (path === "system.range.optimal") {
    const max = read("system.range.max");
    return max > 0 && value > max ? { ...change, "system.range.max": value } : change;
  }

  const [, gauge, end] = GAUGE.exec(path) ?? [];
  if (!gauge) return change;
  const [left, max] = [read(`${gauge}.value`), read(`${gauge}.max`)];
  if (end === "value") {
    if (max === 0) return { ...change, [`${gauge}.max`]: value };
    return value > max ? reject("numberTooHigh", { label, typed, max }) : change;
  }
  // What was full stays full, and so a first Durability does not leave a thing Broken.
  if (gauge !== "system.ammo") return left >= Math.min(max, value) ? { ...change, [`${gauge}.value`]: value } : change;
  if (left <= value) return change;
  // Rounds that no longer fit go back to the reserve, if that is counted.
  const reserve = getPath(source, "system.ammo.reserve");
  const unloaded = typeof reserve === "number" && { "system.ammo.reserve": reserve + left - value };
  return { ...change, "system.ammo.value": value, ...unloaded };
}
