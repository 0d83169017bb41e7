import { parseArgs } from "node:util";
import { chaosRun, loadGames } from "./run";

const USAGE = "Usage: npm run -s chaos -- [--runs N] [--seed S] [--game NAME]... [--journal]";

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function whole(name: string, text: string, least: number): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < least)
    fail(`--${name} takes a whole number from ${least}, not "${text}".`);
  return Number(text);
}

function readOptions(): { runs: number; seed: number; names: string[]; journal: boolean } {
  try {
    const { values } = parseArgs({
      options: {
        runs: { type: "string", default: "200" },
        seed: { type: "string", default: "1" },
        game: { type: "string", multiple: true, default: [] },
        journal: { type: "boolean", default: false },
      },
    });
    const { runs, seed, game, journal } = values;
    return { runs: whole("runs", runs, 1), seed: whole("seed", seed, 0), names: game, journal };
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

const { runs, seed: first, names, journal } = readOptions();
const games = await loadGames();
const unknown = names.find((name) => !games.has(name));
if (unknown !== undefined) fail(`There is no game "${unknown}". The games are ${[...games.keys()].join(", ")}.`);
const chosen = [...games].filter(([name]) => names.length === 0 || names.includes(name));

const totals = new Map<string, number>();
const add = (what: string, count: number): void => void totals.set(what, (totals.get(what) ?? 0) + count);
let [played, failed] = [0, 0];
for (let seed = first; played < runs && failed === 0; seed++, played++) {
  const [name, game] = chosen[seed % chosen.length] ?? fail("There are no games.");
  const { problems, network } = await chaosRun(game, seed);
  add(`runs of ${name}`, 1);
  for (const [what, count] of network.counts) add(what, count);
  if (journal) network.journal.forEach((operation, time) => console.log(time, JSON.stringify(operation)));
  if (problems.length === 0) continue;
  failed++;
  console.log(`Seed ${seed} failed:\n${problems.map((problem) => `- ${problem}\n`).join("")}`);
  console.log(`To see it again: npm run -s chaos -- --runs 1 --seed ${seed} --game ${name} --journal\n`);
}

for (const [what, count] of [...totals].sort(([a], [b]) => a.localeCompare(b, "en"))) {
  console.log(`${String(count).padStart(9)}  ${what}`);
}
console.log(`${played} runs from seed ${first}: ${played - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
