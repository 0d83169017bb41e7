// An ESLint rule for the direction of imports in src/.
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SRC = fileURLToPath(new URL("../../src", import.meta.url));

/** A layer imports its own height or lower. Files in no layer, such as a variant's entry point, have no height. */
const HEIGHTS = new Map([
  ["rules", 0],
  ["compat", 1],
  ["data", 2],
  ["documents", 3],
  ["dice", 3],
  ["referee", 4],
  ["apps", 5],
]);

/**
 * @param {string} path
 * @returns {{ outside: boolean, main: boolean, variant: string | undefined, layer: string }}
 */
function locate(path) {
  const parts = relative(SRC, path).replace(/\.ts$/, "").split(sep);
  const variant = parts[0] === "rule-sets" ? (parts[1] ?? "index") : undefined;
  const layer = parts.includes("rules") ? "rules" : (parts[variant ? 2 : 0] ?? "");
  return { outside: parts[0] === "..", main: parts.join() === "main", variant, layer };
}

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined} The id of the message that this import earns, if any.
 */
function fault(file, specifier) {
  const from = locate(file);
  if (!specifier.startsWith(".")) {
    if (specifier.startsWith("node:")) return "outside";
    return from.layer === "rules" && specifier.includes("foundry") ? "impure" : undefined;
  }
  const to = locate(resolve(dirname(file), specifier));
  if (to.outside) return "outside";
  if (to.main) return "upward";
  if (to.variant && to.variant !== from.variant && !from.main) return from.variant ? "sibling" : "variant";
  if (from.layer === "rules" && to.layer !== "rules") return "impure";
  return (HEIGHTS.get(to.layer) ?? 0) > (HEIGHTS.get(from.layer) ?? Infinity) ? "upward" : undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      outside: "src/ runs in the browser and imports nothing from Node or from outside itself.",
      impure: "A rules/ folder imports only from rules/ folders.",
      upward: "Imports run one way: main, apps, referee, documents and dice, data, compat, rules.",
      variant: "Only main.ts imports a variant.",
      sibling: "Variants never import each other.",
    },
  },
  create: (context) => ({
    /** @param {import("estree").ImportDeclaration} node */
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]"(node) {
      const messageId = fault(context.filename, String(node.source.value));
      if (messageId) context.report({ node: node.source, messageId });
    },
  }),
};
