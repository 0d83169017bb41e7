import { Tab, type Presence } from "../core/tab";
import { host } from "./host";
import { procedures } from "./procedures";

/** Listeners are called apart from whoever raised the news, so that a fault in one stops neither it nor the others. */
class News<T> {
  readonly #listeners = new Set<(news: T) => void>();

  /** Returns a function that ends the subscription. */
  subscribe(listener: (news: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  tell(news: T): void {
    for (const listener of this.#listeners) queueMicrotask(() => this.#listeners.has(listener) && listener(news));
  }
}

export const actionNews = new News<string>();
export const presenceNews = new News<Presence>();

export const tab = new Tab(host, procedures, {
  action: (key) => actionNews.tell(key),
  presence: (presence) => presenceNews.tell(presence),
});
