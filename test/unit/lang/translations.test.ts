import { readFileSync } from "node:fs";
import { join } from "node:path";
import { get } from "es-toolkit/compat";
import { describe, expect, it } from "vitest";
import { listLanguages, readLanguage } from "../../../tools/build/language";
import { ROOT, filesIn } from "../../../tools/project";
import { ENGLISH } from "./speak";
import { compareTranslation } from "./translation";
import { flatten } from "./uses";

it.each(listLanguages(ROOT))("lang/$lang has the keys and placeholders of English", ({ lang }) => {
  const { faults, untranslated } = compareTranslation(ENGLISH, readLanguage(ROOT, lang), lang);
  if (untranslated.length > 0) {
    console.info(
      `lang/${lang} shows ${untranslated.length} strings in English:\n${untranslated.slice(0, 20).join("\n")}`,
    );
  }
  expect(faults).toEqual([]);
});

it("finds each kind of fault in a translation", () => {
  const english = {
    roll: "Roll",
    rest: "Rest",
    deed: { other: "Acts", shove: "Shoves" },
    dies: "{name} dies.",
    coins: "{coins} Mag",
    days: { one: "a day", other: "{count} days" },
    weeks: { one: "a week", other: "{count} weeks" },
  };
  const polish = {
    rol: "Rzut",
    rest: { other: "Odpoczynek" },
    deed: { other: " " },
    dies: "{imię} ginie.",
    coins: { one: "{coins} moneta", two: "{coins} monety", other: "{coins} monet" },
    days: { one: "dzień", few: "{count} dni" },
    weeks: "tygodnie: {count}",
  };
  expect(compareTranslation(english, polish, "pl")).toEqual({
    faults: [
      "rol: English has no such key",
      "rest.other: this string has no number, so it takes no plural forms",
      "deed.other: is blank; delete it to show the English",
      "dies: English has no {imię}",
      "dies: lacks {name}",
      expect.stringMatching(/^coins.two: the forms of pl are .*few/),
      "days.one: needs the form `other` beside it",
      "days.few: needs the form `other` beside it",
    ],
    untranslated: ["roll", "deed.shove"],
  });
});

describe("English can be translated", () => {
  it("has no string that is cut to be glued to another, and no plural in brackets", () => {
    const glued = flatten(ENGLISH).filter((key) => /^[\s,;]|[\s,;]$|\w\(e?s\)|, and$/.test(get(ENGLISH, key)));
    expect(glued).toEqual([]);
  });

  const search = (pattern: RegExp, prepare = (source: string) => source) =>
    filesIn(ROOT, "templates", ".hbs").flatMap((file) =>
      (prepare(readFileSync(join(ROOT, file), "utf8")).match(pattern) ?? []).map((found) => `${file}: ${found}`),
    );

  it("has no words written into a template", () => {
    const keepText = (source: string) =>
      source
        .replace(/\{\{~?!--.*?--~?\}\}|\{\{.*?\}\}+|@UUID/gs, " ")
        .replace(
          /<[^>]*>/g,
          (tag) => ` ${tag.match(/(?<= (aria-label|title|alt|placeholder|data-tooltip[\w-]*)=")[^"]*/g) ?? ""} `,
        );
    expect(search(/[A-Za-z]{2,}/g, keepText)).toEqual([]);
  });

  it("passes values in templates through `ktbText`, since `localize` knows no plurals or numbers", () => {
    expect(search(/localize [^}]*=/g)).toEqual([]);
  });
});
