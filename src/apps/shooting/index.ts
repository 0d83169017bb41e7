import { world } from "../../referee";
import { canReach } from "../../rules/attack/weapon-use";
import { characterOf } from "../../rules/character/character";
import { reachWith, shoots, type Weapon } from "../../rules/character/weapons";
import { isRefusal } from "../../rules/procedure/procedure";
import { isRanged, planShot } from "../../rules/shooting/plan";
import { reloadProcedure } from "../../rules/shooting/reload";
import { metresBetween } from "../../rules/space/tokens";
import { t } from "../../text";
import { registerWeaponHandler, type WeaponUse } from "../actions";
import { likelyTarget } from "../attack/aimed-dialog";
import { targeted, whoIs } from "../targeting";
import { registerAction } from "../shared/action";
import { SHOT_ACTION } from "./card";
import { ShotDialog } from "./dialog";
import { fire } from "./fire";

export { fire, reload } from "./fire";

/** With `skipDialog` it fires at once, if there is a target and nothing stands in the way. */
async function startShot({ actor, character, skipDialog }: WeaponUse, weapon: Weapon): Promise<void> {
  const shooter = whoIs(actor);
  const target = likelyTarget(shooter);
  const start = skipDialog && target && { shooter, target, weapon: weapon.id };
  const planned = start && planShot(start, world);
  if (start && planned && !isRefusal(planned) && !planned.objection) await fire(start);
  else await new ShotDialog({ shooter, character, weapon, target }).render({ force: true });
}

/** A gun is fired unless its target can strike back; a knife is thrown only at someone out of its reach. */
function isShot({ actor, character, weapon }: WeaponUse): boolean {
  if (!weapon || !isRanged(weapon)) return false;
  const [target] = targeted();
  const foe = target ? characterOf(world.actor(target.actor)) : null;
  const metres = metresBetween(world, whoIs(actor).token, target?.token);
  if (foe && canReach(foe, metres)) return false;
  if (shoots(weapon) || weapon.system.cultivation === "handEyeCoordination") return true;
  return metres !== null && metres > reachWith(character, weapon);
}

export function registerShooting(): void {
  registerAction(SHOT_ACTION);
  registerAction({ procedure: reloadProcedure, template: "shooting/reload", title: () => t("KTB.shot.reload") });
  registerWeaponHandler(async (use) => {
    if (!use.weapon || !isShot(use)) return false;
    await startShot(use, use.weapon);
    return true;
  }, -10);
}
