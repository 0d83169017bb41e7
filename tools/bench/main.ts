/** docs/performance.md says what each figure means. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium, type Browser } from "@playwright/test";
import { mapValues, once, round } from "es-toolkit";
import { findChromium } from "../chromium";
import { command, filesIn } from "../project";
import type { Data } from "../sandbox/common/objects";
import { DIST } from "./bench";
import { measureCounters } from "./counters";
import { measureCrowd } from "./crowd";
import { measureTenfold, playedDuelCard } from "./duel";
import { measureFind } from "./find";
import { measureForecast } from "./forecast";
import { measureGrowth } from "./growth";
import { measureImport } from "./import";
import { measureJoin } from "./join";
import { measureBlast, measureGoonsAct } from "./mob";

const AT_MOST = {
  latencyRatio: 1.3,
  goonsActRatio: 10,
  goonsActWrites: 6,
  blastRatio: 6,
  writesPerIntent: 1,
  unrelatedRenders: 0,
  updateBytesRatio: 1.5,
  tenfoldRatio: 12,
  duelCardBytes: 6000,
  joinRatio: 1.3,
  joinHeapRatio: 2,
  forecastMs: 3000,
  findOpenMs: 2000,
  findKeyMs: 100,
  importTenfoldRatio: 15,
};

function bundleGzipBytes(): number {
  const scripts = filesIn(DIST, ".").filter((file) => /\.m?js$/.test(file));
  return scripts.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}

type Case = (browser: Browser, getDuel: () => Promise<Data>) => object | Promise<object>;

/** By the name that `--only` takes. */
const CASES: Record<string, Case> = {
  counters: measureCounters,
  goons: measureGoonsAct,
  blast: measureBlast,
  crowd: async (browser, getDuel) => measureCrowd(browser, await getDuel()),
  tenfold: async (browser, getDuel) => measureTenfold(browser, await getDuel()),
  join: async (browser, getDuel) => measureJoin(browser, await getDuel()),
  forecast: measureForecast,
  find: measureFind,
  import: measureImport,
  size: async (_browser, getDuel) => ({
    duelCardBytes: Buffer.byteLength(JSON.stringify(await getDuel())),
    bundleGzipBytes: bundleGzipBytes(),
  }),
};

function findCase(name: string): Case {
  const found = CASES[name.trim()];
  if (!found) throw new Error(`There is no case "${name}". The cases are ${Object.keys(CASES).join(", ")}.`);
  return found;
}

async function measure(browser: Browser, cases: readonly Case[]): Promise<Record<string, number>> {
  const getDuel = once(() => playedDuelCard(browser));
  const figures: Record<string, number> = {};
  for (const measureCase of cases) Object.assign(figures, await measureCase(browser, getDuel));
  return mapValues(figures, (value) => round(value, 2));
}

function print(figures: Record<string, number>): void {
  const rows = Object.entries(AT_MOST).flatMap(([key, limit]) => {
    const measured = figures[key];
    return measured === undefined ? [] : [[key, { measured, "at most": limit, holds: measured <= limit }]];
  });
  console.table(Object.fromEntries(rows));
  const details = Object.entries(figures).filter(([key]) => !(key in AT_MOST));
  console.log(details.map(([key, value]) => `${key} ${value}`).join(", "));
}

await command(async () => {
  const { values } = parseArgs({
    options: { json: { type: "boolean" }, growth: { type: "boolean" }, only: { type: "string" } },
  });
  const cases = (values.only?.split(",") ?? Object.keys(CASES)).map(findCase);
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  try {
    if (values.growth) return console.table(await measureGrowth(browser));
    const figures = await measure(browser, cases);
    if (values.json) console.log(JSON.stringify(figures, [...Object.keys(AT_MOST), "bundleGzipBytes"]));
    else print(figures);
  } finally {
    await browser.close();
  }
});
