/** What a user can ask of the referee. Each request resolves when it is answered, however long that takes. */
import { chunk } from "es-toolkit";
import * as v from "valibot";
import { isRejection, reject, type AnyWorkflow, type Rejection } from "../workflow/workflow";
import type { WorkflowRun } from "./run";
import { MAX_DELETIONS, MAX_SEALED_TEXT, MAX_STARTS } from "./limits";
import type { RequestOutcome } from "./outbox";
import { fitsInCharacters, explainSchemaIssues, type RefereeRequest } from "./protocol";
import type { Tab } from "./tab";
import type { UndoOrCancel } from "./undo";
import { storeSecret } from "./secret-store";

export interface StartOptions {
  /** Whisper the card to the GMs and to the owners of those involved. */
  private?: boolean;
  /** The run's identity. If a run already has this key, nothing new starts and the start succeeds. */
  key?: string;
}

/** Null once the request is accepted. */
export type RequestResult = Promise<Rejection | null>;

async function ask(tab: Tab, refereeRequest: RefereeRequest): RequestResult {
  const outcome = await tab.outbox.send(refereeRequest);
  return isRejection(outcome) ? outcome : null;
}

export async function requestStart(
  tab: Tab,
  workflow: AnyWorkflow,
  start: unknown,
  options?: StartOptions,
): Promise<RequestOutcome> {
  const { issues } = v.safeParse(workflow.schemas.start, start, { abortEarly: true });
  if (issues) return explainSchemaIssues(issues);
  const { kind } = workflow;
  return tab.outbox.send({ type: "start", key: options?.key ?? "", kind, start, private: options?.private ?? false });
}

/** One request, so that either all of it reaches the referee or none. Each start sees those before it. */
export async function requestStarts(
  tab: Tab,
  workflow: AnyWorkflow,
  starts: { start: unknown; private: boolean }[],
): RequestResult {
  if (starts.length > MAX_STARTS) return reject("pastLimit.list", { limit: MAX_STARTS });
  for (const { start } of starts) {
    const { issues } = v.safeParse(workflow.schemas.start, start, { abortEarly: true });
    if (issues) return explainSchemaIssues(issues);
  }
  return ask(tab, { type: "startMany", key: "", kind: workflow.kind, starts });
}

/** `run` is the one that the user was looking at: the request counts only in its phase. */
export async function requestCommand(
  tab: Tab,
  { key, epoch, phase, workflow }: WorkflowRun,
  command: unknown,
): RequestResult {
  const { issues } = v.safeParse(workflow.schemas.command, command, { abortEarly: true });
  if (issues) return explainSchemaIssues(issues);
  return ask(tab, { type: "act", key, epoch, phase, command });
}

export async function requestSeal(
  tab: Tab,
  run: WorkflowRun,
  seat: number,
  text: string,
  command: (hash: string) => unknown,
): RequestResult {
  if (!fitsInCharacters(text, MAX_SEALED_TEXT)) return reject("tooLarge");
  return requestCommand(tab, run, command(storeSecret(tab.host, run, seat, text)));
}

export function requestUndo(tab: Tab, { key, epoch, landings }: WorkflowRun, scope: UndoOrCancel): RequestResult {
  return ask(tab, { type: "undo", key, epoch, scope, landings: landings.length });
}

/** The referee deletes those of the cards that play no longer needs, and leaves the rest. */
export async function requestDeletion(tab: Tab, messageIds: readonly string[]): RequestResult {
  for (const cards of chunk(messageIds, MAX_DELETIONS)) {
    const rejection = await ask(tab, { type: "delete", key: "", cards });
    if (rejection) return rejection;
  }
  return null;
}

export function requestConflictResolution(
  tab: Tab,
  { key }: WorkflowRun,
  conflict: string,
  apply: boolean,
): RequestResult {
  return ask(tab, { type: "resolve", key, conflict, apply });
}
