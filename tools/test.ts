import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "./build/build";
import { findChromium } from "./chromium";
import { command, ROOT } from "./project";

function run(cli: string, argument: string): void {
  const args = [join(ROOT, "node_modules", cli), argument];
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

await command(async () => {
  await build();
  run("vitest/vitest.mjs", "run");
  process.env.CHROMIUM_PATH = findChromium();
  run("@playwright/test/cli.js", "test");
});
