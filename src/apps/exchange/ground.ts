import { readNumber } from "../../rules/character/typed";
import { EMPTY_HAND } from "../../rules/character/weapons";
import { fieldOf, type Table } from "../../rules/exchange/table";
import { LIMITS } from "../../rules/limits";
import { isRefusal } from "../../rules/procedure/procedure";
import { gapBetween } from "../../rules/space/field";
import type { Ground } from "../../rules/space/ground";
import { t, warn } from "../../text";
import type { Listed } from "./story";

export function groundOf(by: Ground["by"], gap: number = EMPTY_HAND.reach): Ground {
  if (by === "table") return { by, gap, pairs: {} };
  return by === "tokens" ? { by, drifts: [] } : { by };
}

/** The distance to someone unseen would say where they are, so it is null. */
export function seenGap(table: Table, a: Listed, b: Listed): number | null {
  return a.unseen || b.unseen ? null : gapBetween(fieldOf(table, table.holds), a.seat, b.seat);
}

/** Null, after a warning, for what is no such number. */
export function readTyped(text: string, label: string, min: number, max: number, integer = true): number | null {
  const number = readNumber(text, { label: t(label), min, max, integer });
  if (!isRefusal(number)) return number;
  warn(number);
  return null;
}

export function readGap(text: string): number | null {
  return readTyped(text, "KTB.exchange.ground.gap", 0, LIMITS.metres, false);
}
