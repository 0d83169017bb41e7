import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const ONE_BUNDLE = [
  { selector: "ImportExpression", message: "The system is one bundle: no dynamic import." },
  {
    selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
    message: "Foundry does not wait for a module to load: no top-level await.",
  },
];

const VERSION_CHECK = {
  selector:
    "MemberExpression[object.name='game'][property.name=/^(release|version)$/], " +
    "VariableDeclarator[init.name='game'] > ObjectPattern > Property[key.name=/^(release|version)$/]",
  message: "Only src/foundry/compat knows which version of Foundry is running.",
};

export default defineConfig(
  { ignores: ["dist", ".cache", "test-results", "playwright-report"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's types are configured by merging declarations into its interfaces and namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,tools}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", 350],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: { "no-restricted-syntax": ["error", ...ONE_BUNDLE, VERSION_CHECK] },
  },
  { files: ["src/foundry/compat/**/*.ts"], rules: { "no-restricted-syntax": ["error", ...ONE_BUNDLE] } },
  {
    // The rules and the workflow engine see the language's own globals and nothing else: no Foundry, DOM, clock or randomness.
    files: ["src/**/rules/**/*.ts", "src/engine/workflow/**/*.ts"],
    languageOptions: { globals: { structuredClone: "readonly" }, parserOptions: { lib: ["esnext"] } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", "Date", "Temporal", "Intl", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Pass dice in." }],
    },
  },
  {
    files: ["test/**"],
    // Playwright reads a fixture's needs from its first parameter, which may be an empty pattern.
    rules: { "@typescript-eslint/no-explicit-any": "off", "no-empty-pattern": "off" },
  },
);
