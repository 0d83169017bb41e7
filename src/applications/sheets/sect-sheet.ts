import type { Changes } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { prepareSectView } from "./context/sect";
import { SystemItemSheet } from "./item-sheet";
import { openSheet } from "./lists";
import { enqueueWrite } from "./sheet-mixin";
import { findItem, hasCopy, listTeachings } from "./teachings";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

function findRowTeaching(target: HTMLElement): Promise<Item.Implementation | null> {
  return findItem(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
}

/** Lists a Sect's arts and weapons, and offers them to the actor who has the Sect. */
export class SectSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    ...SystemItemSheet.DEFAULT_OPTIONS,
    actions: { ...SystemItemSheet.DEFAULT_OPTIONS.actions, openTeaching: SectSheet.#open, learn: SectSheet.#learn },
  };

  #hasArts = false;

  /** Arts name a Sect that has no key by its name, so the old name becomes its key. */
  _withConsequences(changes: Changes): Changes {
    const losesArts = "name" in changes && this.#hasArts && !getPath(this.document, "system.key");
    return losesArts ? { ...changes, "system.key": this.document.name } : changes;
  }

  protected override async _prepareContext(options: never): Promise<ItemSheetV2.RenderContext> {
    const { document: sect, isEditable } = this;
    const rating = isEditable && sect.actor ? Number(getPath(sect, "system.rating")) : null;
    const teachings = await listTeachings(sect);
    this.#hasArts = teachings.arts.length > 0;
    const context = await super._prepareContext(options);
    return Object.assign(context, { sect: prepareSectView(teachings, isEditable, rating) });
  }

  static async #open(this: SectSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    openSheet((await findRowTeaching(target)) ?? undefined);
  }

  static async #learn(this: SectSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    if (target.ariaDisabled === "true") return;
    await enqueueWrite(this, async () => {
      const [{ actor }, item] = [this.document, await findRowTeaching(target)];
      if (!actor || !item || hasCopy(actor, item)) return;
      await actor.createEmbeddedDocuments("Item", [game.items.fromCompendium(item)]);
    });
    await this.render();
  }
}
