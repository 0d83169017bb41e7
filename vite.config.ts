import { defineConfig } from "vite";

// Foundry stores Roll and sheet classes by name, so the minifier must not rename them. Keeping the names of functions
// too would add a twentieth to the bundle.
const keepNames = { class: true, function: false };

// This makes the bundle alone. tools/build puts the rest of the package round it.
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    emptyOutDir: false,
    reportCompressedSize: false,
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "kill-the-buddha.mjs" },
    rolldownOptions: {
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        comments: { annotation: false, jsdoc: false },
        codeSplitting: false,
      },
    },
  },
});
