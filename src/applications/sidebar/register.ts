import { SystemCombat } from "../../documents/combat";
import { ROOT_CLASS } from "../../foundry/system";
import { registerPartials, render } from "../../foundry/templates";
import { onGameChange } from "../chat";
import { listAvailableCombatModes } from "./combat-modes";
import { SystemTracker, redrawTrackers } from "./tracker";

/** Foundry's own callers expect a Combat, so closing the dialog takes the first timing. */
async function chooseMode(): Promise<string | undefined> {
  const timings = listAvailableCombatModes();
  if (timings.length < 2) return timings[0]?.type;
  const chosen: unknown = await foundry.applications.api.DialogV2.input({
    classes: [ROOT_CLASS],
    window: { title: "KTB.tracker.choose" },
    position: { width: 400 },
    content: await render("sidebar/choose", { timings }),
    ok: { label: "KTB.tracker.create" },
  });
  return (chosen as { timing?: string } | null)?.timing ?? timings[0]?.type;
}

export function registerTracker(): void {
  SystemCombat.chooseType = chooseMode;
  CONFIG.Combat.documentClass = SystemCombat as unknown as typeof Combat;
  CONFIG.ui.combat = SystemTracker as unknown as typeof CONFIG.ui.combat;
  // No timing rolls this, but Foundry's own tracker, which a `base` Combat keeps, needs a formula.
  CONFIG.Combat.initiative.formula = "1d6";
  registerPartials({ "ktb-combatant": "sidebar/combatant" });
  onGameChange(redrawTrackers);
}
