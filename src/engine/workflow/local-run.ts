import * as v from "valibot";
import { UpdateBatch, type Change } from "./update-batch";
import type { MemoryWorld } from "./memory-world";
import {
  isRejection,
  reject,
  type WorkflowContext,
  type Decision,
  type Die,
  type Workflow,
  type Rejection,
  type RollCard,
  type RollRequest,
} from "./workflow";

/** Plays one run on a `MemoryWorld` in the referee's order, with no network, log or waiting. */
export class LocalRun<State, Event, Start, Command, Request extends RollRequest> {
  state: State;
  readonly events: Event[] = [];
  readonly changes: Change[] = [];
  /** A simulation of thousands of runs, which stores none of them, turns this off. */
  validatesEvents = true;
  readonly #context: WorkflowContext;

  constructor(
    readonly workflow: Workflow<State, Event, Start, Command, Request>,
    readonly world: MemoryWorld,
    die: Die,
    readonly key = `${workflow.kind}${world.cards.size}`,
  ) {
    this.state = workflow.initial;
    this.#context = { world, die };
  }

  /** Each of these returns null when it is accepted. */
  open(start: Start, gm = true): Rejection | null {
    if (!v.is(this.workflow.schemas.start, start)) return reject("malformed");
    return this.#take(this.workflow.open(start, { ...this.#context, gm, key: this.key }));
  }

  act(command: Command, gm = true): Rejection | null {
    if (!v.is(this.workflow.schemas.command, command)) return reject("malformed");
    if (!gm && this.workflow.mayAct(this.state, command) === "gm") return reject("gmOnly");
    return this.#take(this.workflow.decide(this.state, command, { ...this.#context, gm, key: this.key }));
  }

  get wanted(): Request[] {
    return this.workflow.rolls?.wanted(this.state, this.world) ?? [];
  }

  roll(id: string, card: RollCard): Rejection | null {
    const request = this.wanted.find((request) => request.id === id);
    if (!request || !this.workflow.rolls) return reject("late");
    return this.#take(this.workflow.rolls.accept(this.state, request, card, this.#context));
  }

  /** Opens the seals, if they are due, with the text that each seat sealed. */
  reveal(texts: ReadonlyMap<number, string>): void {
    const { seals } = this.workflow;
    if (seals?.due(this.state, this.world).length) this.#take(seals.reveal(this.state, texts, this.#context));
  }

  /** Runs on until someone must be asked. Call it after changing the world. */
  settle(): void {
    for (;;) {
      const events = this.workflow.advance(this.state, this.#context);
      if (events.length > 0) this.#record(events);
      else if (this.workflow.landing(this.state, this.world)) this.#land();
      else return;
    }
  }

  #land(): void {
    const batch = new UpdateBatch(this.world);
    this.#record(this.workflow.land(this.state, batch, this.#context));
    const { changes } = batch;
    this.changes.push(...changes);
    this.world.apply(changes);
  }

  #take(decision: Decision<Event>): Rejection | null {
    if (isRejection(decision)) return decision;
    this.#record(decision);
    this.settle();
    return null;
  }

  #record(events: readonly Event[]): void {
    for (const event of events) {
      // A card that its own schema rejects would read as damaged, so fail here, where the cause is in sight.
      if (this.validatesEvents) v.parse(this.workflow.schemas.event, event);
      this.state = this.workflow.evolve(this.state, event);
      this.events.push(event);
    }
    this.world.cards.set(this.key, { kind: this.workflow.kind, state: this.state });
  }
}
