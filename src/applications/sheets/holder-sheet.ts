import { getActorRef } from "../targeting";
import { COINS_DRAG, handOverDropped, readDropData } from "../things/drops";
import { ActorSheetBase } from "./sheet-mixin";

/** The sheet of an actor who has things and coins, which are handed over when dragged to another. */
export abstract class HolderSheet extends ActorSheetBase {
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
}
