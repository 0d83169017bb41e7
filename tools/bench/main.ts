/** docs/performance.md says what each figure means. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium, type Browser } from "@playwright/test";
import { findChromium } from "../chromium";
import { command, filesIn } from "../project";
import { DIST } from "./bench";
import { measureCounters } from "./counters";
import { measureCrowd } from "./crowd";
import { measureTenfold, playedDuelCard } from "./duel";
import { measureGrowth } from "./growth";

const AT_MOST = {
  latencyRatio: 1.5,
  writesPerIntent: 1,
  unrelatedRenders: 0,
  updateBytesRatio: 1.5,
  tenfoldRatio: 12,
  duelCardBytes: 6000,
  bundleGzipBytes: 150_000,
};

function bundleGzipBytes(): number {
  const scripts = filesIn(DIST, ".").filter((file) => /\.m?js$/.test(file));
  return scripts.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}

async function measure(browser: Browser): Promise<Record<string, number>> {
  const duel = await playedDuelCard(browser);
  const [six, twelve] = [await measureCounters(browser, 6), await measureCounters(browser, 12)];
  const figures = {
    ...six,
    updateBytesRatio: twelve.updateBytesRatio,
    latencyRatioOfTwelve: twelve.latencyRatio,
    ...(await measureCrowd(browser, duel)),
    ...(await measureTenfold(browser, duel)),
    duelCardBytes: Buffer.byteLength(JSON.stringify(duel)),
    bundleGzipBytes: bundleGzipBytes(),
  };
  return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(2))]));
}

function print(figures: Record<string, number>): void {
  const rows = Object.entries(AT_MOST).map(([key, limit]) => {
    const measured = figures[key] ?? NaN;
    return [key, { measured, "at most": limit, holds: measured <= limit }];
  });
  console.table(Object.fromEntries(rows));
  const details = Object.entries(figures).filter(([key]) => !(key in AT_MOST));
  console.log(details.map(([key, value]) => `${key} ${value}`).join(", "));
}

await command(async () => {
  const { values } = parseArgs({ options: { json: { type: "boolean" }, growth: { type: "boolean" } } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  try {
    if (values.growth) return console.table(await measureGrowth(browser));
    const figures = await measure(browser);
    if (values.json) console.log(JSON.stringify(figures, Object.keys(AT_MOST)));
    else print(figures);
  } finally {
    await browser.close();
  }
});
