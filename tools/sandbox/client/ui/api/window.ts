import { closest } from "../dom";
import { type Data, host, isV14, translate } from "../host";
import { ui } from "../registry";
import { ContextMenu, type MenuEntry } from "../ux/context-menu";
import { FormDataExtended } from "../ux/form-data";
import type { Frame } from "./frame";
import { Lifecycle } from "./lifecycle";
import { type FormConfig, type HeaderControl, mergeOptions, type Options } from "./options";
import { describeTabs, showTab, type TabsConfig } from "./tabs";

let lastId = 0;

/** What an application does apart from rendering: its options, hooks, tabs, header controls and form. */
export abstract class ApplicationWindow extends Lifecycle {
  declare static BASE_APPLICATION: unknown;
  declare static DEFAULT_OPTIONS: Data;
  static TABS: Record<string, TabsConfig | undefined> = {};

  readonly options: Options;
  tabGroups: Record<string, string | null>;

  abstract get element(): HTMLElement;
  abstract get window(): Frame;
  abstract close(options?: Data): Promise<unknown>;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    const groups = Object.entries(this.#class.TABS);
    this.tabGroups = Object.fromEntries(groups.map(([group, config]) => [group, config?.initial ?? null]));
  }

  static *inheritanceChain(): Generator<typeof ApplicationWindow> {
    yield this;
    if (this === this.BASE_APPLICATION) return;
    for (let cls = Object.getPrototypeOf(this) as typeof ApplicationWindow; cls !== ApplicationWindow;) {
      yield cls;
      if (cls === this.BASE_APPLICATION) return;
      cls = Object.getPrototypeOf(cls) as typeof ApplicationWindow;
    }
  }

  get #class(): typeof ApplicationWindow {
    return this.constructor as typeof ApplicationWindow;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return translate(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get form(): HTMLFormElement | null {
    if (this.options.tag === "form") return (this.element as HTMLFormElement | undefined) ?? null;
    return this.options.window.contentTag === "form" ? ((this.window.content as HTMLFormElement) ?? null) : null;
  }

  _initializeApplicationOptions(options: Data): Options {
    const chain = [...this.#class.inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {}) as Options;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  /** Calls a hook once for each class in the chain: `renderActorSheetV2`, then `renderDocumentSheetV2`, and so on. */
  protected callChainHooks(prefix: string, ...args: unknown[]): void {
    for (const cls of this.#class.inheritanceChain()) host.Hooks.callAll(`${prefix}${cls.name}`, this, ...args);
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false }: { force?: boolean } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.window.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
  }

  _onClickTab(event: MouseEvent): void {
    const link = closest(event, "[data-tab]");
    if (!link || link.classList.contains("active") || event.button !== 0) return;
    this.changeTab(link.dataset.tab ?? "", link.dataset.group ?? "");
  }

  _getHeaderControls(): HeaderControl[] {
    return this.options.window.controls.filter(({ action }) => isV14() || !["attach", "detach"].includes(action));
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.callChainHooks("getHeaderControls", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  _createContextMenu(handler: () => MenuEntry[], selector: string, options: Data = {}): ContextMenu | null {
    const { container = this.element, hookName, ...rest } = options;
    const entries = handler.call(this);
    if (typeof hookName === "string") host.Hooks.callAll(hookName, this, entries);
    if (!entries.length) return null;
    return new ContextMenu(container as HTMLElement, selector, entries, { jQuery: false, ...rest });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form with a handler to submit.`);
    const event = new SubmitEvent("submit", { cancelable: true });
    return await handler.call(this, event, form, new FormDataExtended(form), options);
  }

  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications?.error(error as Error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected listenToForm(form: HTMLElement, config: FormConfig): void {
    form.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
    form.addEventListener("change", (event) => this._onChangeForm(config, event));
  }

  protected dispatchAction(event: MouseEvent, target: HTMLElement): void {
    const action = this.options.actions[target.dataset.action ?? ""];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }
}
