import * as v from "valibot";
import { reject, type Rejection } from "../workflow/workflow";
import { executeRequest, type ReceivedRequest } from "./execute-request";
import { MAX_ANSWERS } from "./limits";
import { LeaseLostError, type Lease } from "./leadership/lease";
import { RefereeRequestSchema, fitsInCharacters, type SocketMessageOf } from "./protocol";
import { createScheduler, type Scheduler } from "./scheduler";

/** The one queue, for all cards, that runs for as long as a tab holds the lease. */
export interface Referee {
  lease: Lease;
  scheduler: Scheduler;
  receive(command: SocketMessageOf<"request">, sender: string): void;
  /** Call after anything has changed. */
  wake(): void;
}

export function createReferee(lease: Lease, resigned: () => void): Referee {
  const scheduler = createScheduler(lease, wake, failed);
  const queue = new Map<string, ReceivedRequest>();
  const answers = new Map<string, Rejection | null>();
  /** What has failed since the queue last woke, so that one bad card holds up no other. */
  const setAside = new Set<string>();
  const reported = new Map<string, string>();
  let running = false;

  function receive({ id, term, again, refereeRequest }: SocketMessageOf<"request">, sender: string): void {
    const name = `${sender} ${id}`;
    if (term !== lease.term || queue.has(name)) return;
    const answered = answers.get(name);
    if (answered !== undefined) return answer(id, sender, answered);
    if (!fitsInCharacters(refereeRequest)) return answer(id, sender, reject("tooLarge"));
    const parsed = v.safeParse(RefereeRequestSchema, refereeRequest, { abortEarly: true });
    if (!parsed.success) return answer(id, sender, reject("malformed"));
    queue.set(name, { id, sender, again, refereeRequest: parsed.output });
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
    while (lease.held) {
      const task = scheduler.next(setAside);
      const [received] = queue.values();
      if (task) await task.run().catch((error: unknown) => failed(task.subject, error));
      else if (received) await take(received);
      else {
        running = false;
        return;
      }
    }
    resigned();
  }

  async function take(received: ReceivedRequest): Promise<void> {
    const { id, sender } = received;
    const rejection = await executeRequest(lease, received).catch((error: unknown) => {
      if (!(error instanceof LeaseLostError)) lease.services.host.report(error);
      return reject("refereeFault");
    });
    queue.delete(`${sender} ${id}`);
    // The request may be what cures a card that was set aside.
    if (rejection === null) setAside.clear();
    if (lease.held) answer(id, sender, rejection);
  }

  function answer(id: string, sender: string, rejection: Rejection | null): void {
    answers.set(`${sender} ${id}`, rejection);
    const [oldest] = answers.keys();
    if (oldest && answers.size > MAX_ANSWERS) answers.delete(oldest);
    lease.services.post({ type: "answer", id, term: lease.term, rejection });
  }

  function failed(subject: string, error: unknown): void {
    setAside.add(subject);
    if (error instanceof LeaseLostError || reported.get(subject) === String(error)) return;
    reported.set(subject, String(error));
    lease.services.host.report(error);
  }

  return { lease, scheduler, receive, wake };
}
