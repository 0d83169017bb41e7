export type Listeners<T> = Set<(news: T) => void>;

export const runListeners: Listeners<string> = new Set();
export const presenceListeners: Listeners<void> = new Set();

/** Returns a function that ends the subscription. */
export function subscribe<T>(listeners: Listeners<T>, listener: (news: T) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Listeners are called apart from whoever raised the news, so that a fault in one stops neither it nor the others. */
export function emit<T>(listeners: Listeners<T>, news: T): void {
  for (const listener of listeners) queueMicrotask(() => listeners.has(listener) && listener(news));
}
