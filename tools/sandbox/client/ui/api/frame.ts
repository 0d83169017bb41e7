import { clamp, closest, h, track } from "../dom";
import { translate } from "../host";
import type { ApplicationV2 } from "./application";
import type { HeaderControl, Position } from "./options";

export interface Frame {
  /** Names the detached window that the application is in. */
  windowId?: string;
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

function headerButton(action: string, label: string): HTMLElement {
  return h("button", { type: "button", class: "header-control icon", "data-action": action, "aria-label": label });
}

/** Fills `element` with a title bar, a content area and a resize handle, and makes them respond to the pointer. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const options = app.options.window;
  const icon = h("i", { class: "window-icon hidden" });
  const title = h("h1", { class: "window-title" });
  const controls = headerButton("toggleControls", "Toggle Controls");
  const close = headerButton("close", "Close Window");
  const header = h("header", { class: "window-header" }, icon, title, controls, close);
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const resize = options.resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(header, h("menu", { class: "controls-dropdown", hidden: true }), content, resize ?? "");

  header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button")) return;
    const { left = 0, top = 0 } = app.position;
    track(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (!closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = element;
    track(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
  return { header, title, icon, close, controls, content, resize };
}

export function toggleControls(app: ApplicationV2, open?: boolean): void {
  const menu = app.element.querySelector<HTMLElement>(":scope > .controls-dropdown");
  if (!menu) return;
  menu.hidden = !(open ?? menu.hidden);
  const entry = ({ action, label, onClick }: HeaderControl): HTMLElement =>
    h(
      "li",
      { class: "header-control" },
      h("button", { type: "button", "data-action": action, onclick: onClick }, translate(label)),
    );
  if (!menu.hidden) menu.replaceChildren(...[...app._headerControlButtons()].map(entry));
}

/** Sizes `element`, then centres it or keeps it inside the viewport. */
export function fit(element: HTMLElement, position: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const scale = position.scale ?? 1;
  const width = typeof position.width === "number" ? clamp(position.width, 200, clientWidth) : "auto";
  const height = typeof position.height === "number" ? clamp(position.height, 36, clientHeight) : "auto";
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const spareX = clientWidth - element.offsetWidth * scale;
  const spareY = clientHeight - element.offsetHeight * scale;
  const left = clamp(position.left ?? spareX / 2, 0, spareX);
  const top = clamp(position.top ?? spareY / 2, 0, spareY);
  return { width, height, scale, left: Math.round(left), top: Math.round(top) };
}
