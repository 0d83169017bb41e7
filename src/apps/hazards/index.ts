import { characterView } from "../../documents/views";
import { isDead } from "../../rules/character/character";
import { registerSheetCommand } from "../actions";
import { whoIs } from "../targeting";
import { registerAction } from "../shared/action";
import { DESTRUCTION_ACTION, HAZARD_ACTION } from "./cards";
import { DestructionDialog } from "./destruction-dialog";
import { HazardDialog } from "./dialog";

async function destroy(actor: Actor.Implementation): Promise<void> {
  const character = characterView(actor);
  if (character) await new DestructionDialog(whoIs(actor), character).open();
}

export function registerHazards(): void {
  registerAction(HAZARD_ACTION);
  registerAction(DESTRUCTION_ACTION);

  registerSheetCommand({
    id: "destroy",
    label: "KTB.destruction.command",
    icon: "icons/hammer-break.svg",
    order: 50,
    visible: (actor, character) => !actor.pack && !isDead(character),
    run: destroy,
  });
  registerSheetCommand({
    id: "hazard",
    label: "KTB.hazard.title",
    icon: "icons/falling.svg",
    order: 51,
    visible: (actor) => !actor.pack,
    run: (actor) => new HazardDialog([whoIs(actor)]).open(),
  });
}
