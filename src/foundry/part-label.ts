import { listParts, readPartName, type Part } from "../rules/body/parts";
import { ARMOR_SLOTS, PLANS } from "../rules/body/plans";
import { t } from "./text";

const TRANSLATED = new Set([...ARMOR_SLOTS, ...Object.values(PLANS).flatMap((plan) => listParts(plan))]);

/**
 * A shipped Part's name in the user's language, or the name that a GM gave. It needs no actor, so old cards can ask.
 */
export function getPartLabel(part: Part): string {
  return TRANSLATED.has(part) ? t(`KTB.part.${part}`) : readPartName(part);
}
