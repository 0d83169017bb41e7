import { getPartLabel } from "../../foundry/part-label";
import type { Part } from "../../rules/body/parts";
import type { Severity } from "../../rules/body/track";
import { t } from "../../foundry/text";
import { joinNames } from "../targeting";
import { describeWound, describeWoundResult, type DealtWound, type WoundSummary } from "./wound-text";

export interface WoundLineView {
  text: string;
  /** Draws that Wound's glyph before the text. */
  severity?: Severity;
  cssClass?: string;
}

/** The context of `{{> ktb-wounds}}`: what happened to one fighter's body. */
export interface WoundsView {
  name: string;
  lines: WoundLineView[];
}

/** From this many Parts with one Wound each, a brief list names them in one line. */
const MANY_PARTS = 3;

/** "Head, Torso and Left Arm". */
export function joinParts(parts: readonly Part[]): string {
  return joinNames([...new Set(parts)].map((part) => getPartLabel(part)));
}

function mergeLines(
  wounds: readonly DealtWound[],
  getGroup: (wound: DealtWound) => string,
  describe: (first: DealtWound, group: DealtWound[]) => string,
): WoundLineView[] {
  return [...Map.groupBy(wounds, getGroup).values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    return { text: describe(first, group), severity: first.severity, cssClass: first.soaked ? "is-soaked" : "" };
  });
}

/** Wounds that read alike share a line, with their count. */
export function listWoundLines(wounds: readonly DealtWound[], describe = describeWound): WoundLineView[] {
  return mergeLines(wounds, describe, (first, { length }) =>
    length > 1 ? `${describe(first)} × ${length}` : describe(first),
  );
}

function listLinesBySeverity(wounds: readonly DealtWound[]): WoundLineView[] {
  return mergeLines(
    wounds,
    ({ severity, soaked }) => `${severity} ${soaked}`,
    ({ severity, soaked }, group) =>
      t(soaked ? "KTB.aftermath.severalSoaked" : "KTB.aftermath.several", {
        severity: t(`KTB.severity.${severity}`),
        parts: joinParts(group.map(({ part }) => part)),
      }),
  );
}

/** With `brief`, many Parts share a line: one for each would make a Blast's card a page long. */
export function prepareWoundsContext(
  name: string,
  result: WoundSummary & { wounds: readonly DealtWound[] },
  { brief = false } = {},
): WoundsView {
  const { wounds } = result;
  const partCount = new Set(wounds.map(({ part }) => part)).size;
  const isSpread = partCount >= MANY_PARTS && partCount === wounds.length;
  const lines = brief && isSpread ? listLinesBySeverity(wounds) : listWoundLines(wounds);
  if (lines.length === 0) lines.push({ text: t("KTB.cards.harm.none"), cssClass: "ktb-hint" });
  for (const text of describeWoundResult(name, result)) lines.push({ text, cssClass: "ktb-toll" });
  return { name, lines };
}
