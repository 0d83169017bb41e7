import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { range } from "es-toolkit";
import { ROOT } from "../../project";
import { listRequestNames } from "./coverage";
import { reportRun, type Assignment, type Report } from "./report";
import { loadGames } from "./run";

const USAGE = "Usage: npm run -s chaos -- [--runs N] [--seed S] [--game NAME]... [--jobs N] [--bail] [--journal]";

interface Options {
  runs: number;
  seed: number;
  names: string[];
  jobs: number;
  bail: boolean;
  journal: boolean;
}

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function whole(name: string, text: string, least: number): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < least)
    fail(`--${name} takes a whole number from ${least}, not "${text}".`);
  return Number(text);
}

function readOptions(): Options {
  try {
    const { values } = parseArgs({
      options: {
        runs: { type: "string", default: "200" },
        seed: { type: "string", default: "1" },
        game: { type: "string", multiple: true, default: [] },
        jobs: { type: "string", default: "1" },
        bail: { type: "boolean", default: false },
        journal: { type: "boolean", default: false },
      },
    });
    const { runs, seed, game, jobs, bail, journal } = values;
    const numbers = { runs: whole("runs", runs, 1), seed: whole("seed", seed, 0), jobs: whole("jobs", jobs, 1) };
    return { ...numbers, names: game, bail, journal };
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

const { runs, seed: first, names, jobs, bail, journal } = readOptions();
const games = await loadGames();
const unknown = names.find((name) => !games.has(name));
if (unknown !== undefined) fail(`There is no game "${unknown}". The games are ${[...games.keys()].join(", ")}.`);
const chosen = [...games].filter(([name]) => names.length === 0 || names.includes(name));

const totals = new Map<string, number>();
const neverAccepted = new Set(listRequestNames(chosen.flatMap(([, game]) => game.workflows)));
const failedSeeds: number[] = [];
let played = 0;

function record({ seed, game, problems, counts, accepted, journal: lines }: Report): void {
  for (const [what, count] of [[`runs of ${game}`, 1] as const, ...counts]) {
    totals.set(what, (totals.get(what) ?? 0) + count);
  }
  for (const name of accepted) neverAccepted.delete(name);
  for (const line of lines) console.log(line);
  if (problems.length === 0) return;
  failedSeeds.push(seed);
  console.log(`Seed ${seed} failed:\n${problems.map((problem) => `- ${problem}\n`).join("")}`);
  console.log(`To see it again: npm run -s chaos -- --runs 1 --seed ${seed} --game ${game} --journal\n`);
}

/** Takes the next seed until none is left. Several of these can share the seeds. */
async function playSeeds(play: (assignment: Assignment) => Promise<Report>): Promise<void> {
  while (played < runs && !(bail && failedSeeds.length > 0)) {
    const seed = first + played++;
    const [game] = chosen[seed % chosen.length] ?? fail("There are no games.");
    record(await play({ seed, game, withJournal: journal }));
  }
}

async function playInWorker(): Promise<void> {
  const worker = fork(join(ROOT, "tools/run.mjs"), [join(ROOT, "tools/simulate/chaos/worker.ts")]);
  worker.on("exit", (status) => {
    if (status !== 0) throw new Error("A worker stopped before its runs were done.");
  });
  await once(worker, "message");
  await playSeeds(async (assignment) => {
    worker.send(assignment);
    const [report] = (await once(worker, "message")) as [Report];
    return report;
  });
  worker.disconnect();
}

if (jobs === 1) await playSeeds((assignment) => reportRun(games, assignment));
else await Promise.all(range(Math.min(jobs, runs)).map(playInWorker));

for (const [what, count] of [...totals].sort(([a], [b]) => a.localeCompare(b, "en"))) {
  console.log(`${String(count).padStart(9)}  ${what}`);
}
if (neverAccepted.size > 0) console.log(`Never accepted: ${[...neverAccepted].join(", ")}`);
if (failedSeeds.length > 0) console.log(`Failed seeds: ${failedSeeds.sort((a, b) => a - b).join(", ")}`);
console.log(`${played} runs from seed ${first}: ${played - failedSeeds.length} passed, ${failedSeeds.length} failed`);
process.exitCode = failedSeeds.length > 0 ? 1 : 0;
