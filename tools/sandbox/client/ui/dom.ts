import Handlebars from "handlebars";

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  setChildren(element, children);
  return element;
}

/** Builds an element. A function under `onclick` or the like becomes a listener, and strings stay text. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function parse(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function escape(text: string): string {
  return Handlebars.escapeExpression(text);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  const target = event.target as Partial<Element> | null;
  return target?.closest?.<HTMLElement>(selector) ?? null;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), Math.max(min, max));
}

/** Follows a pointer from `start` until it lifts, reporting how far it has travelled. */
export function track(
  start: PointerEvent,
  move: (dx: number, dy: number) => void,
  end?: (event: PointerEvent) => void,
): void {
  const stop = new AbortController();
  const view = start.view ?? window;
  const { signal } = stop;
  view.addEventListener("pointermove", (e) => move(e.clientX - start.clientX, e.clientY - start.clientY), { signal });
  view.addEventListener(
    "pointerup",
    (event) => {
      stop.abort();
      end?.(event);
    },
    { signal },
  );
}

/** Runs `task` once for any number of calls made in the same turn of the event loop. */
export function batched(task: () => unknown): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      task();
    });
  };
}

export function setChildren(parent: Element, children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}
