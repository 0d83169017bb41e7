import { actionOf, onAction } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { BLAST } from "../../rules/blasts/blast";
import { chargeOf } from "../../rules/blasts/plan";
import { t } from "../../text";
import { registerSheetCommand, registerWeaponHandler } from "../actions";
import { targeted, whoIs } from "../targeting";
import { registerAction } from "../shared/action";
import { BLAST_ACTION } from "./card";
import { BlastDialog } from "./dialog";
import { unmark } from "./marker";

export { pendingBlasts, resolveBlast } from "./after-exchange";

/** Opens the GM's dialog for a Blast that is nobody's weapon, such as a fuel tank. A cone or line leaves from `source`. */
export async function startOwnBlast(source?: ActorRef): Promise<void> {
  const extent = { shape: "circle", radius: 5, fringe: 1 } as const;
  const check = { core: "wits", cultivation: "thewsAndSinews", demand: 2 } as const;
  const charge = { name: t("KTB.blast.explosion"), extent, severity: "dire", ...check } as const;
  const targets = [...targeted(), ...(source && game.user.targets.size === 0 ? [source] : [])];
  await new BlastDialog({ source, charge, targets }).render({ force: true });
}

/** The area stays on the map until everyone in it has had their Wounds. */
function clearWhenDone(key: string): void {
  const action = actionOf(key);
  if (!game.user.isActiveGM || (action && action.procedure.kind !== BLAST)) return;
  if (!action || action.voided || action.procedure.isOver(action.state)) unmark(key);
}

export function registerBlasts(): void {
  registerAction(BLAST_ACTION);
  onAction(clearWhenDone);
  registerWeaponHandler(async ({ actor, character, weapon }) => {
    const charge = weapon && chargeOf(character, weapon);
    if (charge) await new BlastDialog({ source: whoIs(actor), weapon: weapon.id, charge }).render({ force: true });
    return !!charge;
  }, -20);
  registerSheetCommand({
    id: "blast",
    label: "KTB.blast.title",
    icon: "icons/spiky-explosion.svg",
    order: 30,
    visible: () => game.user.isGM,
    run: (actor) => startOwnBlast(whoIs(actor)),
  });
}
