import { snapshotCharacter } from "../../documents/actor-snapshots";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { canShoot, findWeapon } from "../../rules/character/weapons";
import { chooseBestRollConfig } from "../../rules/checks/pool";
import { listWeaponHandlers } from "../api/sheet-extensions";
import { findActingActor } from "../targeting";
import { promptCheck } from "./dialog";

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
  for (const handler of listWeaponHandlers()) {
    if (await handler({ actor, character, weapon, skipDialog })) return;
  }
  const kind = weapon && canShoot(weapon) ? "shoot" : "melee";
  await promptCheck({ actor, kind, choice: chooseBestRollConfig(character, kind, weaponId) }, { skipDialog });
}
