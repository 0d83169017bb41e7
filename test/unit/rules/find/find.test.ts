import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createGoonData, createTechnickData } from "../../../../src/rules/character/defaults";
import { goonShape, technickShape, weaponShape } from "../../../../src/rules/character/types";
import { indexSects, listArtCosts, listPriceBands, rateThreat } from "../../../../src/rules/find/facets";
import { filterEntries, foldText, type Facets, type Query } from "../../../../src/rules/find/filter";
import { readByShape } from "../../../../src/rules/find/read-by-shape";

const entry = (name: string, text: string, facets: Facets) => ({
  name,
  foldedName: foldText(name),
  foldedText: foldText(`${name} ${text}`),
  facets,
});
const ALL = [
  entry("Ashen Palm", "Breaks a sword.", { type: ["technick"], cost: ["burn", "morale"], sect: ["Vajra"] }),
  entry("Épée", "A thin sword.", { type: ["weapon"], cost: ["20"] }),
  entry("Heaven’s Bailiff", "", { type: ["goon"], body: ["fourArmed"], threat: ["deadly"] }),
  entry("Long Sword", "", { type: ["weapon"] }),
  entry("Sword Saint", "", { type: ["technick"], cost: ["free"], sect: ["Heron"], trigger: ["always"] }),
  entry("Sword", "", { type: ["weapon"] }),
  entry("Меч 剣", "", { type: ["gear"] }),
];
const find = (query: Query) => filterEntries(ALL, query).entries.map(({ name }) => name);

describe("filtering", () => {
  it("keeps everything, in order, for a blank query", () => {
    expect(find({ text: "  ", type: "" })).toEqual(ALL.map(({ name }) => name));
  });

  it.each([
    ["EPEE", "Épée"],
    ["e\u0301pe\u0301e", "Épée"],
    ["heaven's", "Heaven’s Bailiff"],
    [" bail  heavens ", "Heaven’s Bailiff"],
    ["(thin)", "Épée"],
    ["МЕЧ", "Меч 剣"],
    ["剣", "Меч 剣"],
  ])("finds %s", (text, name) => {
    expect(find({ text })).toEqual([name]);
  });

  it("puts the whole name first, then its start, then the rest of it, then other text", () => {
    expect(find({ text: "sword" })).toEqual(["Sword", "Sword Saint", "Long Sword", "Ashen Palm", "Épée"]);
  });

  it("needs every word and every facet", () => {
    expect(find({ text: "sword moon" })).toEqual([]);
    expect(find({ text: "sword", type: "technick", cost: "morale" })).toEqual(["Ashen Palm"]);
    expect(find({ sect: "Heron", trigger: "always" })).toEqual(["Sword Saint"]);
    expect(find({ body: "fourArmed", threat: "deadly" })).toEqual(["Heaven’s Bailiff"]);
    expect(find({ body: "fourArmed", threat: "low" })).toEqual([]);
  });

  it("counts what another choice would leave", () => {
    const { counts } = filterEntries(ALL, { text: "sword", type: "weapon", cost: "burn" });
    expect(Object.fromEntries(counts.type)).toEqual({ technick: 1 });
    expect(Object.fromEntries(counts.cost)).toEqual({ 20: 1 });
    expect(counts.sect.size).toBe(0);
  });
});

describe("facets", () => {
  it("files an art under each of its costs, and goods under each limit that they meet", () => {
    const { cost } = createTechnickData();
    expect(listArtCosts({ cost })).toEqual(["free"]);
    expect(listArtCosts({ cost: { ...cost, burn: 1, strike: "minor" } })).toEqual(["burn", "strike"]);
    expect([0, 100, 101, 501].map(listPriceBands)).toEqual([[], ["100", "500"], ["500"], ["dear"]]);
  });

  it.each([
    [4, 0, 0, "low"],
    [3, 2, 0, "fair"],
    [4, 3, 0, "fair"],
    [4, 3, 1, "high"],
    [5, 4, 3, "high"],
    [5, 4, 4, "deadly"],
  ])("rates Motorics %i, Adamance %i and Sidhi %i as %s", (motorics, adamance, sidhi, threat) => {
    const { cores, cultivations } = createGoonData();
    expect(rateThreat({ cores: { ...cores, motorics }, cultivations: { ...cultivations, adamance }, sidhi })).toBe(
      threat,
    );
  });

  it("files a translated Sect, its copy, its arts and its weapons under one name", () => {
    const teaches = { key: "Gun Sutra", weapons: ["pistol"] };
    const entries = [
      { uuid: "a", name: "Last Verse", taughtBy: "gun sutra" },
      { uuid: "s", name: "Sutra del Arma", teaches },
      { uuid: "c", name: "Sutra del Arma (Copy)", teaches },
      { uuid: "b", name: "Homebrew", taughtBy: "Sutra del Arma" },
      { uuid: "pistol", name: "Pistol" },
    ];
    const listSects = indexSects(entries);
    expect(entries.map(listSects)).toEqual(Array(5).fill(["Sutra del Arma"]));
    expect(listSects({ uuid: "x", name: "Stray", taughtBy: "Lost School" })).toEqual(["Lost School"]);
    expect(listSects({ uuid: "club", name: "Club" })).toEqual([]);
  });
});

describe("an odd index entry", () => {
  it("keeps what fits, and is blank elsewhere", () => {
    const stored = { severity: "huge", reach: "3", range: 7, tags: ["thrown", null, "x"], price: -4, description: {} };
    expect(readByShape(weaponShape, stored)).toEqual({ ...weaponShape.create(), reach: 3, tags: ["thrown"] });
  });

  it("can be filed whatever it holds", () => {
    const keys = fc.constantFrom("cores", "cultivations", "sidhi", "customPlan", "cost", "then", "magick");
    fc.assert(
      fc.property(fc.oneof(fc.anything(), fc.dictionary(keys, fc.jsonValue())), (stored) => {
        expect(["low", "fair", "high", "deadly"]).toContain(rateThreat(readByShape(goonShape, stored)));
        expect(listArtCosts(readByShape(technickShape, stored))).not.toEqual([]);
      }),
      { seed: 1 },
    );
  });
});
