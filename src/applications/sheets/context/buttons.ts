/** Buttons that several lists on a sheet share. */
import { joinLabel, t } from "../../../foundry/text";
import type { ButtonView } from "../../api/buttons";

export function createIconButton(icon: string, label: string, action: string, data?: ButtonView["data"]): ButtonView {
  return { icon, label, action, data, cssClass: "ktb-quiet", iconOnly: true };
}

export function createDeleteButton(name: string, action: "deleteItem" | "deleteEffect"): ButtonView {
  return createIconButton("delete", t("KTB.sheet.deleteNamed", { name }), action);
}

/** `data-view` keeps it enabled for an observer. */
export function createOpenItemButton(name: string): ButtonView {
  return createIconButton("edit", t("KTB.sheet.open", { name }), "openItem", { view: "" });
}

export function createAddItemButton(type: string): ButtonView {
  return createIconButton("add", t(`KTB.sheet.add.${type}`), "addItem", { type });
}

export function createFindItemButton(type: string): ButtonView {
  return createIconButton("find", t(`KTB.find.button.${type}`), "findItem", { type });
}

/** A chip on the row of `name`, whose accessible name says which row it is on. */
export function createRowToggle(name: string, label: string, action: string, pressed: boolean): ButtonView {
  return { label, action, pressed, cssClass: "ktb-chip", ariaLabel: joinLabel(name, label) };
}
