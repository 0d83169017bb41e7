import * as v from "valibot";
import { FORMAT } from "../../rules/character/stored";
import type { AnyProcedure, Context } from "../../rules/procedure/procedure";
import type { World } from "../../rules/procedure/world";
import { stateAfter, type Action } from "./action";
import type { Host, NewCard } from "./host";
import type { Ledger } from "./ledger";
import { MAX_ADVANCES, MAX_ENTRIES, WRITE_WAIT } from "./limits";
import { positionName, storeEntry, type Entry } from "./log";
import type { Marks } from "./marks";
import { asJson, type Post } from "./protocol";
import { receiptsOn } from "./receipts";
import { worldWith } from "./world";

/** What every part of one tab shares. */
export interface Desk {
  host: Host;
  world: World;
  marks: Marks;
  ledger: Ledger;
  post: Post;
  /** The connection was lost, so this tab may never act again. */
  stale: boolean;
}

/** Thrown to abandon whatever a referee was doing when its term ended. */
export class Resigned extends Error {}

/** Resolves false if `work` has not ended in time. A failure is reported, and counts as an end. */
export function within(host: Host, milliseconds: number, work: Promise<unknown>): Promise<boolean> {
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

/** One term's right to write. Only one write is ever on its way, so at most one can arrive after the term ends. */
export class Office {
  readonly context: Context;
  #timedOut = false;

  constructor(
    readonly desk: Desk,
    readonly term: number,
    private readonly stillChosen: () => boolean,
  ) {
    this.context = { world: desk.world, die: (faces) => desk.host.die(faces) };
  }

  get held(): boolean {
    return !this.#timedOut && this.stillChosen();
  }

  /**
   * The server tells every tab of writes in one order. So if no higher claim has been seen when a write returns,
   * every later referee will see that write before it does anything.
   */
  async write(work: () => Promise<unknown>, targetIsGone?: () => boolean): Promise<void> {
    const excused = (error: unknown): void => {
      if (!targetIsGone?.()) throw error;
    };
    if (this.held && !(await within(this.desk.host, WRITE_WAIT, work().catch(excused)))) this.#timedOut = true;
    if (!this.held) throw new Resigned();
  }

  /** The events, and all that follows from them with nobody asked. */
  advanced({ procedure, key, state }: Pick<Action, "procedure" | "key" | "state">, first: unknown[]): unknown[] {
    const all: unknown[] = [];
    let events = first;
    for (let calls = 0; calls === 0 || events.length > 0; calls++) {
      if (calls > MAX_ADVANCES) throw new Error(`The ${procedure.kind} action advances without end.`);
      for (const event of events) state = procedure.evolve(state, event);
      all.push(...events);
      const world = all.length > 0 ? worldWith(this.desk.world, procedure.kind, key, state) : this.desk.world;
      events = procedure.advance(state, { ...this.context, world });
    }
    return all;
  }

  /** `starter` is the user who asked for a private action, or null for a public one. */
  async create(procedure: AnyProcedure, key: string, entry: Entry, starter: string | null): Promise<void> {
    const { host, ledger } = this.desk;
    const { data, whisper, state } = this.newCard(procedure, key, entry, starter);
    await this.write(() => host.store.createCard(data, whisper, state));
    if (!ledger.action(key) && !ledger.buried.has(entry.id ?? "")) throw new Error("The card could not be created.");
  }

  newCard(procedure: AnyProcedure, key: string, entry: Entry, starter: string | null): NewCard {
    const state = stateAfter(procedure, checked(procedure, entry));
    const whisper = starter === null ? [] : this.#audience([starter], procedure, state);
    const events = { [positionName({ seq: 0, term: this.term })]: storeEntry(entry, this.term) };
    return { data: { format: FORMAT, kind: procedure.kind, key, events }, whisper, state };
  }

  /** Adds an entry after `action`'s head, which voids whatever an earlier referee has added since. */
  async append(action: Action, entry: Entry): Promise<void> {
    const { host, ledger } = this.desk;
    const { procedure, head, messageId } = action;
    const position = { seq: head.seq + 1, term: this.term };
    if (position.seq >= MAX_ENTRIES) throw new Error("The card's log is full.");
    const events = checked(procedure, entry);
    // A late write could otherwise reopen the plan whose receipt this one is about to replace.
    for (const other of this.#lastWriters(entry)) if (other.messageId !== messageId) await this.fence(other);
    // An undo's events follow an earlier state, in which nobody new can be involved.
    const state = events.reduce((last, event) => (entry.undo ? last : procedure.evolve(last, event)), action.state);
    const whisper = this.widerWhisper({ ...action, state });
    const name = positionName(position);
    await this.write(
      () => host.store.appendEntry(messageId, name, storeEntry(entry, this.term, head), whisper),
      () => !ledger.card(messageId),
    );
    const card = ledger.card(messageId);
    if (card && (!card.action || positionName(card.action.head) !== name)) throw new Error("The card was not updated.");
  }

  /** Until this term has written to a card, a late write of an earlier one can still change what it says. */
  isFenced(action: Action): boolean {
    return action.head.term === this.term;
  }

  async fence(action: Action): Promise<void> {
    if (!this.isFenced(action)) await this.append(action, {});
  }

  /** Who should see a private action, if that is more than do. Nobody who has seen it loses it. */
  widerWhisper({ whisper, procedure, state }: Action): string[] | undefined {
    const audience = whisper.length > 0 ? this.#audience(whisper, procedure, state) : [];
    return audience.length > whisper.length ? audience : undefined;
  }

  /** The actions whose receipts are on the values that `entry` plans to change, and whose logs have room. */
  #lastWriters({ changes = [] }: Entry): Set<Action> {
    const { host, ledger } = this.desk;
    const receipts = changes.flatMap(({ uuid, path }) => receiptsOn(host, uuid).get(path) ?? []);
    const actions = receipts.flatMap(({ plan }) => ledger.card(plan.split(" ")[0] ?? "")?.action ?? []);
    return new Set(actions.filter(({ head }) => head.seq + 1 < MAX_ENTRIES));
  }

  #audience(known: readonly string[], procedure: AnyProcedure, state: unknown): string[] {
    return [...new Set([...known, ...this.desk.host.users.audience(procedure.actors(state))])];
  }
}

/** An event that its own schema refuses would make the card read as damaged, so it is never written. */
function checked(procedure: AnyProcedure, { events = [] }: Entry): unknown[] {
  return asJson(events).map((event) => v.parse(procedure.schemas.event, event));
}
