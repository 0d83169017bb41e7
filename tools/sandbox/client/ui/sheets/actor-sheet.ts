import { DocumentSheetV2 } from "../api/document-sheet";
import type { RenderOptions } from "../api/options";
import { closest } from "../dom";
import { type Actor, type Data, type Doc, host, isV14 } from "../host";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop";

const SORT_STEP = 100_000;

/** Serves actor sheets in both generations, and item sheets in V14. */
export function bindDragDrop(sheet: DroppableSheet): void {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: () => sheet._canDragStart(), drop: () => sheet._canDragDrop() },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

export class DroppableSheet extends DocumentSheetV2 {
  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDragStart(event: DragEvent): Promise<void> {
    if ("link" in (event.target as HTMLElement).dataset) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const { items, effects } = this.document as Partial<Actor>;
    const dragged = effects?.get(effectId) ?? items?.get(itemId);
    if (dragged) setDragData(event, { type: dragged.documentName, uuid: dragged.uuid });
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!host.Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    if (typeof data.uuid !== "string") return;
    const dropped = await host.fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    if (!this.document.isOwner || effect.parent === this.document) return null;
    return (await this.document.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }
}

export class ActorSheetV2 extends DroppableSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Doc | null {
    return this.actor.token ?? null;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  override async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id);
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }

  /** Sorts among the rows that share a parent element with the row under the pointer. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId ?? "");
    if (!row?.parentElement || !target || target === item) return undefined;
    const siblings = ([...row.parentElement.children] as HTMLElement[])
      .flatMap(({ dataset }) => this.actor.items.get(dataset.itemId ?? "") ?? [])
      .filter((sibling) => sibling !== item)
      .sort((a, b) => a.sort - b.sort);
    siblings.splice(siblings.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = siblings.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends DroppableSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (isV14()) bindDragDrop(this);
  }
}
