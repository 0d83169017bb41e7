/** What a click on a sheet does. Other areas register here, so that the sheets need not know them. */
import { characterView } from "../documents/views";
import type { Character } from "../rules/character/character";
import { shoots, weaponOf, type Weapon } from "../rules/character/weapons";
import { bestChoice } from "../rules/checks/pool";
import { refuse } from "../rules/procedure/procedure";
import { warn } from "../text";
import { promptCheck } from "./roll/dialog";
import { findActingActor } from "./targeting";

export interface WeaponUse {
  actor: Actor.Implementation;
  character: Character;
  /** Null is Empty Hand. */
  weapon: Weapon | null;
  /** The user held Shift. */
  skipDialog: boolean;
}

/** Returns true when it takes the click, even if the user then cancels. */
export type WeaponHandler = (use: WeaponUse) => boolean | Promise<boolean>;

/** An extra button on every fighter's sheet, for users who own the fighter. */
export interface SheetCommand {
  id: string;
  /** The key of its string. */
  label: string;
  /** The path of a Game Icons file in the package, written out in full so that the build finds it. */
  icon?: string;
  /** Lower comes first. */
  order?: number;
  /** It is about the prototype itself, where other commands go to the selected copy. */
  forPrototype?: boolean;
  visible?(actor: Actor.Implementation, character: Character): boolean;
  run(actor: Actor.Implementation, options: { skipDialog: boolean }): unknown;
}

const handlers: { handler: WeaponHandler; order: number }[] = [];
const commands = new Map<string, SheetCommand>();

/** Handlers are asked from the lowest `order` up, and the first that accepts takes the click. */
export function registerWeaponHandler(handler: WeaponHandler, order = 0): void {
  handlers.push({ handler, order });
  handlers.sort((a, b) => a.order - b.order);
}

export function registerSheetCommand(command: SheetCommand): void {
  commands.set(command.id, command);
}

function forActingActor(command: SheetCommand): SheetCommand {
  const run: SheetCommand["run"] = (owner, options) => {
    const actor = findActingActor(owner);
    return actor && command.run(actor, options);
  };
  return command.forPrototype ? command : { ...command, run };
}

export function sheetCommands(actor: Actor.Implementation, character: Character): SheetCommand[] {
  return [...commands.values()]
    .filter((command) => command.visible?.(actor, character) ?? true)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map(forActingActor);
}

/** Attacks with a weapon, or with Empty Hand for null. When no handler takes it, this is a plain roll. */
export async function useWeapon(
  owner: Actor.Implementation,
  weaponId: string | null,
  { skipDialog = false } = {},
): Promise<void> {
  const actor = findActingActor(owner);
  if (!actor) return;
  const character = characterView(actor);
  if (!character) return warn(refuse("rollsNoChecks", { name: actor.name }));
  const weapon = weaponOf(character, weaponId);
  if (weaponId !== null && !weapon) return warn(refuse("weaponNotCarried", { name: actor.name }));
  for (const { handler } of handlers) {
    if (await handler({ actor, character, weapon, skipDialog })) return;
  }
  const kind = weapon && shoots(weapon) ? "shoot" : "melee";
  await promptCheck({ actor, kind, choice: bestChoice(character, kind, weaponId) }, { skipDialog });
}
