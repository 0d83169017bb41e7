import { getRun, startRun } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { isRejection } from "../../engine/workflow/workflow";
import { directWoundWorkflow, type DirectWoundStart } from "../../rules/direct-wound/workflow";
import { t } from "../../foundry/text";
import { attachIdentities } from "../morale/card";
import { isPrivate } from "../attack/dialog";
import { getPrivacyOption } from "../targeting";
import { registerWorkflowCard } from "../chat/register-workflow-card";
import { waitForRun, waitUntil } from "../api/wait-for-run";

/** Whether the changes are written, or the card is gone. */
function hasLanded(key: string): boolean {
  const run = getRun(key, directWoundWorkflow);
  return !run || run.voided || (!!run.state.healed && !run.landing);
}

/** Deals or lifts Wounds. Resolves to the action's key when the sheets show it, or to null after showing a refusal. */
export async function applyDirectWounds(party: ActorRef[], terms: DirectWoundStart): Promise<string | null> {
  const outcome = await startRun(
    directWoundWorkflow,
    { party, terms },
    { private: isPrivate(), ...getPrivacyOption(party) },
  );
  if (isRejection(outcome)) return null;
  await waitForRun(outcome.key);
  await waitUntil(() => hasLanded(outcome.key));
  return outcome.key;
}

export function registerDirectWounds(): void {
  registerWorkflowCard({
    workflow: directWoundWorkflow,
    template: "direct-wound/card",
    title: ({ begun }) => t(`KTB.decree.${begun?.terms.verb ?? "wound"}`),
    parties: ({ begun }) => begun?.party ?? [],
    view: ({ state: { begun, healed } }) => ({
      subtitle: begun?.terms.reason,
      context: { healed: begun && healed && attachIdentities(healed, begun.party) },
    }),
  });
}
