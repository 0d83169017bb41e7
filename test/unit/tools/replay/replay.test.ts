import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ROOT, filesIn } from "../../../../tools/project";
import { replay } from "../../../../tools/simulate/replay/replay";
import { readScript } from "../../../../tools/simulate/replay/script";

const files = filesIn(ROOT, "test/unit/tools/replay/scripts");
const read = (file: string) => JSON.parse(readFileSync(join(ROOT, file), "utf8"));
const play = (script: unknown) => replay(readScript(Buffer.from(JSON.stringify(script))));
const duel = { fighters: { a: { dice: [4] }, b: { dice: [4] } } };
const jab = { id: "jab", option: "wound", target: "b", part: "torso" };

describe("replay", () => {
  it.each(files)("%s comes out as it expects", (file) => {
    const { expect: outcome, ...script } = read(file);
    expect(play(script)).toEqual(outcome);
  });

  it("prints a line for each script, names each bad file, and exits with 1", () => {
    const args = [
      "tools/run.mjs",
      "tools/simulate/replay/main.ts",
      "package.json",
      files[0],
      "test/unit/tools/replay/illegal.json",
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    expect([status, JSON.parse(stdout)]).toEqual([1, read(files[0]).expect]);
    expect(stderr.trim().split(/\r?\n/)).toEqual([
      "package.json: fighters is missing",
      "test/unit/tools/replay/illegal.json: minor.select.a.0: That needs a Critical Strike.",
    ]);
  });

  it("reads a byte order mark, UTF-16, lower-case Wounds and any name", () => {
    const text =
      '\ufeff{"fighters": {"__proto__": {"dice": [], "wounds": {"head": "fd"}}, "constructor": {"dice": [1]}}}';
    for (const encoding of ["utf8", "utf16le"] as const) {
      const outcomes = Object.entries(replay(readScript(Buffer.from(text, encoding))).fighters);
      expect(outcomes.map(([name, { wounds }]) => [name, wounds])).toEqual([
        ["__proto__", { head: "DF" }],
        ["constructor", {}],
      ]);
    }
  });

  it("refuses the steps of a Rank that is skipped or has closed", () => {
    const flurry = [
      { by: "b", counter: "jab", with: "minor" },
      { by: "b", counter: "jab", with: "major" },
    ];
    const script = {
      fighters: { a: { dice: [4] }, b: { dice: [4, 6] } },
      minor: { select: { a: [jab] }, flurry },
      major: { flurry },
    };
    expect(play(script).refused).toEqual(["minor.1", "major.0", "major.1"]);
  });

  it.each([
    [[], "fighters is missing"],
    [{ ...duel, mayor: {} }, "mayor is not a known key"],
    [{ fighters: { a: { dice: [7] } } }, "fighters.a.dice.0"],
    [{ fighters: { a: { dice: [4], wounds: { head: "X" } } } }, "letters F, D and M"],
    [{ ...duel, minor: { select: { c: [] } } }, '"c" is not one of its fighters'],
    [{ ...duel, major: { select: { a: [jab] } } }, "major.select.a.0"],
    [{ fighters: { ...duel.fighters, c: { dice: [] } }, gap: 1 }, "only a duel"],
  ])("names what is wrong with %j", (script, cause) => expect(() => play(script)).toThrow(cause));

  it("plays or explains any damaged script, and never trips over it", () => {
    const damage = (value, path: number[], junk) => {
      const keys = value && typeof value === "object" ? Object.keys(value) : [];
      if (keys.length === 0 || path.length === 0) return junk;
      const key = keys[path[0] % keys.length];
      return Object.assign(structuredClone(value), { [key]: damage(value[key], path.slice(1), junk) });
    };
    const junk = fc.oneof(fc.jsonValue(), fc.constantFrom("a", "b", "head", "critical", "wound", 6, -1));
    const property = fc.property(
      fc.constantFrom(...files),
      fc.array(fc.nat(), { maxLength: 6 }),
      junk,
      (file, path, value) => {
        let outcome;
        try {
          outcome = play(damage(read(file), path, value));
        } catch (error) {
          // A TypeError, RangeError or ValiError would be a fault of ours.
          return void expect(error.name).toBe("Error");
        }
        expect(Object.keys(outcome)).toEqual(["fighters", "gap", "refused"]);
      },
    );
    fc.assert(property, { seed: 10_000, numRuns: 2000 });
  });
});
