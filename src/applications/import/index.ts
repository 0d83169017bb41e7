import { addDirectoryButton } from "../sheets/sheet-registration";
import { ImportWindow } from "./window";

async function openImport(): Promise<void> {
  const open = [...foundry.applications.instances.values()].find((app) => app instanceof ImportWindow);
  if (open) open.bringToFront();
  else await new ImportWindow().render({ force: true });
}

export function registerImport(): void {
  addDirectoryButton("ktb-import-button", "KTB.import.title", () => game.user.isGM, openImport);
}
