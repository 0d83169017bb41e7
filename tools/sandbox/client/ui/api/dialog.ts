import { h, parse } from "../dom";
import { type Data, host, isV14, translate } from "../host";
import { FormDataExtended } from "../ux/form-data";
import { ApplicationV2 } from "./application";
import type { Options, RenderOptions } from "./options";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface Config extends Data {
  buttons?: Button[];
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
  position?: Data;
  rejectClose?: boolean;
  renderOptions?: RenderOptions;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

function contentHTML(content: unknown): string {
  if (typeof content === "string" || !content) return host.foundry.utils.cleanHTML((content as string) || "");
  const element = content as HTMLElement;
  if (element.tagName !== "DIV" || element.attributes.length) {
    throw new Error("A dialog's content must be a string or a <div> without attributes.");
  }
  // Only the markup is taken, so listeners on the element are lost.
  return element.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const buttons = (merged.buttons ?? []) as Button[];
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    merged.buttons = Object.fromEntries(buttons.map((button) => [button.action, button]));
    merged.content = contentHTML(merged.content);
    for (const { action } of buttons) {
      merged.actions[action] = (event, target): void => void this._onSubmit(target as HTMLButtonElement, event);
    }
    return merged;
  }

  get #buttons(): Record<string, Button> {
    return this.options.buttons as Record<string, Button>;
  }

  override _renderHTML(): HTMLFormElement {
    const buttons = Object.values(this.#buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button: Button): HTMLElement =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          disabled: button.disabled,
          autofocus: button === preferred,
          "data-action": button.action,
        },
        button.icon && h("i", { class: button.icon }),
        h("span", {}, translate(button.label)),
      );
    const content = this.options.content as string;
    return h(
      "form",
      {
        class: "dialog-form standard-form",
        autocomplete: "off",
        onsubmit: (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event),
      },
      content && h("div", { class: "dialog-content standard-form" }, parse(content)),
      h("footer", { class: "form-footer" }, ...buttons.map(draw)),
    );
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const element = this.element as HTMLDialogElement;
    if (this.options.modal) element.showModal();
    else element.show();
  }

  /** A click is handled before the browser checks the form, so `required`, `min` and `max` stop nothing. */
  async _onSubmit(target: HTMLButtonElement | null, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#buttons[target?.dataset.action ?? ""];
    const result = (target && (await button?.callback?.(event, target, this))) ?? button?.action;
    await (this.options.submit as Config["submit"])?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose, render, close, submit, renderOptions, ...config }: Config): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown): Promise<void> => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ ...(isV14() && renderOptions), force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const own = [
      { action: "yes", label: "Yes", callback: (): boolean => true, ...yes },
      { action: "no", label: "No", type: "button", default: !yes?.default, callback: (): boolean => false, ...no },
    ];
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [...own, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const own = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...config, position: { width: 400, ...config.position }, buttons: [own, ...buttons] });
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    const callback = (_event: Event, button: HTMLButtonElement): Data =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
