import { defineConfig } from "vite";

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
    // Foundry stores Roll and sheet classes by name, so the minifier must not rename them.
    rolldownOptions: { output: { keepNames: true, minify: true, codeSplitting: false } },
  },
});
