/** Finds the language keys that the code and the templates ask for. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { filesIn, readJson } from "../../../tools/project";

/** Stands for a part of a key whose values the types do not list. */
const ANY = "*";
const KEY = /^(KTB|TYPES)\./;

interface Use {
  where: string;
  /** Every key that it may come to. */
  keys: string[];
  /** Whether it may name a group, as `plural` does. */
  group?: boolean;
}

export function flatten(strings: object, prefix = ""): string[] {
  return Object.entries(strings).flatMap(([name, value]) =>
    typeof value === "string" ? prefix + name : flatten(value, `${prefix}${name}.`),
  );
}

function literalsOf(type: ts.Type): string[] {
  return (type.isUnion() ? type.types : [type]).map((each) => (each.isLiteral() ? String(each.value) : ANY));
}

function readCode(root: string) {
  // Foundry's own types would take a minute to load, and list no ids of ours.
  const program = ts.createProgram([join(root, "src/main.ts")], {
    strict: true,
    types: [],
    lib: ["lib.esnext.d.ts"],
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();

  function valuesOf(node: ts.Expression): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [...valuesOf(node.whenTrue), ...valuesOf(node.whenFalse)];
    if (ts.isTemplateExpression(node)) {
      return node.templateSpans.reduce(
        (heads, { expression, literal }) =>
          heads.flatMap((head) => valuesOf(expression).map((value) => head + value + literal.text)),
        [node.head.text],
      );
    }
    return literalsOf(checker.getTypeAtLocation(node).getNonNullableType());
  }

  /** A `FieldSheet` names each of its `fields`, and their choices, under its `words`. */
  function fieldKeys(words: string, { members }: ts.ClassLikeDeclaration): string[] {
    const type = checker.getTypeAtLocation(members.find(({ name }) => name?.getText() === "fields")!);
    if (type.getStringIndexType()) return [`${words}.field.${ANY}`, `${words}.choice.${ANY}`];
    return type.getProperties().flatMap((field) => {
      const choices = checker.getTypeOfSymbol(field).getNumberIndexType();
      const ids = choices ? literalsOf(choices) : [];
      return [`${words}.field.${field.name}`, ...ids.map((id) => `${words}.choice.${field.name}.${id}`)];
    });
  }

  const uses: Use[] = [];
  const ids = new Set<string>();
  for (const file of filesIn(root, "src", ".ts")) {
    const source = program.getSourceFile(join(root, file));
    // What the bundle does not import asks for nothing.
    if (!source) continue;
    const visit = (node: ts.Node): void => {
      const where = () => `${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      const text = ts.isStringLiteralLike(node) ? node.text : ts.isTemplateExpression(node) ? node.head.text : null;
      if (text && ts.isPropertyDeclaration(node.parent) && node.parent.name.getText() === "words") {
        uses.push({ where: where(), keys: fieldKeys(text, node.parent.parent) });
      } else if (text !== null && KEY.test(text)) {
        const keys = valuesOf(node as ts.Expression).map((key) => (key.endsWith(".") ? key + ANY : key));
        const callee = ts.isCallExpression(node.parent) ? node.parent.expression.getText() : "";
        uses.push({ where: where(), keys, group: callee !== "t" });
      } else if (ts.isCallExpression(node) && node.expression.getText() === "reject" && node.arguments[0]) {
        uses.push({
          where: where(),
          keys: valuesOf(node.arguments[0]).map((id) => `KTB.rejection.${id}`),
          group: true,
        });
      }
      if (ts.isStringLiteralLike(node) || ts.isNumericLiteral(node)) ids.add(node.text);
      if (ts.isTemplateExpression(node) && node.head.text.endsWith(".")) ids.add(node.head.text);
      if (ts.isObjectLiteralElement(node) && node.name) ids.add(node.name.getText());
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return { uses, ids };
}

/** What the arguments of Handlebars' `concat` come to. */
function concat(parts: string): string {
  return parts.replace(/\s*(?:["']([^"']*)["']|\S+)/g, (_part, quoted?: string) => quoted ?? ANY);
}

/** `missing` holds "file:line key", and `unused` the keys that nothing can reach. */
export function compareKeys(root: string, keys: string[]) {
  const { uses, ids } = readCode(root);
  // Foundry itself asks for the name of each document type.
  const { documentTypes } = readJson(join(root, "system.json")) as { documentTypes: Record<string, object> };
  for (const [name, types] of Object.entries(documentTypes)) {
    uses.push({ where: "system.json", keys: Object.keys(types).map((type) => `TYPES.${name}.${type}`) });
  }
  for (const file of filesIn(root, "templates", ".hbs")) {
    for (const [index, line] of readFileSync(join(root, file), "utf8").split("\n").entries()) {
      const joined = line.replace(/\(concat (["']KTB\.[^()]+)\)/g, (_all, parts: string) => `"${concat(parts)}"`);
      for (const { 1: text = "" } of joined.matchAll(/(?=["']([\w.*-]+)["'])/g)) {
        if (!KEY.test(text)) ids.add(text);
        else {
          uses.push({ where: `${file}:${index + 1}`, keys: [text.endsWith(".") ? text + ANY : text] });
        }
      }
    }
  }

  /** Where the types do not say, any id will do that the code spells out. */
  function reached(wanted: string, group = false): string[] {
    const pattern = new RegExp(
      `^${wanted.replaceAll(".", "\\.").replaceAll(ANY, "(.+?)")}${group ? "(?:\\.(?:one|other))?" : ""}$`,
    );
    return keys.filter((key) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every(
          (id) =>
            ids.has(id) || id.split(/(?<=\.)/).every((piece) => ids.has(piece) || ids.has(piece.replace(/\.$/, ""))),
        ),
    );
  }

  const used = new Set<string>();
  const missing = uses.flatMap(({ where, keys: wanted, group }) =>
    [...new Set(wanted)].flatMap((key) => {
      const found = reached(key, group);
      for (const each of found) used.add(each);
      return found.length > 0 ? [] : `${where} ${key}`;
    }),
  );
  return { missing, unused: keys.filter((key) => !used.has(key)) };
}
