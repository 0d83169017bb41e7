import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { filesIn, readManifest, write } from "../project";

/** A hash of everything that decides what the packs hold, or whether they pass their check. */
function fingerprint(root: string): string {
  const models = filesIn(root, "src").filter((file) => !/\/(apps|referee|documents|dice)\//.test(file));
  const tools = [...filesIn(root, "tools/packs"), ...filesIn(root, "tools/sandbox/client/data")];
  const hash = createHash("sha256");
  for (const file of ["system.json", ...filesIn(root, "packs"), ...models, ...tools]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** The files of the compiled packs, by their path in the package. They are compiled again only after a change. */
export async function packFiles(root: string): Promise<Map<string, Uint8Array>> {
  const cache = join(root, ".cache", "packs");
  const stamp = join(cache, fingerprint(root));
  if (!existsSync(stamp)) {
    rmSync(cache, { recursive: true, force: true });
    // Imported late, because loading the CLI and the data models would slow every other build.
    const { compile } = await import("./compile");
    await compile(root, cache);
    write(stamp, "");
  }
  const files = new Map<string, Uint8Array>();
  for (const { name, path } of readManifest(root).packs) {
    for (const file of filesIn(cache, `compiled/${name}`)) {
      if (!/\/(LOCK|LOG)$/.test(file)) files.set(`${path}/${basename(file)}`, readFileSync(join(cache, file)));
    }
  }
  return files;
}
