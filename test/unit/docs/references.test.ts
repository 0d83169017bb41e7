import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const FILES = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { encoding: "utf8" })
  .split("\n")
  .map((file) => `/${file}`);
const PAGES = FILES.filter((file) => /^\/(docs\/)?[^/]+\.md$/.test(file)).map((file) => file.slice(1));

const findAll = (page: string, pattern: RegExp) =>
  [...readFileSync(page, "utf8").matchAll(pattern)].map((match) => match[1]!);

test.each(PAGES)("%s links only to files that exist", (page) => {
  const targets = findAll(page, /\]\((?!https?:)([^)#]+)/g);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});

/** The anchors that GitHub gives to a page's headings. */
const listAnchors = (page: string) =>
  findAll(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("%s links only to headings that exist", (page) => {
  const broken = findAll(page, /\]\((?!https?:)([^)#]*#[^)]+)/g).filter((link) => {
    const [file, anchor] = link.split("#");
    return !listAnchors(file ? join(dirname(page), file) : page).includes(anchor!);
  });
  expect(broken).toEqual([]);
});

test("the README leads to every page", () => {
  const linked = findAll("README.md", /\]\(([^)#]+)/g);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});

// That page cites the files of other projects.
test.each(PAGES.filter((page) => page !== "docs/foundry-api.md"))("%s names only source files that exist", (page) => {
  // Lower case alone, since capitals stand for a name of the reader's choosing. Declaration files are built.
  const paths = findAll(page, /`([a-z][a-z0-9./-]*(?<!\.d)\.ts)`/g);
  expect(paths.filter((path) => !FILES.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});

test("the player's guide names the tabs that a player needs", () => {
  const guide = readFileSync("docs/players.md", "utf8");
  const { tab } = JSON.parse(readFileSync("lang/en/sheets.json", "utf8")).KTB.sheet;
  for (const label of [tab.cultivations, tab.gear]) expect(guide).toContain(`**${label}** tab`);
});
