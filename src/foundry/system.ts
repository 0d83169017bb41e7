export const SYSTEM_ID = "kill-the-buddha";

/** The class on the root of every window and card, under which all our styles lie. */
export const ROOT_CLASS = "ktb";

/** Where Foundry serves a file of the package. */
export function getSystemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

/** `getTemplatePath("checks/card")` is the served path of `templates/checks/card.hbs`. */
export function getTemplatePath(name: string): string {
  return getSystemPath(`templates/${name}.hbs`);
}
