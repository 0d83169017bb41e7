import { build } from "./build/build";
import { findChromium } from "./chromium";
import { command, runCli } from "./project";

await command(async () => {
  await build();
  process.env.CHROMIUM_PATH = findChromium();
  runCli("@playwright/test/cli.js", "test", "--config", "test/screenshots", ...process.argv.slice(2));
});
