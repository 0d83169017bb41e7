/** The dialogs behind the context menus of a directory's entry and of a player. */
import { DialogV2 } from "../api/dialog";
import { h } from "../dom";
import { fillSelect } from "../handlebars/inputs";
import { type Data, type Doc, host, type User } from "../host";
import { formGroup } from "../sheets/plain-sheet";

const LEVELS = ["None", "Limited", "Observer", "Owner"].map((label, level) => ({ value: String(level), label }));

async function askFor(title: string, label: string, ...fields: HTMLElement[]): Promise<Data | null> {
  return (await DialogV2.input({ window: { title }, content: h("div", {}, ...fields), ok: { label } })) as Data | null;
}

/** Replaces `ownership` whole, so that a user who is set to Default loses their key. It fires no `preUpdate` hook. */
export async function configureOwnership(document: Doc): Promise<void> {
  const current = document._source.ownership as Record<string, number>;
  const row = (name: string, label: string, blank?: string): HTMLElement =>
    formGroup(label, fillSelect(h("select", { name }), LEVELS, { blank, selected: current[name] ?? "" }));
  const users = host.game.users.contents.map((user) => row(user.id, user.name, "Default"));
  const answer = await askFor("Configure Ownership", "Save Changes", row("default", "All Players"), ...users);
  if (!answer) return;
  const levels = Object.entries(answer).flatMap(([id, level]) => (level === "" ? [] : [[id, Number(level)] as const]));
  await document.update({ ownership: Object.fromEntries(levels) }, { diff: false, recursive: false, noHook: true });
}

/** Offers the actors that the user may at least observe. */
export async function configureUser(user: User): Promise<void> {
  const actors = host.game.actors.contents.filter((actor) => actor.testUserPermission(user, "OBSERVER"));
  const choices = actors.map(({ id, name }) => ({ value: id, label: name }));
  const select = fillSelect(h("select", { name: "character" }), choices, { blank: "", selected: user.character?.id });
  const answer = await askFor("User Configuration", "Save Player Configuration", formGroup("Player Character", select));
  if (answer) await user.update({ character: answer.character || null });
}

export async function importData(document: Doc): Promise<void> {
  const content = h("div", {}, formGroup("Source Data", h("input", { type: "file", accept: ".json" })));
  const callback = (_event: Event, button: HTMLButtonElement): Promise<string> | string =>
    button.form?.querySelector("input")?.files?.[0]?.text() ?? "";
  const json = await DialogV2.prompt({ window: { title: "Import Data" }, content, ok: { label: "Import", callback } });
  if (json) await document.importFromJSON(json as string);
}
