/** Names that the user docs show, and the sheet and Roll classes that worlds store. Each line is `group: name name …`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/project";

export type Surface = Record<string, string[]>;

function parse(text: string): Surface {
  const lines = text.split("\n").filter(Boolean);
  return Object.fromEntries(lines.map((line) => line.split(": ")).map(([group, names]) => [group, names!.split(" ")]));
}

function listMissing(wanted: Surface, found: Surface): string[] {
  return Object.entries(wanted).flatMap(([group, names]) =>
    names.filter((name) => !found[group]?.includes(name)).map((name) => `${group}: ${name}`),
  );
}

/** The pinned names that the system no longer has. Add a line to the file when the docs promise a new one. */
export function listBrokenPins(file: string, current: Surface): string[] {
  return listMissing(parse(readFileSync(join(ROOT, "test/surface", file), "utf8")), current);
}
