import { readNumber } from "../../rules/character/typed";
import { EMPTY_HAND } from "../../rules/character/weapons";
import { LIMITS } from "../../rules/limits";
import { isRefusal } from "../../rules/procedure/procedure";
import type { Ground } from "../../rules/space/ground";
import { t, warn } from "../../text";

export const GROUNDS = ["tokens", "table", "none"] as const;

export function groundOf(by: Ground["by"], gap: number = EMPTY_HAND.reach): Ground {
  if (by === "table") return { by, gap, pairs: {} };
  return by === "tokens" ? { by, drifts: [] } : { by };
}

function read(text: string, rule: Parameters<typeof readNumber>[1]): number | null {
  const number = readNumber(text, rule);
  if (!isRefusal(number)) return number;
  warn(number);
  return null;
}

/** Each of these is null, after a warning, for what is no such number. */
export function readGap(text: string): number | null {
  return read(text, { label: t("KTB.exchange.ground.gap"), min: 0, max: LIMITS.metres });
}

export function readWhole(text: string, label: string, min: number, max: number): number | null {
  return read(text, { label: t(label), min, max, integer: true });
}
