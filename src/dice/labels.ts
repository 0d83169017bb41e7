import type { Character } from "../rules/character/character";
import { isCultivation } from "../rules/character/traits";
import { weaponOf } from "../rules/character/weapons";
import type { Modifier } from "../rules/checks/modifiers";
import { t } from "../text";

/** The name of a Cultivation, or of the Sect's with this item id. */
export function cultivationLabel(character: Character, id: string): string {
  if (isCultivation(id)) return t(`KTB.cultivation.${id}`);
  return character.sects.find((sect) => sect.id === id)?.name ?? t("TYPES.Item.cultivation");
}

export function weaponLabel(character: Character, id: string | null): string {
  return weaponOf(character, id)?.name ?? t("KTB.common.emptyHand");
}

export function modifierLabel({ id, label }: Modifier): string {
  return label || t(`KTB.modifier.${id}`);
}
