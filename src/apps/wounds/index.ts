import { actionOf, registerProcedure, start, type Action } from "../../referee";
import type { Who } from "../../rules/aftermath/party";
import { isRefusal } from "../../rules/procedure/procedure";
import { decreeProcedure, type Decree, type Terms } from "../../rules/wounds/decree";
import { t } from "../../text";
import { AFTERMATH_CHANGES, aftermathContext } from "../aftermath/card";
import { isPrivate } from "../attack/dialog";
import { harmContext, personOf, registerCard, type CardView } from "../cards";
import { secrecyOf } from "../party/people";
import { arrival, until } from "../shared/arrival";

/** Whether the changes are written, or the card is gone. */
function hasLanded(key: string): boolean {
  const action = actionOf(key, decreeProcedure);
  return !action || action.voided || (!!action.state.healed && !action.landing);
}

/** Deals or lifts Wounds. Resolves to the action's key when the sheets show it, or to null after showing a refusal. */
export async function decree(party: Who[], terms: Terms): Promise<string | null> {
  const outcome = await start(decreeProcedure, { party, terms }, { private: isPrivate(), ...secrecyOf(party) });
  if (isRefusal(outcome)) return null;
  await arrival(outcome.key);
  await until(() => hasLanded(outcome.key));
  return outcome.key;
}

function titleOf({ begun }: Decree): string {
  return t(`KTB.decree.${begun?.terms.verb ?? "wound"}`);
}

function view(action: Action<typeof decreeProcedure>): CardView {
  const { begun, healed } = action.state;
  const party = begun?.party ?? [];
  const shown = (healed ?? []).flatMap((each) => {
    const { name, unseen } = personOf(party.find(({ actor }) => actor === each.actor) ?? each);
    return unseen ? [] : harmContext(name, each);
  });
  return {
    title: titleOf(action.state),
    subtitle: begun?.terms.reason,
    context: { healed: shown, aftermath: aftermathContext(action, party) },
  };
}

export function registerWounds(): void {
  registerProcedure(decreeProcedure, titleOf);
  registerCard({
    procedure: decreeProcedure,
    template: "wounds/card",
    view,
    changes: AFTERMATH_CHANGES,
    who: ({ state }, actor) => state.begun?.party.find((who) => who.actor === actor),
  });
}
