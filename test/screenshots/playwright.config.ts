import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

/** `npm run screenshots` plays these files, and `npm test` does not. */
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.shots.ts",
  outputDir: "../../test-results/screenshots",
  timeout: 240_000,
});
