import { addDirectoryButton } from "../sheets/sheet-registration";
import { openParty } from "./window";

export function registerParty(): void {
  addDirectoryButton("ktb-party-button", "KTB.partyWindow.title", () => true, openParty);
}
