import { world } from "../../referee";
import type { Who } from "../../rules/aftermath/party";
import { canReach } from "../../rules/attack/weapon-use";
import { characterOf } from "../../rules/character/character";
import { reachWith, shoots, weaponOf } from "../../rules/character/weapons";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import type { Cut } from "../../rules/shooting/cut";
import { isRanged, planShot } from "../../rules/shooting/plan";
import { reloadProcedure } from "../../rules/shooting/reload";
import { metresBetween } from "../../rules/space/tokens";
import { t, warn } from "../../text";
import { registerWeaponHandler, type WeaponUse } from "../actions";
import { likelyTarget } from "../attack/aimed-dialog";
import { targeted, whoIs } from "../attack/people";
import { registerAction } from "../shared/action";
import { SHOT_ACTION } from "./card";
import { ShotDialog } from "./dialog";
import { fire } from "./fire";

export { fire, reload } from "./fire";

export interface ShotOptions {
  shooter: Who;
  /** The weapon's id. */
  weapon: string;
  /** By default, the user's target. */
  target?: Who;
  cut?: Cut;
  /** Fires at once, if there is a target and nothing stands in the way. */
  skipDialog?: boolean;
}

export async function startShot({ shooter, weapon: id, cut, skipDialog, ...options }: ShotOptions): Promise<void> {
  const character = characterOf(world.actor(shooter.actor));
  const weapon = character && weaponOf(character, id);
  if (!weapon) return warn(refuse("attack.weaponGone"));
  const target = options.target ?? likelyTarget(shooter);
  const start = skipDialog && target && { shooter, target, weapon: id, cut };
  const planned = start && planShot(start, world);
  if (start && planned && !isRefusal(planned) && !planned.objection) await fire(start);
  else await new ShotDialog({ shooter, character, weapon, target, cut }).render({ force: true });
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
    await startShot({ shooter: whoIs(use.actor), weapon: use.weapon.id, skipDialog: use.skipDialog });
    return true;
  }, -10);
}
