/**
 * The referee, as windows, cards and macros use it. A run is one run of a `Workflow`, stored on one chat card.
 *
 * Every request is resent until it is answered, so its promise may stay pending for as long as no GM is online. None
 * rejects. A rejection is shown to the user as a notification, and is returned too.
 */
import { isRejection, type AnyWorkflow, type RollRequest } from "../engine/workflow/workflow";
import type { GameSnapshot } from "../engine/workflow/snapshot";
import { inform, t, warn } from "../foundry/text";
import type { WorkflowRun, Conflict, CommandOf, StartOf } from "../engine/referee/run";
import type { CardFault } from "../engine/referee/card";
import type { RollRequestRef } from "../engine/referee/host";
import type { RequestOutcome } from "../engine/referee/outbox";
import * as requests from "../engine/referee/requests";
import type { RequestResult, StartOptions } from "../engine/referee/requests";
import type { Presence } from "../engine/referee/tab";
import { findUndoPoint, type UndoScope } from "../engine/referee/undo";
import { storeFormState, readStoredFormState, readSecret } from "../engine/referee/secret-store";
import { host } from "./host";
import { runListeners, presenceListeners, subscribe } from "./emitter";
import { tab } from "./tab";

export type { WorkflowRun, Conflict, Consequence, EventOf, CommandOf, StartOf, StateOf } from "../engine/referee/run";
export type { RollRequestRef, CardFault, RequestOutcome, Presence, StartOptions, UndoScope };
export { explainSchemaIssues } from "../engine/referee/protocol";
export { registerWorkflow } from "./workflows";
export { registerReferee } from "./register";

/** The live documents and runs, for calling the rules. */
export const world: GameSnapshot = tab.world;

// Reading

/** A run's key, or its chat message. */
export type RunSource = string | { id: string | null };

/**
 * The run as it now stands, typed by `workflow` if one is given. Null if it is gone, damaged or of another kind,
 * and for a message that does not count: a duplicate about to be deleted, or one that no GM wrote.
 */
export function getRun(source: RunSource): WorkflowRun | null;
export function getRun<P extends AnyWorkflow>(source: RunSource, workflow: P): WorkflowRun<P> | null;
export function getRun(source: RunSource, workflow?: AnyWorkflow): WorkflowRun | null {
  const key = typeof source === "string" ? source : tab.runStore.card(source.id ?? "")?.key;
  const run = key ? tab.runStore.getRun(key) : undefined;
  if (!run || (typeof source !== "string" && run.messageId !== source.id)) return null;
  return !workflow || run.workflow.kind === workflow.kind ? run : null;
}

/** Why a card cannot be read, or null. The words are the string `KTB.referee.damage.<damage>`. */
export function getCardFault(source: RunSource): CardFault | null {
  const card = typeof source === "string" ? tab.runStore.cardFor(source) : tab.runStore.card(source.id ?? "");
  return card?.damage ?? null;
}

/** The runs that are not over, oldest first: all of them, or those of one workflow. */
export function listOpenRuns(): WorkflowRun[];
export function listOpenRuns<P extends AnyWorkflow>(workflow: P): WorkflowRun<P>[];
export function listOpenRuns(workflow?: AnyWorkflow): WorkflowRun[] {
  return tab.runStore.open.filter((run) => !workflow || run.workflow.kind === workflow.kind);
}

/** Every client holds every card, so check this before showing one, or opening its window. */
export function isVisible({ whisper }: WorkflowRun): boolean {
  return whisper.length === 0 || game.user.isGM || whisper.includes(game.user.id);
}

/** Calls `listener` with the key of each run that begins, changes or is deleted. Returns a function that stops it. */
export function onRunChange(listener: (key: string) => void): () => void {
  return subscribe(runListeners, listener);
}

/** The words for anything but "present" are the string `KTB.referee.presence.<presence>`. */
export function getPresence(): Presence {
  return tab.presence;
}

export function onPresence(listener: () => void): () => void {
  return subscribe(presenceListeners, listener);
}

// Asking

async function showOutcome<T>(request: Promise<T>, quiet = false): Promise<T> {
  if (tab.presence === "noGM") inform(t("KTB.referee.presence.noGM"));
  const answer = await request;
  if (isRejection(answer) && !quiet) warn(answer);
  return answer;
}

/** Resolves to the run's `{key}`, or a rejection, which `quiet` keeps from being shown. */
export function startRun<P extends AnyWorkflow>(
  workflow: P,
  start: StartOf<P>,
  options?: StartOptions & { quiet?: boolean },
): Promise<RequestOutcome> {
  return showOutcome(requests.requestStart(tab, workflow, start, options), options?.quiet);
}

/** Starts a run for each of `starts`, in order, with one request. One that the rules reject is left out. */
export function startRuns<P extends AnyWorkflow>(
  workflow: P,
  starts: { start: StartOf<P>; private: boolean }[],
): RequestResult {
  return showOutcome(requests.requestStarts(tab, workflow, starts));
}

/** Pass the `run` that the user was shown: unless the request is timeless, it is late once that phase has ended. */
export function sendCommand<P extends AnyWorkflow>(run: WorkflowRun<P>, command: CommandOf<P>): RequestResult {
  return showOutcome(requests.requestCommand(tab, run, command));
}

/** The `system.answers` of a roll's card. Whisper the card to `run.whisper`. The card is the request: send no other. */
export function createRollRequestRef(
  { key, epoch }: WorkflowRun,
  request: RollRequest,
  claim: unknown = null,
): RollRequestRef {
  return { key, request: request.id, epoch, claim };
}

/** Whether dice have been posted for this request that the referee has not taken. */
export function hasUntakenRoll({ key, epoch }: WorkflowRun, request: RollRequest): boolean {
  const taken = tab.runStore.getRun(key)?.taken;
  return tab.runStore
    .rollsFor(key)
    .some(({ id, answers }) => answers.epoch === epoch && answers.request === request.id && !taken?.has(id));
}

// Sealed choices

/** Keeps `text` on this device and sends only its hash, in the request given. The text follows by itself when due. */
export function sendSealedChoice<P extends AnyWorkflow>(
  run: WorkflowRun<P>,
  seat: number,
  text: string,
  command: (hash: string) => CommandOf<P>,
): RequestResult {
  return showOutcome(requests.requestSeal(tab, run, seat, text, command));
}

/** The text behind a hash, if it was sealed on this device. */
export function readSealedText({ key }: WorkflowRun, hash: string): string | null {
  return readSecret(host, key, hash)?.text ?? null;
}

/** Keeps JSON on this device until the run is over; undefined removes it. Put `run.phase` in `name` to scope it. */
export function saveFormState({ key }: WorkflowRun, name: string, value: unknown): void {
  storeFormState(host, key, name, value);
}

/** Undefined if there is none. It comes from the browser's storage, so check its shape. */
export function loadFormState({ key }: WorkflowRun, name: string): unknown {
  return readStoredFormState(host, key, name);
}

// The GM's

export function canUndo(run: WorkflowRun, scope: UndoScope): boolean {
  return game.user.isGM && findUndoPoint(run, scope) !== null;
}

/** Reverses the last landing or the whole run. A workflow without `rewind` is left void. */
export function undoRun(run: WorkflowRun, scope: UndoScope, options?: { quiet?: boolean }): RequestResult {
  return showOutcome(requests.requestUndo(tab, run, scope), options?.quiet);
}

export function canCancel(run: WorkflowRun): boolean {
  return game.user.isGM && findUndoPoint(run, "cancel") !== null;
}

/** Ends an open run for good, and reverses what it has changed. Its card can then be deleted. */
export function cancelRun(run: WorkflowRun): RequestResult {
  return showOutcome(requests.requestUndo(tab, run, "cancel"));
}

/** To `apply` writes the conflict's `after` over whatever is there now; otherwise what is there stays. */
export function resolveConflict(run: WorkflowRun, id: Conflict["id"], apply: boolean): RequestResult {
  return showOutcome(requests.requestConflictResolution(tab, run, id, apply));
}
