import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { filesIn, isRecord, messageOf, type Manifest, type PackEntry } from "../project";

export type Data = Record<string, unknown>;

export interface Entry {
  /** `PACK/KEY`: how other entries name this one, and the seed of its id. */
  ref: string;
  file: string;
  pack: PackEntry;
  /** Null at the top of the pack. */
  folder: { ref: string; name: string } | null;
  data: Data;
}

const DataSchema = v.record(v.string(), v.unknown());
const Key = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, "A key is lower-case letters, digits and hyphens"));
const FileSchema = v.strictObject({
  folder: v.optional(v.string()),
  defaults: v.optional(DataSchema, {}),
  entries: v.optional(v.record(Key, DataSchema), {}),
});

/** Foundry's 16 letters and digits. Worlds keep links to these ids, so this function must never change. */
export function idOf(ref: string): string {
  const digest = createHash("sha256").update(ref).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

/** Objects merge deeply and later values win. The result shares nothing with its sources. */
export function merge(...sources: Data[]): Data {
  const merged: Data = {};
  for (const [key, value] of sources.flatMap((source) => Object.entries(source))) {
    const old = merged[key];
    merged[key] = isRecord(old) && isRecord(value) ? merge(old, value) : structuredClone(value);
  }
  return merged;
}

function readFile(root: string, file: string): v.InferOutput<typeof FileSchema> {
  try {
    return v.parse(FileSchema, parse(readFileSync(join(root, file), "utf8")));
  } catch (error) {
    throw new Error(`${file}: ${v.isValiError(error) ? v.summarize(error.issues) : messageOf(error)}`, {
      cause: error,
    });
  }
}

/** Every entry under `packs/`, by ref, with the defaults of its pack and its file filled in. */
export function readEntries(root: string, { packs }: Manifest): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const files = new Map(filesIn(root, "packs").map((file) => [file, readFile(root, file)]));
  for (const [file, source] of files) {
    const pack = packs.find(({ name }) => file.startsWith(`packs/${name}/`));
    if (!pack) throw new Error(`${file}: system.json declares no pack for this folder.`);
    const shared = files.get(`packs/${pack.name}/_pack.yaml`)?.defaults ?? {};
    const folder = source.folder ? { ref: `${pack.name}/${basename(file)}`, name: source.folder } : null;
    for (const [key, data] of Object.entries(source.entries)) {
      const ref = `${pack.name}/${key}`;
      if (entries.has(ref)) throw new Error(`${file}: ${ref} is already in ${entries.get(ref)?.file}.`);
      entries.set(ref, { ref, file, pack, folder, data: merge(shared, source.defaults, data) });
    }
  }
  return entries;
}
