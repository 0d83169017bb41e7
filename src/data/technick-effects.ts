import { pick } from "es-toolkit";
import { isRecord } from "../engine/workflow/paths";

/** An effect of format 1 stored every field. These are the ones that each kind read. */
const FIELDS_READ = new Map([
  ["extraStrike", ["check", "rank", "amount"]],
  ["upgradeStrike", ["check", "rank", "amount"]],
  ["core", ["check", "core"]],
  ["cultivation", ["check", "cultivation"]],
  ["severity", ["wielding", "severity"]],
  ["reach", ["wielding", "amount"]],
  ["soak", ["part", "amount"]],
]);

/** A Technick's `effects` become the results of an art that is always in force. They have the same names and defaults. */
export function migrateTechnickEffects(system: Record<string, unknown>): void {
  if (!Array.isArray(system.effects)) return;
  system.then ??= system.effects.filter(isRecord).map((effect) => {
    const type = typeof effect.type === "string" ? effect.type : "extraStrike";
    return { type, ...pick(effect, FIELDS_READ.get(type) ?? []) };
  });
  delete system.effects;
}
