import { canvas } from "./canvas/canvas";
import { closeHud } from "./canvas/hud";
import { cancelPlacement } from "./canvas/placement";
import { host } from "./host";
import { instances } from "./registry";
import { macroIn } from "./sidebar/hotbar";
import { keybindings } from "./ux/keybindings";

/** Escape ends the first of these that applies. Note that it closes every window at once. */
function dismiss(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  if (menu || cancelPlacement() || closeHud()) return true;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) void app.close({ closeKey: true });
  return windows.length > 0 || Boolean(canvas.tokens?.releaseAll());
}

function target({ isShift }: { isShift: boolean }): boolean {
  const token = canvas.tokens?.hover;
  if (token) token.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  else if (!isShift) canvas.tokens?.setTargets([]);
  return canvas.ready;
}

/** While a scene is in view, Tab belongs to the canvas, unless a field or a button in a form has focus. */
function cycleTokens(): boolean {
  const owned = canvas.tokens?.placeables.filter((token) => token.isOwner && token.isVisible) ?? [];
  owned[(owned.findIndex((token) => token.controlled) + 1) % owned.length]?.control();
  return canvas.ready;
}

function deleteTokens(): boolean {
  const doomed = host.game.user.isGM ? (canvas.tokens?.controlled ?? []) : [];
  for (const token of doomed) void token.document.delete();
  return doomed.length > 0;
}

export function registerCoreKeys(): void {
  const bind = (name: string, key: string, onDown: (context: { isShift: boolean }) => boolean): void =>
    keybindings.register("core", name, { name, uneditable: [{ key }], reservedModifiers: ["Shift"], onDown });
  bind("dismiss", "Escape", dismiss);
  bind("target", "KeyT", target);
  bind("cycleView", "Tab", cycleTokens);
  bind("delete", "Delete", deleteTokens);
  for (let slot = 1; slot <= 10; slot++) {
    bind(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => {
      macroIn(slot)?.execute();
      return macroIn(slot) !== undefined;
    });
  }
}
