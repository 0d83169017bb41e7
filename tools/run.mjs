// Every npm script starts here: `node tools/run.mjs SCRIPT ARGS...` installs what is missing, then runs a TypeScript
// file in the caller's directory. It is plain JavaScript because a fresh clone has nothing but Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** @returns {boolean} Whether every direct dependency is present, at its locked version. */
function isInstalled() {
  const { packages } = read("package-lock.json");
  return Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === packages[`node_modules/${name}`].version;
  });
}

if (!isInstalled()) {
  console.error("Installing dependencies...");
  // npm writes to stderr here, so that a script's own output can still be piped.
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const script = resolve(root, process.argv[2] ?? "");
process.argv.splice(1, 2, script);
const { register } = await import("tsx/esm/api");
register({ tsconfig: join(root, "tsconfig.base.json") });
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(script).href);
