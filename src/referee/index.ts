/**
 * The referee, as windows, cards and macros use it. An action is one run of a `Procedure`, stored on one chat card.
 *
 * Every request is resent until it is answered, so its promise may stay pending for as long as no GM is online. None
 * rejects. A refusal is shown to the user as a notification, and is returned too.
 */
import { isRefusal, type AnyProcedure, type RollRequest } from "../rules/procedure/procedure";
import type { World } from "../rules/procedure/world";
import { inform, t, warn } from "../text";
import type { Action, Conflict, IntentOf, StartOf } from "./core/action";
import type { Damage } from "./core/card";
import type { Answers } from "./core/host";
import type { Outcome } from "./core/outbox";
import * as requests from "./core/requests";
import type { Answer, StartOptions } from "./core/requests";
import type { Presence } from "./core/tab";
import { undoPoint, type UndoScope } from "./core/undo";
import { keepDraft, keptDraft, keptSecret } from "./core/vault";
import { host } from "./foundry/host";
import { actionListeners, presenceListeners, subscribe } from "./foundry/news";
import { tab } from "./foundry/tab";

export type { Action, Conflict, Consequence, EventOf, IntentOf, StartOf, StateOf } from "./core/action";
export type { Answers, Damage, Outcome, Presence, StartOptions, UndoScope };
export { refusalFor } from "./core/protocol";
export { registerProcedure } from "./foundry/procedures";
export { registerReferee } from "./foundry/register";

/** The live documents and actions, for calling the rules. */
export const world: World = tab.world;

// Reading

/** An action's key, or its chat message. */
export type ActionSource = string | { id: string | null };

/**
 * The action as it now stands, typed by `procedure` if one is given. Null if it is gone, damaged or of another kind,
 * and for a message that does not count: a duplicate about to be deleted, or one that no GM wrote.
 */
export function actionOf(source: ActionSource): Action | null;
export function actionOf<P extends AnyProcedure>(source: ActionSource, procedure: P): Action<P> | null;
export function actionOf(source: ActionSource, procedure?: AnyProcedure): Action | null {
  const key = typeof source === "string" ? source : tab.ledger.card(source.id ?? "")?.key;
  const action = key ? tab.ledger.action(key) : undefined;
  if (!action || (typeof source !== "string" && action.messageId !== source.id)) return null;
  return !procedure || action.procedure.kind === procedure.kind ? action : null;
}

/** Why a card cannot be read, or null. The words are the string `KTB.referee.damage.<damage>`. */
export function damageOf(source: ActionSource): Damage | null {
  const card = typeof source === "string" ? tab.ledger.cardFor(source) : tab.ledger.card(source.id ?? "");
  return card?.damage ?? null;
}

/** The actions that are not over, oldest first: all of them, or those of one procedure. */
export function openActions(): Action[];
export function openActions<P extends AnyProcedure>(procedure: P): Action<P>[];
export function openActions(procedure?: AnyProcedure): Action[] {
  return tab.ledger.open.filter((action) => !procedure || action.procedure.kind === procedure.kind);
}

/** Every client holds every card, so check this before showing one, or opening its window. */
export function isVisible({ whisper }: Action): boolean {
  return whisper.length === 0 || game.user.isGM || whisper.includes(game.user.id);
}

/** Calls `listener` with the key of each action that begins, changes or is deleted. Returns a function that stops it. */
export function onAction(listener: (key: string) => void): () => void {
  return subscribe(actionListeners, listener);
}

/** The words for anything but "present" are the string `KTB.referee.presence.<presence>`. */
export function presence(): Presence {
  return tab.presence;
}

export function onPresence(listener: () => void): () => void {
  return subscribe(presenceListeners, listener);
}

// Asking

async function told<T>(request: Promise<T>, quiet = false): Promise<T> {
  if (tab.presence === "noGM") inform(t("KTB.referee.presence.noGM"));
  const answer = await request;
  if (isRefusal(answer) && !quiet) warn(answer);
  return answer;
}

/** Resolves to the action's `{key}`, or a refusal, which `quiet` keeps from being shown. */
export function start<P extends AnyProcedure>(
  procedure: P,
  opening: StartOf<P>,
  options?: StartOptions & { quiet?: boolean },
): Promise<Outcome> {
  return told(requests.start(tab, procedure, opening, options), options?.quiet);
}

/** Pass the `action` that the user was shown: unless the intent is timeless, it is late once that phase has ended. */
export function act<P extends AnyProcedure>(action: Action<P>, intent: IntentOf<P>): Answer {
  return told(requests.act(tab, action, intent));
}

/** The `system.answers` of a roll's card. Whisper the card to `action.whisper`. The card is the intent: send no other. */
export function answersFor({ key, epoch }: Action, request: RollRequest, claim: unknown = null): Answers {
  return { key, request: request.id, epoch, claim };
}

/** Whether dice have been posted for this request that the referee has not taken. */
export function hasUntakenRoll({ key, epoch }: Action, request: RollRequest): boolean {
  const taken = tab.ledger.action(key)?.taken;
  return tab.ledger
    .rollsFor(key)
    .some(({ id, answers }) => answers.epoch === epoch && answers.request === request.id && !taken?.has(id));
}

// Sealed choices

/** Keeps `text` on this device and sends only its hash, in the intent given. The text follows by itself when due. */
export function seal<P extends AnyProcedure>(
  action: Action<P>,
  seat: number,
  text: string,
  intent: (hash: string) => IntentOf<P>,
): Answer {
  return told(requests.seal(tab, action, seat, text, intent));
}

/** The text behind a hash, if it was sealed on this device. */
export function sealedText({ key }: Action, hash: string): string | null {
  return keptSecret(host, key, hash)?.text ?? null;
}

/** Keeps JSON on this device until the action is over; undefined removes it. Put `action.phase` in `name` to scope it. */
export function saveDraft({ key }: Action, name: string, value: unknown): void {
  keepDraft(host, key, name, value);
}

/** Undefined if there is none. It comes from the browser's storage, so check its shape. */
export function loadDraft({ key }: Action, name: string): unknown {
  return keptDraft(host, key, name);
}

// The GM's

export function canUndo(action: Action, scope: UndoScope): boolean {
  return game.user.isGM && undoPoint(action, scope) !== null;
}

/** Reverses the last landing or the whole action. A procedure without `rewind` is left void. */
export function undo(action: Action, scope: UndoScope): Answer {
  return told(requests.undo(tab, action, scope));
}

/** To `apply` writes the conflict's `after` over whatever is there now; otherwise what is there stays. */
export function resolveConflict(action: Action, id: Conflict["id"], apply: boolean): Answer {
  return told(requests.resolve(tab, action, id, apply));
}
