import { actionOf, start } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { isRefusal } from "../../rules/procedure/procedure";
import { decreeProcedure, type Terms } from "../../rules/wounds/decree";
import { t } from "../../text";
import { withPeople } from "../aftermath/card";
import { isPrivate } from "../attack/dialog";
import { secrecyOf } from "../targeting";
import { registerAction } from "../shared/action";
import { arrival, until } from "../shared/arrival";

/** Whether the changes are written, or the card is gone. */
function hasLanded(key: string): boolean {
  const action = actionOf(key, decreeProcedure);
  return !action || action.voided || (!!action.state.healed && !action.landing);
}

/** Deals or lifts Wounds. Resolves to the action's key when the sheets show it, or to null after showing a refusal. */
export async function decree(party: ActorRef[], terms: Terms): Promise<string | null> {
  const outcome = await start(decreeProcedure, { party, terms }, { private: isPrivate(), ...secrecyOf(party) });
  if (isRefusal(outcome)) return null;
  await arrival(outcome.key);
  await until(() => hasLanded(outcome.key));
  return outcome.key;
}

export function registerWounds(): void {
  registerAction({
    procedure: decreeProcedure,
    template: "wounds/card",
    title: ({ begun }) => t(`KTB.decree.${begun?.terms.verb ?? "wound"}`),
    parties: ({ begun }) => begun?.party ?? [],
    view: ({ state: { begun, healed } }) => ({
      subtitle: begun?.terms.reason,
      context: { healed: begun && healed && withPeople(healed, begun.party) },
    }),
  });
}
