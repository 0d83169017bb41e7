import { cp, mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { type Data, getProperty, isNewerVersion } from "../common/objects";
import type { Manifest, PackData, PackMetadata } from "../common/protocol";

export interface Pack extends PackData {
  documents: Data[];
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "folder", "sort"];
const cache = new Map<string, Promise<Pack>>();

/** Reads from a copy, because opening a LevelDB locks it and writes to it. */
async function read(path: string, metadata: PackMetadata): Promise<Pack> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const pack: Pack = { metadata, documents: [], folders: [], index: [] };
  const transformEntry = (entry: Data): Promise<false> => {
    const source = JSON.parse(
      JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value)),
    ) as Data;
    (String(entry._key).startsWith("!folders!") ? pack.folders : pack.documents).push(source);
    return Promise.resolve(false);
  };
  try {
    await cp(path, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  pack.index = pack.documents.map((source) => Object.fromEntries(INDEX_FIELDS.map((field) => [field, source[field]])));
  return pack;
}

export async function readPacks(dist: string, manifest: Manifest, coreVersion: string): Promise<Pack[]> {
  const reading = (manifest.packs ?? []).map(async (metadata) => {
    const path = join(dist, metadata.path ?? `packs/${metadata.name}`);
    const key = `${path}@${(await stat(path)).mtimeMs}`;
    const pack = cache.get(key) ?? read(path, metadata);
    cache.set(key, pack);
    return pack;
  });
  const packs = await Promise.all(reading);
  for (const source of packs.flatMap(({ documents }) => documents)) {
    const stamp = String(getProperty(source, "_stats.coreVersion") ?? 0);
    if (isNewerVersion(stamp, coreVersion))
      throw new Error(`"${String(source.name)}" is from Foundry ${stamp}, newer than ${coreVersion}.`);
  }
  return packs;
}
