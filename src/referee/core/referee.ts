import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { carryOut, type Received } from "./commands";
import { MAX_ANSWERS } from "./limits";
import { Resigned, type Office } from "./office";
import { CommandSchema, fits, type MessageOf } from "./protocol";
import { settlerFor, type Settler } from "./settler";

/** The one queue, for all cards, that runs for as long as a tab holds office. */
export interface Referee {
  office: Office;
  settler: Settler;
  receive(intent: MessageOf<"intent">, sender: string): void;
  /** Call after anything has changed. */
  wake(): void;
}

export function refereeFor(office: Office, resigned: () => void): Referee {
  const settler = settlerFor(office, wake, failed);
  const queue = new Map<string, Received>();
  const answers = new Map<string, Refusal | null>();
  /** What has failed since the queue last woke, so that one bad card holds up no other. */
  const setAside = new Set<string>();
  const reported = new Map<string, string>();
  let running = false;

  function receive({ id, term, again, command }: MessageOf<"intent">, sender: string): void {
    const name = `${sender} ${id}`;
    if (term !== office.term || queue.has(name)) return;
    const answered = answers.get(name);
    if (answered !== undefined) return answer(id, sender, answered);
    if (!fits(command)) return answer(id, sender, refuse("tooLarge"));
    const parsed = v.safeParse(CommandSchema, command, { abortEarly: true });
    if (!parsed.success) return answer(id, sender, refuse("malformed"));
    queue.set(name, { id, sender, again, command: parsed.output });
    wake();
  }

  function wake(): void {
    if (running) return;
    running = true;
    setAside.clear();
    // Not at once: a hook that wakes the queue may be one of several for the same update.
    Promise.resolve()
      .then(run)
      .catch((error: unknown) => {
        running = false;
        failed("queue", error);
      });
  }

  async function run(): Promise<void> {
    while (office.held) {
      const chore = settler.next(setAside);
      const [received] = queue.values();
      if (chore) await chore.run().catch((error: unknown) => failed(chore.subject, error));
      else if (received) await take(received);
      else {
        running = false;
        return;
      }
    }
    resigned();
  }

  async function take(received: Received): Promise<void> {
    const { id, sender } = received;
    const refusal = await carryOut(office, received).catch((error: unknown) => {
      if (!(error instanceof Resigned)) office.desk.host.report(error);
      return refuse("refereeFault");
    });
    queue.delete(`${sender} ${id}`);
    // The intent may be what cures a card that was set aside.
    if (refusal === null) setAside.clear();
    if (office.held) answer(id, sender, refusal);
  }

  function answer(id: string, sender: string, refusal: Refusal | null): void {
    answers.set(`${sender} ${id}`, refusal);
    const [oldest] = answers.keys();
    if (oldest && answers.size > MAX_ANSWERS) answers.delete(oldest);
    office.desk.post({ type: "answer", id, term: office.term, refusal });
  }

  function failed(subject: string, error: unknown): void {
    setAside.add(subject);
    if (error instanceof Resigned || reported.get(subject) === String(error)) return;
    reported.set(subject, String(error));
    office.desk.host.report(error);
  }

  return { office, settler, receive, wake };
}
