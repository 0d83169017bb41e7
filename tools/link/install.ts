import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "../project";

/** Where Foundry keeps user data unless its owner has moved it. */
export function defaultDataFolder(platform: NodeJS.Platform, home: string, env: NodeJS.ProcessEnv): string {
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library", "Application Support", "FoundryVTT");
  return join(env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT");
}

/** Takes the user data folder, or the `Data` folder inside it. */
export function systemsFolder(folder: string): string {
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (existsSync(join(folder, "systems"))) return join(folder, "systems");
  throw new Error(
    `${folder} is not a Foundry user data folder: it has no Data folder.\n` +
      `Give the User Data Path from Foundry's configuration: npm run link -- "PATH"`,
  );
}

/**
 * Replaces the installed system with this build, and returns where it is. It copies, because Foundry locks and
 * rewrites the packs that it opens, and through a symbolic link that would break the next build.
 */
export function install(dist: string, systems: string): string {
  const { id, esmodules } = readManifest(dist);
  const target = join(systems, id);
  const held = existsSync(target) ? readdirSync(target) : [];
  if (held.length > 0 && (held.includes(".git") || !esmodules.every((file) => held.includes(file)))) {
    throw new Error(`${target} holds something other than a build of this system. Move it away first.`);
  }
  try {
    // Packs go first: if an open world has them locked, the rest of the old build is still whole.
    rmSync(join(target, "packs"), { recursive: true, force: true });
    rmSync(target, { recursive: true, force: true });
  } catch (error) {
    throw new Error(`Cannot replace ${target}. If a world is open, return to Foundry's setup screen.`, {
      cause: error,
    });
  }
  mkdirSync(systems, { recursive: true });
  cpSync(dist, target, { recursive: true });
  return target;
}
