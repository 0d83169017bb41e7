/** What the template of every sheet gets, a rule set's included. */
import { canUndoEdit } from "../../../documents/edit";
import { t } from "../../../foundry/text";
import type { ButtonView } from "../../api/buttons";
import { listActiveEffects } from "../lists";
import type { SheetDocument } from "../save-field";
import { createDeleteButton, createIconButton, createRowToggle } from "./buttons";

interface EffectView {
  uuid: string;
  name: string;
  img: string | null;
  /** The item that passes it on, if it is not the document's own. */
  sourceName: string | null;
  buttons: ButtonView[];
}

interface RichTextView {
  name: string;
  label: string;
  value: string;
  html: string;
}

export interface SheetContext {
  name: string;
  img: string | null;
  typeLabel: string;
  limited: boolean;
  editing: boolean;
  canUndoEdit: boolean;
  /** The `system` data, without Active Effects. */
  stored: object;
  effects: EffectView[];
  addEffect: ButtonView | null;
  story: RichTextView[];
}

function prepareEffect(effect: ActiveEffect.Implementation, document: SheetDocument, editable: boolean): EffectView {
  const { uuid, name, img, parent } = effect;
  const buttons = [createRowToggle(name, t("KTB.item.field.active"), "toggleEffect", !effect.disabled)];
  if (editable) buttons.push(createDeleteButton(name, "deleteEffect"));
  return { uuid, name, img, buttons, sourceName: parent === document ? null : (parent?.name ?? null) };
}

/** A limited user is not shown the notes, and a reader is not shown an empty text. */
async function prepareRichTexts(document: SheetDocument, editable: boolean): Promise<RichTextView[]> {
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const stored = document._source.system as Record<string, string | undefined>;
  const keys = document.limited ? ["description", "biography"] : ["description", "biography", "notes"];
  const texts: RichTextView[] = [];
  for (const key of keys) {
    const value = stored[key];
    if (value === undefined) continue;
    const html = await editor.enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
    if (editable || html) texts.push({ name: `system.${key}`, label: t(`KTB.sheet.${key}`), value, html });
  }
  return texts;
}

export async function prepareSheetContext(document: SheetDocument, editable: boolean): Promise<SheetContext> {
  return {
    name: document.name,
    img: document.img,
    typeLabel: t(`TYPES.${document.documentName}.${document.type}`),
    limited: document.limited,
    editing: editable,
    canUndoEdit: editable && document instanceof Actor && canUndoEdit(document),
    stored: document._source.system,
    effects: listActiveEffects(document).map((effect) => prepareEffect(effect, document, editable)),
    addEffect: editable ? createIconButton("add", t("KTB.sheet.add.effect"), "addEffect") : null,
    story: await prepareRichTexts(document, editable),
  };
}
