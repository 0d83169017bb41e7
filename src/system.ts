export const SYSTEM_ID = "kill-the-buddha";

/** The class on the root of every window and card, under which all our styles lie. */
export const ROOT_CLASS = "ktb";

/** Where Foundry serves a file of the package. */
export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

/** `templatePath("roll/card")` is the served path of `templates/roll/card.hbs`. */
export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
