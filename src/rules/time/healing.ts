import type { Wound } from "../body/body";
import { PARTS, type Part } from "../body/parts";
import { SEVERITIES, isCleaved, isDisabled, type Severity } from "../body/track";
import type { Character } from "../character/character";
import { removeWound } from "../character/edits";
import { drafted } from "../character/harm";
import type { Draft } from "../procedure/draft";

/** In days. Six months are 26 weeks. */
export const PERIODS = { day: 1, week: 7, sixMonths: 182 } as const;
export type Period = keyof typeof PERIODS;

/** The days in which one Wound of each severity heals. */
export const DAYS_TO_HEAL: Record<Severity, number> = {
  flesh: PERIODS.day,
  dire: PERIODS.week,
  mortal: PERIODS.sixMonths,
};

/** The Parts whose Mortal Wounds wait for a healer. A Cleaved Part is past help. */
export function untreatedParts({ body, system }: Character): Part[] {
  return PARTS.filter((part) => body[part].includes("mortal") && !isCleaved(body[part]) && !system.parts[part].treated);
}

/** Where a Wound of this severity heals next: on a Disabled Part if there is one, and from the Head down. */
function nextToHeal({ body, system }: Character, severity: Severity): Part | undefined {
  const parts = PARTS.toReversed().filter(
    (part) =>
      body[part].includes(severity) && !isCleaved(body[part]) && (severity !== "mortal" || system.parts[part].treated),
  );
  return parts.find((part) => isDisabled(body[part])) ?? parts[0];
}

/**
 * Drafts so many days of healing, and returns the Wounds that close. Days that fall short of a whole period are kept,
 * so seven single days heal as a week does, but only while there is a Wound for them to go to.
 */
export function heal(draft: Draft, uuid: string, days: number): Wound[] {
  const healed: Wound[] = [];
  for (const severity of SEVERITIES) {
    const next = (): Part | undefined => {
      const character = drafted(draft, uuid);
      return character ? nextToHeal(character, severity) : undefined;
    };
    const path = `system.rested.${severity}`;
    let left = days + (severity === "flesh" ? 0 : Number(draft.get(uuid, path) ?? 0));
    for (let part = next(); part && left >= DAYS_TO_HEAL[severity]; part = next()) {
      removeWound(draft, uuid, part, severity);
      healed.push({ part, severity });
      left -= DAYS_TO_HEAL[severity];
    }
    if (severity !== "flesh") draft.set(uuid, path, next() ? left : 0);
  }
  return healed;
}
