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

/** What only works in English. docs/translating.md lists the helpers. */
const ENGLISH_ONLY = [
  {
    selector:
      "MemberExpression[object.name='Intl'], MemberExpression[property.name=/^(localeCompare|toLocaleString|toFixed)$/], " +
      "MemberExpression[object.property.name='i18n'][property.name=/^(localize|format)$/]",
    message: "Use the helpers of src/foundry/text.ts, which know the language of our strings.",
  },
  {
    selector: "CallExpression[callee.property.name='join'][arguments.0.value=/^(,|:|,? and|,? or) $/]",
    message: "Use joinWithAnd, joinWithCommas or joinLabel.",
  },
  {
    selector: ":matches(TemplateLiteral, BinaryExpression[operator='+']) > CallExpression[callee.name=/^(t|plural)$/]",
    message: "Write one whole string with placeholders, or use joinLabel or joinRating.",
  },
  {
    selector:
      "MemberExpression[object.callee.name=/^(t|plural)$/][property.name=/Case$/], " +
      "CallExpression[callee.name=/Case$|First$|^capitalize$/] > CallExpression[callee.name=/^(t|plural)$/]",
    message: "Letter case belongs to the language: add a string.",
  },
  {
    selector: "ConditionalExpression[test.right.value=1] > Literal[value=/(^|[.])(one|s)$/]",
    message: "Use plural: other languages have other rules.",
  },
];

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
    rules: { "no-restricted-syntax": ["error", ...ONE_BUNDLE, VERSION_CHECK, ...ENGLISH_ONLY] },
  },
  {
    // The helpers themselves, and the readers that quote a user's own text back.
    files: ["src/foundry/text.ts", "src/rules/import/**/*.ts"],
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
