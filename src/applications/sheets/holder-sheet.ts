import { t, warn } from "../../foundry/text";
import { pickItem } from "../api/sheet-extensions";
import { getActorRef } from "../targeting";
import { COINS_DRAG, handOverDropped, readDropData } from "../things/drops";
import { ActorSheetBase } from "./sheet-mixin";

/** The sheet of an actor who has things and coins, which are handed over when dragged to another. */
export abstract class HolderSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: { findItem: HolderSheet.#findItem },
  };

  /** One can give to someone whose sheet one may not edit. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    if (!("coins" in (event.currentTarget as HTMLElement).dataset)) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: COINS_DRAG, actorUuid: this.actor.uuid }));
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    if (handOverDropped(readDropData(event), getActorRef(this.actor), event)) return;
    if (this.isEditable) await super._onDrop(event);
  }

  /** Does what dropping the item here would. */
  async #addCopy(item: Item.Implementation): Promise<boolean> {
    const canAdd = this.isEditable && (await foundry.utils.fromUuid(this.actor.uuid)) !== null;
    if (!canAdd) warn(t("KTB.find.cannotAdd", { name: this.actor.name }));
    return canAdd && Boolean(await this._onDropItem(new DragEvent("drop"), item));
  }

  static #findItem(this: HolderSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return pickItem({
      purpose: t("KTB.find.addTo", { name: this.actor.token?.name ?? this.actor.name }),
      label: t("KTB.find.add"),
      accepts: ({ type }) => type === dataset.type,
      pick: (item) => this.#addCopy(item),
    });
  }
}
