/** Wheel of Sharp Blades: a timing for the main game's fighters. */
import { registerWeaponHandler } from "../../apps/actions";
import { AFTERMATH_CHANGES } from "../../apps/aftermath/card";
import { answersForActor, registerCard } from "../../apps/cards";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet } from "../../documents/rule-sets";
import { registerProcedure } from "../../referee";
import { t } from "../../text";
import { commitViolence, mayDoSomething } from "./apps/deeds";
import { wheelTiming } from "./apps/timing";
import { battleContext, partiesOf, sidesToRoll, statusText } from "./apps/view";
import { battleProcedure } from "./rules/battle";
import { WHEEL, presentGo } from "./rules/state";

export function registerWheel(): void {
  const isOn = registerRuleSet({ id: WHEEL });
  registerTiming({ ...wheelTiming, available: isOn });
  registerProcedure(battleProcedure, () => t("TYPES.Combat.wheel"));
  registerCard({
    procedure: battleProcedure,
    template: "wheel/card",
    view: (action) => ({
      title: t("TYPES.Combat.wheel"),
      subtitle: statusText(action.state),
      context: battleContext(action),
      // A side's roller is chosen in the tracker.
      ...(action.state.stage === "turning" && { rolls: false, waiting: sidesToRoll(action.state) }),
    }),
    who: ({ state }, actor) => partiesOf(state).find((party) => party.actor === actor),
    asks: ({ state, phase }) => (answersForActor(presentGo(state)?.who.actor ?? "") ? [phase] : []),
    changes: AFTERMATH_CHANGES,
  });
  // Ahead of the main game's handlers, which still take a Blast, and any attack out of turn.
  registerWeaponHandler(({ actor, weapon }) => {
    const takes = isOn() && mayDoSomething(actor) && (weapon?.system.blast.shape ?? "none") === "none";
    if (takes) void commitViolence(actor, weapon?.id ?? null);
    return takes;
  }, -100);
}
