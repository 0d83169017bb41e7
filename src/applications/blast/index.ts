import { getRun, onRunChange } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { BLAST } from "../../rules/blast/workflow";
import { getCharge } from "../../rules/blast/plan";
import { registerSheetButton, registerWeaponHandler } from "../api/sheet-extensions";
import { listTargets, getActorRef } from "../targeting";
import { registerCard } from "../chat";
import { registerFollowUps } from "../exchange/follow-ups";
import { listPendingBlasts } from "./after-exchange";
import { BLAST_CARD } from "./card";
import { BlastDialog } from "./dialog";
import { hideBlastArea } from "../../canvas/blast-area";

/**
 * Opens the GM's dialog for a Blast that is nobody's weapon, such as a fuel tank. A cone or line leaves from `source`.
 */
export async function startOwnBlast(source?: ActorRef): Promise<void> {
  const extent = { shape: "circle", radius: 5, fringe: 1 } as const;
  const check = { core: "wits", cultivation: "thewsAndSinews", demand: 2 } as const;
  const charge = { name: "", extent, severity: "dire", ...check } as const;
  const targets = [...listTargets(), ...(source && game.user.targets.size === 0 ? [source] : [])];
  await new BlastDialog({ source, charge, targets }).render({ force: true });
}

/** The area stays on the map until everyone in it has had their Wounds. */
function clearWhenDone(key: string): void {
  const run = getRun(key);
  if (!game.user.isActiveGM || (run && run.workflow.kind !== BLAST)) return;
  if (!run || run.voided || run.workflow.isOver(run.state)) hideBlastArea(key);
}

export function registerBlasts(): void {
  registerCard(BLAST_CARD);
  registerFollowUps(listPendingBlasts);
  onRunChange(clearWhenDone);
  registerWeaponHandler(async ({ actor, character, weapon }) => {
    const charge = weapon && getCharge(character, weapon);
    if (charge)
      await new BlastDialog({ source: getActorRef(actor), weapon: weapon.id, charge }).render({ force: true });
    return !!charge;
  }, -20);
  registerSheetButton({
    id: "blast",
    label: "KTB.blast.title",
    icon: "icons/spiky-explosion.svg",
    order: 30,
    visible: () => game.user.isGM,
    run: (actor) => startOwnBlast(getActorRef(actor)),
  });
}
