/** Compares a translation with English. */
import { difference } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { flatten } from "./uses";

const FORM = /^(.+)\.(zero|one|two|few|many|other)$/;

const listPlaceholders = (text: string) => text.match(/\{[^}]*\}/g) ?? [];

/** An English string's forms, `other` last. Empty for a key that English lacks, or that holds other strings. */
function listEnglishForms(english: object, key: string): string[] {
  const found = get(english, key);
  if (typeof found === "string") return [found];
  const isPlural = found?.other && difference(Object.keys(found), ["one", "other", "negative"]).length === 0;
  return isPlural ? [found.one ?? found.other, found.other] : [];
}

/** `faults` would show the wrong words. `untranslated` strings are no fault, since they show in English. */
export function compareTranslation(english: object, translation: object, code: string) {
  const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
  const split = (key: string) => {
    const [, base, form] = FORM.exec(key) ?? [];
    return base && listEnglishForms(english, base).length > 0 ? { base, form } : { base: key };
  };

  const faults = flatten(translation).flatMap((key) => {
    const { base, form } = split(key);
    const forms = listEnglishForms(english, base);
    if (forms.length === 0) return `${key}: English has no such key`;
    const text: string = get(translation, key);
    const known = [
      ...forms.flatMap(listPlaceholders),
      ...(forms.length > 1 && !base.includes(".result.") ? ["{count}"] : []),
    ];
    if (form && known.length === 0) return `${key}: this string has no number, so it takes no plural forms`;
    // A form such as `one` may spell its number out.
    const needed = listPlaceholders(form === "one" ? forms[0] : forms.at(-1)).filter(
      (name) => (form ?? "other") === "other" || !/^\{(count|amount)\}$/.test(name),
    );
    return [
      text.trim() === "" && "is blank; delete it to show the English",
      form &&
        !pluralCategories.includes(form as Intl.LDMLPluralRule) &&
        `the forms of ${code} are ${pluralCategories.join(", ")}`,
      form && get(translation, `${base}.other`) === undefined && "needs the form `other` beside it",
      ...difference(listPlaceholders(text), known).map((name) => `English has no ${name}`),
      ...difference(needed, listPlaceholders(text)).map((name) => `lacks ${name}`),
    ].flatMap((fault) => (fault ? `${key}: ${fault}` : []));
  });

  const listStrings = (strings: object) => [...new Set(flatten(strings).map((key) => split(key).base))];
  return { faults, untranslated: difference(listStrings(english), listStrings(translation)) };
}
