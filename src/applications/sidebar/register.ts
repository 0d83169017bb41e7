import { SystemCombat } from "../../documents/combat";
import { getDialogPlacement } from "../../foundry/compat/detached-windows";
import { registerTurnlessExpiry } from "../../foundry/compat/effect-expiry";
import { ROOT_CLASS } from "../../foundry/system";
import { registerPartials, render } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { onGameChange } from "../chat";
import { getCombatMode, listAvailableCombatModes } from "./combat-modes";
import { runRoundControl } from "./controls";
import { SystemTracker, redrawTrackers } from "./tracker";

/** Foundry's own callers expect a Combat, so closing the dialog takes the first mode. */
async function chooseMode(): Promise<string | undefined> {
  const modes = listAvailableCombatModes().map(({ type, hint }) => ({
    type,
    name: t(`TYPES.Combat.${type}`),
    hint: t(hint),
  }));
  if (modes.length < 2) return modes[0]?.type;
  const chosen: unknown = await foundry.applications.api.DialogV2.input({
    ...getDialogPlacement(),
    classes: [ROOT_CLASS],
    window: { title: "KTB.tracker.choose" },
    position: { width: 400 },
    content: await render("sidebar/choose", { modes }),
    ok: { label: "KTB.tracker.create" },
  });
  return (chosen as { mode?: string } | null)?.mode ?? modes[0]?.type;
}

function hasMode(combat: Combat.Implementation): boolean {
  return getCombatMode(combat) !== undefined;
}

function isInCombatWithMode({ uuid }: Actor.Implementation): boolean {
  return game.combats.some((combat) => hasMode(combat) && combat.combatants.some(({ actor }) => actor?.uuid === uuid));
}

export function registerTracker(): void {
  SystemCombat.modes = { chooseType: chooseMode, hasMode, runControl: runRoundControl };
  CONFIG.Combat.documentClass = SystemCombat as unknown as typeof Combat;
  CONFIG.ui.combat = SystemTracker as unknown as typeof CONFIG.ui.combat;
  // No mode rolls this, but Foundry's own tracker, which a `base` Combat keeps, needs a formula.
  CONFIG.Combat.initiative.formula = "1d6";
  registerTurnlessExpiry(isInCombatWithMode);
  registerPartials({ "ktb-combatant": "sidebar/combatant" });
  onGameChange(redrawTrackers);
}
