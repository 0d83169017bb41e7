import type { Data } from "../host";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, ((selector?: string | null) => boolean) | undefined>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data) };
  } catch {
    return {};
  }
}

export class DragDrop {
  readonly #config: Config;

  constructor(config: Config = {}) {
    this.#config = config;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  can(action: string, selector?: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  /** Handlers are assigned, not added, so binding again replaces them. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#config;
    const canDrag = this.can("dragstart", dragSelector);
    for (const element of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event): unknown => this.callback(event, "dragend");
      element.ondragstart = (event): void => {
        if (canDrag) this.callback(event, "dragstart");
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", dropSelector);
    const zones =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const action of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handler = (event: DragEvent): void => {
          event.preventDefault();
          this.callback(event, action);
        };
        zone[`on${action}`] = canDrop ? handler : null;
      }
    }
    return this;
  }
}
