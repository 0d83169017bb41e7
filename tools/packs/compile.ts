import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readManifest, write } from "../project";
import { expand } from "./documents";
import { loadModels } from "./models";
import { idOf, readEntries } from "./sources";

/** Checks and expands the sources in `root/packs`, and compiles each pack to `out/compiled/NAME`. */
export async function compile(root: string, out: string): Promise<void> {
  const manifest = readManifest(root);
  const packs = expand({ manifest, entries: readEntries(root, manifest) }, await loadModels(root));
  await Promise.all(
    [...packs].map(([name, documents]) => {
      const expanded = join(out, "expanded", name);
      for (const [ref, document] of documents) write(join(expanded, `${idOf(ref)}.json`), JSON.stringify(document));
      return compilePack(expanded, join(out, "compiled", name));
    }),
  );
}
