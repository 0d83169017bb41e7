import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  path: string;
}

export interface LanguageEntry {
  lang: string;
  name: string;
  path: string;
}

/** The parts of system.json that the tools read or write. */
export interface Manifest {
  id: string;
  version: string;
  esmodules: string[];
  compatibility: { minimum: string };
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: PackEntry[];
  url?: string;
  bugs?: string;
  manifest?: string;
  download?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function readJson<T>(path: string): T {
  try {
    return JSON.parse(readFileSync(path, "utf8")) as T;
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${messageOf(error)}`, { cause: error });
  }
}

export function readManifest(folder: string): Manifest {
  return readJson(join(folder, "system.json"));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The files under `root/folder`, as sorted paths from `root` with forward slashes on every platform. */
export function filesIn(root: string, folder: string, extension = ""): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(extension))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).split(sep).join("/"))
    .sort();
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Runs a command's body. A failure prints its cause, with no stack, and ends the process. */
export async function command(body: () => Promise<void> | void): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}

/** Runs a dependency's command in the project's folder, and exits with its status if it fails. */
export function runCli(cli: string, ...args: string[]): void {
  const script = join(ROOT, "node_modules", cli);
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
