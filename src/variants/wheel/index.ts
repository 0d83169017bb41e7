/** Wheel of Sharp Blades: a timing for the main game's fighters. */
import { registerWeaponHandler } from "../../apps/actions";
import { answersForActor } from "../../apps/cards";
import { registerAction } from "../../apps/shared/action";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet } from "../../documents/rule-sets";
import { world } from "../../referee";
import { t } from "../../text";
import { commitViolence } from "./apps/deeds";
import { wheelTiming } from "./apps/timing";
import { battleContext, partiesOf, sideName, statusText, whyNotNow } from "./apps/view";
import { battleProcedure } from "./rules/battle";
import { WHEEL, presentGo } from "./rules/state";
import { rollers, sideOf } from "./rules/turning";

export function registerWheel(): void {
  const isOn = registerRuleSet({ id: WHEEL });
  registerTiming({ ...wheelTiming, available: isOn });
  registerAction({
    procedure: battleProcedure,
    template: "wheel/card",
    title: () => t("TYPES.Combat.wheel"),
    parties: partiesOf,
    view: ({ state }) => ({
      subtitle: statusText(state),
      context: battleContext(state),
      // A side's roller is chosen in the tracker.
      ...(state.stage === "turning" && {
        rolls: false,
        waiting: rollers(state, world).map((each) => sideName(state, sideOf(state, each))),
      }),
    }),
    asks: ({ state, phase }) => (answersForActor(presentGo(state)?.who.actor ?? "") ? [phase] : []),
  });
  // Ahead of the main game's handlers, which still take a Blast, and any attack out of turn.
  registerWeaponHandler(({ actor, weapon }) => {
    const takes = isOn() && !whyNotNow(actor.uuid) && (weapon?.system.blast.shape ?? "none") === "none";
    if (takes) void commitViolence(actor.uuid, weapon?.id ?? null);
    return takes;
  }, -100);
}
