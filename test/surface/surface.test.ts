import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { ROOT, filesIn, readJson } from "../../tools/project";
import { folderWith } from "../unit/tools/folder";
import { listBrokenPins, type Surface } from "./pins";

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const TYPES = read("src/api/types.ts");
const MANUAL = read("docs/api.md");
const SOURCES = filesIn(ROOT, "src", ".ts");

/** The members of each interface, and the strings of each union. */
function shippedTypes(): Surface {
  const { statements } = ts.createSourceFile("types.ts", TYPES, ts.ScriptTarget.ESNext, true);
  const namesOf = (node): string[] =>
    ts.isInterfaceDeclaration(node)
      ? node.members.map(({ name }: any) => name.text)
      : (node.type.getText().match(/(?<=")\w+(?=")/g) ?? []);
  return Object.fromEntries(statements.map((node: any) => [`type ${node.name.text}`, namesOf(node)]));
}

/** Stored cards and the hooks name these. */
function actionKinds(): string[] {
  const modules = Object.values<object>(import.meta.glob("../../src/**/rules/**/*.ts", { eager: true }));
  return modules.flatMap((each) => Object.values<any>(each)).flatMap((value) => (value?.evolve && value.kind) ?? []);
}

it("keeps its types, hooks, kinds of action and npm scripts", () => {
  const code = SOURCES.map(read).join("\n");
  const current = {
    ...shippedTypes(),
    hooks: code.match(/(?<=Hooks\.call(All)?\(\s*")kill-the-buddha[^"]+/g) ?? [],
    "kinds of action": actionKinds(),
    "npm scripts": Object.keys(readJson(join(ROOT, "package.json")).scripts as object),
  };
  expect(listBrokenPins("source.txt", current)).toEqual([]);
  expect(new Set(current.hooks)).toEqual(new Set(current["type SystemHooks"]));
});

it("documents every name in its types", () => {
  const quoted = new Set(MANUAL.match(/`[^`\n]+`/g)!.flatMap((span) => span.split(/[^\w.-]+/)));
  const names = Object.values(shippedTypes()).flat();
  expect(names.filter((name) => !quoted.has(name))).toEqual([]);
});

it("ships types that stand alone, and catch a slip in the manual's example", () => {
  const [, example] = /```ts\n([^]+?)```/.exec(MANUAL)!;
  const root = folderWith({
    "kill-the-buddha.d.ts": TYPES,
    "foundry.d.ts": "declare const game: { system: object }, Hooks: { on(name: string, callback: Function): void };",
    "right.ts": example!,
    "wrong.ts": example!.replace('"dire"', '"grave"'),
  });
  const program = ts.createProgram(
    filesIn(root, ".", ".ts").map((file) => join(root, file)),
    {
      strict: true,
      types: [],
      lib: ["lib.es2022.d.ts"],
      target: ts.ScriptTarget.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    },
  );
  const errors = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => `${file?.fileName} ${messageText}`);
  expect(errors).toEqual([expect.stringMatching(/wrong\.ts .*"grave"/)]);
});
