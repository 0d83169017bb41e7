import { world } from "../../referee";
import { characterOf, isDead } from "../../rules/character/character";
import { refuse } from "../../rules/procedure/procedure";
import { warn } from "../../text";
import { registerSheetCommand } from "../actions";
import { partyIn } from "../party/people";
import { registerAction } from "../shared/action";
import { DESTRUCTION_ACTION, HAZARD_ACTION } from "./cards";
import { DestructionDialog, type DestroyOptions } from "./destruction-dialog";
import { HazardDialog, type HazardOptions } from "./dialog";

export type { DestroyOptions, HazardOptions };

/** Each of those named falls `metres`, on a card of their own. */
export function fall(options: Pick<HazardOptions, "actors" | "metres" | "parts" | "skipDialog"> = {}): Promise<void> {
  return new HazardDialog("fall", partyIn(options), options).open(options.skipDialog);
}

export function knockback(options: Omit<HazardOptions, "parts"> = {}): Promise<void> {
  return new HazardDialog("knockback", partyIn(options), options).open(options.skipDialog);
}

export function knockDown(options: Omit<HazardOptions, "parts" | "down"> = {}): Promise<void> {
  return knockback({ ...options, down: true });
}

/** The first of those named tries to break something. */
export async function destroy(options: DestroyOptions = {}): Promise<void> {
  const [who] = partyIn(options);
  const character = who && characterOf(world.actor(who.actor));
  if (!character) return warn(refuse("nobodyChosen"));
  await new DestructionDialog(who, character, options).open(options.skipDialog);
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
    run: (actors) => destroy({ actors }),
  });
  registerSheetCommand({
    id: "hazard",
    label: "KTB.hazard.title",
    icon: "icons/falling.svg",
    order: 51,
    visible: (actor) => !actor.pack,
    run: (actors) => fall({ actors }),
  });
}
