/** The Active Effects and the items that a sheet lists, and their buttons. */
import { renderBesideOpener } from "../../foundry/compat/detached-windows";
import { isStatusEffect } from "../../documents/statuses";
import { updateDocument } from "../../documents/write";
import { getSystemPath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { confirm } from "../api/confirm";
import type { SheetDocument } from "./save-field";

type Owner<Document = SheetDocument> = { document: Document };

/** An actor's include those that its items pass on. Statuses are left out: they follow from the fighter's data. */
export function listActiveEffects(document: SheetDocument): ActiveEffect.Implementation[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !isStatusEffect(effect));
}

function findRowEffect({ document }: Owner, target: HTMLElement): ActiveEffect.Implementation | undefined {
  const uuid = target.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  return listActiveEffects(document).find((effect) => effect.uuid === uuid);
}

/** The item of the row that holds `target`. */
export function findRowItem(
  { document }: Owner<Actor.Implementation>,
  target: HTMLElement,
): Item.Implementation | undefined {
  return document.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

/** Asks before deleting, unless Shift is held. */
async function confirmDelete(
  document: { name: string; delete(): Promise<unknown> } | undefined,
  event: MouseEvent,
): Promise<void> {
  if (!document) return;
  const isConfirmed =
    event.shiftKey || (await confirm("KTB.sheet.delete", t("KTB.sheet.confirmDelete", { name: document.name })));
  if (isConfirmed) await document.delete();
}

export function openSheet(document: { sheet: unknown } | undefined): void {
  const sheet = document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined;
  if (sheet) void renderBesideOpener(sheet);
}

export const LIST_ACTIONS = {
  async addEffect(this: Owner): Promise<void> {
    const data = {
      name: t("KTB.sheet.newEffect"),
      img: getSystemPath("portraits/aura.svg"),
      origin: this.document.uuid,
    };
    openSheet(await ActiveEffect.implementation.create(data, { parent: this.document }));
  },
  openEffect(this: Owner, _event: MouseEvent, target: HTMLElement): void {
    openSheet(findRowEffect(this, target));
  },
  async toggleEffect(this: Owner, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const effect = findRowEffect(this, target);
    if (effect) await updateDocument(effect, { disabled: !effect.disabled });
  },
  deleteEffect(this: Owner, event: MouseEvent, target: HTMLElement): Promise<void> {
    return confirmDelete(findRowEffect(this, target), event);
  },

  async addItem(
    this: Owner<Actor.Implementation>,
    _event: MouseEvent,
    { dataset: { type } }: HTMLElement,
  ): Promise<void> {
    const created = await this.document.createEmbeddedDocuments("Item", [
      { type: type as Item.SubType, name: t(`TYPES.Item.${type}`) },
    ]);
    openSheet(created?.[0]);
  },
  openItem(this: Owner<Actor.Implementation>, _event: MouseEvent, target: HTMLElement): void {
    openSheet(findRowItem(this, target));
  },
  deleteItem(this: Owner<Actor.Implementation>, event: MouseEvent, target: HTMLElement): Promise<void> {
    return confirmDelete(findRowItem(this, target), event);
  },
};
