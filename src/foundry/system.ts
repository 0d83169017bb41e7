export const SYSTEM_ID = "kill-the-buddha";

/** The class on the root of every window and card, under which all our styles lie. */
export const ROOT_CLASS = "ktb";

/** Where Foundry serves a file of the package. A module's own path, which starts with `modules/`, is left as it is. */
export function getSystemPath(file: string): string {
  return file.startsWith("modules/") ? file : `systems/${SYSTEM_ID}/${file}`;
}

/** `getTemplatePath("checks/card")` is the served path of `templates/checks/card.hbs`. A module gives its full path. */
export function getTemplatePath(name: string): string {
  return name.startsWith("modules/") ? name : getSystemPath(`templates/${name}.hbs`);
}
