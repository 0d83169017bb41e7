import fc from "fast-check";
import { isRecord } from "../../../../src/engine/workflow/paths";

export const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.integer({ min: -2, max: 30 }),
  fc.constantFrom(undefined, "void", "__proto__", "constructor", "0_1", 1e308, 0.5, [[]], { type: "landed" }),
);

function pathsIn(value: unknown): string[][] {
  if (!isRecord(value)) return [[]];
  return [[], ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner).map((path) => [key, ...path]))];
}

/** One of the samples with one value, at any depth, replaced or removed. */
export function mutated(samples: unknown[]) {
  return fc.tuple(fc.constantFrom(...samples), fc.nat(), junk).map(([sample, choice, value]) => {
    const copy: any = structuredClone({ sample });
    const paths = pathsIn(sample);
    const path = ["sample", ...paths[choice % paths.length]];
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)!] = value;
    return JSON.parse(JSON.stringify(copy)).sample;
  });
}
