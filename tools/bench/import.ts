/** Whether the time to read an import grows in step with its text. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildDocument } from "../../src/rules/import/build";
import { readImport } from "../../src/rules/import/read";
import { writeTemplate } from "../../src/rules/import/spreadsheet";
import { ROOT } from "../project";
import { median } from "./bench";

/** The entries in a whole bestiary. */
const BESTIARY = 150;
const ROUNDS = 5;

function readSample(name: string): string {
  return readFileSync(join(ROOT, "test/samples/import", name), "utf8");
}

/** For each format, a function that writes a text of so many entries. */
function listWriters(): ((count: number) => string)[] {
  const book = `${readSample("tollkeeper.txt")}\n${readSample("kite-serpent.txt")}\n`;
  const foe: unknown = JSON.parse(readSample("peer-foe.json"));
  const [header, row] = writeTemplate().split(/\r?\n/);
  return [
    (count) => book.repeat(count / 2),
    (count) => JSON.stringify(Array(count).fill(foe)),
    (count) => [header, ...Array<unknown>(count).fill(row)].join("\n"),
  ];
}

function timeImport(text: string, count: number): number {
  const began = performance.now();
  const { entries } = readImport(text);
  for (const draft of entries.flat()) buildDocument(draft, () => undefined);
  if (entries.length !== count) throw new Error(`${entries.length} of ${count} entries were read.`);
  return performance.now() - began;
}

export function measureImport(): Record<string, number> {
  const ratios = listWriters().map((write) => {
    const [small, large] = [write(BESTIARY), write(10 * BESTIARY)];
    const rounds = Array.from({ length: ROUNDS }, () => timeImport(large, 10 * BESTIARY) / timeImport(small, BESTIARY));
    return median(rounds);
  });
  return { importTenfoldRatio: Math.max(...ratios) };
}
