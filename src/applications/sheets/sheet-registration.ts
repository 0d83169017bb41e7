/** Puts sheets and buttons where Foundry offers them. Call these during `init`. */
import { SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";

/** Makes `sheet` the default for these types. `label` is the key of its name. */
export function registerSheet(
  document: typeof Actor | typeof Item,
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor,
  types: string[],
  label = "KTB.sheet.label",
): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet, { makeDefault: true, label, types });
}

/** A button at the top of a sidebar's tab, for the users that `isOffered` allows. `label` is a string's key. */
export function addDirectoryButton(
  className: string,
  label: string,
  isOffered: () => boolean,
  run: () => unknown,
  tab: "Actor" | "Item" | "Compendium" = "Actor",
): void {
  Hooks.on(`render${tab}Directory`, (_directory: unknown, element: HTMLElement) => {
    if (!isOffered() || element.querySelector(`.${className}`)) return;
    const properties = { type: "button", className, textContent: t(label), onclick: () => run() };
    element.querySelector(".header-actions")?.append(Object.assign(document.createElement("button"), properties));
  });
}
