import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SANDBOX = fileURLToPath(new URL("..", import.meta.url));
const CACHE = join(SANDBOX, "../../.cache/sandbox");

async function hashSources(): Promise<string> {
  const hash = createHash("sha256").update(await readFile(join(SANDBOX, "../../package-lock.json")));
  for (const folder of ["client", "common"]) {
    const names = await readdir(join(SANDBOX, folder), { recursive: true });
    for (const name of names.filter((each) => /\.\w+$/.test(each)).sort()) {
      hash.update(name).update(await readFile(join(SANDBOX, folder, name)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}

async function bundle(): Promise<string> {
  const target = join(CACHE, await hashSources());
  if (existsSync(target)) return target;
  await mkdir(CACHE, { recursive: true });
  const outDir = await mkdtemp(`${target}-`);
  // Vite is slow to load, and most starts find the bundle in the cache.
  const { build } = await import("vite");
  const lib = {
    entry: join(SANDBOX, "client/main.ts"),
    formats: ["es" as const],
    fileName: () => "client.js",
    cssFileName: "client",
  };
  await build({
    configFile: false,
    root: SANDBOX,
    logLevel: "error",
    build: {
      outDir,
      lib,
      emptyOutDir: false,
      minify: false,
      target: "esnext",
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  // Another process may have finished the same bundle first.
  await rename(outDir, target).catch(() => rm(outDir, { recursive: true }));
  return target;
}

let bundling: Promise<string> | undefined;

/** The folder that holds the client's `client.js` and `client.css`, built when its sources have changed. */
export function bundleClient(): Promise<string> {
  return (bundling ??= bundle());
}
