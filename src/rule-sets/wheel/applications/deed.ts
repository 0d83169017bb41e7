import { t } from "../../../api/toolkit/data";
import type { Go } from "../rules/state";

/** What a combatant did in their go, in the reader's language. Blank before they have. */
export function describeDeed({ deed = "", roll }: Go): string {
  if (!roll) return deed;
  if (roll.type === "bones") return deed ? t("KTB.wheel.bonesFor", { text: deed }) : t("KTB.wheel.bones");
  const weapon = roll.weapon || t("KTB.common.emptyHand");
  return t("KTB.wheel.violenceOn", { name: roll.target || t("KTB.cards.unseen"), weapon });
}
