import { h } from "../dom";
import { host } from "../host";
import { iconButton } from "../icons";
import { ui } from "../registry";

const TABS = {
  chat: "Chat",
  combat: "Combat",
  scenes: "Scenes",
  actors: "Actors",
  items: "Items",
  journal: "Journal",
  tables: "Tables",
  compendium: "Compendia",
  settings: "Settings",
} as const;

export const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

/** The strip of tabs, and a place for each tab's application to take. */
export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  readonly expanded = true;
  readonly #buttons = TAB_NAMES.map((name) =>
    iconButton(name, TABS[name], {
      id: `${name}-tab`,
      role: "tab",
      "aria-controls": name,
      "aria-selected": String(name === "chat"),
      onclick: () => this.changeTab(name),
    }),
  );
  readonly element = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("nav", { id: "sidebar-tabs", role: "tablist", "aria-label": "Sidebar" }, ...this.#buttons),
    ...TAB_NAMES.map((name) => h("template", { id: name })),
  );

  changeTab(name: string): void {
    this.tabGroups.primary = name;
    for (const button of this.#buttons) button.ariaSelected = String(button.id === `${name}-tab`);
    for (const panel of this.element.querySelectorAll(".sidebar-tab"))
      panel.classList.toggle("active", panel.id === name);
    host.Hooks.callAll("changeSidebarTab", ui[name]);
  }

  expand(): void {}
}
