/** The part of a form in which the roller settles a dice pool. */
import { CORES } from "../../rules/character/traits";
import { readNumber } from "../../rules/character/read-number";
import { listAdvantages, chooseBestRollConfig, type RollConfig } from "../../rules/checks/pool";
import { LIMITS } from "../../rules/limits";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { listSituations, type PoolSetup } from "./pool-setup";
import { readPoolArts } from "./pool-arts";

export { preparePoolContext, type PoolView } from "./pool-context";
export type { PoolSetup };

/**
 * Reads the editor in `root` into a new `RollConfig`: call it on `change`, keep the result and render again. A new
 * weapon brings its best pool. A number that cannot be read gets a warning, and the old one stays.
 */
export function readPool(root: ParentNode, setup: PoolSetup): RollConfig {
  const { character, kind, choice } = setup;
  const field = (name: string): HTMLInputElement | null =>
    root.querySelector(`[name="${setup.key ?? "pool"}-${name}"]`);
  const core = CORES.find((id) => id === field("core")?.value);
  if (!core) return choice;

  const extra = listSituations(setup).flatMap((steps) =>
    steps.filter(({ id }, index) => field(id)?.checked ?? field(id)?.value === String(index)),
  );
  extra.push(...listAdvantages(character).filter((_, index) => field(`advantage-${index}`)?.checked));

  const rule = { label: t("KTB.pool.otherDice"), min: -LIMITS.dice, max: LIMITS.dice, integer: true };
  const typed = readNumber(field("other")?.value.trim() || "0", rule);
  if (isRejection(typed)) {
    warn(typed);
    setup.onRefused?.();
  }
  const dice = isRejection(typed) ? (choice.extra.find(({ id }) => id === "other")?.dice ?? 0) : typed;
  const label = field("reason")?.value.trim().slice(0, LIMITS.label);
  if (dice !== 0 || label) extra.push({ id: "other", dice, ...(label && { label }) });
  if (extra.length > LIMITS.modifiers) warn(reject("pastLimit.modifiers", { limit: LIMITS.modifiers }));
  extra.length = Math.min(extra.length, LIMITS.modifiers);

  const weapon = field("weapon") ? field("weapon")?.value || null : choice.weapon;
  const arts = readPoolArts(setup, field);
  if (weapon !== choice.weapon) return { ...chooseBestRollConfig(character, kind, weapon), extra, ...arts };
  return { core, cultivation: field("cultivation")?.value || null, weapon, extra, ...arts };
}
