/** A Map that iterates over its values, as `foundry.utils.Collection` does. */
export class Collection<T> {
  readonly #map: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#map = new Map(entries);
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#map.values();
  }

  get size(): number {
    return this.#map.size;
  }

  get contents(): T[] {
    return [...this];
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#map.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The collection has no entry "${String(key)}".`);
    return value;
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const value = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && value === undefined) throw new Error(`The collection has no entry named "${name}".`);
    return value;
  }

  has(key: string): boolean {
    return this.#map.has(key);
  }

  set(key: string, value: T): this {
    this.#map.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#map.delete(key);
  }

  clear(): void {
    this.#map.clear();
  }

  keys(): IterableIterator<string> {
    return this.#map.keys();
  }

  values(): IterableIterator<T> {
    return this.#map.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#map.entries();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(fold: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): unknown[] {
    return this.contents;
  }
}
