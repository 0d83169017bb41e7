import { parseArgs } from "node:util";
import { command } from "../project";
import { build, zip } from "./build";

await command(async () => {
  const { values } = parseArgs({ options: { "no-zip": { type: "boolean" } } });
  const dist = await build();
  console.error(`Built ${values["no-zip"] ? dist : `${dist} and ${zip(dist)}`}`);
});
