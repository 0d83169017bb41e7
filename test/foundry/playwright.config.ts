import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

const { launchOptions } = base.use!;

export default defineConfig(base, {
  testDir: ".",
  outputDir: "../../test-results",
  testMatch: ["flows.spec.ts", "*.foundry.ts"],
  // These ask for parts of Foundry that the sandbox lacks.
  grepInvert: process.env.FOUNDRY_URL ? undefined : /@foundry-only/,
  // All share one world.
  workers: 1,
  timeout: 300_000,
  // Foundry's canvas needs WebGL, which Chromium then draws in software.
  use: { launchOptions: { ...launchOptions, args: ["--disable-quic", "--enable-unsafe-swiftshader"] } },
});
