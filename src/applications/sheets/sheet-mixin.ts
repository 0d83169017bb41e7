import { Mutex } from "es-toolkit";
import { undoEdit, updateWithUndo } from "../../documents/edit";
import { updateDocument, type Changes } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { SystemWindowMixin } from "../api/window";
import { prepareSheetContext, type SheetContext } from "./context/sheet";
import { LIST_ACTIONS } from "./lists";
import { readInputChange, type SheetDocument } from "./save-field";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** What the shared actions need of a sheet. */
interface Sheet {
  document: SheetDocument;
  isEditable: boolean;
  element: HTMLElement;
  rendered: boolean;
  render(): Promise<unknown>;
}

interface BaseSheet extends Sheet {
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: unknown): void;
  _onFirstRender(context: unknown, options: unknown): Promise<void>;
  _preClose(options: unknown): Promise<void>;
  templateData?(): object | null;
  _prepareContext(options: unknown): Promise<object>;
  _onChangeForm(config: unknown, event: Event): void;
  _onRender(context: unknown, options: unknown): Promise<void>;
}

const OPEN_EDITOR = "prose-mirror:is(.active, [open])";

const writeQueues = new WeakMap<object, Mutex>();

/** Runs a sheet's writes one after another, so that each starts from what the last one stored. */
export async function enqueueWrite(sheet: object, write: () => unknown): Promise<void> {
  const queue = writeQueues.get(sheet) ?? new Mutex();
  writeQueues.set(sheet, queue);
  await queue.acquire();
  try {
    await write();
  } finally {
    queue.release();
  }
}

async function pickImage(this: Sheet): Promise<void> {
  const callback = (img: string): void => void updateDocument(this.document, { img });
  const current = this.document._source.img ?? "";
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

/** What actor and item sheets share: saving one field at a time, the portrait, their lists and the text editor. */
function SystemSheetMixin<Base extends new (...args: never[]) => object>(base: Base): Base {
  class SystemSheet extends (SystemWindowMixin(base) as unknown as new () => BaseSheet) {
    static DEFAULT_OPTIONS = {
      classes: ["ktb-sheet"],
      window: { resizable: true },
      form: { submitOnChange: false, closeOnSubmit: false, handler: (): void => undefined },
      actions: { pickImage, ...LIST_ACTIONS },
    };

    /** The document as it was when the sheet began to open. */
    #dataAtOpening = "";
    /** What each text editor held when it was drawn. */
    readonly #drawnText = new WeakMap<Element, string>();

    override async _prepareContext(options: { isFirstRender?: boolean }): Promise<SheetContext> {
      if (options.isFirstRender) this.#dataAtOpening = JSON.stringify(this.document.toObject());
      return {
        ...(await super._prepareContext(options)),
        ...(await prepareSheetContext(this.document, this.isEditable)),
        ...this.templateData?.(),
      };
    }

    /** The update for the control that changed. A sheet may read some controls in its own way. */
    _readChange(input: HTMLInputElement): Changes | Rejection {
      return readInputChange(this.document, input);
    }

    /** A sheet may add what follows from a change. */
    _withConsequences(changes: Changes): Changes {
      return changes;
    }

    _saveChanges(changes: Changes): Promise<void> {
      return updateDocument(this.document, changes);
    }

    /** Redrawing an open editor would throw away what is being written in it, so only the texts beside it are redrawn. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: unknown): void {
      const { story, ...others } = result;
      if (!story || !content.querySelector(OPEN_EDITOR)) return super._replaceHTML(result, content, options);
      for (const editor of content.querySelectorAll(`prose-mirror:not(${OPEN_EDITOR})`)) {
        const fresh = story.querySelector(`prose-mirror[name="${editor.getAttribute("name")}"]`);
        if (fresh) editor.replaceWith(fresh);
      }
      super._replaceHTML(others, content, options);
    }

    /** Foundry redraws a sheet for changes only once it is open, so one made while it was opening would be missed. */
    override async _onFirstRender(context: unknown, options: unknown): Promise<void> {
      await super._onFirstRender(context, options);
      if (this.#dataAtOpening !== JSON.stringify(this.document.toObject())) void this.render();
    }

    /** Saves what is still being typed, unless the sheet closes because its document was deleted. */
    override async _preClose(options: unknown): Promise<void> {
      await super._preClose(options);
      if (!this.rendered || !this.isEditable) return;
      const editors = [...this.element.querySelectorAll<HTMLInputElement>(OPEN_EDITOR)];
      const fields = [...this.element.querySelectorAll<HTMLInputElement>("input[type=text]:focus")];
      const unsaved = [
        ...editors.filter((editor) => editor.value !== this.#drawnText.get(editor)),
        ...fields.filter((field) => field.value !== field.defaultValue),
      ];
      if (unsaved.length === 0 || !(await foundry.utils.fromUuid(this.document.uuid))) return;
      for (const input of unsaved) await enqueueWrite(this, () => this.#save(input));
    }

    override _onChangeForm(config: unknown, event: Event): void {
      super._onChangeForm(config, event);
      const input = event.target as HTMLInputElement;
      if (this.isEditable) void enqueueWrite(this, () => this.#save(input));
    }

    override async _onRender(context: unknown, options: unknown): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control for an observer, even those that only change the view.
      for (const control of this.element.querySelectorAll("[data-view]")) control.removeAttribute("disabled");
      for (const editor of this.element.querySelectorAll<HTMLInputElement>("prose-mirror"))
        if (!this.#drawnText.has(editor)) this.#drawnText.set(editor, editor.value);
    }

    async #save(input: HTMLInputElement): Promise<void> {
      const changes = this._readChange(input);
      if (isRejection(changes)) warn(changes);
      else await this._saveChanges(this._withConsequences(changes));
      // Show what is stored: the old value after a rejection, and 2 for "+2" even when nothing changed.
      if (input.isConnected && input.type === "text" && input.value === input.defaultValue) {
        input.value = input.defaultValue = String(getPath(this.document._source, input.name) ?? "");
      }
    }
  }
  return SystemSheet as unknown as Base;
}

function undoLastEdit(this: ActorSheetV2): Promise<void> {
  return enqueueWrite(this, async () => {
    if (this.isEditable && !(await undoEdit(this.actor))) warn(t("KTB.care.editConflict"));
  });
}

const { HandlebarsApplicationMixin } = foundry.applications.api;

export class ActorSheetBase<
  Context extends ActorSheetV2.RenderContext = ActorSheetV2.RenderContext,
> extends SystemSheetMixin(HandlebarsApplicationMixin(ActorSheetV2))<Context> {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = { actions: { undoEdit: undoLastEdit } };

  /** Where its actor stores harm. `{{> ktb-sheet-undo-edit}}` offers to take back an edit to one of these. */
  protected readonly undoablePaths: readonly string[] = [];

  /** What it hands its template, beyond what all sheets do. */
  protected templateData?(): object | null;

  /** Saves a field's change. A sheet's own actions call it too, for a change that should have an undo. */
  _saveChanges(changes: Changes): Promise<void> {
    const isUndoable = this.undoablePaths.some((path) => path in changes);
    return isUndoable ? updateWithUndo(this.actor, changes, this.undoablePaths) : updateDocument(this.actor, changes);
  }

  /** Copies of one goon share its name, so their tokens' names tell their sheets apart. */
  override get title(): string {
    const { token, name } = this.actor;
    return token && token.name !== name
      ? t("KTB.targeting.sheetTitle", { token: token.name, title: super.title })
      : super.title;
  }
}

export class ItemSheetBase<
  Context extends ItemSheetV2.RenderContext = ItemSheetV2.RenderContext,
> extends SystemSheetMixin(HandlebarsApplicationMixin(ItemSheetV2))<Context> {
  /** What it hands its template, beyond what all sheets do. */
  protected templateData?(): object | null;
}

/** The `PARTS` of a sheet: `templates/<name>.hbs`, and its rich text. */
export function defineSheetParts(
  name: string,
  scrollable: string[] = [],
): Record<string, { template: string; scrollable: string[] }> {
  return {
    sheet: { template: getTemplatePath(name), scrollable },
    story: { template: getTemplatePath("sheets/story"), scrollable: [""] },
  };
}
