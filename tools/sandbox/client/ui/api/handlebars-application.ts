import { parse } from "../dom";
import { loadTemplates, renderTemplate } from "../handlebars/templates";
import type { Data } from "../host";
import type { ApplicationV2 } from "./application";
import { clone, type FormConfig, type RenderOptions } from "./options";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, top: number, left: number][];
}

interface PartRenderer {
  _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data>;
}

function within(root: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? root : root.querySelector(selector);
}

function partElement(id: string, part: Part, html: string): HTMLElement {
  const fragment = parse(html);
  if (part.root) {
    const holder = document.createElement("div");
    holder.append(fragment);
    return holder;
  }
  if (fragment.children.length !== 1) {
    throw new Error(`Template part "${id}" must render a single HTML element, not ${fragment.children.length}.`);
  }
  const element = fragment.firstElementChild as HTMLElement;
  element.dataset.applicationPart = id;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin<T extends typeof ApplicationV2>(
  base: T,
): Omit<T, "prototype"> & { PARTS: Record<string, Part>; new (options?: Data): InstanceType<T> & PartRenderer } {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part | undefined> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(options: RenderOptions): Record<string, Part>;
    _configureRenderParts(): Record<string, Part> {
      return clone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #describe(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no template part "${id}".`);
      return part;
    }

    /** Templates load here, so an override that skips `super` loses its partials. */
    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#describe(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    /** Every part is handed the same context object, so what one part adds the next one sees. */
    _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data>;
    _preparePartContext(id: string, context: Data): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#describe(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const element = (rendered[id] = partElement(id, part, html));
        if (part.id) element.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#describe(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Remembers focus by id or name only. The caret and any typed text are lost. */
    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${CSS.escape(focused.name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#describe(id).scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(id: string, element: HTMLElement, options: RenderOptions): void;
    _attachPartListeners(id: string, element: HTMLElement): void {
      for (const [selector, config] of Object.entries(this.#describe(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector<HTMLElement>(selector);
        if (form) this.listenToForm(form, config);
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as never;
}
