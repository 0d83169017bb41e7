import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { ROOT } from "../../../tools/project";

const eslint = new ESLint({ cwd: ROOT });

async function faults(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, "src", file) });
  return messages.map(({ ruleId, messageId }) => (ruleId === "local/layers" ? messageId : ruleId));
}

it.each([
  ["referee/a.ts", 'import "../apps/b";', "upward"],
  ["documents/a.ts", 'export * from "../engine/referee";', "upward"],
  ["dice/a.ts", 'export { b } from "../referee/b";', "upward"],
  ["data/actor/a.ts", 'import "../../documents/b";', "upward"],
  ["compat/a.ts", 'import "../data/b";', "upward"],
  ["apps/a.ts", 'import "../main";', "upward"],
  ["rule-sets/wheel/data/a.ts", 'import "../apps/b";', "upward"],
  ["rules/a.ts", 'import "../data/b";', "impure"],
  ["rules/a.ts", 'import "../compat";', "impure"],
  ["rule-sets/wheel/rules/a.ts", 'import "../index";', "impure"],
  ["apps/a.ts", 'import "../rule-sets/wheel";', "variant"],
  ["rule-sets/wheel/index.ts", 'import "../bhakashal/rules/b";', "sibling"],
  ["apps/a.ts", 'import "../../tools/sandbox/b";', "outside"],
  ["apps/a.ts", 'import "node:fs";', "outside"],
  ["rules/a.ts", "export const a = game.user;", "no-undef"],
  ["rules/a.ts", "export const a = crypto.randomUUID();", "no-undef"],
  ["rule-sets/wheel/rules/a.ts", "export const a = document.body;", "no-undef"],
  ["rules/a.ts", "export const a = Date.now();", "no-restricted-globals"],
  ["rules/a.ts", "export const a = globalThis.game;", "no-restricted-globals"],
  ["rules/a.ts", "export const a = Math.random();", "no-restricted-properties"],
  ["apps/a.ts", 'void import("./b");', "no-restricted-syntax"],
  ["compat/a.ts", "await Promise.resolve();", "no-restricted-syntax"],
  ["apps/a.ts", "export const a = game.release.generation;", "no-restricted-syntax"],
  ["apps/a.ts", "export const { release } = game;", "no-restricted-syntax"],
  ["apps/a.ts", "export const a: any = 1;", "@typescript-eslint/no-explicit-any"],
  ["apps/a.ts", "export function a() {}", "@typescript-eslint/explicit-function-return-type"],
])("refuses in %s: %s", async (file, code, fault) => {
  expect(await faults(file, code)).toEqual([fault]);
});

it.each([
  ["main.ts", 'import "./rule-sets/wheel";'],
  ["apps/a.ts", 'import "../referee/b"; import "../rules/b";'],
  ["data/a.ts", 'import "../compat";'],
  ["documents/a.ts", 'import "../dice/b";'],
  ["rule-sets/wheel/index.ts", 'import "../../apps/b"; import "./rules/b";'],
  ["rule-sets/wheel/rules/a.ts", 'import "../../../rules/b";'],
  ["rules/a.ts", "export const a: Readonly<Record<string, number>> = structuredClone({ b: Math.max(1, 2) });"],
  ["compat/a.ts", "export const a = game.release.generation;"],
  ["apps/a.ts", "export async function a(): Promise<void> { await Promise.resolve(); }"],
])("allows in %s: %s", async (file, code) => {
  expect(await faults(file, code)).toEqual([]);
});
