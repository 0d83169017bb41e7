import { readNumber } from "../../rules/character/read-number";
import { EMPTY_HAND } from "../../rules/character/weapons";
import { getPositions, type ExchangeContext } from "../../rules/exchange/context";
import { LIMITS } from "../../rules/limits";
import { isRejection } from "../../engine/workflow/workflow";
import { measureGap } from "../../rules/space/positions";
import type { DistanceSource } from "../../rules/space/distance-source";
import { t, warn } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";
import type { FighterRow } from "./display-context";
import { formatMetres } from "./labels";

export function createDistanceSource(by: DistanceSource["by"], gap: number = EMPTY_HAND.reach): DistanceSource {
  if (by === "table") return { by, gap, pairs: {} };
  return by === "tokens" ? { by, drifts: [] } : { by };
}

export interface DistanceView {
  sources: SelectOption[];
  /** Set when the distance is typed in. */
  fixed: { gap: number } | null;
}

export function prepareDistanceContext(source: DistanceSource, hasTokens = true): DistanceView {
  const ids: DistanceSource["by"][] = hasTokens ? ["tokens", "table", "none"] : ["table", "none"];
  return {
    sources: buildSelectOptions(ids, source.by, (id) => t(`KTB.exchange.ground.${id}`)),
    fixed: source.by === "table" ? { gap: source.gap } : null,
  };
}

/** Null when distance is ignored, and for someone unseen, since it would say where they are. */
export function describeGap(context: ExchangeContext, a: FighterRow, b: FighterRow): string | null {
  const gap = a.unseen || b.unseen ? null : measureGap(getPositions(context, context.holds), a.seat, b.seat);
  if (gap === null) return null;
  return gap === 0 ? t("KTB.exchange.contact") : t("KTB.exchange.apart", { metres: formatMetres(gap) });
}

/** Warns and returns null if the text is not a number in the range. */
export function readTypedNumber(text: string, label: string, min: number, max: number, integer = true): number | null {
  const number = readNumber(text, { label: t(label), min, max, integer });
  if (!isRejection(number)) return number;
  warn(number);
  return null;
}

export function readGap(text: string): number | null {
  return readTypedNumber(text, "KTB.exchange.ground.gap", 0, LIMITS.metres, false);
}
