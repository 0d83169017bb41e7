import { DialogV2 } from "../api/dialog";
import { Panel } from "../api/panel";
import { type Child, h } from "../dom";
import { type Field, fieldInput, fillSelect } from "../handlebars/inputs";
import { type Data, host, type Setting, type SettingMenu, translate } from "../host";
import { instances } from "../registry";
import { formFooter, formGroup } from "../sheets/plain-sheet";
import { chooseTheme, chosenTheme } from "../theme";
import type { FormDataExtended } from "../ux/form-data";
import { PlainTab } from "./tab";

function editableSettings(): [string, Setting][] {
  const mayWrite = ({ scope }: Setting): boolean => scope !== "world" || host.game.user.can("SETTINGS_MODIFY");
  return [...host.game.settings.settings].filter(([, setting]) => setting.config && mayWrite(setting));
}

function settingInput(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const value = host.game.settings.get(namespace, key) as string;
  if (typeof type === "object" && type) return fieldInput(type as Field, { name, value, localize: true });
  if (type === Boolean) return h("input", { type: "checkbox", name, checked: Boolean(value) });
  if (!choices) return h("input", { type: type === Number ? "number" : "text", name, value, step: "any", ...range });
  const select = h("select", { name, "data-dtype": type === Number && "Number" });
  return fillSelect(select, choices, { selected: value, localize: true });
}

function settingRow([name, setting]: [string, Setting]): HTMLElement {
  const field = (typeof setting.type === "object" ? setting.type : null) as Field | null;
  const hint = translate(setting.hint || field?.hint || "");
  return formGroup(translate(setting.name || field?.label || name), settingInput(name, setting), hint);
}

function menuRow(menu: SettingMenu): HTMLElement | false {
  if (menu.restricted && !host.game.user.can("SETTINGS_MODIFY")) return false;
  const button = h("button", { type: "button", onclick: () => new menu.type().render(true) }, translate(menu.label));
  const row = formGroup(translate(menu.name), button, translate(menu.hint ?? ""));
  button.ariaLabel = null;
  return row;
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const { settings } = host.game;
  const changed = editableSettings().filter(
    ([name, { namespace, key }]) => settings.get(namespace, key) !== object[name],
  );
  for (const [name, { namespace, key }] of changed) await settings.set(namespace, key, object[name]);
  if (!changed.some(([, setting]) => setting.requiresReload)) return;
  const content = "<p>Some of these settings take effect only after a reload. Reload now?</p>";
  void DialogV2.confirm({ window: { title: "Reload" }, content, yes: { callback: () => location.reload() } });
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", contentClasses: ["standard-form", "scrollable"] },
    position: { width: 600 },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  protected draw(): Child[] {
    return [
      ...[...host.game.settings.menus.values()].map(menuRow),
      ...editableSettings().map(settingRow),
      formFooter(h("button", { type: "submit" }, "Save Changes")),
    ];
  }
}

export class Settings extends PlainTab {
  static override tabName = "settings";

  protected draw(): Child[] {
    const { system, release } = host.game;
    const theme: HTMLSelectElement = h("select", { onchange: () => chooseTheme(theme.value) });
    fillSelect(theme, { light: "Light", dark: "Dark" }, { blank: "As the browser", selected: chosenTheme() });
    const configure = (): unknown => (instances.get("settings-config") ?? new SettingsConfig()).render(true);
    const about = `This sandbox is not Foundry VTT. It imitates the parts of V${release.generation} that the system uses.`;
    return [
      h(
        "section",
        { class: "info" },
        h("h2", {}, system.title),
        h("p", { class: "system" }, `Version ${system.version}`),
        h("p", { class: "hint" }, about),
      ),
      h(
        "section",
        { class: "settings standard-form" },
        h("button", { type: "button", onclick: configure }, "Game Settings"),
        formGroup("Theme", theme),
      ),
      h("section", { class: "documentation standard-form" }),
    ];
  }
}
