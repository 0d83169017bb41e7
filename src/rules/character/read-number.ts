import { reject, type Rejection } from "../../engine/workflow/workflow";

export interface NumberRule {
  /** What the number is, for the rejection's message. */
  label: string;
  min?: number;
  max?: number;
  integer?: boolean;
}

/** Reads a number as a person types it: `2,5`, ` 3 `, `+2` and `−1` are all meant. It never guesses. */
export function readNumber(typed: string, rule: NumberRule): number | Rejection {
  const { label, min = -Infinity, max = Infinity, integer = false } = rule;
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1");
  const data = { label, typed: typed.trim() };
  if (text === "") return reject("numberMissing", data);
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text)) return reject("numberUnreadable", data);
  // A thousand to some, and one to others.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return reject("numberAmbiguous", data);
  const value = Number(text.replace(",", ".")) + 0;
  if (integer && !Number.isInteger(value)) return reject("numberNotWhole", data);
  if (value < min) return reject("numberTooLow", { ...data, min });
  return value > max ? reject("numberTooHigh", { ...data, max }) : value;
}
