import type { Action } from "../../referee";
import { ClickDispatcher } from "../shared/clicks";
import { keyOf } from "../shared/focus";
import { Steady } from "../shared/steady";
import { FRAME_CLICKS } from "./frame";
import { kindOf, type CardKind } from "./kinds";

type Handler = NonNullable<CardKind["clicks"]>[string];

/** One drawing of a card: the log, a notification and a pop-out each have their own. */
export class Mounted {
  readonly element = document.createElement("div");
  readonly #steady = new Steady();
  readonly #clicks = new ClickDispatcher();
  #html = "";
  #action: Action | null = null;

  constructor() {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("change", (event) => this.#onChange(event));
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

  #onClick(event: Event): void {
    const handlers = { ...FRAME_CLICKS, ...(this.#action && kindOf(this.#action)?.clicks) };
    void this.#clicks.dispatch(event, (name, target) => this.#bind(handlers[name], target, event));
  }

  #onChange(event: Event): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-change]");
    if (!target || !this.#action || target.ariaDisabled === "true") return;
    this.#bind(kindOf(this.#action)?.changes?.[target.dataset.change ?? ""], target, event)?.();
  }

  #bind(handler: Handler | undefined, target: HTMLElement, event: Event): (() => unknown) | undefined {
    const action = this.#action;
    if (!handler || !action) return undefined;
    return () => handler({ action, data: target.dataset, target, card: this.element, event });
  }
}
