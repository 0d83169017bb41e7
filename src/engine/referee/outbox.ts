import { isRejection, reject, type Rejection } from "../workflow/workflow";
import { MAX_MESSAGE, MAX_UNANSWERED, REQUEST_ID_LENGTH } from "./limits";
import type { TabServices } from "./leadership/lease";
import {
  roundTripJson,
  fitsInCharacters,
  createRandomToken,
  getBatchKey,
  type RefereeRequest,
  type SocketMessageOf,
} from "./protocol";
import { createResender } from "./resender";
import { loadUnsentRequests, saveUnsentRequest, takeUnsentRequest } from "./unsent-requests";

/** The key of the run that took the request, or why it was refused. */
export type RequestOutcome = { key: string } | Rejection;

interface Pending {
  refereeRequest: RefereeRequest;
  /** The command as its caller gave it. */
  text: string;
  /** The term of the referee who was last asked. */
  term: number;
  again: boolean;
  /** It waits on the device for a GM, and has never been sent. */
  isSaved: boolean;
  resend(): void;
  outcome: Promise<RequestOutcome>;
  settle(outcome: RequestOutcome): void;
}

/** This tab's requests, each resent until it is answered. */
export interface Outbox {
  /** A start with an empty key takes its request's id as its key. */
  send(refereeRequest: RefereeRequest): Promise<RequestOutcome>;
  /** Takes up the requests that waited for a GM when the page closed. */
  restore(): void;
  answered(answer: SocketMessageOf<"answer">): void;
  actionChanged(key: string): void;
  resend(): void;
  /** Refuses all that wait, as stale. */
  close(): void;
}

export function createOutbox(services: TabServices): Outbox {
  const { host, runStore, marks } = services;
  const waiting = new Map<string, Pending>();

  function send(given: RefereeRequest): Promise<RequestOutcome> {
    if (services.stale) return Promise.resolve(reject("stale"));
    if (!fitsInCharacters(given, MAX_MESSAGE - REQUEST_ID_LENGTH)) return Promise.resolve(reject("tooLarge"));
    const text = JSON.stringify(given);
    // A double click, or an impatient one while no GM is there, asks once.
    for (const pending of waiting.values()) if (pending.text === text) return pending.outcome;
    if (waiting.size >= MAX_UNANSWERED) return Promise.resolve(reject("tooMany"));

    const id = createRandomToken(host, REQUEST_ID_LENGTH);
    const refereeRequest = roundTripJson({ ...given, key: given.key || id });
    const isSaved = host.users.activeGM() === null;
    if (isSaved) saveUnsentRequest(host, id, text, refereeRequest);
    return enqueue(id, { refereeRequest, text, isSaved });
  }

  function restore(): void {
    for (const { id, text, refereeRequest } of loadUnsentRequests(host)) {
      if (waiting.has(id)) continue;
      void enqueue(id, { refereeRequest, text, isSaved: true }).then((outcome) => {
        // Whoever made the request is no longer there to show its rejection.
        if (isRejection(outcome) && !services.stale) host.showRejection(outcome);
      });
    }
  }

  function enqueue(id: string, request: Pick<Pending, "refereeRequest" | "text" | "isSaved">): Promise<RequestOutcome> {
    let settle: Pending["settle"] = () => {};
    const outcome = new Promise<RequestOutcome>((resolve) => (settle = resolve));
    const resend = createResender(host, () => post(id));
    waiting.set(id, { ...request, term: 0, again: false, resend, outcome, settle });
    resend();
    return outcome;
  }

  /** Only the referee who was last asked can refuse: an earlier one's rejection may have been overtaken. */
  function answered({ id, term, rejection }: SocketMessageOf<"answer">): void {
    const pending = waiting.get(id);
    if (pending && (rejection === null || term === pending.term)) end(id, rejection);
  }

  /** An entry of the latest term is as good as an answer, and comes sooner. */
  function actionChanged(key: string): void {
    const run = runStore.getRun(key);
    for (const [id, { refereeRequest }] of waiting) {
      // A referee who never saw the deleted card would start it again.
      const isOwnBatch = refereeRequest.type === "startMany" && key.startsWith(getBatchKey(id, ""));
      if (isOwnBatch && runStore.deletedStarts.has(key)) end(id, null);
      if (refereeRequest.key !== key) continue;
      if (run?.taken.has(id) && run.head.term >= marks.term) end(id, null);
      else if (runStore.deletedStarts.has(id)) end(id, reject("cardGone"));
    }
  }

  function resendAll(): void {
    for (const { resend } of [...waiting.values()]) resend();
  }

  function close(): void {
    for (const id of waiting.keys()) end(id, reject("stale"));
  }

  function post(id: string): boolean {
    const pending = waiting.get(id);
    if (!pending) return false;
    if (pending.isSaved && !takeUnsentRequest(host, id)) {
      end(id, reject("sentFromOtherTab"));
      return false;
    }
    pending.isSaved = false;
    const { term } = marks;
    pending.again ||= pending.term > 0 && pending.term !== term;
    pending.term = term;
    services.post({ type: "request", id, term, again: pending.again, refereeRequest: pending.refereeRequest });
    return waiting.has(id);
  }

  function end(id: string, rejection: Rejection | null): void {
    const pending = waiting.get(id);
    waiting.delete(id);
    pending?.settle(rejection ?? { key: pending.refereeRequest.key });
  }

  return { send, restore, answered, actionChanged, resend: resendAll, close };
}
