/** What the modifiers of a fired art make of one Wound. */
import type { Wound } from "../body/body";
import { SEVERITIES, getSeverityIndex, pickWorse } from "../body/track";
import type { Character } from "../character/character";
import type { Art } from "./kinds";
import { readResults } from "./offers";

/** Applies `severity` and `ignoreSoak`. */
export function sharpenWound<W extends Wound>(attacker: Character, art: Art, wound: W): W {
  const severity = readResults(attacker, art, "severity").reduce(
    (worst, result) => pickWorse(worst, result.severity),
    wound.severity,
  );
  const ignoresSoak = readResults(attacker, art, "ignoreSoak").length > 0;
  return { ...wound, severity, ...(ignoresSoak && { ignoresSoak }) };
}

/** Applies `turnAside`. Null when nothing is left of the Wound, and the same object when the art does not touch it. */
export function softenWound<W extends Wound>(defender: Character, art: Art, wound: W): W | null {
  return readResults(defender, art, "turnAside").reduce<W | null>((left, { how }) => {
    const severity = left && how === "lessen" ? SEVERITIES[getSeverityIndex(left.severity) - 1] : undefined;
    return left && severity ? { ...left, severity } : null;
  }, wound);
}
