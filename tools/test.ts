import { build } from "./build/build";
import { findChromium } from "./chromium";
import { command, runCli } from "./project";

await command(async () => {
  await build();
  runCli("vitest/vitest.mjs", "run");
  // Only test:foundry may reach a real Foundry.
  delete process.env.FOUNDRY_URL;
  process.env.CHROMIUM_PATH = findChromium();
  runCli("@playwright/test/cli.js", "test");
});
