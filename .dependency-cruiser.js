// The direction of imports in src/, checked by `npm run layers`. docs/architecture.md explains the layers.

/** Lowest first. A layer imports from its own row and the rows above it in this list. */
const LAYERS = [
  ["engine/"],
  ["rules/"],
  ["foundry/"],
  ["config\\.ts", "settings\\.ts"],
  ["data/"],
  ["documents/", "dice/"],
  ["referee/"],
  ["canvas/"],
  ["applications/"],
  ["api/", "modules/", "rule-sets/"],
  ["main\\.ts"],
];

const layerRules = LAYERS.slice(0, -1).map((layer, index) => ({
  name: "imports-a-higher-layer",
  from: { path: `^src/(${layer.join("|")})` },
  to: {
    path: `^src/(${LAYERS.slice(index + 1)
      .flat()
      .join("|")})`,
  },
}));

const rules = [
  ...layerRules,
  {
    name: "circle-between-folders",
    scope: "folder",
    from: { path: "^src/" },
    to: { circular: true },
  },
  {
    name: "rule-set-uses-only-the-toolkit",
    from: { path: "^src/rule-sets/([^/]+)/" },
    to: { path: "^src/", pathNot: "^src/(api/toolkit/|rule-sets/$1/)" },
  },
  {
    name: "rule-set-rules-are-pure",
    from: { path: "^src/rule-sets/([^/]+)/rules/" },
    to: { path: "^src/", pathNot: "^src/(api/toolkit/rules\\.ts|rule-sets/$1/rules/)" },
  },
  {
    name: "leaves-the-browser-bundle",
    from: { path: "^src/" },
    to: { pathNot: "^src/|node_modules/|^@league-of-foundry-developers/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
