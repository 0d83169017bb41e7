import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "../build/build";
import { command } from "../project";
import { defaultDataFolder, install, systemsFolder } from "./install";

await command(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length > 1) throw new Error('Give one folder, in quotes if it has spaces: npm run link -- "PATH"');
  const { env, platform } = process;
  const folder = positionals[0] ?? env.FOUNDRY_VTT_DATA_PATH ?? defaultDataFolder(platform, homedir(), env);
  const systems = systemsFolder(resolve(folder));
  console.log(`Installed in ${install(await build(), systems)}. Restart Foundry to load it.`);
});
