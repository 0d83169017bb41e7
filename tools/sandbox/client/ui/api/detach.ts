import { h } from "../dom";
import { listenForKeys } from "../ux/keybindings";
import { tooltip } from "../ux/tooltip";
import type { ApplicationV2 } from "./application";

const pages = new Map<string, Document>();

/** Puts an application into a detached window that is already open. */
export function joinDetachedWindow(app: ApplicationV2, windowId: string): void {
  const page = pages.get(windowId);
  if (!page?.defaultView) throw new Error(`No detached window has the id "${windowId}".`);
  page.body.append(app.element);
  app.window.windowId = windowId;
  page.defaultView.addEventListener("pagehide", () => {
    if (app.rendered && app.element.ownerDocument === page) void app.close();
  });
}

/** A detached window goes when its last application has left it. */
export function closeIfEmpty(page: Document): void {
  if (page !== document && !page.querySelector("body > .application")) page.defaultView?.close();
}

/** Moves an application into a second browser window that has the page's styles and none of its globals. */
export function detach(app: ApplicationV2): void {
  const { offsetWidth, offsetHeight } = app.element;
  const popup = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`);
  if (!popup) throw new Error("The browser blocked the detached window.");
  const page = popup.document;
  page.write("<!doctype html>");
  page.close();
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => style.cloneNode(true));
  page.head.append(h("base", { href: document.baseURI }), ...styles);
  page.title = app.title;
  page.body.className = `${document.body.className} detached`;
  pages.set(app.id, page);
  joinDetachedWindow(app, app.id);
  tooltip.listen(page);
  listenForKeys(popup);
  app._onDetach(document, page);
}

export function attach(app: ApplicationV2): void {
  const page = app.element.ownerDocument;
  document.body.append(app.element);
  delete app.window.windowId;
  closeIfEmpty(page);
  app._onAttach(page, document);
}
