import { mapValues } from "es-toolkit";
import { NO_EXCHANGE } from "../../rules/exchange/state";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { ClickDispatcher } from "../api/clicks";
import { keyOf } from "../api/focus";
import { PartMorpher } from "../api/morph";
import { SystemWindow } from "../api/window";
import { CHANGES, TYPING } from "./changes";
import { CLICKS } from "./clicks";
import { prepareWindowContext, type WindowView } from "./window-context";
import { dropStaleFormState, readFormState, type FormState } from "./form-state";
import { drawOptionSketch } from "../../canvas/option-sketch";
import { highlightTokensOnHover } from "../../canvas/token-hover";
import { getLayout, getWindowPlace, type WindowLayout } from "./layout";
import { findOptionSketch } from "./map-preview";
import type { ExchangeSession, ExchangeSource } from "./source";
import { createUserContext, type UserContext } from "./user-context";
import { getExchangeTitle } from "./labels";

const part = (name: string, ...scrollable: string[]): { template: string; scrollable: string[] } => ({
  template: getTemplatePath(`exchange/${name}`),
  scrollable,
});

/** The view model that each part is drawn from. */
const PART_VIEWS: Record<string, keyof WindowView> = {
  head: "header",
  near: "near",
  middle: "middle",
  far: "far",
  gmPanel: "gmPanel",
  foot: "footer",
};

function countFighters(session: ExchangeSession | null | undefined): number {
  return session?.context.exchange.fighters.length ?? 0;
}

/** The exchange as one user sees and plays it. It holds no rule, and knows the exchange only through its source. */
export class ExchangeWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["ktb-exchange"],
    window: { title: "KTB.check.melee", resizable: true },
  };

  static override PARTS = {
    head: part("head"),
    near: part("near", ".ktb-roster"),
    middle: part("middle", ".ktb-middle-scroll", ".ktb-composer"),
    far: part("far", ".ktb-roster"),
    gmPanel: part("gm-panel", ""),
    foot: part("foot"),
  };

  protected override followsOpener = false;
  readonly #source: ExchangeSource;
  /** By the key of each exchange that has been in view. */
  readonly #formStates = new Map<string, FormState>();
  /** The user context that is being drawn, and the one on screen, which is what a click means. */
  #drawing: UserContext | null = null;
  #shown: UserContext | null = null;
  readonly #morpher = new PartMorpher();
  /** The view model that each part was last drawn from, as JSON. */
  #drawnViews: Record<string, string> = {};
  /** The same for each row of the Flurry. */
  #drawnRows = new Set<string>();
  /** The `data-arrival` ids that have been animated, so that a redraw does not animate them again. */
  readonly #arrived = new Set<string>();
  readonly #clicks = new ClickDispatcher();
  /** A screen reader announces changes only in an element that stays in the page, and parts are replaced. */
  readonly #liveRegion = Object.assign(document.createElement("p"), { className: "ktb-unseen", ariaLive: "polite" });
  #layout: WindowLayout;
  #height: number;
  /** The element that the pointer or the focus last came to, whose Option is drawn on the map. */
  #previewed: Element | null = null;
  #isRefreshPending = false;
  /** The form state as it was last drawn, if that was since the last click. */
  #drawnFormState = "";
  #stopWatching: (() => void) | null = null;

  constructor(source: ExchangeSource) {
    const layout = getLayout();
    const position = getWindowPlace(layout, countFighters(source.read()));
    super({ position, classes: layout === "full" ? [] : ["is-compact"] });
    this.#layout = layout;
    this.#height = position.height;
    this.#source = source;
  }

  override get title(): string {
    return getExchangeTitle(this.#source.read()?.context.exchange ?? NO_EXCHANGE);
  }

  /** Draws again soon. Changes that come meanwhile share that one drawing. */
  refresh(): void {
    if (this.#isRefreshPending || !this.#stopWatching) return;
    this.#isRefreshPending = true;
    void this.render();
  }

  /** The title follows the tab that is in view. */
  override _configureRenderOptions(options: { window?: object }): void {
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
  }

  #getFormState(session: ExchangeSession): FormState {
    const { exchange } = session.context;
    const formState = this.#formStates.get(exchange.key) ?? readFormState(session.loadFormState?.());
    this.#formStates.set(exchange.key, formState);
    dropStaleFormState(formState, exchange);
    return formState;
  }

  override async _prepareContext(): Promise<WindowView> {
    this.#isRefreshPending = false;
    const session = this.#source.read() ?? this.#shown?.session;
    if (!session) throw new Error(t("KTB.rejection.cardGone"));
    const formState = this.#getFormState(session);
    this.#drawnFormState = JSON.stringify(formState);
    this.#drawing = createUserContext(session, formState);
    return prepareWindowContext(this.#drawing, getLayout());
  }

  /** Renders only the parts whose view models have changed. */
  override _renderHTML(context: WindowView, options: object): Promise<Record<string, HTMLElement>> {
    // Text that was typed in one exchange must not stay in the fields of another.
    if (this.#shown?.exchange.key !== this.#drawing?.exchange.key) this.#forgetDrawing();
    const drawn = this.#drawnViews;
    this.#drawnViews = mapValues(PART_VIEWS, (view) => JSON.stringify(context[view]));
    const parts = Object.keys(PART_VIEWS).filter((id) => drawn[id] !== this.#drawnViews[id]);
    this.#markUnchangedRows(context);
    return super._renderHTML(context, { ...options, parts }) as Promise<Record<string, HTMLElement>>;
  }

  /** A Counter changes two or three of a brawl's sixty rows. */
  #markUnchangedRows({ middle }: WindowView): void {
    const drawn = this.#drawnRows;
    this.#drawnRows = new Set();
    for (const row of middle.flurry?.rows ?? []) {
      const json = JSON.stringify(row);
      this.#drawnRows.add(json);
      row.isUnchanged = drawn.has(json);
    }
  }

  /** Makes the next redraw replace every part whole. */
  #forgetDrawing(): void {
    this.#morpher.reset();
    this.#drawnViews = {};
    this.#drawnRows.clear();
  }

  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const hasFocus = (): boolean => content.contains(content.ownerDocument.activeElement);
    const focusedKey = (): string => keyOf(content.ownerDocument.activeElement ?? content);
    const focused = hasFocus() && focusedKey();
    const wasOnLethal = !!content.querySelector("[data-grave]:focus");
    const whole = Object.entries(result).filter(([id, part]) => !this.#morpher.morph(this.parts[id], part));
    super._replaceHTML(Object.fromEntries(whole), content, options);
    this.#shown = this.#drawing;
    const covered = !!content.querySelector(".ktb-hand:not([hidden])");
    for (const side of content.querySelectorAll<HTMLElement>(".ktb-side, .ktb-middle")) side.inert = covered;
    this.#announce(content);
    // A button that turns into a lethal one must lose the focus, or a second Enter would press it.
    const becameLethal = !wasOnLethal && content.querySelector("[data-grave]:focus");
    if (focused && (becameLethal || focusedKey() !== focused || content.querySelector(".ktb-exchange-status:focus")))
      this.#focus();
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    this.#stopWatching = this.#source.watch(() => this.refresh());
    element.addEventListener("input", (event) => this.#onField(event, "typed"));
    element.addEventListener("change", (event) => this.#onField(event, "change"));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("pointerover", ({ target }) => this.#preview(target as Element));
    element.addEventListener(
      "focusin",
      ({ target }) => (target as Element).matches(":focus-visible") && this.#preview(target as Element),
    );
    element.addEventListener("pointerleave", () => this.#preview(null));
    element.addEventListener("focusout", ({ target }) => target === this.#previewed && this.#preview(null));
    highlightTokensOnHover(element);
    if (!element.ownerDocument.activeElement?.matches("input, textarea, select, [contenteditable=true]")) this.#focus();
    // The exchange may have moved on while its templates were loading.
    this.refresh();
  }

  override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#place();
    this.#preview(this.#previewed?.isConnected ? this.#previewed : null);
  }

  /** Moves the window when the user changes its layout, and makes room, once, when a duel becomes a brawl. */
  #place(): void {
    if (this.minimized) return;
    const layout = getLayout();
    const place = getWindowPlace(layout, countFighters(this.#shown?.session));
    const hasChanged = layout !== this.#layout;
    if (!hasChanged && place.height <= this.#height) return;
    this.#layout = layout;
    this.#height = place.height;
    this.element.classList.toggle("is-compact", layout !== "full");
    this.setPosition(hasChanged ? place : { height: place.height, top: place.top });
  }

  #preview(element: Element | null): void {
    this.#previewed = element;
    drawOptionSketch(element && this.#shown && findOptionSketch(this.#shown, element));
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#stopWatching = null;
    this.#forgetDrawing();
    this.#preview(null);
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    if (event.button !== 0) return;
    const view = this.#shown;
    if (!view) return;
    if (action === "leave" && !view.session.closeTab) return void this.close();
    const handler = (): Promise<void> =>
      this.#run(view, target, () => CLICKS[action]?.({ view, data: target.dataset, root: this.element }));
    void this.#clicks.dispatch(event, () => handler, `${view.exchange.key} ${target.dataset.seat ?? view.me?.seat}`);
  }

  /** Animates what is new, and tells a screen reader the state of the exchange. */
  #announce(content: HTMLElement): void {
    const getId = ({ dataset }: HTMLElement): string => `${this.#shown?.exchange.key} ${dataset.arrival}`;
    const arrivals = [...content.querySelectorAll<HTMLElement>("[data-arrival]")];
    for (const [order, each] of arrivals.filter((arrival) => !this.#arrived.has(getId(arrival))).entries()) {
      this.#arrived.add(getId(each));
      each.classList.toggle("is-new", this.#stopWatching !== null);
      each.style.setProperty("--order", String(order));
      // Only the user's own choice is brought into view: nothing else may move under their pointer.
      if (each.matches("[data-arrival^=chosen]")) each.scrollIntoView({ block: "nearest" });
    }
    const said = [...content.querySelectorAll("[aria-current=step], h2, .ktb-exchange-status > :first-child")];
    const text = said.map(({ textContent }) => textContent.trim()).join(". ");
    if (this.#liveRegion.parentElement !== content) content.append(this.#liveRegion);
    if (this.#liveRegion.textContent !== text) this.#liveRegion.textContent = text;
  }

  async #run({ session, formState }: UserContext, target: HTMLElement, handler: () => unknown): Promise<void> {
    this.#drawnFormState = "";
    try {
      await handler();
    } finally {
      session.saveFormState?.(formState);
      // An accepted command redraws the window through the source, so a second redraw would be wasted.
      if (
        !target.matches("[data-action=send], [data-action=pass]") ||
        this.#drawnFormState !== JSON.stringify(formState)
      )
        this.refresh();
    }
  }

  #onField(event: Event, kind: "typed" | "change"): void {
    // The page now differs from the markup that it was drawn from.
    this.#forgetDrawing();
    const field = event.target as HTMLInputElement;
    const data = field.closest<HTMLElement>(`[data-${kind}]`)?.dataset;
    if (!data || !this.#shown) return;
    const change = { view: this.#shown, data, root: this.element, name: field.name, value: field.value };
    if (kind === "change") return void this.#run(change.view, field, () => CHANGES[data.change ?? ""]?.(change));
    TYPING[data.typed ?? ""]?.(change);
    // The form state already holds the text.
    if (field.matches("input")) field.defaultValue = field.value;
    change.view.session.saveFormState?.(change.view.formState);
  }

  /** Enter in a field presses the button that goes with it. */
  #onKey(event: KeyboardEvent): void {
    const field = event.target as HTMLElement;
    if (event.key !== "Enter" || event.repeat || event.isComposing || !field.matches("input[data-enter]")) return;
    event.preventDefault();
    this.element.querySelector<HTMLElement>(`[data-action=${field.dataset.enter}]`)?.click();
  }

  /** Keeps the keyboard in the window when the control that it was on has gone. */
  #focus(): void {
    const first = [".ktb-figure-tag[data-action]", "[data-key=main]", ".ktb-exchange-status"];
    const controls = first.map((selector) => this.element.querySelector<HTMLElement>(selector));
    controls.find((control) => control && !control.closest("[inert]"))?.focus({ preventScroll: true });
  }
}
