import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/chromium";

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  retries: 0,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
