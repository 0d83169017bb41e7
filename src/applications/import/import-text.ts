import { t, warn } from "../../foundry/text";
import { readImport } from "../../rules/import/read";
import { buildDocuments } from "./library";
import { describeWarnings } from "./warnings";
import { writeImport, type Imported } from "./write";

/** Imports with no window. Of a stat block's versions it takes the first, unless told to take all. */
export async function importText(
  text: string,
  allVersions = false,
): Promise<{ documents: Imported[]; warnings: string[] }> {
  if (!game.user.isGM) {
    warn(t("KTB.import.gmOnly"));
    return { documents: [], warnings: [t("KTB.import.gmOnly")] };
  }
  const { entries, warnings } = readImport(text);
  const built = await buildDocuments(entries.flatMap((versions) => (allVersions ? versions : versions.slice(0, 1))));
  return {
    documents: built.length > 0 ? await writeImport(built) : [],
    warnings: [warnings, ...built.map((each) => each.warnings)].flatMap(describeWarnings),
  };
}
