/** The arguments of a `[[/check …]]` link, read as a person writes them. It never guesses. */
import { CORES, CULTIVATIONS, isCultivation, type Core, type Cultivation } from "../character/traits";
import { readNumber } from "../character/read-number";
import { LIMITS } from "../limits";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";

type Trait = Core | Cultivation;

/** At least one of the Core and the Cultivation is there. */
export interface CheckLink {
  core?: Core;
  cultivation?: Cultivation;
  demand?: number;
  modifier?: number;
}

/** What the reader's language calls a trait or a number. */
export type Labels = (id: Trait | "demand" | "modifier") => string;

export const CHECK_RANGES = {
  demand: { min: 0, max: 99 },
  modifier: { min: -LIMITS.dice, max: LIMITS.dice },
} as const;

const TRAITS = [...CORES, ...CULTIVATIONS];
const NUMBERS = ["demand", "modifier"] as const;
const SHORTEST_PREFIX = 3;
/**
 * A word, or a number with its sign and any suffix, such as "2d6". Quotes, `=`, `:` and the like only separate them.
 */
const TOKEN = /(?:[+−–-] *)?[.,]?\d(?:[\p{L}\d%]|[.,/*+^-](?=\d))*|\p{L}[\p{L}\p{M}]*/gu;

const isWord = (token: string): boolean => /^\p{L}/u.test(token);

function normalise(text: string): string {
  return text.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");
}

/** The ids that these words name in full or, failing that, begin. */
function findNamedIds<Id extends Parameters<Labels>[0]>(words: string[], ids: readonly Id[], labels: Labels): Id[] {
  const text = normalise(words.join(""));
  const filterIds = (test: (name: string) => boolean): Id[] =>
    ids.filter((id) => [id, labels(id)].map(normalise).some(test));
  const exact = filterIds((name) => name === text);
  return exact.length > 0 || text.length < SHORTEST_PREFIX ? exact : filterIds((name) => name.startsWith(text));
}

/** Takes the longest run of words that names a trait off the front of `tokens`. */
function takeTrait(tokens: string[], labels: Labels): Trait | Rejection {
  for (let length = tokens.length; length > 0; length -= 1) {
    const words = tokens.slice(0, length);
    const [trait, ...others] = words.every(isWord) ? findNamedIds(words, TRAITS, labels) : [];
    if (!trait) continue;
    tokens.splice(0, length);
    if (others.length === 0) return trait;
    return reject("link.ambiguous", { typed: words.join(" "), choices: [trait, ...others].map(labels) });
  }
  return reject("link.unknown", { typed: tokens[0] ?? "" });
}

/** Takes one argument off the front of `tokens`. */
function takeArgument(tokens: string[], labels: Labels): [keyof CheckLink, Trait | number] | Rejection {
  const [first = ""] = tokens;
  const [key] = isWord(first) ? findNamedIds([first], NUMBERS, labels) : [];
  if (isWord(first) && !key) {
    const trait = takeTrait(tokens, labels);
    return isRejection(trait) ? trait : [isCultivation(trait) ? "cultivation" : "core", trait];
  }
  // With no key, only a sign tells a modifier from a Demand.
  if (!key && !/^[+−–-]/.test(first)) return reject("link.bareNumber", { typed: first });
  const typed = tokens.splice(0, key ? 2 : 1)[key ? 1 : 0] ?? "";
  const name = key ?? "modifier";
  const value = readNumber(typed, { label: labels(name), ...CHECK_RANGES[name], integer: true });
  return isRejection(value) ? value : [name, value];
}

export function readCheckLink(text: string, labels: Labels): CheckLink | Rejection {
  if (text.length > LIMITS.text) return reject("link.tooLong", { max: LIMITS.text });
  const bare = text
    .normalize("NFKC")
    .replace(/\b(core|cultivation)\s*[=:]/gi, " ")
    .replaceAll("&", " and ");
  const tokens = [...(bare.match(TOKEN) ?? [])];
  const link: Partial<Record<keyof CheckLink, Trait | number>> = {};
  while (tokens.length > 0) {
    const argument = takeArgument(tokens, labels);
    if (isRejection(argument)) return argument;
    const [key, value] = argument;
    const earlier = link[key] ?? value;
    const describe = (each: Trait | number): string | number => (typeof each === "number" ? each : labels(each));
    if (earlier !== value) return reject(`link.two.${key}`, { first: describe(earlier), second: describe(value) });
    link[key] = value;
  }
  return link.core || link.cultivation ? (link as CheckLink) : reject("link.noTrait");
}
