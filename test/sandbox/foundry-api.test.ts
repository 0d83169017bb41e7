import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/project";
import { usesOf } from "./foundry-uses";

const TYPES = join(ROOT, "node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry");
const page = readFileSync(join(ROOT, "docs/foundry-api.md"), "utf8");

function expand(name: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([\w.,]+)\}(.*)$/.exec(name) ?? [];
  return choices ? choices.split(",").flatMap((choice) => expand(before + choice + after)) : [name];
}

const spansIn = (text: string) => [...text.matchAll(/`([^`\n]+)`/g)].flatMap(([, span]) => expand(span));
const names = spansIn(page.slice(page.indexOf("\n## "), page.indexOf("\n## Unverified")));
const hooks = spansIn(/\n## Hooks\n.*?\n## /s.exec(page)![0].replace(/^(\|[^|]*)\|.*$/gm, "$1"));

function unlisted(code: string): string[] {
  const uses = usesOf(code);
  return [
    ...uses.names.filter((used) => !names.some((name) => name === used || name.startsWith(`${used}.`))),
    ...uses.hooks.filter((used) => !hooks.includes(used)),
    ...uses.hookParts.filter((part) => !hooks.some((hook) => hook.includes(part))),
  ];
}

test("docs/foundry-api.md lists all that src takes from Foundry", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    // The linter keeps the rules free of globals.
    .filter((file) => file.endsWith(".ts") && !/(^|[\\/])rules[\\/]/.test(file));
  expect(files).toContain("main.ts");
  const faults = files.flatMap((file) =>
    unlisted(readFileSync(join(ROOT, "src", file), "utf8")).map((name) => `src/${file}: ${name}`),
  );
  expect([...new Set(faults)]).toEqual([]);
});

test.each([
  ["new Dialog();", ["Dialog"]],
  ["game.user.query();", ["game.user.query"]],
  ["(canvas as any).regions?.placeRegion();", ["canvas.regions.placeRegion"]],
  ["const { DialogV2, CategoryBrowser } = foundry.applications.api;", ["foundry.applications.api.CategoryBrowser"]],
  ["import Log = foundry.applications.sidebar.tabs.ChatLog; new Log();", ["foundry.applications.sidebar.tabs.ChatLog"]],
  ["const { _replace } = globalThis as any;", ["_replace"]],
  ['Hooks.on("renderChatMessage", () => ui.players.render());', ["ui.players.render", "renderChatMessage"]],
  ['for (const name of ["Actor", "Tile"]) Hooks.on(`update${name}`, () => CONFIG.debug);', ["CONFIG.debug", "Tile"]],
  ["const game = { paused: document.title }; let a: Tile.Implementation = game.paused;", []],
])("in %s it misses %j", (code, expected) => {
  expect(unlisted(code)).toEqual(expected);
});

test("every file of the V13 types that it cites exists", () => {
  const cited = names.flatMap((name) => /^T(?:13)?:(.+)/.exec(name)?.[1] ?? []);
  expect(cited).toContain("client/game");
  expect(cited.filter((file) => !existsSync(join(TYPES, `${file}.d.mts`)))).toEqual([]);
});
