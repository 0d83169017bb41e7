import { keyOf } from "../api/focus";

/** Shared by all cards, since the card that hears a release may not be the one that heard the press. */
let pressed: { control: Element; name: string } | null = null;

/** A press on the first two does nothing, and a volatile button may mean something else once it is redrawn. */
const NOT_KEPT = "[aria-busy=true], [aria-disabled=true], [data-volatile]";

function findControl({ target, button }: MouseEvent): typeof pressed {
  const control = button === 0 ? (target as Element).closest<HTMLElement>("[data-action], summary") : null;
  if (!control || control.matches(NOT_KEPT)) return null;
  const messageId = control.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  // A button keeps its key when its command, and so perhaps its price, changes.
  return { control, name: `${messageId} ${keyOf(control)} ${control.dataset.command}` };
}

/**
 * A browser sends no click to a button that was replaced between press and release. A window waits for the release
 * before it redraws, but Foundry replaces a message whenever it is updated. So this clicks the same button's successor.
 */
export function keepClicksOverRedraws(card: HTMLElement): void {
  card.addEventListener("mousedown", (event) => (pressed = findControl(event)));
  card.addEventListener("mouseup", (event) => {
    const released = findControl(event);
    const wasReplaced = pressed?.control.isConnected === false && pressed.name === released?.name;
    pressed = null;
    if (wasReplaced) released?.control.dispatchEvent(new MouseEvent("click", event));
  });
}
