import { clamp, compact, range, throttle, uniq } from "es-toolkit";
import { getTemplatePath } from "../../foundry/system";
import { joinWithAnd, plural, t, warn } from "../../foundry/text";
import { FACETS, filterEntries, type Found, type Query } from "../../rules/find/filter";
import { PartMorpher } from "../api/morph";
import type { ItemPicker } from "../api/sheet-extensions";
import { SystemWindow } from "../api/window";
import { openSheet } from "../sheets/lists";
import { prepareFilters, preparePreview, prepareRow, prepareTypes, type PreviewView, type RowView } from "./context";
import type { Entry } from "./entry";
import { getLibrary } from "./library";

interface FindView {
  text: string;
  /** What is being picked, and for whom. */
  purpose: string;
  types: ReturnType<typeof prepareTypes>;
  filters: ReturnType<typeof prepareFilters>;
  isNarrowed: boolean;
  total: number;
  rowHeight: number;
  rows: RowView[];
  isPicking: boolean;
  emptyHint: string;
  preview: PreviewView | null;
  status: string;
  keys: string;
}

const WINDOW_ID = "ktb-find";
/** In pixels. All rows are alike, so those in view can be worked out and the rest left undrawn. */
const ROW_HEIGHT = 52;
/** Drawn on either side of those in view, so that scrolling shows no gap. */
const SPARE_ROWS = 8;
/** An import or a fight changes many documents in a row. */
const REFRESH_MS = 250;

/**
 * Lets a drop reach what the window covers. It waits for the drag to leave the window, or a click with an unsteady hand
 * would put a token on the map beneath.
 */
function fadeDuringDrag(element: HTMLElement): void {
  const drag = new AbortController();
  const options = { signal: drag.signal, capture: true };
  const fade = ({ target }: Event): void => {
    if (!element.contains(target as Node)) element.classList.add("is-faded");
  };
  const finish = (): void => {
    element.classList.remove("is-faded");
    drag.abort();
  };
  element.ownerDocument.addEventListener("dragover", fade, options);
  // A row that is redrawn in mid-drag sends no `dragend`. The pointer is silent until the drag is over.
  for (const type of ["dragend", "pointermove"]) element.ownerDocument.addEventListener(type, finish, options);
}

/** A copy of a limited item would show all of it. */
function canCopy({ documentName, isLimited }: Entry): boolean {
  return documentName === "Item" && !isLimited;
}

/** One browser over the world and the compendia. With a picker, it offers some items and hands over the one chosen. */
class FindWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["ktb-find"],
    window: { title: "KTB.find.title", resizable: true },
    // Clear of the sidebar on a laptop, so that entries can be dragged there.
    position: { width: 940, height: 640, left: 110 },
    actions: { open: FindWindow.#onOpen, pick: FindWindow.#onPick, clear: FindWindow.#onClear },
  };

  static override PARTS = {
    search: { template: getTemplatePath("find/search") },
    filters: { template: getTemplatePath("find/filters") },
    results: { template: getTemplatePath("find/results") },
    preview: { template: getTemplatePath("find/preview") },
  };

  readonly #library = getLibrary();
  readonly #morpher = new PartMorpher();
  #query: Query = {};
  #picker: ItemPicker | null = null;
  #found: Found<Entry> = filterEntries([], {});
  /** If it is not among what was found, the first entry is selected. */
  #selectedUuid = "";
  /** What was last picked, until the query changes. */
  #news = "";
  #isPicking = false;
  #stopWatching: (() => void) | undefined;

  get #list(): HTMLElement | null {
    return this.#isOpen ? this.element.querySelector(".ktb-find-list") : null;
  }

  get #field(): HTMLInputElement | null {
    return this.#isOpen ? this.element.querySelector("[name=text]") : null;
  }

  get #selectedIndex(): number {
    const index = this.#found.entries.findIndex(({ uuid }) => uuid === this.#selectedUuid);
    return Math.max(0, index);
  }

  /** Starts afresh, whether or not the window is open. */
  async show(query: Query, picker: ItemPicker | null): Promise<void> {
    this.#picker = picker;
    this.#setQuery(query);
    await this.render({ force: true });
    this.#resetControls();
  }

  #setQuery(query: Query): void {
    this.#query = query;
    this.#selectedUuid = this.#news = "";
    this.#list?.scrollTo(0, 0);
  }

  /** A redraw leaves the text field alone, since the user may have typed on since it began. */
  #resetControls(): void {
    const field = this.#field;
    if (!field) return;
    field.value = this.#query.text ?? "";
    field.focus();
  }

  async #redraw(parts = ["filters", "results", "preview"]): Promise<void> {
    if (this.#isOpen) await this.render({ parts });
  }

  /** Unlike `rendered`, it stays true during a redraw, so that a key pressed then is not lost. */
  get #isOpen(): boolean {
    return this.#stopWatching !== undefined;
  }

  #listRowsInView(): number[] {
    const scrollTop = this.#list?.scrollTop ?? 0;
    // Enough for the window at any height, so that resizing it needs no redraw.
    const [count, total] = [Math.ceil(screen.height / ROW_HEIGHT), this.#found.entries.length];
    const first = clamp(Math.floor(scrollTop / ROW_HEIGHT), 0, Math.max(0, total - count));
    const inView = range(Math.max(0, first - SPARE_ROWS), Math.min(total, first + count + SPARE_ROWS));
    // The selected row is always there for a screen reader to name.
    return uniq([...inView, this.#selectedIndex]).sort((a, b) => a - b);
  }

  override async _prepareContext(): Promise<FindView> {
    const { entries: all, unread } = await this.#library.load();
    const [query, picker] = [this.#query, this.#picker];
    const offered = picker ? all.filter((entry) => canCopy(entry) && picker.accepts(entry)) : all;
    const found = (this.#found = filterEntries(offered, query));
    const { entries } = found;
    const selected = entries[this.#selectedIndex];
    const isNarrowed = Object.values(query).some(Boolean);
    const missing = unread.length > 0 && t("KTB.find.unread", { names: joinWithAnd(unread) });
    return {
      text: query.text ?? "",
      purpose: picker?.purpose ?? "",
      types: prepareTypes(offered, found, query),
      filters: prepareFilters(found, query),
      isNarrowed,
      total: entries.length,
      rowHeight: ROW_HEIGHT,
      rows: this.#listRowsInView().flatMap((index) => {
        const entry = entries[index];
        return entry ? prepareRow(entry, index, entry === selected) : [];
      }),
      isPicking: picker !== null,
      emptyHint: t(isNarrowed ? "KTB.find.empty.narrowed" : "KTB.find.empty.bare"),
      preview: selected ? preparePreview(selected, picker?.label) : null,
      status: compact([this.#news || plural("KTB.find.found", entries.length), missing]).join(" · "),
      keys: t(picker ? "KTB.find.keys.pick" : "KTB.find.keys.browse"),
    };
  }

  /** Morphing keeps the list's scroll, an open menu, and the row that is being clicked or dragged. */
  override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const whole = Object.entries(result).filter(([id, part]) => !this.#morpher.morph(this.parts[id], part));
    super._replaceHTML(Object.fromEntries(whole), content, options);
    const selected = content.querySelector("[role=option][aria-selected=true]");
    for (const control of content.querySelectorAll("[name=text], .ktb-find-list")) {
      if (selected) control.setAttribute("aria-activedescendant", selected.id);
      else control.removeAttribute("aria-activedescendant");
    }
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const refresh = throttle(() => void this.#redraw(), REFRESH_MS);
    this.#stopWatching = this.#library.watch(refresh);
    element.addEventListener("input", (event) => void this.#onInput(event.target as HTMLInputElement));
    element.addEventListener("keydown", (event) => void this.#onKey(event));
    element.addEventListener("click", (event) => this.#onRowClick(event), { capture: true });
    element.addEventListener("dblclick", (event) => void this.#onRowDoubleClick(event));
    element.addEventListener("dragstart", (event) => this.#onDragStart(event));
    element.addEventListener("scroll", (event) => this.#onScroll(event), { capture: true });
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #onScroll({ target }: Event): void {
    if ((target as Element).matches(".ktb-find-list")) void this.#redraw(["results"]);
  }

  async #onInput({ name, value }: HTMLInputElement): Promise<void> {
    if (!["text", ...FACETS].includes(name)) return;
    this.#setQuery({ ...this.#query, [name]: value });
    await this.#redraw();
  }

  #findRowEntry({ target }: Event): Entry | undefined {
    const uuid = (target as Element).closest<HTMLElement>("[role=option]")?.dataset.uuid;
    return this.#found.entries.find((entry) => entry.uuid === uuid);
  }

  #onRowClick(event: MouseEvent): void {
    const entry = this.#findRowEntry(event);
    if (!entry) return;
    this.#selectedUuid = entry.uuid;
    void this.#redraw(["results", "preview"]);
  }

  async #onRowDoubleClick(event: MouseEvent): Promise<void> {
    // The first click on a row's own button has picked it already.
    if (this.#findRowEntry(event) && !(event.target as Element).closest("[data-action]")) await this.#activate(event);
  }

  #onDragStart(event: DragEvent): void {
    const entry = this.#findRowEntry(event);
    if (!entry) return;
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: entry.documentName, uuid: entry.uuid }));
    fadeDuringDrag(this.element);
  }

  /** The list is steered from the text field too, so that one can type, move and press Enter without Tab. */
  async #onKey(event: KeyboardEvent): Promise<void> {
    // By now Escape has closed the window.
    if (event.key === "Escape") return;
    const [target, list] = [event.target as Element, this.#list];
    if (event.isComposing || (target !== this.#field && target !== list)) return;
    // A letter typed in the list goes on with the search.
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) return this.#field?.focus();
    const page = Math.floor((list?.clientHeight ?? 0) / ROW_HEIGHT);
    const ends = target === list ? { Home: -Infinity, End: Infinity } : {};
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      ...ends,
    };
    const step = steps[event.key];
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    // Foundry would pan the map.
    event.stopPropagation();
    if (step !== undefined) await this.#moveSelection(step);
    else if (!event.repeat) await this.#activate(event);
  }

  async #moveSelection(step: number): Promise<void> {
    const [{ entries }, list] = [this.#found, this.#list];
    const index = clamp(this.#selectedIndex + step, 0, entries.length - 1);
    this.#selectedUuid = entries[index]?.uuid ?? "";
    if (list) list.scrollTop = clamp(list.scrollTop, (index + 1) * ROW_HEIGHT - list.clientHeight, index * ROW_HEIGHT);
    await this.#redraw(["results", "preview"]);
  }

  #activate(event: MouseEvent | KeyboardEvent): Promise<void> {
    return this.#picker ? this.#pick(event) : this.#open();
  }

  /** Null, after a warning, if it has been deleted since it was listed. */
  async #loadSelected(): Promise<{ name: string; sheet: unknown } | null> {
    // Enter may come before the last letters typed have been drawn.
    await this.#redraw();
    const entry = this.#found.entries[this.#selectedIndex];
    if (!entry) return null;
    const document = await foundry.utils.fromUuid(entry.uuid);
    if (!document) warn(t("KTB.find.gone", { name: entry.name }));
    return document as { name: string; sheet: unknown } | null;
  }

  async #open(): Promise<void> {
    const document = await this.#loadSelected();
    if (!document) return;
    // A sheet does not take the keyboard from a text field.
    if (this.#field?.matches(":focus")) this.#list?.focus();
    openSheet(document);
  }

  /** With Shift held the window stays open for more. */
  async #pick({ shiftKey }: MouseEvent | KeyboardEvent): Promise<void> {
    const picker = this.#picker;
    if (!picker || this.#isPicking) return;
    this.#isPicking = true;
    try {
      const item = await this.#loadSelected();
      if (!(item instanceof Item) || !(await picker.pick(item as Item.Implementation))) return;
      this.#news = t("KTB.find.picked", { name: item.name });
      await (shiftKey ? this.#redraw() : this.close({ animate: false }));
    } finally {
      this.#isPicking = false;
    }
  }

  static #onOpen(this: FindWindow): Promise<void> {
    return this.#open();
  }

  static #onPick(this: FindWindow, event: MouseEvent): Promise<void> {
    return this.#pick(event);
  }

  static async #onClear(this: FindWindow): Promise<void> {
    this.#setQuery({});
    this.#resetControls();
    await this.#redraw();
  }
}

/** The window while it first loads, before Foundry lists it among those that are open. */
let opening: FindWindow | null = null;

export async function openFind(query: Query = {}, picker: ItemPicker | null = null): Promise<void> {
  const open = foundry.applications.instances.get(WINDOW_ID);
  opening ??= open instanceof FindWindow ? open : new FindWindow();
  await opening.show(query, picker).finally(() => (opening = null));
}
