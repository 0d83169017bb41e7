/** Ways to act without opening a sheet: the hotbar, keys and links in text, with the alerts that go with them. */
import { registerTurnAlert } from "./turn-alert";
import { registerHotbar } from "./hotbar";
import { onWindowKey, registerKeybindings } from "./keybindings";
import { registerEnrichers } from "./enrichers";
import { registerScrollingText } from "../../canvas/scrolling-text";
import { trackDetachedInput } from "../../foundry/compat/detached-windows";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderExchangeWindow: (window: object, element: HTMLElement) => void;
    }
  }
}

export function registerInterfaceHooks(): void {
  registerHotbar();
  registerEnrichers();
  registerScrollingText();
  registerTurnAlert();
  registerKeybindings();
  trackDetachedInput();
  // The element outlasts each render, and a listener that is there is not added twice.
  Hooks.on("renderExchangeWindow", (_window, element) => element.addEventListener("keydown", onWindowKey));
}
