import { join } from "node:path";
import { ROOT } from "../project";
import { demoWorld } from "./server/demo";
import { startSandbox } from "./server/index";

const { PORT = "30001", GENERATION = "14" } = process.env;

try {
  const port = Number(PORT);
  if (!/^\d+$/.test(PORT) || port > 65535) throw new Error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  const generation = Number(GENERATION);
  if (generation !== 13 && generation !== 14) throw new Error(`GENERATION must be 13 or 14, not "${GENERATION}".`);
  const sandbox = await startSandbox({ dist: join(ROOT, "dist"), generation, world: demoWorld, port });
  console.log(`The sandbox stands in for Foundry V${generation}. Its world lasts until you stop it with Ctrl+C.\n`);
  for (const { _id, name } of sandbox.dump().users ?? [])
    console.log(`  ${String(name).padEnd(12)}${sandbox.urlFor(String(_id))}`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? `Port ${PORT} is in use. Set PORT to another.` : message);
  process.exitCode = 1;
}
