import { h, parse } from "../dom";
import { host } from "../host";
import { iconButton } from "../icons";

/**
 * `<prose-mirror>`: a form field that shows its enriched children until it is opened for editing. Its content is
 * positioned absolutely, so the element has only the height that a stylesheet gives it.
 */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;

  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor ? host.foundry.utils.cleanHTML(this.#editor.innerHTML) : (this.#value ?? "");
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled") && !this.disabled);
  }

  #show(editing: boolean): void {
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    const content = h("div", { class: "editor-content" }, parse(editing ? this.value : this.#enriched));
    this.#editor = editing ? content : undefined;
    if (editing) {
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: "Editor" });
      const save = h("button", { type: "button", onclick: () => this.#save() }, "Save");
      this.replaceChildren(h("menu", { class: "editor-menu" }, save), h("div", { class: "editor-container" }, content));
    } else {
      const onclick = (): void => {
        this.#show(true);
        this.#editor?.focus();
      };
      this.replaceChildren(content, iconButton("edit", "Edit", { class: "sandbox-icon toggle", onclick }));
    }
  }

  #save(): void {
    const changed = this.value !== this.#value;
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#show(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}
