import { h } from "../dom";
import { listenForKeys } from "../ux/keybindings";
import { tooltip } from "../ux/tooltip";
import type { ApplicationV2 } from "./application";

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
  page.body.append(app.element);
  tooltip.listen(page);
  listenForKeys(popup);
  popup.addEventListener("pagehide", () => {
    if (app.rendered && app.element.ownerDocument === page) void app.close();
  });
  app._onDetach(document, page);
}

export function attach(app: ApplicationV2): void {
  const page = app.element.ownerDocument;
  document.body.append(app.element);
  page.defaultView?.close();
  app._onAttach(page, document);
}
