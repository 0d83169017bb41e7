import { DocumentSheetV2 } from "../api/document-sheet";
import { type Child, h, parse, setChildren } from "../dom";
import type { Data, Doc } from "../host";
import { TextEditor } from "../ux/text-editor";

export function formGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.ariaLabel = label;
  return h(
    "div",
    { class: "form-group" },
    h("label", { onclick: () => input.focus() }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function formFooter(...buttons: Child[]): HTMLElement {
  return h("footer", { class: "form-footer" }, ...buttons);
}

export async function richText(html: string | undefined, document: Doc): Promise<DocumentFragment> {
  return parse(await TextEditor.enrichHTML(html, { secrets: document.isOwner, relativeTo: document }));
}

/** A sheet of the sandbox's own, drawn straight to the DOM. */
export abstract class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 520 },
    window: { resizable: true, contentClasses: ["standard-form", "scrollable"] },
    form: { closeOnSubmit: true },
  };

  protected abstract draw(): Child[] | Promise<Child[]>;

  override _renderHTML(): Child[] | Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    setChildren(content, children);
  }
}
