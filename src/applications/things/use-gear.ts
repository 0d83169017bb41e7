import type { StoredResult } from "../../rules/character/art-shape";
import { EFFECTS } from "../../rules/effects/registry";
import { useGearWorkflow } from "../../rules/things/use-gear";
import { postRun } from "../chat";
import { findToken, getActorRef, getPrivacyOption, listTargetedFighters } from "../targeting";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";

/** Uses it on the user's target, or else on themselves. A foe who is still targeted gets no medicine by mistake. */
export async function useGear(
  actor: Actor.Implementation,
  item: string,
  results: readonly StoredResult[],
): Promise<void> {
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
  if (isHarmful && isForOthers && !target) return warn(reject("things.noTarget"));
  await postRun(useGearWorkflow, { who, item, target: (isForOthers && target) || who }, getPrivacyOption([who]));
}
