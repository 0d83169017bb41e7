import { readNumber } from "../../rules/character/read-number";
import { EMPTY_HAND } from "../../rules/character/weapons";
import { getPositions, type ExchangeContext } from "../../rules/exchange/context";
import { LIMITS } from "../../rules/limits";
import { isRejection } from "../../engine/workflow/workflow";
import { measureGap } from "../../rules/space/positions";
import type { DistanceSource } from "../../rules/space/distance-source";
import { t, warn } from "../../foundry/text";
import type { FighterRow } from "./display-context";

export function createDistanceSource(by: DistanceSource["by"], gap: number = EMPTY_HAND.reach): DistanceSource {
  if (by === "table") return { by, gap, pairs: {} };
  return by === "tokens" ? { by, drifts: [] } : { by };
}

/** The distance to someone unseen would say where they are, so it is null. */
export function getVisibleGap(table: ExchangeContext, a: FighterRow, b: FighterRow): number | null {
  return a.unseen || b.unseen ? null : measureGap(getPositions(table, table.holds), a.seat, b.seat);
}

/** Null, after a warning, for what is no such number. */
export function readTyped(text: string, label: string, min: number, max: number, integer = true): number | null {
  const number = readNumber(text, { label: t(label), min, max, integer });
  if (!isRejection(number)) return number;
  warn(number);
  return null;
}

export function readGap(text: string): number | null {
  return readTyped(text, "KTB.exchange.ground.gap", 0, LIMITS.metres, false);
}
