import { describe, expect, it } from "vitest";
import { HUMANOID_PARTS } from "../../../src/rules/body/parts";
import { getMaxMorale } from "../../../src/rules/character/character";
import { TEMPERAMENTS } from "../../../src/rules/character/types";
import { CORE_SPREAD } from "../../../src/rules/character/traits";
import { listWieldingParts, listReadiedWeapons } from "../../../src/rules/character/weapons";
import { chooseBestRollConfig, buildPool } from "../../../src/rules/checks/pool";
import { characterFrom, entriesOf, entry } from "./library";

const goons = entriesOf("goons");
const named = (documents) => documents.map((document) => [document.name, document]);
const pool = (character, kind, weapon = null) =>
  buildPool(character, kind, chooseBestRollConfig(character, kind, weapon)).size;

it.each([
  ["goons", "goon", 24],
  ["wanderers", "wanderer", 8],
  ["weapons", "weapon", 24],
  ["armor", "armor", 8],
  ["gear", "gear", 6],
  ["sects", "cultivation", 8],
  ["sects", "technick", 80],
])("%s holds enough of type %s, each with text of its own", (pack, type, least) => {
  const texts = entriesOf(pack, type).map(({ system }) => system.description ?? system.biography);
  expect(texts.length).toBeGreaterThanOrEqual(least);
  expect(texts).not.toContain("");
  expect(new Set(texts).size).toBe(texts.length);
});

it("marks as ours all but what the game's text gives", () => {
  const entries = ["goons", "weapons", "armor", "gear", "sects"].flatMap((pack) => entriesOf(pack));
  const theirs = entries.filter(({ system }) => !system.ours).map(({ name }) => name);
  expect(theirs.sort()).toEqual(["Club", "Saber", "Spear", "Sword Dialectics", "Vajra Fist"]);
});

describe("goons", () => {
  it("never share pool, weapon and temperament", () => {
    const kinds = goons.map((goon) => {
      const character = characterFrom(goon);
      const [weapon] = listReadiedWeapons(character);
      return [pool(character, "melee", weapon?.id), weapon?.name, goon.system.temperament].join();
    });
    expect(kinds.filter((kind, index) => kinds.indexOf(kind) !== index)).toEqual([]);
  });

  it("come in every temperament, each with gear and a line on how they fight", () => {
    expect(new Set(goons.map(({ system }) => system.temperament))).toEqual(new Set(TEMPERAMENTS));
    expect(goons.filter(({ system, items }) => !system.style || items.length === 0)).toEqual([]);
  });
});

it.each(named([...goons, ...entriesOf("wanderers")]))("%s arrives ready to fight", (_name, actor) => {
  const character = characterFrom(actor);
  const arms = listReadiedWeapons(character).flatMap((weapon) => listWieldingParts(character, weapon));
  expect(actor.system.morale.value).toBe(getMaxMorale(character));
  expect(listReadiedWeapons(character).length > 0).toBe(character.weapons.length > 0);
  expect(new Set(arms).size).toBe(arms.length);
  expect(actor.prototypeToken.actorLink).toBe(actor.type === "wanderer");
});

it.each(named(entriesOf("wanderers")))("%s has a new Wanderer's Cores", (_name, { system }) => {
  expect(Object.values(system.cores).sort().reverse()).toEqual(CORE_SPREAD);
});

it("maps the hit-location d6 as the rules do", () => {
  const rows = entry("tables/hit-location").results.map(({ range, name }) => [
    range,
    name.replace(" ", "").toLowerCase(),
  ]);
  expect(rows).toEqual(HUMANOID_PARTS.map((part, index) => [[index + 1, index + 1], part.toLowerCase()]));
});
