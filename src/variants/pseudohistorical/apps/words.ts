import { signed, t } from "../../../text";
import type { Modifiers } from "../rules/modifiers";
import type { Option } from "../rules/options";
import { INJURY_TABLE } from "../rules/tables";

export function modifiersText(modifiers: Modifiers = {}): string {
  const applying = Object.entries(modifiers).filter(([, value]) => value);
  return applying.map(([id, value]) => `${t(`KTB.pseudo.modifier.${id}`)} ${signed(value)}`).join(", ");
}

export function injuryName(kind: string, side?: string, fingers = 0): string {
  return t(`KTB.pseudo.injury.${kind}`, { side: side ? t(`KTB.pseudo.side.${side}`) : "", fingers });
}

export function optionText({ key, weapon, value = 1 }: Omit<Option, "pick">): string {
  const row = injuryName(INJURY_TABLE[value - 1] ?? "battered");
  return t(`KTB.pseudo.option.${key}`, { item: weapon?.name ?? "", value, row });
}
