import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../project";

const ASSET_URL = /url\((["']?)(?:\.\.?\/)*((?:icons|portraits|fonts)\/[\w.-]+)\1\)/g;

/** Joins every stylesheet. Those at the top of `styles/` hold what the rest build on, so they come first. */
export function joinStyles(root: string): string {
  const isNested = (file: string): number => Number(file.split("/").length > 2);
  return filesIn(root, "styles", ".css")
    .sort((a, b) => isNested(a) - isNested(b))
    .map((file) => `/* ${file} */\n${readFileSync(join(root, file), "utf8")}`)
    .join("\n")
    .replace(ASSET_URL, 'url("../$2")'); // Sources lie at any depth; the joined sheet lies one folder down.
}
