import type { StoredResult } from "../../rules/character/art-shape";
import { EFFECTS } from "../../rules/effects/registry";
import { useGearWorkflow } from "../../rules/things/use-gear";
import { postRun } from "../chat";
import { findToken, getActorRef, getPrivacyOption, listTargetedFighters } from "../targeting";

/** Uses it on the user's target, or else on themselves. A foe who is still targeted gets no medicine by mistake. */
export function useGear(actor: Actor.Implementation, item: string, results: readonly StoredResult[]): Promise<boolean> {
  const who = getActorRef(actor);
  const isHarmful = results.some(({ type }) => EFFECTS.results.get(String(type))?.intent === "harm");
  const side = findToken(who.token)?.disposition;
  const target = listTargetedFighters().find(({ token }) => {
    const other = findToken(token);
    return isHarmful || other?.disposition === side || other?.actor?.statuses.has("givenUp");
  });
  const isForOthers = results.some(({ type, to = EFFECTS.results.get(String(type))?.parameters.to?.initial }) =>
    ["foe", "targets"].includes(String(to)),
  );
  return postRun(useGearWorkflow, { who, item, target: (isForOthers && target) || who }, getPrivacyOption([who]));
}
