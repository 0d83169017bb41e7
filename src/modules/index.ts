/** What other packages need from the system. Each does nothing unless its module is active: see docs/modules.md. */
import { registerAutomatedAnimations } from "./automated-animations";
import { registerItemPiles } from "./item-piles";
import { registerTokenActionHud } from "./token-action-hud";

export { registerBabele } from "./babele";

export function registerModules(): void {
  registerAutomatedAnimations();
  registerItemPiles();
  registerTokenActionHud();
}
