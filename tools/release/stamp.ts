import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { readJson, readManifest, write } from "../project";

interface Lock {
  version: string;
  packages: { "": { version: string } };
}

/** Foundry compares versions as dotted numbers, so a tag's leading v is dropped and a suffix is refused. */
function parseVersion(text: string): string {
  const version = /^v?((?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*))$/.exec(text)?.[1];
  if (!version) throw new Error(`"${text}" is not a version. Give three numbers, such as 1.2.0.`);
  return version;
}

function parseRepository(text: string): string {
  const repository = /^(?:https:\/\/github\.com\/)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(text)?.[1];
  if (!repository) throw new Error(`"${text}" is not a GitHub repository. Give it as OWNER/NAME.`);
  return repository;
}

/** Writes the version and the release's URLs into the project at `root`, and returns the manifest URL. */
export async function stamp(root: string, versionText: string, repositoryText: string): Promise<string> {
  const version = parseVersion(versionText);
  const url = `https://github.com/${parseRepository(repositoryText)}`;
  const system = readManifest(root);
  const manifest = `${url}/releases/latest/download/system.json`;
  const download = `${url}/releases/download/v${version}/${system.id}.zip`;
  const lock = readJson<Lock>(join(root, "package-lock.json"));
  lock.version = lock.packages[""].version = version;

  const files = {
    "system.json": { ...system, version, url, bugs: `${url}/issues`, manifest, download },
    "package.json": { ...readJson<object>(join(root, "package.json")), version },
    "package-lock.json": lock,
  };
  for (const [name, content] of Object.entries(files)) {
    const filepath = join(root, name);
    write(filepath, await format(JSON.stringify(content, null, 2), { ...(await resolveConfig(filepath)), filepath }));
  }
  return manifest;
}
