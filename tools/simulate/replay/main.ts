import { readFileSync } from "node:fs";
import { getPath } from "../../../src/engine/workflow/paths";
import { readLanguage } from "../../build/language";
import { ROOT, messageOf } from "../../project";
import { Refused, replay } from "./replay";
import { readScript } from "./script";

function causeOf(error: unknown): string {
  if (!(error instanceof Refused)) return messageOf(error);
  const { refused, data = {} } = error.rejection;
  const words = String(getPath(readLanguage(ROOT), `KTB.rejection.${refused}`) ?? refused);
  return `${error.message}: ${words.replace(/\{(\w+)\}/g, (_, key: string) => String(data[key]))}`;
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: npm run -s replay -- FILE...");
  process.exitCode = 1;
}
for (const file of files) {
  try {
    console.log(JSON.stringify(replay(readScript(readFileSync(file)))));
  } catch (error) {
    console.error(`${file}: ${causeOf(error)}`);
    process.exitCode = 1;
  }
}
