import { snapshotCharacter } from "../../documents/actor-snapshots";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import type { Manner } from "../../rules/unopposed/plan";
import { t } from "../../foundry/text";
import { registerSheetButton } from "../api/sheet-extensions";
import { describeApprovalWait } from "../attack/card";
import { getActorRef } from "../targeting";
import { registerWorkflowCard } from "../chat/register-workflow-card";
import { UnopposedDialog } from "./dialog";

async function startBlow(actor: Actor.Implementation, manner: Manner["type"]): Promise<void> {
  const character = snapshotCharacter(actor);
  if (character) await new UnopposedDialog(getActorRef(actor), character, manner).render({ force: true });
}

export function registerUnopposedAttacks(): void {
  registerWorkflowCard({
    workflow: unopposedWorkflow,
    template: "unopposed/card",
    title: ({ plan }) => t(`KTB.blow.${plan?.manner.type ?? "surprise"}`),
    parties: ({ plan }) => [plan?.attacker, plan?.target],
    view: ({ state }) => ({ waiting: describeApprovalWait(state) }),
  });
  registerSheetButton({
    id: "surprise",
    label: "KTB.blow.surprise",
    icon: "icons/backstab.svg",
    order: 10,
    run: (actor) => startBlow(actor, "surprise"),
  });
  registerSheetButton({
    id: "unopposed",
    label: "KTB.blow.unopposed",
    icon: "icons/decapitation.svg",
    order: 11,
    run: (actor) => startBlow(actor, "unopposed"),
  });
}
