import { getDialogPlacement } from "../../foundry/compat/detached-windows";
import { ROOT_CLASS } from "../../foundry/system";
import { rememberFocus } from "./focus";

/**
 * Asks a yes-or-no question in our look. `title` is a string's key, and each paragraph is plain text. No has the
 * focus, and closing the dialog means no.
 */
export async function confirm(title: string, ...paragraphs: string[]): Promise<boolean> {
  const returnFocus = rememberFocus();
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    ...getDialogPlacement(),
    classes: [ROOT_CLASS],
    window: { title },
    position: { width: 400 },
    content: paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""),
  });
  // The dialog may still be closing, and holding the focus.
  document.activeElement?.closest<HTMLElement>("dialog :focus")?.blur();
  returnFocus();
  return answer === true;
}
