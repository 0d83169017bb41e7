/** Names as the book, the other system and people write them. */
import { distance } from "fastest-levenshtein";
import { CORES, CULTIVATIONS, type Core, type Cultivation } from "../character/traits";
import { LIMITS } from "../limits";

/** The same for every way of spacing, capitalising and punctuating a name. */
export function toKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** What two things share if they are the same thing to an import. */
export function getMatchKey(type: string, name: string): string {
  return `${type}:${toKey(name) || name}`;
}

/** A name that is all in one case gets capitals as a title does. Any other is left as it was written. */
export function toTitle(printed: string): string {
  const name = printed.trim().replace(/\s+/g, " ").slice(0, LIMITS.label);
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name
    .toLowerCase()
    .replace(/(?<=^|[ (“"/-])\p{L}/gu, (letter) => letter.toUpperCase())
    .replace(/(?<= )(?:A|And|At|In|Of|On|The|To)(?= )/g, (word) => word.toLowerCase());
}

export function findChoice<Id extends string>(choices: readonly Id[], typed: string): Id | undefined {
  const key = toKey(typed);
  return choices.find((id) => id.toLowerCase() === key);
}

const CORE_NAMES: Record<Core, string[]> = {
  physique: ["phys", "phy"],
  motorics: ["mot"],
  mind: ["mnd"],
  wits: ["wit"],
  voice: ["face", "fac", "voc"],
  spirit: ["heart", "hrt", "spi"],
};

export function findCore(typed: string): Core | undefined {
  const key = toKey(typed);
  return CORES.find((core) => core === key || CORE_NAMES[core].includes(key));
}

const SHORT_CULTIVATIONS = new Map<string, Cultivation>([
  ["handeye", "handEyeCoordination"],
  ["spitintheface", "spitInTheFaceOfGod"],
  ["succor", "succorAndTriage"],
  ["succortriage", "succorAndTriage"],
  ["thews", "thewsAndSinews"],
  ["thewssinews", "thewsAndSinews"],
]);

/** The book misspells some, so one letter in six may be wrong, and two at most. */
export function findCultivation(typed: string): Cultivation | undefined {
  const key = toKey(typed.slice(0, LIMITS.label));
  const slips = Math.min(2, Math.floor(key.length / 6));
  const isNear = (id: string): boolean =>
    Math.abs(id.length - key.length) <= slips && distance(id.toLowerCase(), key) <= slips;
  return SHORT_CULTIVATIONS.get(key) ?? CULTIVATIONS.find(isNear);
}
