import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isRecord } from "../../../../src/engine/workflow/paths";
import { CLOCK } from "../../../../src/engine/workflow/snapshot";
import { listRequestNames } from "../../../../tools/simulate/chaos/coverage";
import { chaosRun, loadGames } from "../../../../tools/simulate/chaos/run";
import { SAFEGUARDS } from "../../../../tools/simulate/chaos/safeguards";
import { ROOT, filesIn } from "../../../../tools/project";

const games = await loadGames();

const SEEDS = 40;
/** In bytes of stored JSON, for a card that has been through everything that chaos does to it. */
const CARD_CAP = 40_000;

/** What the runs of all games so far have changed, such as `system.holds`. */
const changed = new Set<string>();
/** The starts and commands that the referee has accepted in them, such as "sword close". */
const accepted = new Set<string>();

describe("every game", () => {
  test.each([...games])(
    "%s survives chaos, starts each of its workflows, and keeps its cards small",
    async (_, game) => {
      const started = new Set<string>();
      const unstarted = () => game.workflows.map(({ kind }) => kind).filter((kind) => !started.has(kind));
      let consequences = 0;
      for (let seed = 1; seed <= SEEDS || (unstarted().length > 0 && seed <= 5 * SEEDS); seed++) {
        const { problems, network, ...run } = await chaosRun(game, seed);
        for (const name of run.accepted) accepted.add(name);
        expect(problems, `seed ${seed}`).toEqual([]);
        consequences += network.counts.get("consequences") ?? 0;
        for (const operation of network.journal) {
          if (operation.type === "createCard") started.add(operation.card.system.kind);
          if (operation.type !== "write") continue;
          for (const path of Object.keys(operation.values)) changed.add(path.split(".").slice(0, 2).join("."));
        }
        for (const { system } of network.world.cards.values()) {
          expect(Buffer.byteLength(JSON.stringify(system)), `${system.kind}, seed ${seed}`).toBeLessThan(CARD_CAP);
        }
      }
      expect(consequences).toBeGreaterThan(0);
      expect(unstarted()).toEqual([]);
    },
  );

  test("has between them had batches, undos, Goons act and the taking back of a Cut accepted", () => {
    const names = ["startMany", "undo", "sword loose", "sword takeBack", "exchange rule", "reaction useArt"];
    expect(names.filter((name) => !accepted.has(name))).toEqual([]);
  });

  test("can name each command that a run might never have accepted", () => {
    const names = listRequestNames([...games.values()].flatMap(({ workflows }) => workflows));
    expect(names).toEqual(expect.arrayContaining(["sword call", "exchange counter", "Morale giveUp", "hazard forgo"]));
    expect([...accepted].filter((name) => name.includes(" ") && !names.includes(name))).toEqual([]);
  });

  test("has between them changed Wounds, holds, weapons, ammunition, Morale, tokens and the clock", () => {
    const stored = ["parts", "conditions", "holds", "readied", "lost", "durability", "spent", "ammo", "morale"];
    const paths = [...stored.map((name) => `system.${name}`), "position", CLOCK.path];
    expect(paths.filter((path) => !changed.has(path))).toEqual([]);
  });
});

test("every workflow in the source is in some game", async () => {
  const files = filesIn(ROOT, "src", ".ts");
  const [rules, others] = [true, false].map((pure) => files.filter((file) => /\/(rules|engine)\//.test(file) === pure));
  // Only the rules and the engine load in Node, so a workflow anywhere else could be neither found nor played.
  expect(others.filter((file) => /^\s*mayOpen\b/m.test(readFileSync(join(ROOT, file), "utf8")))).toEqual([]);

  const modules = await Promise.all(rules.map((file) => import(join(ROOT, file))));
  const kindsIn = (value: any, depth: number): string[] => {
    if (!isRecord(value) || depth < 0) return [];
    if (typeof value.kind === "string" && "mayOpen" in value) return [value.kind];
    return Object.values(value).flatMap((inner) => kindsIn(inner, depth - 1));
  };
  const kinds = new Set(modules.flatMap((exports) => kindsIn(exports, 2)));
  const played = [...games.values()].flatMap(({ workflows }) => workflows.map(({ kind }) => kind));
  expect(kinds).toContain("exchange");
  expect([...kinds].filter((kind) => !played.includes(kind))).toEqual([]);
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
    spawnSync(process.execPath, ["tools/run.mjs", "tools/simulate/chaos/main.ts", ...options], {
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
