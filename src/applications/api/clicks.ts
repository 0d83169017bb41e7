/** One way to answer a button, for cards, the tracker and windows, with one guard against a double click. */

/** Buttons that are meant to be clicked several times in quick succession, such as + and −. */
const REPEATING = "[data-repeats], [data-step]";

/** Whether this is a later click of a double click. By then another button may lie under the pointer. */
export function isRepeatedClick(event: Event): boolean {
  return (event as MouseEvent).detail > 1 && !(event.target as Element).closest(REPEATING);
}

/** Gives the handler for a button's action, or nothing if the button is not ours to answer. */
export type FindHandler = (name: string, target: HTMLElement) => (() => unknown) | undefined;

export class ClickDispatcher {
  /** The buttons whose handlers are running. A redraw replaces a button, so it cannot remember that itself. */
  readonly #busy = new Set<string>();

  /**
   * Runs the handler of the clicked button, unless the button is disabled or busy, or the click is a repeat. `scope`
   * tells apart buttons that have the same data, such as those of two rows.
   */
  async dispatch(event: Event, find: FindHandler, scope = ""): Promise<void> {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const handler = target && find(target.dataset.action ?? "", target);
    if (!target || !handler) return;
    // The chat log and the tracker answer `data-action` too, and must not take ours for one of theirs.
    event.stopPropagation();
    const key = JSON.stringify([scope, { ...target.dataset }]);
    if (isRepeatedClick(event) || target.ariaDisabled === "true" || this.#busy.has(key)) return;
    this.#busy.add(key);
    target.ariaBusy = "true";
    try {
      await handler();
    } finally {
      this.#busy.delete(key);
      target.ariaBusy = null;
    }
  }
}
