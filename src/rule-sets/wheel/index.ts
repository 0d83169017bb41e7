/** Wheel of Sharp Blades: a combat mode for the main game's fighters. */
import {
  answersForActor,
  registerCombatMode,
  registerPartials,
  registerRuleSet,
  registerWeaponHandler,
  registerCard,
  world,
} from "../../api/toolkit/applications";
import { t } from "../../api/toolkit/data";
import { prepareWheelCardContext } from "./applications/card";
import { wheelMode } from "./applications/combat-mode";
import { commitViolence } from "./applications/do-something";
import { describeStatus, getSideName } from "./applications/labels";
import { listBattleParticipants, validateOwnGo, type WheelRun } from "./applications/runs";
import { wheelWorkflow } from "./rules/battle";
import { listOverdueSides } from "./rules/deadlines";
import { WHEEL } from "./rules/state";
import { findActiveGo, getSideIndex, isGmNaming, listRollers } from "./rules/turning";

/** An id for each decision that the battle now waits for from this user. */
function listAwaitedDecisions({ state, phase }: WheelRun): string[] {
  const go = findActiveGo(state, world);
  const { isGM } = game.user;
  const isOwnGo = go ? answersForActor(go.who.actor) : isGM && isGmNaming(state, world);
  const deadlines = isGM ? listOverdueSides(state).map((side) => `deadline ${side}`) : [];
  return isOwnGo ? [phase, ...deadlines] : deadlines;
}

export function registerWheel(): void {
  const isOn = registerRuleSet({ id: WHEEL });
  registerCombatMode({ ...wheelMode, available: isOn });
  registerPartials({
    "ktb-wheel-go-panel": "rule-sets/wheel/go-panel",
    "ktb-wheel-wants-panel": "rule-sets/wheel/wants-panel",
  });
  registerCard({
    workflow: wheelWorkflow,
    template: "rule-sets/wheel/card",
    title: () => t("TYPES.Combat.wheel"),
    participants: listBattleParticipants,
    view(run) {
      const { state } = run;
      const content = { subtitle: describeStatus(state), context: prepareWheelCardContext(run) };
      if (state.stage !== "turning") return content;
      const waiting = listRollers(state, world).map((roller) => getSideName(state, getSideIndex(state, roller)));
      // A side's roller is chosen in the tracker.
      return { ...content, rolls: false, waiting };
    },
    asks: listAwaitedDecisions,
  });
  // Ahead of the main game's handlers, which still take a Blast, and any attack out of turn.
  registerWeaponHandler(({ actor, weapon }) => {
    const isOurs = isOn() && !validateOwnGo(actor.uuid) && (weapon?.system.blast.shape ?? "none") === "none";
    if (isOurs) void commitViolence(actor.uuid, weapon?.id ?? null);
    return isOurs;
  }, -100);
}
