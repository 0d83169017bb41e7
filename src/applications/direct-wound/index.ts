import { getRun, startRun } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { isRejection } from "../../engine/workflow/workflow";
import { directWoundWorkflow, type DirectWoundStart } from "../../rules/direct-wound/workflow";
import { t } from "../../foundry/text";
import {
  isPrivateRollMode,
  prepareMoraleContext,
  prepareWoundsContext,
  registerCard,
  type MoraleView,
  type WoundsView,
} from "../chat";
import { getPrivacyOption } from "../targeting";
import { identifyInRun } from "../runs/card-definitions";
import { waitForRun, waitUntil } from "../api/wait-for-run";

interface DirectWoundCardView {
  healed: WoundsView[];
  morale: MoraleView;
}

/** Whether the changes are written, or the card is gone. */
function hasLanded(key: string): boolean {
  const run = getRun(key, directWoundWorkflow);
  return !run || run.voided || (!!run.state.healed && !run.landing);
}

/** Deals or lifts Wounds. Resolves to the run's key when the sheets show it, or to null after showing a rejection. */
export async function applyDirectWounds(party: ActorRef[], terms: DirectWoundStart): Promise<string | null> {
  const outcome = await startRun(
    directWoundWorkflow,
    { party, terms },
    { private: isPrivateRollMode(), ...getPrivacyOption(party) },
  );
  if (isRejection(outcome)) return null;
  await waitForRun(outcome.key);
  await waitUntil(() => hasLanded(outcome.key));
  return outcome.key;
}

export function registerDirectWounds(): void {
  registerCard({
    workflow: directWoundWorkflow,
    template: "direct-wound/card",
    title: ({ begun }) => t(`KTB.decree.${begun?.terms.verb ?? "wound"}`),
    participants: ({ begun }) => begun?.party ?? [],
    view(run) {
      const healed = (run.state.healed ?? []).flatMap((result) => {
        const { name, unseen } = identifyInRun(run, result.actor);
        return unseen ? [] : prepareWoundsContext(name, result);
      });
      const context: DirectWoundCardView = { healed, morale: prepareMoraleContext(run) };
      return { subtitle: run.state.begun?.terms.reason, context };
    },
  });
}
