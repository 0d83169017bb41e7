import { escape, h, parse } from "../dom";
import { host, translate } from "../host";

interface NotifyOptions {
  permanent?: boolean;
  progress?: boolean;
  localize?: boolean;
  console?: boolean;
  escape?: boolean;
  clean?: boolean;
  format?: Record<string, unknown>;
}

interface Notification {
  id: number;
  type: string;
  message: string;
  element: HTMLElement;
  remove(): void;
  update(changes: { message?: string } & NotifyOptions): void;
}

const LIFETIME_MS = 5000;

/** A message is HTML: it is cleaned, not escaped. Only the values of `format` are escaped. */
function toHTML(message: string, { format, localize, clean = true, escape: escaped = true }: NotifyOptions): string {
  if (format && escaped) {
    const values = Object.entries(format).map(([key, value]): [string, string] => [key, escape(String(value))]);
    return host.game.i18n.format(message, Object.fromEntries(values));
  }
  if (localize && !format) return translate(message);
  const text = format ? host.game.i18n.format(message, format) : message;
  return clean ? host.foundry.utils.cleanHTML(text) : text;
}

export class Notifications {
  readonly element = h("ol", { id: "notifications", "aria-label": "Notifications", "aria-live": "polite" });
  readonly #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const html = toHTML(message instanceof Error ? message.message : message, options);
    const remove = (): void => this.remove(id);
    const element = h("li", { class: `notification ${type}`, onclick: remove }, parse(html));
    const update: Notification["update"] = (changes) => {
      if (changes.message) element.innerHTML = toHTML(changes.message, changes);
    };
    const notification = { id, type, message: html, element, remove, update };
    this.#shown.set(id, notification);
    this.element.append(element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    // A thrown error is a fault, and tests watch the console for those. Words meant for the user are not.
    if (message instanceof Error && options.console !== false) console.error(message);
    return notification;
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  has(notification: Notification | number): boolean {
    return this.#shown.has(typeof notification === "number" ? notification : notification.id);
  }

  remove(notification: Notification | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
