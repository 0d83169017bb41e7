import type { WorkflowRun } from "../../referee";
import { ClickDispatcher } from "../api/clicks";
import { keyOf } from "../api/focus";
import { FocusKeeper } from "../api/focus-keeper";
import { keepLogAtEnd } from "./follow-log";
import { FRAME_CLICKS } from "./frame";
import { keepClicksOverRedraws } from "./keep-clicks";
import { MORALE_CHANGES } from "./morale";
import { getCardDefinition, type CardDefinition } from "../runs/card-definitions";

type Handler = NonNullable<CardDefinition["clicks"]>[string];

interface Drawing {
  html: string;
  run: WorkflowRun | null;
}

/** One view of a card: the log, a notification and a pop-out each have their own. */
export class CardView {
  readonly element = document.createElement("div");
  readonly #focusKeeper = new FocusKeeper({ movesToNeighbour: true });
  readonly #clicks = new ClickDispatcher();
  #latest: Drawing = { html: "", run: null };
  /** What is on screen, which is what a click means. */
  #shown = this.#latest;
  #hasSuccessor = false;

  constructor() {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("change", (event) => this.#onChange(event));
    keepClicksOverRedraws(this.element);
  }

  show(html: string, run: WorkflowRun | null): void {
    this.#latest = { html, run };
    const isChange = this.#shown.html !== "" && html !== this.#shown.html;
    // Most changes come with an update to the message, for which Foundry is about to replace this view.
    if (isChange && this.element.isConnected) setTimeout(() => this.#redraw());
    else this.#redraw();
  }

  copy(other: CardView): void {
    this.show(other.#latest.html, other.#latest.run);
  }

  #redraw(): void {
    // Foundry has replaced it, and it only waits to be collected.
    if (this.#hasSuccessor && !this.element.isConnected) return;
    const { html } = this.#latest;
    const hasChanged = html !== this.#shown.html;
    this.#shown = this.#latest;
    if (!hasChanged) return;
    keepLogAtEnd(this.element);
    this.#focusKeeper.redraw(this.element, () => (this.element.innerHTML = html));
  }

  /** Foundry redraws a message by replacing it whole, which would drop the focus and close every fold. */
  takeOverFrom(earlier: CardView): void {
    // Its redraw hands the focus to a safe neighbour, if the focused button has gone.
    if (earlier.element.contains(earlier.element.ownerDocument.activeElement)) earlier.#redraw();
    earlier.#hasSuccessor = true;
    keepLogAtEnd(earlier.element);
    for (const fold of earlier.element.querySelectorAll<HTMLDetailsElement>("details[data-key]")) {
      const counterpart = this.#findCounterpart(fold) as HTMLDetailsElement | undefined;
      if (counterpart) counterpart.open = fold.open;
    }
    const { activeElement } = earlier.element.ownerDocument;
    if (!activeElement || !earlier.element.contains(activeElement)) return;
    setTimeout(() => {
      const firstSafeButton = this.element.querySelector<HTMLElement>("button:not([data-grave])");
      if (!activeElement.isConnected) (this.#findCounterpart(activeElement) ?? firstSafeButton)?.focus();
    });
  }

  #findCounterpart(control: Element): HTMLElement | undefined {
    return [...this.element.querySelectorAll<HTMLElement>(control.tagName)].find(
      (each) => keyOf(each) === keyOf(control),
    );
  }

  #onClick(event: Event): void {
    const { run } = this.#shown;
    const handlers = { ...FRAME_CLICKS, ...(run && getCardDefinition(run)?.clicks) };
    void this.#clicks.dispatch(event, (name, target) => this.#bind(handlers[name], target, event));
  }

  #onChange(event: Event): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-change]");
    const { run } = this.#shown;
    if (!target || !run || target.ariaDisabled === "true") return;
    const handlers = { ...MORALE_CHANGES, ...getCardDefinition(run)?.changes };
    this.#bind(handlers[target.dataset.change ?? ""], target, event)?.();
  }

  #bind(handler: Handler | undefined, target: HTMLElement, event: Event): (() => unknown) | undefined {
    const { run } = this.#shown;
    if (!handler || !run) return undefined;
    return () => handler({ run, data: target.dataset, target, card: this.element, event });
  }
}
