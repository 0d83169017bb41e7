import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { write } from "../../../tools/project";

/** A folder with spaces in its path, holding these files until the test ends. Objects are written as JSON. */
export function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), "kill the buddha "));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    write(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return root;
}
