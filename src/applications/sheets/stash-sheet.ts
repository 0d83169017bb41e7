import { snapshotActor } from "../../documents/actor-snapshots";
import { t } from "../../foundry/text";
import { getActorRef } from "../targeting";
import { GiveDialog } from "../things/give-dialog";
import { take } from "../things/hand-over";
import { prepareStash, type LootView } from "../things/loot";
import { createDeleteButton, createOpenItemButton } from "./context/buttons";
import { createField, type FieldView } from "./context/fields";
import { HolderSheet } from "./holder-sheet";
import { defineSheetParts } from "./sheet-mixin";
import { pick } from "es-toolkit";

interface StashContext {
  purse: FieldView;
  pile: LootView;
}

export class StashSheet extends HolderSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-stash"],
    position: { width: 440 },
    actions: { take: StashSheet.#take, handOver: StashSheet.#handOver },
  };

  static override PARTS = pick(defineSheetParts("things/stash"), ["sheet"]);

  protected override templateData(): StashContext {
    const { actor } = this;
    const pile = prepareStash(snapshotActor(actor), getActorRef(actor));
    for (const { itemId, label, buttons } of pile.rows) {
      if (itemId) buttons.push(createOpenItemButton(label), createDeleteButton(label, "deleteItem"));
    }
    return { pile, purse: createField(actor._source.system, "purse", t("KTB.things.purse")) };
  }

  static async #take(_event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    await take(dataset);
  }

  static async #handOver(this: StashSheet): Promise<void> {
    await new GiveDialog(getActorRef(this.actor)).open();
  }
}
