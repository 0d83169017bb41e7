import type { WorkflowRun } from "../../referee";
import { ClickDispatcher } from "../api/clicks";
import { keyOf } from "../api/focus";
import { FocusKeeper } from "../api/focus-keeper";
import { keepLogAtEnd } from "./follow-log";
import { FRAME_CLICKS } from "./frame";
import { MORALE_CHANGES } from "./morale";
import { getCardDefinition, type CardDefinition } from "../runs/card-definitions";

type Handler = NonNullable<CardDefinition["clicks"]>[string];

/** One drawing of a card: the log, a notification and a pop-out each have their own. */
export class CardView {
  readonly element = document.createElement("div");
  readonly #focusKeeper = new FocusKeeper({ movesToNeighbour: true });
  readonly #clicks = new ClickDispatcher();
  #html = "";
  #hasSuccessor = false;
  #run: WorkflowRun | null = null;

  constructor() {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("change", (event) => this.#onChange(event));
  }

  show(html: string, run: WorkflowRun | null): void {
    this.#run = run;
    // Foundry has replaced it, and it only waits to be collected.
    if (this.#hasSuccessor && !this.element.isConnected) return;
    if (html === this.#html) return;
    this.#html = html;
    keepLogAtEnd(this.element);
    this.#focusKeeper.redraw(this.element, () => (this.element.innerHTML = html));
  }

  copy(other: CardView): void {
    this.show(other.#html, other.#run);
  }

  /** Foundry redraws a message by replacing it whole, which would drop the focus and close every fold. */
  takeOverFrom(earlier: CardView): void {
    earlier.#hasSuccessor = true;
    keepLogAtEnd(earlier.element);
    for (const fold of earlier.element.querySelectorAll<HTMLDetailsElement>("details[data-key]")) {
      const counterpart = this.#findCounterpart(fold) as HTMLDetailsElement | undefined;
      if (counterpart) counterpart.open = fold.open;
    }
    const { activeElement } = earlier.element.ownerDocument;
    if (!activeElement || !earlier.element.contains(activeElement)) return;
    setTimeout(() => {
      if (!activeElement.isConnected)
        (this.#findCounterpart(activeElement) ?? this.element.querySelector("button"))?.focus();
    });
  }

  #findCounterpart(control: Element): HTMLElement | undefined {
    return [...this.element.querySelectorAll<HTMLElement>(control.tagName)].find(
      (each) => keyOf(each) === keyOf(control),
    );
  }

  #onClick(event: Event): void {
    const handlers = { ...FRAME_CLICKS, ...(this.#run && getCardDefinition(this.#run)?.clicks) };
    void this.#clicks.dispatch(event, (name, target) => this.#bind(handlers[name], target, event));
  }

  #onChange(event: Event): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-change]");
    if (!target || !this.#run || target.ariaDisabled === "true") return;
    const handlers = { ...MORALE_CHANGES, ...getCardDefinition(this.#run)?.changes };
    this.#bind(handlers[target.dataset.change ?? ""], target, event)?.();
  }

  #bind(handler: Handler | undefined, target: HTMLElement, event: Event): (() => unknown) | undefined {
    const run = this.#run;
    if (!handler || !run) return undefined;
    return () => handler({ run, data: target.dataset, target, card: this.element, event });
  }
}
