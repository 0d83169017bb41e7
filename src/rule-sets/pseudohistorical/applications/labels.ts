import { formatSigned, joinRating, joinWithCommas, t } from "../../../api/toolkit/data";
import type { Hand } from "../rules/fighter";
import type { Modifiers } from "../rules/modifiers";
import type { TaskOption } from "../rules/options";
import { INJURY_TABLE } from "../rules/tables";

/** Such as "Training +2, Reach +1". */
export function describeModifiers(modifiers: Modifiers = {}): string {
  return joinWithCommas(
    Object.entries(modifiers).map(([id, value]) => joinRating(t(`KTB.pseudo.modifier.${id}`), formatSigned(value))),
  );
}

export function getInjuryLabel(kind: string, side?: Hand, fingers = 1): string {
  const sided = side && `KTB.pseudo.sidedInjury.${kind}.${side}`;
  return t(sided && game.i18n.has(sided) ? sided : `KTB.pseudo.injury.${kind}`, { fingers });
}

export function getOptionLabel({ key, weapon, value = 0 }: TaskOption): string {
  const row = key === "row" ? getInjuryLabel(INJURY_TABLE[value - 1] ?? "battered") : "";
  return t(`KTB.pseudo.option.${key}`, { item: weapon?.name ?? "", value, row });
}
