import { parseArgs } from "node:util";
import { build, zip } from "../build/build";
import { command, ROOT } from "../project";
import { stamp } from "./stamp";

const USAGE = "Usage: npm run release -- VERSION [OWNER/NAME]";

await command(async () => {
  const [version, repository = process.env.GITHUB_REPOSITORY] = parseArgs({ allowPositionals: true }).positionals;
  if (!version) throw new Error(USAGE);
  if (!repository) throw new Error(`Name the GitHub repository, here or in GITHUB_REPOSITORY.\n${USAGE}`);
  const manifest = await stamp(ROOT, version, repository);
  console.log(`Built ${zip(await build())}\nOnce it is published, the manifest URL is ${manifest}`);
});
