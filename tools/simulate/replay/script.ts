/** Reads an exchange script. docs/replay.md describes the format. */
import * as v from "valibot";
import { HEALTH_LEVELS } from "../../../src/rules/body/track";
import { LIMITS } from "../../../src/rules/limits";
import {
  FacesSchema,
  MetresSchema,
  PartSchema,
  RankSchema,
  SeveritySchema,
  TextSchema,
  integerSchema,
  arraySchema,
} from "../../../src/rules/schemas";
import { isRecord, messageOf } from "../../project";

/** Valibot's records take arrays too, and quietly drop keys such as `constructor`. */
function record<K extends v.GenericSchema<string>, V extends v.GenericSchema>(
  key: K,
  value: V,
): v.GenericSchema<unknown, Map<v.InferOutput<K>, v.InferOutput<V>>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, "Expected an object"),
    v.transform((object): unknown => new Map(Object.entries(object))),
    v.map(key, value),
  );
}

const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.label));
const id = Name;

const ScriptOption = v.variant("option", [
  v.strictObject({
    id,
    option: v.literal("wound"),
    target: Name,
    part: PartSchema,
    emptyHand: v.optional(v.boolean()),
  }),
  v.strictObject({ id, option: v.literal("move"), metres: v.pipe(v.number(), v.finite()) }),
  v.strictObject({ id, option: v.literal("control"), target: Name, part: PartSchema }),
  v.strictObject({ id, option: v.literal("break"), part: PartSchema }),
  v.strictObject({ id, option: v.literal("disarm"), target: Name }),
  v.strictObject({ id, option: v.literal("other"), text: TextSchema }),
]);
export type ScriptOption = v.InferOutput<typeof ScriptOption>;

const Commit = v.strictObject({ by: Name, commit: ScriptOption });
const Counter = v.strictObject({ by: Name, counter: Name, with: RankSchema, then: v.optional(ScriptOption) });
const Step = v.lazy((step) => (isRecord(step) && "commit" in step ? Commit : Counter));
export type Step = v.InferOutput<typeof Step>;

const RankScript = v.optional(
  v.strictObject({
    select: v.optional(record(Name, v.array(ScriptOption)), {}),
    flurry: v.optional(v.array(Step), []),
  }),
  {},
);

const Fighter = v.strictObject({
  dice: FacesSchema,
  weapon: v.nullish(
    v.strictObject({ severity: SeveritySchema, reach: MetresSchema, polearm: v.optional(v.boolean()) }),
  ),
  wounds: v.optional(
    record(
      PartSchema,
      v.pipe(
        v.string(),
        v.regex(
          new RegExp(`^[FDM]{0,${HEALTH_LEVELS}}$`, "i"),
          `Expected up to ${HEALTH_LEVELS} of the letters F, D and M`,
        ),
      ),
    ),
    {},
  ),
  soak: v.optional(record(PartSchema, integerSchema(0, 99)), {}),
});

const Script = v.strictObject({
  title: v.optional(v.string()),
  fighters: record(Name, Fighter),
  gap: v.nullish(MetresSchema),
  holds: v.optional(arraySchema(v.strictObject({ by: Name, target: Name, part: PartSchema }), 1000), []),
  minor: RankScript,
  major: RankScript,
  critical: RankScript,
  expect: v.optional(v.unknown()),
});
export type Script = v.InferOutput<typeof Script>;

/** Editors on Windows save with a byte order mark, and sometimes as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error("it is not UTF-8 or UTF-16 text", { cause: error });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON: ${messageOf(error)}`, { cause: error });
  }
}

function describe(issue: v.BaseIssue<unknown>): string {
  const path = issue.path?.map(({ key }) => String(key)).join(".");
  if (!path) return "it is not a script: expected an object with fighters";
  if (issue.expected === "never") return `${path} is not a known key`;
  return issue.input === undefined ? `${path} is missing` : `${path}: ${issue.message}`;
}

/** Throws an error that names the cause. */
export function readScript(bytes: Uint8Array): Script {
  const parsed = v.safeParse(Script, parseJson(decode(bytes)));
  if (!parsed.success) throw new Error(describe(parsed.issues[0]));
  return parsed.output;
}
