import { closest } from "../dom";
import { type Data, isV14 } from "../host";
import { instances, ui } from "../registry";
import { attach, closeIfEmpty, detach, joinDetachedWindow } from "./detach";
import { buildFrame, fit, type Frame, toggleControls } from "./frame";
import type { Position, RenderOptions } from "./options";
import { ApplicationWindow } from "./window";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

let topZ = 100;

export class ApplicationV2 extends ApplicationWindow {
  static override BASE_APPLICATION: unknown = ApplicationV2;
  static readonly RENDER_STATES = STATES;
  static override DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [
        {
          action: "detach",
          label: "Detach",
          visible(this: ApplicationV2): boolean {
            return this._canDetach();
          },
        },
        {
          action: "attach",
          label: "Attach",
          visible(this: ApplicationV2): boolean {
            return this._canAttach();
          },
        },
      ],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  position: Position = { scale: 1, ...this.options.position };
  #element: HTMLElement | undefined;
  #frame: Frame = {};
  #state: number = STATES.NONE;
  #minimized = false;
  #parent: ApplicationV2 | undefined;
  readonly #children: ApplicationV2[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** Undefined before the first render and after closing, whatever the type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): Frame {
    return this.#frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.#minimized;
  }

  /** Renders and closes take turns, so awaiting one from inside another never ends. */
  #enqueue(task: () => Promise<void>): Promise<this> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result.then(() => this);
  }

  render(options: RenderOptions | boolean = {}, rest: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...rest, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      ui.notifications?.warn((error as Error).message);
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    // A closed application is asked for its context even when it is then left closed.
    if (first && !options.force) return;
    if (first) await this._preFirstRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this._preRender(context, options);
      if (first) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.element, options);
    } catch (cause) {
      this.#element?.remove();
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    if (first) {
      instances.set(this.id, this);
      const windowId = isV14() ? options.window?.windowId : undefined;
      if (windowId) joinDetachedWindow(this, windowId);
      else this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.callChainHooks("render", this.element, context, options);
    if (options.force && this.hasFrame) {
      await this.maximize();
      this.bringToFront();
    }
    await this._postRender(context, options);
  }

  _configureRenderOptions(options: RenderOptions): void {
    const { tab } = options;
    if (typeof tab === "string") this.tabGroups[Object.keys(this.tabGroups)[0] ?? ""] = tab;
    else Object.assign(this.tabGroups, tab);
    if (!options.isFirstRender) return;
    if (this.hasFrame) options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  _prepareContext(options: RenderOptions): Promise<Data>;
  _prepareContext(): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }

  _renderFrame(options: RenderOptions): Promise<HTMLElement>;
  _renderFrame(): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.className = this.options.classes.join(" ");
    if (this.options.tag === "form") element.setAttribute("autocomplete", "off");
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return Promise.resolve(element);
  }

  _updateFrame({ window: changes = {} }: RenderOptions): void {
    const { title, icon, controls } = this.#frame;
    if (title && changes.title !== undefined) title.textContent = changes.title;
    if (icon && changes.icon !== undefined) icon.className = `window-icon ${changes.icon || "hidden"}`;
    controls?.classList.toggle("hidden", [...this._headerControlButtons()].length === 0);
  }

  /** An element that already has this id is replaced, so two applications that share one displace each other. */
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    if (form) this.listenToForm(form, this.options.form);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const action = target?.dataset.action;
    toggleControls(this, action === "toggleControls" ? undefined : false);
    if (!target || action === "toggleControls") return;
    if (action === "close") void (event.button === 0 && this.close());
    else if (action === "tab") this._onClickTab(event);
    else if (action === "detach" && isV14()) void this.detachWindow();
    else if (action === "attach" && isV14()) void this.attachWindow();
    else this.dispatchAction(event, target);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      const element = this.#element;
      if (!element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      for (const child of this.#children.splice(0)) void child.close();
      closeIfEmpty(element.ownerDocument);
      this.#element = undefined;
      this.#frame = {};
      this.#minimized = false;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      if (ui.activeWindow === this) ui.activeWindow = undefined;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.callChainHooks("close");
    });
  }

  _tearDown(options: Data): void;
  _tearDown(): void {
    this._removeElement(this.element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  setPosition(changes: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new Error(`${this.constructor.name} cannot be positioned before it is rendered.`);
    const wanted = { ...this.position, ...changes };
    this._prePosition(wanted);
    const { left = 0, top = 0, scale } = Object.assign(this.position, this._updatePosition(wanted));
    Object.assign(this.element.style, { left: `${left}px`, top: `${top}px`, scale: scale === 1 ? "" : String(scale) });
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fit(this.element, position);
  }

  bringToFront(): void {
    if (!this.#element) throw new Error(`${this.constructor.name} cannot come to the front before it is rendered.`);
    if (this.position.zIndex !== topZ) this.position.zIndex = ++topZ;
    this.element.style.zIndex = String(this.position.zIndex);
    ui.activeWindow = this;
  }

  minimize(): Promise<void> {
    return this.#setMinimized(this.rendered && this.options.window.minimizable);
  }

  maximize(): Promise<void> {
    return this.#setMinimized(false);
  }

  #setMinimized(minimized: boolean): Promise<void> {
    this.#minimized = minimized;
    this.#element?.classList.toggle("minimized", minimized);
    return Promise.resolve();
  }

  _canDetach(): boolean {
    return this.hasFrame && this.#element?.ownerDocument === document;
  }

  _canAttach(): boolean {
    return this.#element !== undefined && this.#element.ownerDocument !== document;
  }

  get parent(): ApplicationV2 | undefined {
    return this.#parent;
  }

  /** The child opens in this application's browser window, and closes with it. */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    if (!isV14()) throw new Error("V13 has no child applications.");
    child.#parent = this;
    this.#children.push(child);
    const { windowId } = this.window;
    return child.render({ ...options, force: true, window: { ...options.window, windowId } });
  }

  detachWindow(): Promise<this> {
    if (!isV14()) throw new Error("V13 cannot detach a window.");
    if (this._canDetach()) detach(this);
    return this.render();
  }

  attachWindow(): Promise<this> {
    if (!isV14()) throw new Error("V13 cannot attach a window.");
    if (this._canAttach()) attach(this);
    return this.render();
  }
}
