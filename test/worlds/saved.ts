import { join } from "node:path";
import { ROOT, filesIn, readJson } from "../../tools/project";

/** By version. */
export const SAVED_WORLDS = new Map(
  filesIn(ROOT, "test/worlds", ".json").map((file) => [
    file.slice("test/worlds/".length, -".json".length),
    readJson<Record<string, any[]>>(join(ROOT, file)),
  ]),
);
