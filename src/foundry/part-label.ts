import { readPartName, type Part } from "../rules/body/parts";
import { ARMOR_SLOTS, SHIPPED_PARTS } from "../rules/body/plans";
import { t } from "./text";

const TRANSLATED = new Set([...ARMOR_SLOTS, ...SHIPPED_PARTS]);

/**
 * A shipped Part's name in the user's language, or the name that a GM gave. It needs no actor, so old cards can ask.
 */
export function getPartLabel(part: Part): string {
  return TRANSLATED.has(part) ? t(`KTB.part.${part}`) : readPartName(part);
}
