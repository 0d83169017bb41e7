import { FORMAT } from "../../format";
import type { AnyWorkflow, WorkflowContext } from "../../workflow/workflow";
import type { GameSnapshot } from "../../workflow/snapshot";
import { createEmptyRun, foldEntries, isOpen, type WorkflowRun } from "../run";
import type { Host, NewCard } from "../host";
import type { RunStore } from "../run-store";
import { MAX_ADVANCES, MAX_ENTRIES, WRITE_WAIT } from "../limits";
import { formatPosition, serializeEntry, type LogEntry, type LogPosition } from "../log";
import type { Claims } from "./claims";
import { roundTripJson, type Broadcast } from "../protocol";
import { readReceipts } from "./write-repair";
import { overrideRunState } from "../create-snapshot";

/** What every part of one tab shares. */
export interface TabServices {
  host: Host;
  world: GameSnapshot;
  marks: Claims;
  runStore: RunStore;
  post: Broadcast;
  /** The connection was lost, so this tab may have missed updates, and must not act. */
  stale: boolean;
}

/** Thrown to abandon whatever a referee was doing when its term ended. */
export class LeaseLostError extends Error {}

/** Resolves false if `work` has not ended in time. A failure is reported, and counts as an end. */
export function runWithTimeout(host: Host, milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = host.after(milliseconds, () => resolve(false));
    void work
      .catch((error: unknown) => host.report(error))
      .then(() => {
        cancel();
        resolve(true);
      });
  });
}

/** One term's right to write. A document has one write on its way at most, so only one can arrive after the term. */
export class Lease {
  readonly context: WorkflowContext;
  #timedOut = false;

  constructor(
    readonly services: TabServices,
    readonly term: number,
    private readonly stillChosen: () => boolean,
  ) {
    this.context = { world: services.world, die: (faces) => services.host.die(faces) };
  }

  get held(): boolean {
    return !this.#timedOut && this.stillChosen();
  }

  /**
   * The server tells every tab of writes in one order. So if no higher claim has been seen when a write returns,
   * every later referee will see that write before it does anything.
   */
  async write(work: () => Promise<unknown>, targetIsGone?: () => boolean): Promise<void> {
    const rethrowUnlessGone = (error: unknown): void => {
      if (!targetIsGone?.()) throw error;
    };
    if (this.held && !(await runWithTimeout(this.services.host, WRITE_WAIT, work().catch(rethrowUnlessGone))))
      this.#timedOut = true;
    if (!this.held) throw new LeaseLostError();
  }

  /** The events, and all that follows from them with nobody asked. */
  addFollowingEvents(
    { workflow, key, state }: Pick<WorkflowRun, "workflow" | "key" | "state">,
    first: unknown[],
  ): unknown[] {
    const all: unknown[] = [];
    let events = first;
    for (let calls = 0; calls === 0 || events.length > 0; calls++) {
      if (calls > MAX_ADVANCES) throw new Error(`The ${workflow.kind} action advances without end.`);
      for (const event of events) state = workflow.evolve(state, event);
      all.push(...events);
      const world =
        all.length > 0 ? overrideRunState(this.services.world, workflow.kind, key, state) : this.services.world;
      events = workflow.advance(state, { ...this.context, world });
    }
    return all;
  }

  /** `starter` is the user who asked for a private run, or null for a public one. */
  async create(workflow: AnyWorkflow, key: string, entry: LogEntry, starter: string | null): Promise<void> {
    const { host, runStore } = this.services;
    const { data, whisper, state } = this.buildCard(workflow, key, entry, starter);
    await this.write(() => host.store.createCard(data, whisper, state));
    if (!runStore.getRun(key) && !runStore.deletedStarts.has(entry.id ?? ""))
      throw new Error("The card could not be created.");
  }

  buildCard(workflow: AnyWorkflow, key: string, entry: LogEntry, starter: string | null): NewCard {
    const position = { seq: 0, term: this.term };
    const after = previewEntry(createEmptyRun(workflow, key, ""), position, entry);
    const { state } = after;
    const whisper = starter === null ? [] : this.#audience([starter], workflow, state);
    const events = { [formatPosition(position)]: serializeEntry({ ...entry, finished: !isOpen(after) }, this.term) };
    return { data: { format: FORMAT, kind: workflow.kind, key, events }, whisper, state };
  }

  /** Adds an entry after `run`'s head, which voids whatever an earlier referee has added since. */
  async append(run: WorkflowRun, entry: LogEntry): Promise<void> {
    const { host, runStore } = this.services;
    const { head, messageId } = run;
    const position = { seq: head.seq + 1, term: this.term };
    if (position.seq >= MAX_ENTRIES) throw new Error(`The card's log is full: the limit is ${MAX_ENTRIES} entries.`);
    const after = previewEntry(run, position, entry);
    // A late write could otherwise reopen the plan whose receipt this one is about to replace.
    for (const other of this.#lastWriters(entry)) if (other.messageId !== messageId) await this.fence(other);
    const whisper = this.findWiderWhisper(after);
    const stored = serializeEntry({ ...entry, finished: !isOpen(after) }, this.term, head);
    const name = formatPosition(position);
    await this.write(
      () => host.store.appendEntry(messageId, name, stored, whisper),
      () => !runStore.card(messageId),
    );
    const card = runStore.card(messageId);
    if (card && (!card.run || formatPosition(card.run.head) !== name)) throw new Error("The card was not updated.");
  }

  /** Until this term has written to a card, a late write of an earlier one can still change what it says. */
  isFenced(run: WorkflowRun): boolean {
    return run.head.term === this.term;
  }

  async fence(run: WorkflowRun): Promise<void> {
    if (!this.isFenced(run)) await this.append(run, {});
  }

  /** Who should see a private run, if that is more than do. Nobody who has seen it loses it. */
  findWiderWhisper({ whisper, workflow, state }: WorkflowRun): string[] | undefined {
    const audience = whisper.length > 0 ? this.#audience(whisper, workflow, state) : [];
    return audience.length > whisper.length ? audience : undefined;
  }

  /** The runs whose receipts are on the values that `entry` plans to change, and whose logs have room. */
  #lastWriters({ changes = [] }: LogEntry): Set<WorkflowRun> {
    const { host, runStore } = this.services;
    const receipts = changes.flatMap(({ uuid, path }) => readReceipts(host, uuid).get(path) ?? []);
    const actions = receipts.flatMap(({ plan }) => runStore.card(plan.split(" ")[0] ?? "")?.run ?? []);
    return new Set(actions.filter(({ head }) => head.seq + 1 < MAX_ENTRIES));
  }

  #audience(known: readonly string[], workflow: AnyWorkflow, state: unknown): string[] {
    return [...new Set([...known, ...this.services.host.users.audience(workflow.actors(state))])];
  }
}

/** The run as every tab will read it. Throws for an entry that would damage the card, which is then never written. */
function previewEntry(run: WorkflowRun, position: LogPosition, entry: LogEntry): WorkflowRun {
  return foldEntries(run, [{ position, entry: roundTripJson(entry) }]);
}
