import { isStatusEffect } from "../../documents/statuses";
import { write } from "../../documents/write";
import { systemPath } from "../../system";
import { t } from "../../text";
import type { SheetDocument } from "./save-field";

type Owner = { document: SheetDocument };

/** An actor's include those that its items pass on. Statuses are left out: they follow from the fighter's data. */
function effectsOf(document: SheetDocument): ActiveEffect.Implementation[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !isStatusEffect(effect));
}

function effectAt({ document }: Owner, target: HTMLElement): ActiveEffect.Implementation | undefined {
  const uuid = target.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  return effectsOf(document).find((effect) => effect.uuid === uuid);
}

/** The context of `{{> ktb-sheet-effects}}`. */
export function effectRows(document: SheetDocument): object[] {
  return effectsOf(document).map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    on: !effect.disabled,
    source: effect.parent === document ? null : effect.parent?.name,
  }));
}

/** Asks before deleting, unless Shift is held. */
export async function confirmDelete(
  document: { name: string; delete(): Promise<unknown> },
  event: MouseEvent,
): Promise<void> {
  const content = `<p>${foundry.utils.escapeHTML(t("KTB.sheet.confirmDelete", { name: document.name }))}</p>`;
  const sure =
    event.shiftKey ||
    (await foundry.applications.api.DialogV2.confirm({ window: { title: "KTB.sheet.delete" }, content }));
  if (sure) await document.delete();
}

export function openSheet(document: { sheet: unknown } | undefined): void {
  const sheet = document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined;
  void sheet?.render({ force: true });
}

export const EFFECT_ACTIONS = {
  async addEffect(this: Owner): Promise<void> {
    const data = { name: t("KTB.sheet.newEffect"), img: systemPath("portraits/aura.svg"), origin: this.document.uuid };
    openSheet(await ActiveEffect.implementation.create(data, { parent: this.document }));
  },
  openEffect(this: Owner, _event: MouseEvent, target: HTMLElement): void {
    openSheet(effectAt(this, target));
  },
  async toggleEffect(this: Owner, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    if (effect) await write(effect, { disabled: !effect.disabled });
  },
  async deleteEffect(this: Owner, event: MouseEvent, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    if (effect) await confirmDelete(effect, event);
  },
};
