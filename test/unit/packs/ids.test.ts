import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packs } from "./library";

// Worlds link to these ids. A new entry adds lines to ids.txt; no line may change or go.
const pinned = readFileSync(new URL("ids.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

const current = [...packs.values()]
  .flatMap((documents) => [...documents])
  .flatMap(([ref, document]) => {
    const embedded = [...(document.items ?? []), ...(document.pages ?? []), ...(document.results ?? [])];
    return [document, ...embedded].map(({ _key }) => `${ref} ${_key}`);
  });

it("keeps every id that it has ever had", () => {
  expect(pinned.filter((line) => !current.includes(line))).toEqual([]);
});

it("pins every id", () => {
  const missing = current.filter((line) => !pinned.includes(line));
  expect(missing.length, `Add to test/unit/packs/ids.txt:\n${missing.join("\n")}\n`).toBe(0);
});
