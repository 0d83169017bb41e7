import { type Data, getProperty, mergeObject } from "../common/objects";
import coreText from "./core-text.json";
import { SchemaField } from "./data/fields";
import type { DataModel } from "./data/model";
import { game } from "./game";
import { violation } from "./session";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** English, when the language is another. */
  _fallback: Data = {};

  /** Until this has run, which is after `init`, every key is missing. */
  _load(lang: string, english: Data[], translated: Data[]): void {
    this.lang = lang;
    for (const file of [coreText, ...english]) mergeObject(lang === "en" ? this.translations : this._fallback, file);
    for (const file of translated) mergeObject(this.translations, file);
  }

  #find(key: string, fallback = true): string | undefined {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.map((strings) => getProperty(strings, key)).find((found) => typeof found === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string, data?: Data): string {
    if (data) return this._interpolate(key, data);
    if (key === "") return key;
    return this.#find(key) ?? violation(`There is no translation of "${key}".`);
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      return data[name] === undefined ? violation(`"${key}" needs a value for {${name}}.`) : String(data[name]);
    });
  }

  private _interpolate(key: string, data: Data): string {
    return game.release.generation === 14
      ? this.format(key, data)
      : violation("localize takes no data in V13: use format.");
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives each field the `label` and `hint` found under `PREFIX.FIELDS.path`. */
  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes)
      for (const strings of [game.i18n._fallback, game.i18n.translations])
        localizeFields(model.schema, getProperty(strings, `${prefix}.FIELDS`));
  }
}

function localizeFields(parent: object, text: unknown): void {
  const element = getProperty(parent, "element") as SchemaField | undefined;
  const children = parent instanceof SchemaField ? parent.entries() : element ? [["element", element] as const] : [];
  for (const [name, field] of children) {
    const own = getProperty(text, name);
    for (const part of ["label", "hint"] as const) {
      const found = getProperty(own, part);
      if (typeof found === "string") field[part] = found;
    }
    localizeFields(field, own);
  }
}
