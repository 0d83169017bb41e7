/** What a click on a sheet does. Other areas register here, so that the sheets need not know them. */
import { snapshotCharacter } from "../../documents/actor-snapshots";
import type { Character } from "../../rules/character/character";
import { canShoot, findWeapon, type Weapon } from "../../rules/character/weapons";
import { chooseBestRollConfig } from "../../rules/checks/pool";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { promptCheck } from "../checks/dialog";
import { findActingActor } from "../targeting";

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
export interface SheetButton {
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
const commands = new Map<string, SheetButton>();

/** Handlers are asked from the lowest `order` up, and the first that accepts takes the click. */
export function registerWeaponHandler(handler: WeaponHandler, order = 0): void {
  handlers.push({ handler, order });
  handlers.sort((a, b) => a.order - b.order);
}

export function registerSheetButton(command: SheetButton): void {
  commands.set(command.id, command);
}

function forActingActor(command: SheetButton): SheetButton {
  const run: SheetButton["run"] = (owner, options) => {
    const actor = findActingActor(owner);
    return actor && command.run(actor, options);
  };
  return command.forPrototype ? command : { ...command, run };
}

export function listSheetButtons(actor: Actor.Implementation, character: Character): SheetButton[] {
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
  const character = snapshotCharacter(actor);
  if (!character) return warn(reject("rollsNoChecks", { name: actor.name }));
  const weapon = findWeapon(character, weaponId);
  if (weaponId !== null && !weapon) return warn(reject("weaponNotCarried", { name: actor.name }));
  for (const { handler } of handlers) {
    if (await handler({ actor, character, weapon, skipDialog })) return;
  }
  const kind = weapon && canShoot(weapon) ? "shoot" : "melee";
  await promptCheck({ actor, kind, choice: chooseBestRollConfig(character, kind, weaponId) }, { skipDialog });
}
