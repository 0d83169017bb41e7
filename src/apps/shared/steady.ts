type TextField = HTMLInputElement | HTMLTextAreaElement;

const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";
/** Attributes that change while a control stays the same one. */
const PASSING = /^data-(tooltip|state|keyboard)/;
/** A press that lasts longer is a drag, or its release was missed. */
const LONGEST_PRESS_MS = 600;

function isTextField(element: Element): element is TextField {
  return element.matches("textarea, input:not([type]), input[type=text], input[type=search], input[type=number]");
}

/** Names a control across renders: by `data-key`, id or name, or else by its data attributes and its row's. */
export function keyOf(element: Element): string {
  const name = element.getAttribute("name");
  const value = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  const data = [...element.attributes].filter((each) => each.name.startsWith("data-") && !PASSING.test(each.name));
  const row = element.closest("[data-item-id]")?.getAttribute("data-item-id");
  const fallback = [row, element.tagName, name, value, ...data.map((each) => each.value)].join("|");
  return element.getAttribute("data-key") ?? (element.id || fallback);
}

/** Keeps a window steady under the user's hands while other people's changes redraw it. */
export class Steady {
  #root: HTMLElement | null = null;
  #pressed: Promise<void> = Promise.resolve();
  #redrawing = false;

  /** Resolves when no click is half made: a button replaced between press and release would never hear it. */
  get released(): Promise<void> {
    return this.#pressed;
  }

  /** Runs `replace`, and puts back the focus, the caret, text still being typed, and which `<details>` were open. */
  redraw(root: HTMLElement, replace: () => void): void {
    this.#watch(root);
    const active = root.ownerDocument.activeElement;
    const focused = active && root.contains(active) ? active : null;
    const twins = (key: string): HTMLElement[] =>
      [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => keyOf(control) === key);
    const key = focused ? keyOf(focused) : "";
    const place = focused ? twins(key).indexOf(focused as HTMLElement) : -1;
    const folds = (): HTMLDetailsElement[] => [...root.querySelectorAll<HTMLDetailsElement>("details[data-key]")];
    const open = new Map(folds().map((fold) => [fold.dataset.key, fold.open]));

    this.#redrawing = true;
    try {
      replace();
    } finally {
      this.#redrawing = false;
    }

    // Otherwise Foundry takes Tab, Space and the arrows for the canvas, unless the control is a form's.
    for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) control.dataset.keyboardFocus ??= "true";
    for (const fold of folds()) fold.open = open.get(fold.dataset.key) ?? fold.open;
    if (!focused || focused.isConnected) return;
    const successor = twins(key)[place] ?? twins(key)[0];
    successor?.focus({ preventScroll: true });
    if (successor && isTextField(focused) && isTextField(successor)) carryText(focused, successor);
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
    root.addEventListener("pointerdown", (event) => {
      if (!(event.target as Element).closest("button, label, summary, [data-action]")) return;
      this.#pressed = new Promise((resolve) => {
        root.ownerDocument.addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
        setTimeout(resolve, LONGEST_PRESS_MS);
      });
    });
  }
}

function carryText(from: TextField, to: TextField): void {
  if (from.value !== from.defaultValue) {
    to.value = from.value;
    // The browser reports no change for text that a script put there, so report it when the user is done.
    const commit = (): void => {
      if (to.value !== to.defaultValue) to.dispatchEvent(new Event("change", { bubbles: true }));
    };
    to.addEventListener("blur", commit);
  }
  if (from.selectionStart === null) return;
  to.setSelectionRange(from.selectionStart, from.selectionEnd, from.selectionDirection ?? undefined);
}
