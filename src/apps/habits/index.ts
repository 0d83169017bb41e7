/** What users of Foundry expect of any system. */
import { registerBeckon } from "./beckon";
import { registerHotbar } from "./hotbar";
import { onWindowKey, registerKeys } from "./keys";
import { registerLinks } from "./links";
import { registerScrollingText } from "./scrolling-text";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderExchangeWindow: (window: object, element: HTMLElement) => void;
    }
  }
}

export function registerHabits(): void {
  registerHotbar();
  registerLinks();
  registerScrollingText();
  registerBeckon();
  registerKeys();
  // The element outlasts each render, and a listener that is there is not added twice.
  Hooks.on("renderExchangeWindow", (_window, element) => element.addEventListener("keydown", onWindowKey));
}
