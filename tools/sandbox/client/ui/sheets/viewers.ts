import type { RenderOptions } from "../api/options";
import { type Child, h } from "../dom";
import type { Collection, Data, Doc } from "../host";
import { formFooter, formGroup, PlainSheet, richText } from "./plain-sheet";

type Journal = Doc & { pages: Collection<Doc & { text?: { content?: string } }> };
type Result = Doc & { range: [number, number]; description?: string; documentUuid?: string | null };
type Table = Doc & { description?: string; formula: string; results: Collection<Result>; draw(): Promise<unknown> };

export class JournalEntrySheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 720, height: 640 } };

  override get title(): string {
    return this.document.name;
  }

  protected draw(): Promise<Child[]> {
    const pages = [...(this.document as Journal).pages].sort((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async (page) =>
        h(
          "article",
          { class: "journal-entry-page text", "data-page-id": page.id },
          h("h1", {}, page.name),
          h("section", { class: "journal-page-content" }, await richText(page.text?.content, page)),
        ),
      ),
    );
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends PlainSheet {
  protected async draw(): Promise<Child[]> {
    const table = this.document as Table;
    const row = async (result: Result): Promise<HTMLElement> => {
      const name = result.documentUuid ? await richText(`@UUID[${result.documentUuid}]`, table) : result.name;
      const range = h("td", {}, [...new Set(result.range)].join("–"));
      return h("tr", {}, range, h("td", {}, h("strong", {}, name), " ", await richText(result.description, table)));
    };
    const rows = await Promise.all([...table.results].sort((a, b) => a.range[0] - b.range[0]).map(row));
    return [
      h("div", {}, await richText(table.description, table)),
      h("table", {}, h("tr", {}, h("th", {}, table.formula), h("th", {}, "Result")), ...rows),
      formFooter(h("button", { type: "button", onclick: () => table.draw() }, "Draw Result")),
    ];
  }

  /** A table can be drawn from without being editable. */
  override _toggleDisabled(): void {}
}

export class AdventureImporter extends PlainSheet {
  protected async draw(): Promise<Child[]> {
    const adventure = this.document as Doc & { description: string; import(): Promise<unknown> };
    const importAll = (): Promise<unknown> => adventure.import().then(() => this.close());
    return [
      h("div", {}, await richText(adventure.description, adventure)),
      formFooter(h("button", { type: "button", onclick: importAll }, "Import Adventure")),
    ];
  }

  override _toggleDisabled(): void {}
}

export class MacroConfig extends PlainSheet {
  protected draw(): Child[] {
    const macro = this.document as Doc & { command: string; execute(): unknown };
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: macro.name, disabled: !this.isEditable })),
      h("textarea", { name: "command", rows: 10, "aria-label": "Command", disabled: !this.isEditable }, macro.command),
      formFooter(
        this.isEditable && h("button", { type: "submit" }, "Save Macro"),
        h("button", { type: "button", onclick: () => macro.execute() }, "Execute Macro"),
      ),
    ];
  }

  override _toggleDisabled(): void {}
}
