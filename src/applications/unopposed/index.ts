import { snapshotCharacter } from "../../documents/actor-snapshots";
import type { Manner } from "../../rules/unopposed/plan";
import { registerSheetButton } from "../api/sheet-extensions";
import { getActorRef } from "../targeting";
import { registerCard } from "../chat";
import { UNOPPOSED_CARD } from "./card";
import { UnopposedDialog } from "./dialog";

async function promptUnopposedAttack(actor: Actor.Implementation, manner: Manner["type"]): Promise<void> {
  const character = snapshotCharacter(actor);
  if (character) await new UnopposedDialog(getActorRef(actor), character, manner).render({ force: true });
}

export function registerUnopposedAttacks(): void {
  registerCard(UNOPPOSED_CARD);
  registerSheetButton({
    id: "surprise",
    label: "KTB.blow.surprise",
    icon: "icons/backstab.svg",
    order: 10,
    run: (actor) => promptUnopposedAttack(actor, "surprise"),
  });
  registerSheetButton({
    id: "unopposed",
    label: "KTB.blow.unopposed",
    icon: "icons/decapitation.svg",
    order: 11,
    run: (actor) => promptUnopposedAttack(actor, "unopposed"),
  });
}
