/** Foundry extends the language's own objects, and is often served over plain http. */

function extend(target: object, members: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  extend(Number, {
    isNumeric: (value: unknown) => !Array.isArray(value) && value !== null && value !== "" && !isNaN(Number(value)),
  });
  extend(String.prototype, {
    capitalize(this: string): string {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  extend(Set.prototype, {
    first(this: Set<unknown>): unknown {
      return this.values().next().value;
    },
    map(this: Set<unknown>, transform: (value: unknown) => unknown): Set<unknown> {
      return new Set([...this].map(transform));
    },
    filter(this: Set<unknown>, test: (value: unknown) => boolean): Set<unknown> {
      return new Set([...this].filter(test));
    },
    find(this: Set<unknown>, test: (value: unknown) => boolean): unknown {
      return [...this].find(test);
    },
    some(this: Set<unknown>, test: (value: unknown) => boolean): boolean {
      return [...this].some(test);
    },
    every(this: Set<unknown>, test: (value: unknown) => boolean): boolean {
      return [...this].every(test);
    },
  });
}

/** The browser trusts loopback, which would hide what a player on plain http lacks. */
export function removeSecureContext(): void {
  for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard", "storage", "serviceWorker"])
    Reflect.deleteProperty(Navigator.prototype, name);
  extend(globalThis, { isSecureContext: false });
}
