import { reject, type Rejection } from "../../engine/workflow/workflow";
import { canGrapple } from "../body/body";
import { hasRole } from "../body/parts";
import { isDead, isStunned, type Character } from "../character/character";
import { listReadiedWeapons } from "../character/weapons";
import type { Art } from "./kinds";

/** Why the caster cannot keep a Magick going: a Mantra needs their voice, and a Mudra their hands. */
export function validateCasting(caster: Character, { name, system: { magick } }: Art): Rejection | null {
  if (!magick) return null;
  if (isDead(caster)) return reject("art.dead", { name });
  const { holds } = caster.system;
  const isSilenced = isStunned(caster) || holds.some(({ part }) => hasRole(caster.plan, part, "head"));
  if (magick.mantra.trim() && isSilenced) return reject("art.noVoice", { name });
  const hasFreeHands =
    listReadiedWeapons(caster).every(({ system }) => system.natural) && canGrapple(caster) && holds.length === 0;
  return magick.mudra.trim() && !hasFreeHands ? reject("art.noHands", { name }) : null;
}
