import { world } from "../../referee";
import { canStrike } from "../../rules/attack/weapon-use";
import { toCharacter } from "../../rules/character/character";
import { getReach, canShoot, type Weapon } from "../../rules/character/weapons";
import { isRejection } from "../../engine/workflow/workflow";
import { isRanged, planShot } from "../../rules/shot/plan";
import { measureMetresBetween } from "../../rules/space/tokens";
import { registerWeaponHandler, type WeaponUse } from "../api/sheet-extensions";
import { findLikelyTarget } from "../attack/aimed-dialog";
import { listTargets, getActorRef } from "../targeting";
import { registerCard } from "../chat";
import { RELOAD_CARD, SHOT_CARD } from "./card";
import { ShotDialog } from "./dialog";
import { fire } from "./fire";

export { fire, reload } from "./fire";

/** With `skipDialog` it fires at once, if there is a target and nothing stands in the way. */
async function startShot({ actor, character, skipDialog }: WeaponUse, weapon: Weapon): Promise<void> {
  const shooter = getActorRef(actor);
  const target = findLikelyTarget(shooter);
  const start = skipDialog && target && { shooter, target, weapon: weapon.id };
  const planned = start && planShot(start, world);
  if (start && planned && !isRejection(planned) && !planned.objection) await fire(start);
  else await new ShotDialog({ shooter, character, weapon, target }).render({ force: true });
}

/** A gun is fired unless its target can strike back; a knife is thrown only at someone out of its reach. */
function isShot({ actor, character, weapon }: WeaponUse): boolean {
  if (!weapon || !isRanged(weapon)) return false;
  const [target] = listTargets();
  const foe = target ? toCharacter(world.actor(target.actor)) : null;
  const metres = measureMetresBetween(world, getActorRef(actor).token, target?.token);
  if (foe && canStrike(world, foe, [target?.token, getActorRef(actor).token])) return false;
  if (canShoot(weapon) || weapon.system.cultivation === "handEyeCoordination") return true;
  return metres !== null && metres > getReach(character, weapon);
}

export function registerShots(): void {
  registerCard(SHOT_CARD);
  registerCard(RELOAD_CARD);
  registerWeaponHandler(async (use) => {
    if (!use.weapon || !isShot(use)) return false;
    await startShot(use, use.weapon);
    return true;
  }, -10);
}
