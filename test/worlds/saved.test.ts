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
