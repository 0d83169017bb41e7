/** A whole sentence about a fighter, cut where a template draws their name in bold or a Strike as its glyph. */
import { t } from "../../foundry/text";

/** Unicode reserves these two for a program's own use, so no name or translation has them. */
const NAME = "\uFDD0";
const STRIKE = "\uFDD1";

export interface Sentence {
  /** As plain text, for labels. */
  text: string;
  /** In the order that the language puts them. */
  pieces: { text?: string; name?: string; isStrike?: boolean }[];
}

/** The string places `{name}`, and may place `{strike}`. */
export function buildSentence(key: string, name: string, values: Record<string, string> = {}): Sentence {
  const marked = t(key, { ...values, name: NAME, strike: STRIKE });
  const pieces = marked
    .split(new RegExp(`([${NAME}${STRIKE}])`))
    .map((text) => (text === NAME ? { name } : text === STRIKE ? { isStrike: true } : { text }));
  return { text: marked.replace(new RegExp(`${STRIKE} ?`), "").replaceAll(NAME, () => name), pieces };
}
