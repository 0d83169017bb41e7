/** One line on what an item does, for its row and the head of its sheet. */
import { compact, upperFirst } from "es-toolkit";
import { t } from "../../../foundry/text";
import type { ArmorData, Durability, GearData, SectData, WeaponData } from "../../../rules/character/types";
import { getPartLabel } from "../../../foundry/part-label";
import { ARMOR_SLOTS } from "../../../rules/body/plans";
import { createTechnickData } from "../../../rules/character/defaults";
import { describeResult } from "../../art-facts/describe-art";

function joinFacts(facts: (string | false)[]): string {
  return compact(facts).join(" · ");
}

function describeDurability({ value, max }: Durability): string {
  if (max === 0) return "";
  return value > 0 ? t("KTB.summary.durability", { value, max }) : t("KTB.summary.broken");
}

export function summarizeWeapon({
  severity,
  range,
  reach,
  burst,
  blast,
  tags,
  durability,
  natural,
}: WeaponData): string {
  return joinFacts([
    t(`KTB.severity.${severity}`),
    range.optimal > 0 ? t("KTB.summary.range", range) : t("KTB.summary.reach", { metres: reach }),
    burst > 0 && t("KTB.summary.burst", { burst }),
    blast.shape !== "none" && t("KTB.summary.blast", { metres: blast.radius }),
    ...tags.map((tag) => t(`KTB.item.tag.${tag}`)),
    natural && t("KTB.item.field.natural"),
    describeDurability(durability),
  ]);
}

export function summarizeArmor({ soak, spent }: ArmorData): string {
  const facts = ARMOR_SLOTS.filter((part) => soak[part] > 0).map((part) => {
    const data = { part: getPartLabel(part), left: Math.max(0, soak[part] - (spent[part] ?? 0)), max: soak[part] };
    return t((spent[part] ?? 0) > 0 ? "KTB.summary.soakLeft" : "KTB.summary.soak", data);
  });
  return joinFacts(facts);
}

export function summarizeGear({ durability, smashing, ammunition, then }: GearData): string {
  const action = { on: "action", target: createTechnickData().target };
  return joinFacts([
    ...then.map((result) => upperFirst(describeResult(result, action))),
    ammunition && t("KTB.things.rounds", { kind: ammunition }),
    describeDurability(durability),
    smashing && t("KTB.item.tag.smashing"),
  ]);
}

export function summarizeSect({ standsInFor }: SectData): string {
  return t("KTB.summary.standsIn", { cultivation: t(`KTB.cultivation.${standsInFor}`) });
}
