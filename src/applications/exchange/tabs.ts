/** The exchanges that share the window, and which of them is in view. */
export class ExchangeTabs {
  /** In the order that they opened. */
  #keys: string[] = [];
  #current: string | null = null;
  /** Tabs with news, which come into view as soon as the current one asks nothing of the user. */
  readonly #queued = new Set<string>();

  /** `isAsking` says whether an exchange is waiting for this user. */
  constructor(private readonly isAsking: (key: string) => boolean) {}

  get keys(): readonly string[] {
    return this.#keys;
  }

  get current(): string | null {
    return this.#current;
  }

  /** The user's own choice, which no earlier news overrides. */
  select(key: string): void {
    this.queue(key);
    this.#current = key;
    this.#queued.clear();
  }

  queue(key: string): void {
    if (!this.#keys.includes(key)) this.#keys.push(key);
    this.#queued.add(key);
  }

  /** Brings a queued tab into view, unless the user is in the middle of a choice. */
  advance(): void {
    if (this.#current !== null && this.isAsking(this.#current)) {
      this.#queued.delete(this.#current);
      return;
    }
    const queued = [...this.#queued];
    const next = queued.find(this.isAsking) ?? queued.at(-1);
    if (next === undefined) return;
    this.#current = next;
    // What no longer asks anything is stale by now.
    for (const key of queued) if (key === next || !this.isAsking(key)) this.#queued.delete(key);
  }

  remove(key: string): void {
    this.#keys = this.#keys.filter((each) => each !== key);
    this.#queued.delete(key);
    if (this.#current === key) this.#current = this.#keys.find(this.isAsking) ?? this.#keys.at(-1) ?? null;
  }
}
