/** Wheel of Sharp Blades: a timing for the main game's fighters. */
import { registerWeaponHandler } from "../../applications/api/sheet-extensions";
import { answersForActor } from "../../applications/chat";
import { registerWorkflowCard } from "../../applications/chat/register-workflow-card";
import { registerCombatMode } from "../../applications/sidebar";
import { registerRuleSet } from "../../documents/rule-sets";
import { world } from "../../referee";
import { t } from "../../foundry/text";
import { commitViolence } from "./applications/deeds";
import { wheelMode } from "./applications/combat-mode";
import {
  prepareBattleContext,
  listBattleParticipants,
  getSideName,
  describeStatus,
  validateOwnGo,
} from "./applications/view";
import { wheelWorkflow } from "./rules/battle";
import { WHEEL, getCurrentGo } from "./rules/state";
import { listRollers, getSideIndex } from "./rules/turning";

export function registerWheel(): void {
  const isOn = registerRuleSet({ id: WHEEL });
  registerCombatMode({ ...wheelMode, available: isOn });
  registerWorkflowCard({
    workflow: wheelWorkflow,
    template: "rule-sets/wheel/card",
    title: () => t("TYPES.Combat.wheel"),
    parties: listBattleParticipants,
    view: ({ state }) => ({
      subtitle: describeStatus(state),
      context: prepareBattleContext(state),
      // A side's roller is chosen in the tracker.
      ...(state.stage === "turning" && {
        rolls: false,
        waiting: listRollers(state, world).map((each) => getSideName(state, getSideIndex(state, each))),
      }),
    }),
    asks: ({ state, phase }) => (answersForActor(getCurrentGo(state)?.who.actor ?? "") ? [phase] : []),
  });
  // Ahead of the main game's handlers, which still take a Blast, and any attack out of turn.
  registerWeaponHandler(({ actor, weapon }) => {
    const takes = isOn() && !validateOwnGo(actor.uuid) && (weapon?.system.blast.shape ?? "none") === "none";
    if (takes) void commitViolence(actor.uuid, weapon?.id ?? null);
    return takes;
  }, -100);
}
