import { findDetachedOpener } from "../../foundry/compat/detached-windows";
import { ROOT_CLASS } from "../../foundry/system";
import { waitForPartials } from "../../foundry/templates";
import { isRepeatedClick } from "./clicks";
import { rememberFocus } from "./focus";
import { FocusKeeper } from "./focus-keeper";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type AnyApplication = new (...args: never[]) => object;

interface ApplicationHooks {
  element: HTMLElement;
  close(): Promise<unknown>;
  _onFirstRender(context: unknown, options: unknown): Promise<void>;
  _onClose(options: unknown): void;
  _preRender(context: unknown, options: unknown): Promise<void>;
  _replaceHTML(result: unknown, content: HTMLElement, options: unknown): void;
}

function stopRepeatedClick(event: MouseEvent): void {
  if (!isRepeatedClick(event) || !(event.target as Element).closest("[data-action], [type=submit]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Gives a Handlebars application our look and partials, keeps the focus over re-renders, and gives it the keyboard
 * while it is open. It adds nothing that a subclass could call, so the class keeps its type.
 */
export function SystemWindowMixin<Base extends AnyApplication>(base: Base): Base {
  class SystemApplication extends (base as unknown as new () => ApplicationHooks) {
    static DEFAULT_OPTIONS = { classes: [ROOT_CLASS] };

    readonly #focusKeeper = new FocusKeeper({ movesToNeighbour: true });
    #returnFocus: (() => void) | null = null;

    override async _onFirstRender(context: unknown, options: unknown): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      element.addEventListener("click", stopRepeatedClick, { capture: true });
      element.addEventListener("keydown", (event) => this.#onKey(event));
      this.#returnFocus = rememberFocus();
      // The frame takes the focus, not a control, so that Foundry's own keys, such as T to target, still work.
      element.tabIndex = -1;
      const typing = element.ownerDocument.activeElement?.matches("input, textarea, select, [contenteditable=true]");
      if (!typing) element.focus({ preventScroll: true });
    }

    override _onClose(options: unknown): void {
      super._onClose(options);
      this.#returnFocus?.();
    }

    #onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      // Foundry would take it to cycle through the tokens.
      if (event.key === "Tab") event.stopPropagation();
      if (event.defaultPrevented || event.isComposing || target.closest("prose-mirror")) return;
      // A held key would press one button after another.
      if (event.key === "Enter" && event.repeat && !target.matches("textarea")) event.preventDefault();
      // Foundry ignores Escape while a control has the focus.
      if (event.key !== "Escape" || target === this.element) return;
      event.stopPropagation();
      void this.close();
    }

    override async _preRender(context: unknown, options: unknown): Promise<void> {
      await Promise.all([waitForPartials(), this.#focusKeeper.released]);
      await super._preRender(context, options);
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: unknown): void {
      this.#focusKeeper.redraw(content, () => super._replaceHTML(result, content, options));
    }
  }
  return SystemApplication as unknown as Base;
}

/** The base of every window of ours that is not a document's sheet. */
export class SystemWindow<Context extends object = object> extends SystemWindowMixin(
  HandlebarsApplicationMixin(ApplicationV2),
)<Context> {
  /** A dialog first opens in the browser window that asked for it. A window that opens by itself sets this to false. */
  protected followsOpener = true;

  override async render(options: boolean | object = {}, moreOptions: object = {}): Promise<this> {
    const opener = this.followsOpener ? findDetachedOpener() : null;
    // `renderChild` calls this method again.
    this.followsOpener = false;
    const merged = typeof options === "boolean" ? { ...moreOptions, force: options } : options;
    await (opener ? opener.renderChild(this, merged) : super.render(merged));
    return this;
  }
}
