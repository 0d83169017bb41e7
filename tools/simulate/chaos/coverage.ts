/** Which of a workflow's starts and commands the runs have had accepted. */
import { uniq } from "es-toolkit";
import { isRecord } from "../../../src/engine/workflow/paths";
import type { AnyWorkflow } from "../../../src/engine/workflow/workflow";

export const START = "start";

/** The `type` of each command that a valibot schema allows. A command without one is just a "command". */
function listCommandTypes(schema: unknown): string[] {
  if (!isRecord(schema) || schema.type === "never") return [];
  if (schema.type === "literal") return [String(schema.literal)];
  if (schema.type === "picklist") return schema.options as string[];
  if (Array.isArray(schema.options)) return schema.options.flatMap(listCommandTypes);
  return isRecord(schema.entries) && schema.entries.type ? listCommandTypes(schema.entries.type) : ["command"];
}

export function getCommandType(command: unknown): string {
  return isRecord(command) && typeof command.type === "string" ? command.type : "command";
}

/** Such as "sword close". */
export function nameRequest({ kind }: AnyWorkflow, type: string): string {
  return `${kind} ${type}`;
}

/** The names of all that can be asked of these workflows. */
export function listRequestNames(workflows: readonly AnyWorkflow[]): string[] {
  const names = workflows.flatMap((workflow) =>
    [START, ...listCommandTypes(workflow.schemas.command)].map((type) => nameRequest(workflow, type)),
  );
  return uniq(names);
}
