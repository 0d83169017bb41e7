/** Takes each safeguard out of a copy of the source in turn, and requires that chaos notices. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../project";
import { SAFEGUARDS } from "./safeguards";

const copy = mkdtempSync(join(tmpdir(), "chaos-"));
try {
  for (const path of ["src", "tools", "package.json"]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");

  for (const { name, file, text, without, game = "tally" } of SAFEGUARDS) {
    const options = process.argv.length > 2 ? process.argv.slice(2) : ["--runs", "1000", "--game", game];
    const path = join(copy, file);
    const source = readFileSync(path, "utf8");
    if (!source.includes(text)) throw new Error(`${file} no longer holds ${name}: ${text}`);
    writeFileSync(path, source.replace(text, without));
    const command = ["--import", "tsx", "tools/simulate/chaos/main.ts", "--bail", ...options];
    const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: copy, encoding: "utf8" });
    writeFileSync(path, source);
    const [, seed, problem = ""] = /^Seed (\d+) failed:\n- (.*)/.exec(stdout) ?? [];
    if (seed) console.log(`Without ${name}: seed ${seed} fails. ${problem.slice(0, 90)}`);
    else {
      console.log(`Without ${name}: NO FAILURE SEEN. ${stderr}`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(copy, { recursive: true, force: true });
}
