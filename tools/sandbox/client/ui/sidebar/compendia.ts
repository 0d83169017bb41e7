import { Panel } from "../api/panel";
import { type Child, h } from "../dom";
import { type Data, host, type Pack, translate } from "../host";
import { instances } from "../registry";
import { menuEntry } from "../ux/context-menu";
import { openDocument } from "../ux/text-editor";
import { importDocument } from "./directories";
import { PlainTab } from "./tab";
import { type Entry, searchBox, treeList } from "./tree";

export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { resizable: true },
    position: { top: 60, left: 24, width: 320, height: 600 },
  };

  get collection(): Pack {
    return this.options.collection as Pack;
  }

  override get title(): string {
    return translate(this.collection.metadata.label);
  }

  protected async draw(): Promise<Child[]> {
    const pack = this.collection;
    await pack.getIndex();
    const entries = pack.index.contents.map((entry) => ({ ...entry, id: entry._id }));
    const open = ({ uuid }: Entry): unknown => openDocument(uuid);
    const list = treeList({ documentName: pack.documentName, entries, folders: pack.folders.contents, open });
    return [h("header", { class: "directory-header" }, searchBox("Search", list)), list];
  }

  override async _onFirstRender(): Promise<void> {
    const importRow = async ({ dataset }: HTMLElement): Promise<void> => {
      const source = await host.fromUuid(this.collection.index.get(dataset.entryId ?? "")?.uuid ?? "");
      if (source) await importDocument(source);
    };
    const mayImport = host.game.user.isGM && this.collection.documentName !== "Adventure";
    this._createContextMenu(() => [menuEntry("Import", mayImport, importRow)], "[data-entry-id]");
  }
}

export function openPack(collection: Pack): Promise<unknown> {
  const id = `compendium-${collection.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection })).render({ force: true });
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  protected draw(): Child[] {
    const row = (pack: Pack): HTMLElement =>
      h(
        "li",
        { class: "directory-item entry compendium", "data-pack": pack.collection, onclick: () => openPack(pack) },
        h("button", { type: "button", class: "entry-name" }, translate(pack.metadata.label)),
        h("small", {}, pack.documentName),
      );
    const packs = host.game.packs.tree.entries;
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" })),
      h("ol", { class: "directory-list plain" }, ...packs.map(row)),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }
}
