import { mapValues } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { registerBabele } from "../../../src/modules/babele";
import { hasNamesake } from "../../../src/rules/growth/purchases";
import { teaches } from "../../../src/rules/growth/catalogue";
import { entriesOf } from "../packs/library";

const listeners = {};
const game: any = {};
vi.stubGlobal("game", game);
vi.stubGlobal("Hooks", {
  once: (name, listener) => (listeners[name] = listener),
  callAll: (name, ...args) => listeners[name]?.(...args),
});
registerBabele();
await import("../../stand-ins/babele/main.mjs" as string);
listeners["init"]();

const mark = (words) => (typeof words === "string" ? words && `«${words}»` : mapValues(words, mark));
/** As a translator would: every string of the exported entry is changed. */
const translate = (type, data) => game.babele.translate(type, data, mark(game.babele.extract(type, data)));

const arts = entriesOf("sects", "technick");

test("a goon's and a weapon's words are translated, and none of their numbers", () => {
  const [goon] = entriesOf("goons");
  const { biography, notes, style } = goon.system;
  expect(biography && style).toBeTruthy();
  expect(translate("Actor", goon).system).toEqual({ ...goon.system, ...mark({ biography, notes, style }) });

  for (const weapon of entriesOf("weapons")) {
    expect(translate("Item", weapon).system).toEqual({
      ...weapon.system,
      description: `«${weapon.system.description}»`,
    });
  }
});

test("an art's Mantra, Mudra and text results are translated, and its marks and conditions are not", () => {
  const changed = new Set();
  for (const art of arts) {
    const { system } = translate("Item", art);
    const then = art.system.then.map((each) => (each.type === "text" ? { ...each, text: mark(each.text) } : each));
    expect([system.then, system.when]).toEqual([then, art.system.when]);
    if (system.then.some(({ text }) => text?.startsWith("«"))) changed.add("text");
    for (const field of ["mantra", "mudra"]) if (system.magick?.[field].startsWith("«")) changed.add(field);
  }
  expect(changed).toEqual(new Set(["text", "mantra", "mudra"]));
});

test("an entry that translates only the name leaves the rest whole", () => {
  for (const art of arts) expect(game.babele.translate("Item", art, { name: "Nom" }).system).toEqual(art.system);
});

test("a translated Sect teaches the same arts, in the compendium and on a sheet", () => {
  const carried = ["goons", "wanderers"].flatMap((pack) => entriesOf(pack)).flatMap(({ items }) => items);
  const sects = [...entriesOf("sects"), ...carried].filter(({ type }) => type === "cultivation");
  const listTaught = (sect, all) => all.filter(({ system }) => teaches(sect, system)).map(({ _id }) => _id);
  const translatedArts = arts.map((art) => translate("Item", art));
  for (const sect of sects) expect(listTaught(translate("Item", sect), translatedArts)).toEqual(listTaught(sect, arts));
  expect(listTaught(sects[0], arts)).not.toEqual([]);
});

test("an art that is known in English is not for sale again in translation", () => {
  const [known, other] = arts;
  expect([known, other].map((art) => hasNamesake([{ name: known.name }], translate("Item", art)))).toEqual([
    true,
    false,
  ]);
});
