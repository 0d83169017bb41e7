/** Where the keyboard goes when the control that it was on is gone. */

export const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";
/** Attributes that change while a control stays the same one. */
const PASSING = /^data-(tooltip|state|keyboard)/;

/** Names a control across renders: by `data-key`, id or name, or else by its data attributes and its row's. */
export function keyOf(element: Element): string {
  const name = element.getAttribute("name");
  const value = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  const data = [...element.attributes].filter((each) => each.name.startsWith("data-") && !PASSING.test(each.name));
  const row = element.closest("[data-item-id]")?.getAttribute("data-item-id");
  const fallback = [row, element.tagName, name, value, ...data.map((each) => each.value)].join("|");
  return element.getAttribute("data-key") ?? (element.id || fallback);
}

/** The controls that Tab stops at, in order. */
export function findTabStops(root: Element): HTMLElement[] {
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  return controls.filter((each) => each.tabIndex >= 0 && !each.matches(":disabled") && each.checkVisibility());
}

/**
 * Notes where the focus is. The function that it returns puts it back: on that control, on the one that has been drawn
 * in its place, or else on its window. It does nothing once the user has put the focus somewhere else.
 */
export function rememberFocus(): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const home = opener?.closest<HTMLElement>(".application");
  const messageId = opener?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  return () => {
    if (!opener || document.activeElement !== document.body) return;
    const area = messageId ? home?.querySelector(`[data-message-id="${messageId}"]`) : home;
    const twin = area && findTabStops(area).find((control) => keyOf(control) === keyOf(opener));
    (opener.isConnected ? opener : (twin ?? home))?.focus({ preventScroll: true });
  };
}
