import type { Character } from "../rules/character/character";
import { isCultivation } from "../rules/character/traits";
import { findWeapon } from "../rules/character/weapons";
import type { Modifier } from "../rules/checks/modifiers";
import { formatSigned, joinRating, t } from "../foundry/text";

/** The name of a Cultivation, or of the Sect's with this item id. */
export function getCultivationLabel(character: Character, id: string): string {
  if (isCultivation(id)) return t(`KTB.cultivation.${id}`);
  return character.sects.find((sect) => sect.id === id)?.name ?? t("TYPES.Item.cultivation");
}

export function getWeaponLabel(character: Character, id: string | null): string {
  return findWeapon(character, id)?.name ?? t("KTB.common.emptyHand");
}

export function getModifierLabel({ id, label }: Modifier): string {
  return label || t(`KTB.modifier.${id}`);
}

/** "Long range −2". */
export function describeModifier(modifier: Modifier): string {
  return joinRating(getModifierLabel(modifier), formatSigned(modifier.dice));
}
