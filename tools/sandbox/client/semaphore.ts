/** `foundry.utils.Semaphore`: runs at most `max` tasks at once, in the order that they were added. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  #active = 0;

  constructor(public max = 1) {}

  get remaining(): number {
    return this.#waiting.length;
  }

  get active(): number {
    return this.#active;
  }

  /** Settles as the task does. A task that fails does not hold up the next. */
  async add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    await new Promise<void>((start) => {
      this.#waiting.push(start);
      this.#startNext();
    });
    try {
      return await task(...args);
    } finally {
      this.#active -= 1;
      this.#startNext();
    }
  }

  #startNext(): void {
    const start = this.#active < this.max ? this.#waiting.shift() : undefined;
    if (!start) return;
    this.#active += 1;
    start();
  }
}
