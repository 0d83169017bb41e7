/** Names for the starts and commands that workflows take, so that the runs can say which they never had accepted. */
import { uniq } from "es-toolkit";
import * as v from "valibot";
import { isRecord } from "../../../src/engine/workflow/paths";
import type { AnyWorkflow } from "../../../src/engine/workflow/workflow";
import { MoraleCommandSchema } from "../../../src/rules/morale/state";
import { ReactionCommandSchema } from "../../../src/rules/reactions/state";

/** One piece of code decides each of these for every workflow that has it, so it is named once for all. */
const SHARED = new Map<v.GenericSchema, string>([
  [MoraleCommandSchema, "Morale"],
  [ReactionCommandSchema, "reaction"],
]);
/** For the commands of a workflow that tells them apart by their fields. */
const UNTYPED = "command";

function listCommandNames(schema: unknown, kind: string): string[] {
  if (!isRecord(schema) || schema.type === "never") return [];
  const owner = SHARED.get(schema as unknown as v.GenericSchema) ?? kind;
  const listInner = (inner: unknown): string[] => listCommandNames(inner, owner);
  if (schema.type === "literal") return [`${owner} ${String(schema.literal)}`];
  if (schema.type === "picklist") return (schema.options as string[]).map((type) => `${owner} ${type}`);
  if (Array.isArray(schema.options)) return schema.options.flatMap(listInner);
  // `addReactions` chooses a schema by the command's type.
  if (typeof schema.getter === "function") {
    const choose = schema.getter as (command: object) => unknown;
    return [choose({}), choose({ type: "useArt" })].flatMap(listInner);
  }
  return isRecord(schema.entries) && schema.entries.type ? listInner(schema.entries.type) : [`${owner} ${UNTYPED}`];
}

/** Such as "sword close". */
export function nameCommand({ kind }: AnyWorkflow, command: unknown): string {
  const [, owner = kind] = [...SHARED].find(([schema]) => v.is(schema, command)) ?? [];
  return `${owner} ${isRecord(command) && typeof command.type === "string" ? command.type : UNTYPED}`;
}

export function nameStart({ kind }: AnyWorkflow): string {
  return `${kind} start`;
}

/** The names of all that can be asked of these workflows. */
export function listRequestNames(workflows: readonly AnyWorkflow[]): string[] {
  return uniq(workflows.flatMap((each) => [nameStart(each), ...listCommandNames(each.schemas.command, each.kind)]));
}
