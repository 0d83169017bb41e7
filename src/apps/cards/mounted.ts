import type { Action } from "../../referee";
import { Steady, keyOf } from "../shared/steady";
import { FRAME_CLICKS } from "./frame";
import { kindOf } from "./kinds";

/** One drawing of a card: the log, a notification and a pop-out each have their own. */
export class Mounted {
  readonly element = document.createElement("div");
  readonly #steady = new Steady();
  #html = "";
  #action: Action | null = null;

  constructor() {
    this.element.addEventListener("click", (event) => void this.#handle(event, "click"));
    this.element.addEventListener("change", (event) => void this.#handle(event, "change"));
  }

  show(html: string, action: Action | null): void {
    this.#action = action;
    if (html === this.#html) return;
    this.#html = html;
    this.#steady.redraw(this.element, () => (this.element.innerHTML = html));
  }

  copy(other: Mounted): void {
    this.show(other.#html, other.#action);
  }

  /** Foundry redraws a message by replacing it whole, which would drop the focus and close every fold. */
  succeed(earlier: Mounted): void {
    for (const fold of earlier.element.querySelectorAll<HTMLDetailsElement>("details[data-key]")) {
      const twin = this.#twin(fold) as HTMLDetailsElement | undefined;
      if (twin) twin.open = fold.open;
    }
    const { activeElement } = earlier.element.ownerDocument;
    if (!activeElement || !earlier.element.contains(activeElement)) return;
    setTimeout(() => {
      if (!activeElement.isConnected) (this.#twin(activeElement) ?? this.element.querySelector("button"))?.focus();
    });
  }

  #twin(control: Element): HTMLElement | undefined {
    return [...this.element.querySelectorAll<HTMLElement>(control.tagName)].find(
      (each) => keyOf(each) === keyOf(control),
    );
  }

  async #handle(event: Event, type: "click" | "change"): Promise<void> {
    const target = (event.target as Element).closest<HTMLElement>(`[data-${type}]`);
    const action = this.#action;
    if (!target || !action || target.ariaBusy === "true" || target.ariaDisabled === "true") return;
    const kind = kindOf(action);
    const handlers = type === "click" ? { ...FRAME_CLICKS, ...kind?.clicks } : kind?.changes;
    if (type === "click") target.ariaBusy = "true";
    try {
      await handlers?.[target.dataset[type] ?? ""]?.({
        action,
        data: target.dataset,
        target,
        card: this.element,
        event,
      });
    } finally {
      target.ariaBusy = null;
    }
  }
}
