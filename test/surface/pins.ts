/** Names that worlds, macros and modules rely on. A file of pins has lines of `group: name name …`, and only grows. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/project";

export type Surface = Record<string, string[]>;

function parse(text: string): Surface {
  const lines = text.split("\n").filter(Boolean);
  return Object.fromEntries(lines.map((line) => line.split(": ")).map(([group, names]) => [group, names!.split(" ")]));
}

function lacking(wanted: Surface, found: Surface): string[] {
  return Object.entries(wanted).flatMap(([group, names]) =>
    names.filter((name) => !found[group]?.includes(name)).map((name) => `${group}: ${name}`),
  );
}

/** With `PIN=1` in the environment, new names are first added to the file. Nothing is ever taken out of it. */
export function compareWithPins(file: string, current: Surface) {
  const path = join(ROOT, "test/surface", file);
  const pinned = parse(readFileSync(path, "utf8"));
  if (process.env.PIN) {
    for (const [group, names] of Object.entries(current)) {
      if (names.length > 0) pinned[group] = [...new Set([...(pinned[group] ?? []), ...names])].sort();
    }
    const lines = Object.entries(pinned).map(([group, names]) => `${group}: ${names.join(" ")}\n`);
    writeFileSync(path, lines.sort().join(""));
  }
  return { gone: lacking(pinned, current), unpinned: lacking(current, pinned) };
}

export const KEPT = { gone: [], unpinned: [] };
export const ADVICE = "What is gone must come back. To pin what is new, run this test with PIN=1.";
