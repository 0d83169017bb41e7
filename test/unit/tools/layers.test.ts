import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../../tools/project";
import { folderWith } from "./folder";

it("finds each import that breaks the layers, and no other", () => {
  const cwd = folderWith({
    "src/main.ts": 'import "./rule-sets/wheel/index"; import "./rules/shot/a";',
    "src/engine/upward.ts": 'import "../rules/body/a";',
    "src/rules/body/a.ts": "export {};",
    "src/rules/shot/a.ts": 'import "../sword/a"; import "../body/a";',
    "src/rules/sword/a.ts": "export {};",
    "src/rules/sword/b.ts": 'import type { A } from "../shot/a";',
    "src/applications/node.ts": 'import "node:fs";',
    "src/api/toolkit/rules.ts": 'import "../../rules/body/a";',
    "src/api/toolkit/data.ts": "export {};",
    "src/rule-sets/wheel/index.ts": 'import "../../api/toolkit/data"; import "./rules/impure";',
    "src/rule-sets/wheel/rules/impure.ts": 'import "../../../api/toolkit/data"; import "../../../api/toolkit/rules";',
    "src/rule-sets/other/sibling.ts": 'import "../wheel/index";',
    "src/rule-sets/other/private.ts": 'import "../../rules/body/a";',
  });
  const command = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const options = ["src", "--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, [command, ...options], { cwd, encoding: "utf8" });

  const found = JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
  expect(found.sort()).toEqual([
    "circle-between-folders src/rules/shot",
    "circle-between-folders src/rules/sword",
    "imports-a-higher-layer src/engine/upward.ts",
    "leaves-the-browser-bundle src/applications/node.ts",
    "rule-set-rules-are-pure src/rule-sets/wheel/rules/impure.ts",
    "rule-set-uses-only-the-toolkit src/rule-sets/other/private.ts",
    "rule-set-uses-only-the-toolkit src/rule-sets/other/sibling.ts",
  ]);
}, 60_000);
