import * as v from "valibot";
import { Draft, type Change } from "./draft";
import type { MemoryWorld } from "./memory-world";
import {
  isRefusal,
  refuse,
  type Context,
  type Decision,
  type Die,
  type Procedure,
  type Refusal,
  type RollCard,
  type RollRequest,
} from "./procedure";

/** Plays one action on a `MemoryWorld` in the referee's order, with no network, log or waiting. */
export class LocalAction<State, Event, Start, Intent, Request extends RollRequest> {
  state: State;
  readonly events: Event[] = [];
  readonly changes: Change[] = [];
  readonly #context: Context;

  constructor(
    readonly procedure: Procedure<State, Event, Start, Intent, Request>,
    readonly world: MemoryWorld,
    die: Die,
    readonly key = `${procedure.kind}${world.cards.size}`,
  ) {
    this.state = procedure.initial;
    this.#context = { world, die };
  }

  /** Each of these returns null when it is accepted. */
  open(start: Start, gm = true): Refusal | null {
    if (!v.is(this.procedure.schemas.start, start)) return refuse("malformed");
    return this.#take(this.procedure.open(start, { ...this.#context, gm, key: this.key }));
  }

  act(intent: Intent, gm = true): Refusal | null {
    if (!v.is(this.procedure.schemas.intent, intent)) return refuse("malformed");
    if (!gm && this.procedure.mayAct(this.state, intent) === "gm") return refuse("gmOnly");
    return this.#take(this.procedure.decide(this.state, intent, { ...this.#context, gm, key: this.key }));
  }

  get wanted(): Request[] {
    return this.procedure.rolls?.wanted(this.state, this.world) ?? [];
  }

  roll(id: string, card: RollCard): Refusal | null {
    const request = this.wanted.find((request) => request.id === id);
    if (!request || !this.procedure.rolls) return refuse("late");
    return this.#take(this.procedure.rolls.accept(this.state, request, card, this.#context));
  }

  /** Opens the seals, if they are due, with the text that each seat sealed. */
  reveal(texts: ReadonlyMap<number, string>): void {
    const { seals } = this.procedure;
    if (seals?.due(this.state, this.world).length) this.#take(seals.reveal(this.state, texts, this.#context));
  }

  /** Runs on until someone must be asked. Call it after changing the world. */
  settle(): void {
    for (;;) {
      const events = this.procedure.advance(this.state, this.#context);
      if (events.length > 0) this.#record(events);
      else if (this.procedure.landing(this.state, this.world)) this.#land();
      else return;
    }
  }

  #land(): void {
    const draft = new Draft(this.world);
    this.#record(this.procedure.land(this.state, draft, this.#context));
    const { changes } = draft;
    this.changes.push(...changes);
    this.world.apply(changes);
  }

  #take(decision: Decision<Event>): Refusal | null {
    if (isRefusal(decision)) return decision;
    this.#record(decision);
    this.settle();
    return null;
  }

  #record(events: readonly Event[]): void {
    for (const event of events) {
      // A card that its own schema refuses would read as damaged, so fail here, where the cause is in sight.
      v.parse(this.procedure.schemas.event, event);
      this.state = this.procedure.evolve(this.state, event);
      this.events.push(event);
    }
    this.world.cards.set(this.key, { kind: this.procedure.kind, state: this.state });
  }
}
