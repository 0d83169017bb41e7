import { snapshotCharacter } from "../../documents/actor-snapshots";
import { isDead } from "../../rules/character/character";
import { registerSheetButton } from "../api/sheet-extensions";
import { getActorRef } from "../targeting";
import { registerCard } from "../chat";
import { HAZARD_CARD } from "./card";
import { DESTRUCTION_CARD } from "./destruction-card";
import { DestructionDialog } from "./destruction-dialog";
import { HazardDialog } from "./dialog";

async function destroy(actor: Actor.Implementation): Promise<void> {
  const character = snapshotCharacter(actor);
  if (character) await new DestructionDialog(getActorRef(actor), character).open();
}

export function registerHazards(): void {
  registerCard(HAZARD_CARD);
  registerCard(DESTRUCTION_CARD);

  registerSheetButton({
    id: "destroy",
    label: "KTB.destruction.command",
    icon: "icons/hammer-break.svg",
    order: 50,
    visible: (actor, character) => !actor.pack && !isDead(character),
    run: destroy,
  });
  registerSheetButton({
    id: "hazard",
    label: "KTB.hazard.title",
    icon: "icons/falling.svg",
    order: 51,
    visible: (actor) => !actor.pack,
    run: (actor) => new HazardDialog([getActorRef(actor)]).open(),
  });
}
