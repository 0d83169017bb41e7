import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildDocument } from "../../../../src/rules/import/build";
import { readImport } from "../../../../src/rules/import/read";
import { ROOT } from "../../../../tools/project";

/** All of them are made up. */
export const sample = (name) => readFileSync(join(ROOT, "test/samples/import", name), "utf8");
export const TOLLKEEPER = sample("tollkeeper.txt");
export const SERPENT = sample("kite-serpent.txt");
export const ARTS = sample("arts.txt");
export const PEER_FOE = sample("peer-foe.json");

/** Every version of every entry, with each warning as "line reason". */
export function build(text, findMatch: any = () => undefined) {
  const { entries, warnings } = readImport(text);
  const documents: any[] = entries.flat().map((draft) => buildDocument(draft, findMatch));
  const all = [...warnings, ...documents.flatMap((each) => each.warnings)];
  return { documents, warnings: all.map(({ line, reason }) => `${line} ${reason.refused.replace("import.", "")}`) };
}

export const itemsOf = ({ items }) => Object.fromEntries(items.map(({ name, system }) => [name, system]));
