import { findChromium } from "./chromium";
import { command, runCli } from "./project";

const USAGE = `Set FOUNDRY_URL to the address of your own Foundry, such as http://localhost:30000.
It must be running a spare world of this system, with no actors and nobody logged in. Its chat log will be cleared.
FOUNDRY_USER (Gamemaster by default) and FOUNDRY_PASSWORD name its GM.
With --sandbox, the tests run against dist/ in the sandbox instead.`;

await command(async () => {
  if (process.argv.includes("--sandbox")) delete process.env.FOUNDRY_URL;
  else if (!/^https?:\/\/./.test(process.env.FOUNDRY_URL ?? "")) throw new Error(USAGE);
  process.env.CHROMIUM_PATH = findChromium();
  runCli("@playwright/test/cli.js", "test", "--config=test/foundry/playwright.config.ts");
});
