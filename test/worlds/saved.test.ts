import { expect, test } from "vitest";
import { loadGames } from "../../tools/simulate/chaos/run";
import { ROOT, readManifest } from "../../tools/project";
import { kindOf } from "../../tools/sandbox/common/catalogue";
import { SAVED_WORLDS } from "./saved";

const REMEDY = "Build, then run: npx playwright test -c test/worlds/make.config.ts";
const worlds = [...SAVED_WORLDS.values()];

test("every subtype is in a saved world", () => {
  const missing = Object.entries(readManifest(ROOT).documentTypes).flatMap(([name, subtypes]) => {
    const saved = worlds.flatMap((world) => world[kindOf(name).collection] ?? []).map(({ type }) => type);
    return Object.keys(subtypes).filter((type) => !saved.includes(type));
  });
  expect(missing, REMEDY).toEqual([]);
});

test("every kind of card is in a saved world", async () => {
  const games = await loadGames();
  games.delete("tally");
  const kinds = [...games.values()].flatMap(({ workflows }) => workflows.map(({ kind }) => kind));
  const saved = worlds.flatMap(({ messages }) => messages.map(({ system }) => system?.kind));
  expect(
    kinds.filter((kind) => !saved.includes(kind)),
    REMEDY,
  ).toEqual([]);
});

test.each([
  ["a packed card", /"packs":\{"/],
  ["a custom body plan", /"customPlan":\[\{/],
  ["Parts that have moved", /"movedParts":\[\{/],
  ["a thrown weapon", /"thrownAt":"Scene/],
  ["an installed art", /"installed":true/],
  ["the receipt of an edit", /"edits":"/],
  ["an imported fighter", /"imported":"goon/],
  ["an item that was imported with one", /"importedWith":"/],
  ["a wave", /"wave":\{/],
  ["a posted art", /"art":\{"format"/],
  ["a proposed Wanderer", /"proposal":\{/],
  ["the journal of a fight", /"afterFight":"/],
])("%s is in a saved world", (_, pattern) => {
  expect(pattern.test(JSON.stringify(worlds))).toBe(true);
});
