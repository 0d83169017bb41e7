import { DialogV2 } from "../api/dialog";
import { canvas } from "../canvas/canvas";
import { batched, type Child, escape, h } from "../dom";
import { fillSelect } from "../handlebars/inputs";
import { classOf, type Data, type Doc, type DocClass, host, onChange, type Scene, typeLabel } from "../host";
import { formGroup } from "../sheets/plain-sheet";
import { menuEntry, type MenuEntry } from "../ux/context-menu";
import { DragDrop, getDragEventData } from "../ux/drag-drop";
import { configureOwnership, importData } from "./document-dialogs";
import { PlainTab } from "./tab";
import { searchBox, treeList } from "./tree";

/** Copies a compendium's document into the world. */
export async function importDocument(source: Doc): Promise<Doc | undefined> {
  const data = host.game.collections.get(source.documentName)?.fromCompendium(source);
  return data && classOf(source.documentName).create({ ...data, folder: null });
}

/** Behind `Document.createDialog`. */
export async function createDialog(cls: DocClass, data: Data, operation: Data, options: Data): Promise<Doc | null> {
  const { documentName } = cls;
  const all = cls.TYPES.filter((type) => type !== "base");
  const types = (options.types as string[] | undefined) ?? all;
  if ((all.length > 0 && types.length === 0) || types.some((type) => !all.includes(type))) {
    throw new Error(`createDialog cannot offer the types [${types.join(", ")}].`);
  }
  const choices = types.map((type) => ({ value: type, label: typeLabel(documentName, type) }));
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", name: "name", autofocus: true })),
    types.length > 0 && formGroup("Type", fillSelect(h("select", { name: "type" }), choices, {})),
  );
  const title = `Create ${documentName}`;
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
  if (!answer) return null;
  const name = answer.name || (answer.type ? typeLabel(documentName, answer.type as string) : documentName);
  const created = await cls.create({ ...data, ...answer, name }, operation);
  await created?.sheet?.render({ force: true });
  return created ?? null;
}

async function deleteDialog(doomed: Doc | undefined): Promise<void> {
  if (!doomed) return;
  const content = `<p>Delete ${escape(doomed.name)}? This cannot be undone.</p>`;
  if (await DialogV2.confirm({ window: { title: `Delete ${doomed.documentName}` }, content })) await doomed.delete();
}

export abstract class DocumentDirectory extends PlainTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  abstract readonly documentName: string;

  protected get canCreate(): boolean {
    return false;
  }

  protected open(entry: Doc): unknown {
    return entry.sheet?.render({ force: true });
  }

  protected documentAt(row: HTMLElement): Doc | undefined {
    return host.game.collections.get(this.documentName)?.get(row.dataset.entryId ?? "");
  }

  protected draw(): Child[] {
    const { documentName } = this;
    const collection = host.game.collections.get(documentName);
    const entries = (collection?.contents ?? [])
      .filter((each) => each.visible)
      .map(({ id, uuid, name, img, _source }) => ({ id, uuid, name, img, folder: _source.folder as string | null }));
    const folders = host.game.folders.contents.filter((folder) => folder.type === documentName);
    const list = treeList({ documentName, entries, folders, open: ({ id }) => this.open(collection?.get(id) as Doc) });
    const create = h(
      "button",
      { type: "button", class: "create-entry", onclick: () => classOf(documentName).createDialog() },
      `Create ${documentName}`,
    );
    const actions = h("div", { class: "header-actions action-buttons flexrow" }, this.canCreate && create);
    return [
      h("header", { class: "directory-header" }, actions, searchBox("Search", list)),
      list,
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    onChange(
      [this.documentName, "Folder"],
      batched(() => this.render()),
    );
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", { hookName });
    new DragDrop({ callbacks: { drop: (event) => this._onDrop(event) } }).bind(this.element);
  }

  _getEntryContextOptions(): MenuEntry[] {
    const { isGM } = host.game.user;
    const duplicate = (row: HTMLElement): unknown => {
      const { _id, ...data } = this.documentAt(row)?.toObject() ?? {};
      return classOf(this.documentName).create({ ...data, name: `${String(data.name)} (Copy)` });
    };
    const isOwner = (row: HTMLElement): boolean => this.documentAt(row)?.isOwner ?? false;
    return [
      menuEntry("Configure Ownership", isGM, (row) => configureOwnership(this.documentAt(row) as Doc)),
      menuEntry("Export Data", isOwner, (row) => this.documentAt(row)?.exportToJSON()),
      menuEntry("Import Data", isOwner, (row) => importData(this.documentAt(row) as Doc)),
      menuEntry("Duplicate", isGM, duplicate),
      menuEntry("Delete", isGM, (row) => deleteDialog(this.documentAt(row))),
    ];
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const { type, uuid } = getDragEventData(event);
    const dropped = type === this.documentName ? await host.fromUuid(String(uuid)) : null;
    if (dropped && (dropped.pack || dropped.parent)) await importDocument(dropped);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  readonly documentName = "Actor";

  protected override get canCreate(): boolean {
    return host.game.user.can("ACTOR_CREATE");
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  readonly documentName = "Item";

  protected override get canCreate(): boolean {
    return host.game.user.can("ITEM_CREATE");
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  readonly documentName = "JournalEntry";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  readonly documentName = "RollTable";
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  readonly documentName = "Scene";

  protected override get canCreate(): boolean {
    return host.game.user.isGM;
  }

  protected override open(scene: Doc): unknown {
    return canvas.draw(scene as Scene);
  }

  override _getEntryContextOptions(): MenuEntry[] {
    const activate = (row: HTMLElement): unknown => (this.documentAt(row) as Scene).activate();
    return [menuEntry("Activate", host.game.user.isGM, activate), ...super._getEntryContextOptions()];
  }
}
