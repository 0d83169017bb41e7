/** Finds what a source file takes from Foundry's globals, and which hooks it names. */
import { Linter } from "eslint";
import globals from "globals";
import tseslint from "typescript-eslint";

/** How many members deep each global is followed. Any other global is listed by its name alone. */
const DEPTH = { foundry: 4, game: 2, CONFIG: 2, ui: 2, canvas: 2, CONST: 1, Hooks: 1, globalThis: 1 };
/** What every collection or array has. */
const GENERIC = new Set(["contents", "filter", "find", "get", "has", "map", "push", "size", "some", "values"]);
const WRAPPERS = new Set(["TSAsExpression", "TSNonNullExpression", "ChainExpression"]);

/** The dotted names that are read from `node`, through casts and destructuring. */
function chains(node, path: string[]): string[][] {
  const { parent } = node;
  if (WRAPPERS.has(parent.type) && parent.expression === node) return chains(parent, path);
  if (parent.type === "TSQualifiedName") return chains(parent, [...path, parent.right.name]);
  if (parent.type === "MemberExpression" && parent.object === node && !parent.computed)
    return chains(parent, [...path, parent.property.name]);
  if (parent.type === "VariableDeclarator" && parent.id.type === "ObjectPattern")
    return parent.id.properties.map(({ key }) => [...path, key.name]);
  return [path];
}

function nameOf([root, ...members]: string[]): string {
  const kept = members.slice(0, DEPTH[root] ?? 0);
  const endsAtClass = root === "foundry" ? kept.findIndex((name) => /^[A-Z]/.test(name)) : -1;
  if (endsAtClass >= 0) kept.length = endsAtClass + 1;
  if (kept.length > 1 && GENERIC.has(kept.at(-1))) kept.pop();
  return (root === "globalThis" ? kept : [root, ...kept]).join(".");
}

/** Every piece of text that can flow into an expression from this file's constants and loops. */
function fragments(node, source, seen = new Set()): string[] {
  if (!node || seen.has(node) || (node.type.startsWith("TS") && !WRAPPERS.has(node.type))) return [];
  seen.add(node);
  if (node.type === "Literal") return [String(node.value)];
  if (node.type === "TemplateElement") return node.value.cooked ? [node.value.cooked] : [];
  let next = (source.visitorKeys[node.type] ?? []).flatMap((key) => node[key] ?? []);
  if (node.type === "Identifier") {
    const declarator = source.getScope(node).references.find(({ identifier }) => identifier === node)?.resolved
      ?.defs[0]?.node;
    next = declarator?.type === "VariableDeclarator" ? [declarator.init ?? declarator.parent.parent.right] : [];
  }
  return next.flatMap((each) => fragments(each, source, seen));
}

export interface Uses {
  names: string[];
  hooks: string[];
  /** The parts of hook names that are put together at run time. */
  hookParts: string[];
}

export function usesOf(code: string): Uses {
  const uses: Uses = { names: [], hooks: [], hookParts: [] };
  const create = ({ sourceCode: source }) => ({
    "CallExpression[callee.object.name=Hooks]"({ arguments: [name] }) {
      if (name.type === "Literal") uses.hooks.push(name.value);
      else uses.hookParts.push(...fragments(name, source));
    },
    "Program:exit"(program) {
      const scope = source.getScope(program);
      const found = [...scope.through, ...(scope.set.get("globalThis")?.references ?? [])];
      for (const { identifier, isValueReference } of found) {
        const isForeign = identifier.name === "globalThis" || !(identifier.name in globals.browser);
        if (isValueReference && isForeign) uses.names.push(...chains(identifier, [identifier.name]).map(nameOf));
      }
    },
  });
  const [fault] = new Linter()
    .verify(code, {
      languageOptions: { parser: tseslint.parser, ecmaVersion: "latest" },
      linterOptions: { noInlineConfig: true },
      plugins: { local: { rules: { uses: { create } } } },
      rules: { "local/uses": "error" },
    })
    .filter(({ fatal }) => fatal);
  if (fault) throw new Error(fault.message);
  return uses;
}
