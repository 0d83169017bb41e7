import { Idiomorph } from "idiomorph";

/** An empty element with this attribute stands for the shown one of the same id, which need not be drawn again. */
const PLACEHOLDER = "[data-unchanged]";

/** Redraws a window's parts in place, so that the browser lays out and paints only what has changed. */
export class PartMorpher {
  /** The markup that each element was drawn from. While that is the same, what users and scripts did to it stays. */
  readonly #markup = new WeakMap<Node, string>();
  #morphableParts = new WeakSet<HTMLElement>();

  /**
   * Brings `shown` up to `next`, or returns false if the caller must replace it. A part that gains or loses a block is
   * left to Foundry, which knows how far each block was scrolled.
   */
  morph(shown: HTMLElement | undefined, next: HTMLElement): boolean {
    if (!shown || !this.#morphableParts.has(shown) || shown.childElementCount !== next.childElementCount) {
      if (shown) this.#fillPlaceholders(shown, next);
      this.#record(next);
      this.#morphableParts.add(next);
      return false;
    }
    void Idiomorph.morph(shown, next, {
      // FocusKeeper decides where the focus goes.
      restoreFocus: false,
      callbacks: {
        beforeNodeMorphed: (element, target) => this.#takeMarkup(element, target),
        afterNodeAdded: (node) => this.#record(node),
      },
    });
    return true;
  }

  /** Makes the next redraw replace each part whole. */
  reset(): void {
    this.#morphableParts = new WeakSet();
  }

  #fillPlaceholders(shown: HTMLElement, next: HTMLElement): void {
    for (const placeholder of next.querySelectorAll(PLACEHOLDER)) {
      const original = shown.querySelector(`#${CSS.escape(placeholder.id)}`);
      placeholder.outerHTML = (original && this.#markup.get(original)) ?? "";
    }
  }

  #record(node: Node): void {
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const root = node as Element;
    for (const element of [root, ...root.querySelectorAll("*")]) {
      // A morph may move an element that is already shown into a new parent.
      if (!this.#markup.has(element)) this.#markup.set(element, element.outerHTML);
    }
  }

  /** Returns false if `element` was drawn from the same markup as `target`, and so needs no change. */
  #takeMarkup(element: Node, target: Node): boolean {
    if (target.nodeType !== Node.ELEMENT_NODE) return true;
    if ((target as Element).matches(PLACEHOLDER)) return false;
    const markup = (target as Element).outerHTML;
    const hasChanged = this.#markup.get(element) !== markup;
    this.#markup.set(element, markup);
    return hasChanged;
  }
}
