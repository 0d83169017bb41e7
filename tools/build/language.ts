import { join } from "node:path";
import { readJson } from "../project";

export function readLanguage(root: string): Record<string, unknown> {
  return readJson(join(root, "lang/en.json"));
}
