import { Idiomorph } from "idiomorph";

/** Redraws a window's parts in place, so that the browser lays out and paints only what has changed. */
export class PartMorpher {
  /** The markup that each element was drawn from. While that is the same, what users and scripts did to it stays. */
  #markup = new WeakMap<Node, string>();

  /**
   * Brings `shown` up to `next`, or returns false if the caller must replace it. A part that gains or loses a block is
   * left to Foundry, which knows how far each block was scrolled.
   */
  morph(shown: HTMLElement | undefined, next: HTMLElement): boolean {
    if (!shown || !this.#markup.has(shown) || shown.childElementCount !== next.childElementCount) {
      this.#record(next);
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
    this.#markup = new WeakMap();
  }

  #record(node: Node): void {
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const root = node as Element;
    for (const element of [root, ...root.querySelectorAll("*")]) this.#markup.set(element, element.outerHTML);
  }

  /** Returns false if `element` was drawn from the same markup as `target`, and so needs no change. */
  #takeMarkup(element: Node, target: Node): boolean {
    if (target.nodeType !== Node.ELEMENT_NODE) return true;
    const markup = (target as Element).outerHTML;
    const hasChanged = this.#markup.get(element) !== markup;
    this.#markup.set(element, markup);
    return hasChanged;
  }
}
