import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { build as bundle } from "vite";
import viteConfig from "../../vite.config";
import { packFiles } from "../packs/cache";
import { filesIn, readManifest, ROOT, write } from "../project";
import { drawIcons } from "./icons";
import { listLanguages, readLanguage } from "./language";
import { joinStyles } from "./styles";
import { scopeFields } from "./templates";

/** Files that ship from other packages: their place in ours, and their source in node_modules. */
const VENDORED = {
  "fonts/cinzel-latin-400-normal.woff2": "@fontsource/cinzel/files/cinzel-latin-400-normal.woff2",
  "fonts/cinzel-latin-700-normal.woff2": "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2",
  "fonts/cinzel-latin-ext-400-normal.woff2": "@fontsource/cinzel/files/cinzel-latin-ext-400-normal.woff2",
  "fonts/cinzel-latin-ext-700-normal.woff2": "@fontsource/cinzel/files/cinzel-latin-ext-700-normal.woff2",
  "licenses/cinzel.txt": "@fontsource/cinzel/LICENSE",
  "licenses/es-toolkit.txt": "es-toolkit/LICENSE",
  "licenses/fastest-levenshtein.txt": "fastest-levenshtein/LICENSE.md",
  "licenses/fflate.txt": "fflate/LICENSE",
  "licenses/idiomorph.txt": "idiomorph/LICENSE",
  "licenses/ngraph-events.txt": "ngraph.events/LICENSE",
  "licenses/ngraph-graph.txt": "ngraph.graph/LICENSE",
  "licenses/ngraph-path.txt": "ngraph.path/LICENSE",
  "licenses/noble-hashes.txt": "@noble/hashes/LICENSE",
  "licenses/papaparse.txt": "papaparse/LICENSE",
  "licenses/valibot.txt": "valibot/LICENSE.md",
};

/** Builds the project at `root` into `root/dist`, and returns that folder. */
export async function build(root: string = ROOT): Promise<string> {
  const dist = join(root, "dist");
  const manifest = { ...readManifest(root), languages: listLanguages(root) };
  const { id, languages } = manifest;
  const files = new Map<string, string | Uint8Array>([...drawIcons(root), ...(await packFiles(root))]);
  files.set(`styles/${id}.css`, joinStyles(root));
  files.set("system.json", JSON.stringify(manifest, null, 2));
  for (const { lang, path } of languages) files.set(path, JSON.stringify(readLanguage(root, lang), null, 2));
  files.set(`${id}.d.ts`, readFileSync(join(ROOT, "src/api/types.ts")));
  for (const file of ["LICENSE", "CREDITS.md", ...filesIn(root, "maps")]) {
    files.set(file, readFileSync(join(root, file)));
  }
  for (const file of filesIn(root, "templates", ".hbs")) {
    try {
      files.set(file, scopeFields(readFileSync(join(root, file), "utf8")));
    } catch (cause) {
      throw new Error(`${file}: ${(cause as Error).message}`, { cause });
    }
  }
  for (const [file, source] of Object.entries(VENDORED)) {
    files.set(file, readFileSync(join(ROOT, "node_modules", source)));
  }

  rmSync(dist, { recursive: true, force: true });
  await bundle({ ...viteConfig, root, configFile: false });
  for (const [file, content] of files) write(join(dist, file), content);
  return dist;
}

/** Zips a build beside its folder, with system.json at the root as Foundry expects. Returns the zip's path. */
export function zip(dist: string): string {
  const path = join(dist, "..", `${readManifest(dist).id}.zip`);
  write(path, zipSync(Object.fromEntries(filesIn(dist, ".").map((file) => [file, readFileSync(join(dist, file))]))));
  return path;
}
