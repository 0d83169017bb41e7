/** A pseudo-language, made from the English strings for each test that asks for it. It never ships. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mapValues, merge } from "es-toolkit";
import { ROOT, readJson, write } from "../../../tools/project";

const ACCENTED = "ăƀćđĕƒĝĥĭĵķļḿńŏṕɋŕšţŭṽŵẋŷž";
const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const GROWTH = 0.4;

export const PSEUDO = {
  /** The usual code for accented English. Intl treats it as English. */
  code: "en-XA",
  plain: PLAIN + PLAIN.toUpperCase(),
  accented: ACCENTED + ACCENTED.toUpperCase(),
  padding: "ø",
};

/** "Take {name}" becomes "Ţăķĕøø {name}". Each word grows, since a long word is harder to fit than many short ones. */
export function toPseudo(text: string): string {
  let owed = 0;
  return text.replace(/\{\w+\}|([A-Za-z]+)|./gs, (match, word?: string) => {
    if (match.startsWith("{")) return match;
    owed += match.length * GROWTH;
    if (!word) return match;
    const padding = Math.max(0, Math.round(owed));
    owed -= padding;
    return (
      word.replace(/./g, (letter) => PSEUDO.accented[PSEUDO.plain.indexOf(letter)]) + PSEUDO.padding.repeat(padding)
    );
  });
}

const translate = (strings) => (typeof strings === "string" ? toPseudo(strings) : mapValues(strings, translate));

/** Copies a build to `copy`, and adds the pseudo-language to it as a translation of ours and of Foundry's own words. */
export function addPseudoLanguage(dist: string, copy: string): string {
  cpSync(dist, copy, { recursive: true });
  const path = `lang/${PSEUDO.code}.json`;
  const core = readJson<object>(join(ROOT, "tools/sandbox/client/core-text.json"));
  write(join(copy, path), JSON.stringify(translate(merge(core, readJson<object>(join(dist, "lang/en.json"))))));
  const manifest = JSON.parse(readFileSync(join(dist, "system.json"), "utf8"));
  manifest.languages.push({ lang: PSEUDO.code, name: "Pseudo", path });
  write(join(copy, "system.json"), JSON.stringify(manifest));
  return copy;
}
