import { ROOT_CLASS } from "../../system";
import { partialsLoaded } from "../../templates";
import { Steady } from "./steady";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type AnyApplication = new (...args: never[]) => object;

interface Drawing {
  _preRender(context: unknown, options: unknown): Promise<void>;
  _replaceHTML(result: unknown, content: HTMLElement, options: unknown): void;
}

/**
 * Gives a Handlebars application our look and partials, and keeps it steady over re-renders. It adds nothing that a
 * subclass could call, so the class keeps its type.
 */
export function SystemWindowMixin<Base extends AnyApplication>(base: Base): Base {
  class SystemApplication extends (base as unknown as new () => Drawing) {
    static DEFAULT_OPTIONS = { classes: [ROOT_CLASS] };

    readonly #steady = new Steady();

    override async _preRender(context: unknown, options: unknown): Promise<void> {
      await Promise.all([partialsLoaded(), this.#steady.released]);
      await super._preRender(context, options);
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: unknown): void {
      this.#steady.redraw(content, () => super._replaceHTML(result, content, options));
    }
  }
  return SystemApplication as unknown as Base;
}

/** The base of every window of ours that is not a document's sheet. */
export class SystemWindow<Context extends object = object> extends SystemWindowMixin(
  HandlebarsApplicationMixin(ApplicationV2),
)<Context> {}
