import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chaosRun, loadGames } from "../../tools/chaos/run";
import { SAFEGUARDS } from "../../tools/chaos/safeguards";
import { ROOT } from "../../tools/project";

const games = await loadGames();

test.each([...games])("%s survives chaos", async (_name, game) => {
  let consequences = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const { problems, network } = await chaosRun(game, seed);
    expect(problems, `seed ${seed}`).toEqual([]);
    consequences += network.counts.get("consequences") ?? 0;
  }
  expect(consequences).toBeGreaterThan(0);
});

test("a seed always gives the same run", async () => {
  const [first, second] = [await chaosRun(games.get("exchange")!, 7), await chaosRun(games.get("exchange")!, 7)];
  expect(second.network.journal).toEqual(first.network.journal);
});

test.each(SAFEGUARDS)("$name stands once in the source, where it can be taken out", ({ file, text }) => {
  expect(readFileSync(join(ROOT, file), "utf8").split(text)).toHaveLength(2);
});

test("the command prints its totals last, and names a bad option", () => {
  const chaos = (...options: string[]) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/chaos/main.ts", ...options], {
      cwd: ROOT,
      encoding: "utf8",
    });
  const good = chaos("--runs", "3", "--seed", "5");
  expect([good.status, good.stdout.trim().split("\n").at(-1)]).toEqual([0, "3 runs from seed 5: 3 passed, 0 failed"]);
  const bad = chaos("--runs", "many");
  expect([bad.status, bad.stderr]).toEqual([
    2,
    expect.stringContaining('--runs takes a whole number from 1, not "many"'),
  ]);
});
