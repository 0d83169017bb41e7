import { setImmediate } from "node:timers/promises";

interface Timer {
  at: number;
  callback: (() => void) | null;
}

/** Virtual time, in milliseconds. Timers due at the same moment fire in the order in which they were set. */
export class Clock {
  now = 0;
  /** The latest first. */
  readonly #timers: Timer[] = [];

  after(milliseconds: number, callback: () => void): () => void {
    const timer: Timer = { at: this.now + Math.max(0, milliseconds), callback };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => (timer.callback = null);
  }

  /** Lets time pass. Every promise that a timer settles is followed up before the next timer fires. */
  async run(milliseconds: number): Promise<void> {
    const end = this.now + milliseconds;
    await setImmediate();
    for (let timer = this.#timers.at(-1); timer && timer.at <= end; timer = this.#timers.at(-1)) {
      this.#timers.pop();
      if (!timer.callback) continue;
      this.now = timer.at;
      timer.callback();
      await setImmediate();
    }
    this.now = end;
  }
}
