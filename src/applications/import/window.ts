import { debounce } from "es-toolkit";
import { getTemplatePath } from "../../foundry/system";
import { joinWithAnd, plural, t } from "../../foundry/text";
import type { Built } from "../../rules/import/build";
import { IMPORT_LIMITS, type Draft, type Entry, type Reading } from "../../rules/import/draft";
import { getMatchKey } from "../../rules/import/names";
import { joinEntries, readImport, refuseSize } from "../../rules/import/read";
import { writeTemplate } from "../../rules/import/spreadsheet";
import type { ButtonView } from "../api/buttons";
import { SystemWindow } from "../api/window";
import { buildDocuments } from "./library";
import { prepareEntry, type EntryView } from "./preview";
import { describeWarnings } from "./warnings";
import { canUndoImport, listImported, undoImport, writeImport } from "./write";

const TYPING_PAUSE_MS = 250;
/** UTF-8 takes at most this many bytes for what JavaScript counts as a character. */
const MAX_BYTES = 3 * IMPORT_LIMITS.characters;

interface ImportView {
  limit: string;
  /** A button for each file, which takes it off the list. */
  files: ButtonView[];
  warnings: string[];
  entries: EntryView[];
  isEmpty: boolean;
  status: string;
  buttons: ButtonView[];
}

function isBlank(text: string): boolean {
  return text.length <= IMPORT_LIMITS.characters && !text.trim();
}

/** Takes pasted text and files, and shows what they would become before anything is written. */
export class ImportWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "ktb-import",
    classes: ["ktb-import"],
    window: { title: "KTB.import.title", resizable: true },
    position: { width: 900, height: 620 },
    actions: {
      toggle: ImportWindow.#toggle,
      removeFile: ImportWindow.#removeFile,
      downloadTemplate: ImportWindow.#downloadTemplate,
      import: ImportWindow.#import,
      undo: ImportWindow.#undo,
    },
  };

  static override PARTS = {
    source: { template: getTemplatePath("import/source") },
    preview: { template: getTemplatePath("import/preview"), scrollable: [".ktb-import-entries"] },
  };

  #text = "";
  readonly #files = new Map<string, Reading>();
  /** The user's choices, by a version's key. An entry's first version is imported unless they say otherwise. */
  readonly #choices = new Map<string, boolean>();
  #status = "";
  #busy = false;

  override async _prepareContext(): Promise<ImportView> {
    const { entries, warnings, built } = await this.#plan();
    const imported = listImported();
    return {
      limit: t("KTB.import.limit", { max: IMPORT_LIMITS.characters }),
      files: [...this.#files.keys()].map((name) => {
        const ariaLabel = t("KTB.import.removeFile", { name });
        return {
          label: name,
          ariaLabel,
          tooltip: ariaLabel,
          action: "removeFile",
          data: { name },
          cssClass: "ktb-chip",
        };
      }),
      warnings,
      entries: entries.map((versions) =>
        prepareEntry(
          versions,
          versions.map((draft) => built.get(draft)),
          imported,
        ),
      ),
      isEmpty: entries.length + warnings.length === 0,
      status: this.#status,
      buttons: [
        { label: t("KTB.import.undo"), action: "undo", disabled: !canUndoImport() },
        { label: t("KTB.import.title"), action: "import", cssClass: "ktb-primary", disabled: built.size === 0 },
      ],
    };
  }

  async #plan(): Promise<{ entries: Entry[]; warnings: string[]; built: Map<Draft, Built | undefined> }> {
    const pasted = isBlank(this.#text) ? { entries: [], warnings: [] } : readImport(this.#text);
    const entries = joinEntries([pasted, ...this.#files.values()]);
    const ofFiles = [...this.#files].flatMap(([name, { warnings }]) =>
      describeWarnings(warnings).map((warning) => t("KTB.import.inFile", { name, warning })),
    );
    const chosen = entries.flatMap((versions) =>
      versions.filter(({ type, name }, index) => this.#choices.get(getMatchKey(type, name)) ?? index === 0),
    );
    const documents = await buildDocuments(chosen);
    const built = new Map(chosen.map((draft, index) => [draft, documents[index]]));
    return { entries, warnings: [...describeWarnings(pasted.warnings), ...ofFiles], built };
  }

  /** The text area is never drawn again, so it keeps its caret and its own undo. */
  async #showPreview(status = ""): Promise<void> {
    this.#status = status;
    if (this.rendered) await this.render({ parts: ["preview"] });
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const textArea = element.querySelector("textarea");
    const picker = element.querySelector<HTMLInputElement>("input[type=file]");
    const showSoon = debounce(() => void this.#showPreview(), TYPING_PAUSE_MS);
    textArea?.addEventListener("input", () => {
      this.#text = textArea.value;
      showSoon();
    });
    picker?.addEventListener("change", () => {
      void this.#addFiles([...(picker.files ?? [])]);
      // Otherwise the same file, once corrected, could not be chosen again.
      picker.value = "";
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void this.#addFiles(files);
    });
    textArea?.focus();
  }

  async #addFiles(files: File[]): Promise<void> {
    for (const file of files) {
      this.#files.set(file.name, file.size > MAX_BYTES ? refuseSize() : readImport(await file.text()));
    }
    await this.#showPreview();
  }

  /** A second press while the first is being written does nothing. */
  async #write(work: () => Promise<string>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.#showPreview(await work().finally(() => (this.#busy = false)));
  }

  static #toggle(this: ImportWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#choices.set(button.dataset.id ?? "", button.ariaPressed !== "true");
    return this.#showPreview();
  }

  static #removeFile(this: ImportWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#files.delete(button.dataset.name ?? "");
    return this.#showPreview();
  }

  static #downloadTemplate(): void {
    // With a byte-order mark, Excel opens the file as UTF-8 and saves it so.
    foundry.utils.saveDataToFile(`\ufeff${writeTemplate()}`, "text/csv", "kill-the-buddha-template.csv");
  }

  static #import(this: ImportWindow): Promise<void> {
    return this.#write(async () => {
      const built = [...(await this.#plan()).built.values()].filter((each) => each !== undefined);
      return built.length > 0 ? plural("KTB.import.done", (await writeImport(built)).length) : "";
    });
  }

  static #undo(this: ImportWindow): Promise<void> {
    return this.#write(async () => {
      if (!canUndoImport()) return "";
      const kept = await undoImport();
      const names = joinWithAnd(kept);
      return kept.length > 0 ? t("KTB.import.undoneBut", { names }) : t("KTB.import.undone");
    });
  }
}
