import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { ROOT } from "../../../tools/project";

const eslint = new ESLint({ cwd: ROOT });

async function faults(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, "src", file) });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ["rules/a.ts", "export const a = game.user;", "no-undef"],
  ["rules/a.ts", "export const a = crypto.randomUUID();", "no-undef"],
  ["rule-sets/wheel/rules/a.ts", "export const a = document.body;", "no-undef"],
  ["rules/a.ts", "export const a = Date.now();", "no-restricted-globals"],
  ["rules/a.ts", "export const a = globalThis.game;", "no-restricted-globals"],
  ["rules/a.ts", "export const a = Math.random();", "no-restricted-properties"],
  ["applications/a.ts", 'void import("./b");', "no-restricted-syntax"],
  ["foundry/compat/a.ts", "await Promise.resolve();", "no-restricted-syntax"],
  ["applications/a.ts", "export const a = game.release.generation;", "no-restricted-syntax"],
  ["applications/a.ts", "export const { release } = game;", "no-restricted-syntax"],
  ["applications/a.ts", "export const a: any = 1;", "@typescript-eslint/no-explicit-any"],
  ["applications/a.ts", "export function a() {}", "@typescript-eslint/explicit-function-return-type"],
])("refuses in %s: %s", async (file, code, fault) => {
  expect(await faults(file, code)).toEqual([fault]);
});

it.each([
  ["rules/a.ts", "export const a: Readonly<Record<string, number>> = structuredClone({ b: Math.max(1, 2) });"],
  ["foundry/compat/a.ts", "export const a = game.release.generation;"],
  ["applications/a.ts", "export async function a(): Promise<void> { await Promise.resolve(); }"],
])("allows in %s: %s", async (file, code) => {
  expect(await faults(file, code)).toEqual([]);
});
