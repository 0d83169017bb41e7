export type Listeners<T> = Set<(event: T) => void>;

export const runListeners: Listeners<string> = new Set();
export const presenceListeners: Listeners<void> = new Set();

/** Returns a function that ends the subscription. */
export function subscribe<T>(listeners: Listeners<T>, listener: (event: T) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Listeners are called apart from whoever raised the event, so that a fault in one stops neither it nor the others. */
export function emit<T>(listeners: Listeners<T>, event: T): void {
  for (const listener of listeners) queueMicrotask(() => listeners.has(listener) && listener(event));
}
