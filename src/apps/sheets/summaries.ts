/** One line on what an item does. */
import { PARTS } from "../../rules/body/parts";
import type { ArmorData, Durability, GearData, TechnickEffect, WeaponData } from "../../rules/character/stored";
import { t } from "../../text";

function line(facts: (string | false)[]): string {
  return facts.filter(Boolean).join(" · ");
}

function durabilityText({ value, max }: Durability): string | false {
  return max > 0 && (value > 0 ? t("KTB.summary.durability", { value, max }) : t("KTB.summary.broken"));
}

export function weaponSummary(weapon: WeaponData): string {
  const { range, blast, burst } = weapon;
  return line([
    t(`KTB.severity.${weapon.severity}`),
    range.optimal > 0 ? t("KTB.summary.range", range) : t("KTB.summary.reach", { metres: weapon.reach }),
    burst > 0 && t("KTB.summary.burst", { burst }),
    blast.shape !== "none" && t("KTB.summary.blast", { metres: blast.radius }),
    ...weapon.tags.map((tag) => t(`KTB.item.tag.${tag}`)),
    durabilityText(weapon.durability),
  ]);
}

export function armorSummary({ soak, spent }: ArmorData): string {
  const points = (part: (typeof PARTS)[number]): string =>
    spent[part] > 0 ? `${Math.max(0, soak[part] - spent[part])}/${soak[part]}` : `${soak[part]}`;
  return line(PARTS.toReversed().map((part) => soak[part] > 0 && `${t(`KTB.part.${part}`)} ${points(part)}`));
}

export function gearSummary(gear: GearData): string {
  return line([durabilityText(gear.durability), gear.smashing && t("KTB.item.tag.smashing")]);
}

export function effectSummary(effect: TechnickEffect): string {
  return t(`KTB.summary.effect.${effect.type}`, {
    amount: effect.amount,
    check: t(`KTB.check.${effect.check}`),
    rank: t(`KTB.rank.${effect.rank}`),
    core: t(`KTB.core.${effect.core}`),
    cultivation: t(`KTB.cultivation.${effect.cultivation}`),
    wielding: t(`KTB.item.wielding.${effect.wielding}`),
    severity: t(`KTB.severity.${effect.severity}`),
    part: effect.part === "all" ? t("KTB.item.everyPart") : t(`KTB.part.${effect.part}`),
  });
}
