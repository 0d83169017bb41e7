import { CONTROLS, findTabStops, keyOf } from "./focus";

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** A press that lasts longer is a drag, or its release was missed. */
const LONGEST_PRESS_MS = 600;

function isTextField(element: Element): element is TextField {
  return element.matches("textarea, input:not([type]), input[type=text], input[type=search], input[type=number]");
}

/** Keeps the focus, the caret and half-typed text when a change, often another user's, redraws a window. */
export class FocusKeeper {
  #root: HTMLElement | null = null;
  #pressed: Promise<void> = Promise.resolve();
  #redrawing = false;
  /** The field that Tab has just left, until the user does anything else. */
  #tabbed: { from: string; step: 1 | -1 } | null = null;
  readonly #movesToNeighbour: boolean;
  readonly #within: string | undefined;

  /**
   * With `movesToNeighbour`, the nearest control takes the focus from one that a redraw removes.
   * `within` is a selector for the part of the window that it must be in.
   */
  constructor({ movesToNeighbour = false, within }: { movesToNeighbour?: boolean; within?: string } = {}) {
    this.#within = within;
    this.#movesToNeighbour = movesToNeighbour;
  }

  /** Resolves when no click is half made: a button replaced between press and release would never hear it. */
  get released(): Promise<void> {
    return this.#pressed;
  }

  /** Runs `replace`, and puts back the focus, the caret, text still being typed, and which `<details>` were open. */
  redraw(root: HTMLElement, replace: () => void): void {
    this.#watch(root);
    const active = root.ownerDocument.activeElement;
    const focused = active && root.contains(active) ? active : null;
    const findByKey = (key: string): HTMLElement[] =>
      [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => keyOf(control) === key);
    const key = focused ? keyOf(focused) : "";
    const place = focused ? findByKey(key).indexOf(focused as HTMLElement) : -1;
    const controls = focused ? [...root.querySelectorAll(CONTROLS)] : [];
    const keys = controls.map(keyOf);
    const findDetails = (): HTMLDetailsElement[] => [...root.querySelectorAll<HTMLDetailsElement>("details[data-key]")];
    const open = new Map(findDetails().map((fold) => [fold.dataset.key, fold.open]));

    this.#redrawing = true;
    try {
      replace();
    } finally {
      this.#redrawing = false;
    }

    // Otherwise Foundry takes Tab, Space and the arrows for the canvas, unless the control is a form's.
    for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) control.dataset.keyboardFocus ??= "true";
    for (const fold of findDetails()) fold.open = open.get(fold.dataset.key) ?? fold.open;
    if (!focused || (focused.isConnected && keyOf(focused) === key)) return;
    // A morph may have turned the control into another, which a key press meant for the old one must not reach.
    (focused as HTMLElement).blur();
    if (this.#focusNewField(root, keys)) return;
    const successor = findByKey(key)[place] ?? findByKey(key)[0];
    successor?.focus({ preventScroll: true });
    if (successor && isTextField(focused) && isTextField(successor)) carryText(focused, successor);
    if (this.#movesToNeighbour && !root.contains(root.ownerDocument.activeElement))
      focusNeighbour(
        (this.#within ? root.querySelector<HTMLElement>(this.#within) : null) ?? root,
        keys,
        controls.indexOf(focused),
      );
  }

  /** Tab moves on before the change that it commits is drawn, and so passes over any field which that change adds. */
  #focusNewField(root: HTMLElement, keysBefore: string[]): boolean {
    if (!this.#tabbed) return false;
    const { from, step } = this.#tabbed;
    const stops = findTabStops(root);
    const left = stops.findIndex((control) => keyOf(control) === from);
    const next = left < 0 ? undefined : stops[left + step];
    if (!next || keysBefore.includes(keyOf(next))) return false;
    this.#tabbed = null;
    next.focus();
    if (isTextField(next)) next.select();
    return true;
  }

  #watch(root: HTMLElement): void {
    if (this.#root === root) return;
    this.#root = root;
    root.addEventListener(
      "change",
      (event) => {
        const field = event.target as Element;
        // Some browsers report a change when a field is removed, which would save half a word.
        if (this.#redrawing) event.stopImmediatePropagation();
        else if (isTextField(field)) field.defaultValue = field.value;
      },
      { capture: true },
    );
    root.addEventListener("keydown", ({ key, shiftKey, target }) => {
      const leavesField = key === "Tab" && (target as Element).matches("input, select");
      this.#tabbed = leavesField ? { from: keyOf(target as Element), step: shiftKey ? -1 : 1 } : null;
    });
    root.addEventListener("input", () => (this.#tabbed = null));
    root.addEventListener("pointerdown", (event) => {
      this.#tabbed = null;
      if (!(event.target as Element).closest("button, label, summary, [data-action]")) return;
      this.#pressed = new Promise((resolve) => {
        root.ownerDocument.addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
        setTimeout(resolve, LONGEST_PRESS_MS);
      });
    });
  }
}

/**
 * Focuses the first control that is left after the one that was at `place` among `keys`, or else the last before it.
 */
function focusNeighbour(root: HTMLElement, keys: string[], place: number): void {
  const safe = findTabStops(root).filter((control) => !control.matches("[data-grave]"));
  const stops = new Map(safe.map((control) => [keyOf(control), control]));
  const nearest = [...keys.slice(place + 1), ...keys.slice(0, place).reverse()].find((key) => stops.has(key));
  (stops.get(nearest ?? "") ?? [...stops.values()][0])?.focus({ preventScroll: true });
}

function carryText(from: TextField, to: TextField): void {
  if (from.value !== from.defaultValue) {
    to.value = from.value;
    // The browser reports no change for text that a script put there, so report it when the user is done.
    const commit = (): void => {
      if (to.value !== to.defaultValue) to.dispatchEvent(new Event("change", { bubbles: true }));
    };
    to.addEventListener("blur", commit);
    // On release, because the browser does report the change if the user has typed more since.
    if (to.matches("input")) (to as HTMLElement).addEventListener("keyup", ({ key }) => key === "Enter" && commit());
  }
  if (from.selectionStart === null) return;
  to.setSelectionRange(from.selectionStart, from.selectionEnd, from.selectionDirection ?? undefined);
}
