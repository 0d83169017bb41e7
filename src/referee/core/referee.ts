import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { carryOut, type Received } from "./commands";
import { MAX_ANSWERS } from "./limits";
import { Resigned, type Office } from "./office";
import { CommandSchema, fits, type MessageOf } from "./protocol";
import { Settler } from "./settler";

/** The one queue, for all cards, that runs for as long as a tab holds office. */
export class Referee {
  readonly settler: Settler;
  readonly #queue = new Map<string, Received>();
  readonly #answers = new Map<string, Refusal | null>();
  /** What has failed since the queue last woke, so that one bad card holds up no other. */
  readonly #setAside = new Set<string>();
  readonly #reported = new Map<string, string>();
  #running = false;

  constructor(
    readonly office: Office,
    private readonly resigned: () => void,
  ) {
    this.settler = new Settler(
      office,
      () => this.wake(),
      (subject, error) => this.#failed(subject, error),
    );
  }

  receive({ id, term, again, command }: MessageOf<"intent">, sender: string): void {
    const name = `${sender} ${id}`;
    if (term !== this.office.term || this.#queue.has(name)) return;
    const answered = this.#answers.get(name);
    if (answered !== undefined) return this.#answer(id, sender, answered);
    if (!fits(command)) return this.#answer(id, sender, refuse("tooLarge"));
    const parsed = v.safeParse(CommandSchema, command, { abortEarly: true });
    if (!parsed.success) return this.#answer(id, sender, refuse("malformed"));
    this.#queue.set(name, { id, sender, again, command: parsed.output });
    this.wake();
  }

  /** Call after anything has changed. */
  wake(): void {
    if (this.#running) return;
    this.#running = true;
    this.#setAside.clear();
    // Not at once: a hook that wakes the queue may be one of several for the same update.
    Promise.resolve()
      .then(() => this.#run())
      .catch((error: unknown) => {
        this.#running = false;
        this.#failed("queue", error);
      });
  }

  async #run(): Promise<void> {
    while (this.office.held) {
      const chore = this.settler.next(this.#setAside);
      const [received] = this.#queue.values();
      if (chore) await chore.run().catch((error: unknown) => this.#failed(chore.subject, error));
      else if (received) await this.#take(received);
      else {
        this.#running = false;
        return;
      }
    }
    this.resigned();
  }

  async #take(received: Received): Promise<void> {
    const { id, sender } = received;
    const refusal = await carryOut(this.office, received).catch((error: unknown) => {
      if (!(error instanceof Resigned)) this.office.desk.host.report(error);
      return refuse("refereeFault");
    });
    this.#queue.delete(`${sender} ${id}`);
    // The intent may be what cures a card that was set aside.
    if (refusal === null) this.#setAside.clear();
    if (this.office.held) this.#answer(id, sender, refusal);
  }

  #answer(id: string, sender: string, refusal: Refusal | null): void {
    this.#answers.set(`${sender} ${id}`, refusal);
    const [oldest] = this.#answers.keys();
    if (oldest && this.#answers.size > MAX_ANSWERS) this.#answers.delete(oldest);
    this.office.desk.post({ type: "answer", id, term: this.office.term, refusal });
  }

  #failed(subject: string, error: unknown): void {
    this.#setAside.add(subject);
    if (error instanceof Resigned || this.#reported.get(subject) === String(error)) return;
    this.#reported.set(subject, String(error));
    this.office.desk.host.report(error);
  }
}
