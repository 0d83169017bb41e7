import { registerItemFinder } from "../api/sheet-extensions";
import { addDirectoryButton } from "../sheets/sheet-registration";
import { openFind } from "./window";

export { openFind };

export function registerFind(): void {
  registerItemFinder((picker) => openFind({}, picker));
  for (const tab of ["Actor", "Item", "Compendium"] as const) {
    addDirectoryButton("ktb-find-button", "KTB.find.title", () => true, openFind, tab);
  }
}
