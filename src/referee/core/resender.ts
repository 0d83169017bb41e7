import type { Host } from "./host";
import { TIMES } from "./limits";

/** Calls `send` ever less often, for as long as it returns true and a GM is there to hear. */
export class Resender {
  #cancel: (() => void) | undefined;
  #delay: number = TIMES.firstResend;

  constructor(
    private readonly host: Host,
    private readonly send: (gm: string) => boolean,
  ) {}

  /** Sends now, and starts again from the shortest delay. */
  restart(): void {
    this.#delay = TIMES.firstResend;
    this.#run();
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #run(): void {
    const gm = this.host.users.activeGM();
    const more = gm !== null && this.send(gm);
    this.stop();
    if (!more) return;
    this.#cancel = this.host.after(this.#delay, () => this.#run());
    this.#delay = Math.min(2 * this.#delay, TIMES.slowestResend);
  }
}
