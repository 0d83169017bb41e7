import Handlebars from "handlebars";
import { strict } from "../session";
import { dialogs } from "../ui-bridge";
import { ApplicationV2 } from "./api/application";
import { DialogV2 } from "./api/dialog";
import { DocumentSheetV2 } from "./api/document-sheet";
import { HandlebarsApplicationMixin } from "./api/handlebars-application";
import { canvas } from "./canvas/canvas";
import { SceneControls } from "./canvas/controls";
import { Token } from "./canvas/token";
import { board } from "./canvas/viewport";
import { registerCoreKeys } from "./core-keys";
import { h } from "./dom";
import { registerHelpers } from "./handlebars/helpers";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates";
import { host, type Pack } from "./host";
import { instances, ui } from "./registry";
import { ActorSheetV2, ItemSheetV2 } from "./sheets/actor-sheet";
import { ActiveEffectConfig } from "./sheets/effect-config";
import { DocumentSheetConfig, registerCoreSheets } from "./sheets/registration";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";
import { CompendiumDirectory, openPack } from "./sidebar/compendia";
import {
  ActorDirectory,
  createDialog,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  SceneDirectory,
} from "./sidebar/directories";
import { Hotbar, Players } from "./sidebar/hotbar";
import { Settings } from "./sidebar/settings";
import { Sidebar } from "./sidebar/sidebar";
import { AbstractSidebarTab } from "./sidebar/tab";
import canvasStyles from "./styles/canvas.css?raw";
import chatStyles from "./styles/chat.css?raw";
import elementStyles from "./styles/elements.css?raw";
import sidebarStyles from "./styles/sidebar.css?raw";
import themeStyles from "./styles/themes.css?raw";
import windowStyles from "./styles/windows.css?raw";
import { startTheme } from "./theme";
import { AudioHelper } from "./ux/audio";
import { cleanHTML } from "./ux/clean-html";
import { ContextMenu } from "./ux/context-menu";
import { DragDrop } from "./ux/drag-drop";
import { FilePicker } from "./ux/file-picker";
import { FormDataExtended } from "./ux/form-data";
import { closeKeybindings, keybindings, listenForKeys } from "./ux/keybindings";
import { Notifications } from "./ux/notifications";
import { ProseMirrorElement } from "./ux/prose-mirror";
import { EnrichedContentElement, listenForLinks, TextEditor, textEditorConfig } from "./ux/text-editor";
import { tooltip } from "./ux/tooltip";

/** Each of these lies below the layer `system`. */
const LAYERS = {
  variables: [themeStyles],
  elements: [elementStyles],
  applications: [windowStyles, sidebarStyles, chatStyles, canvasStyles],
};

/** `CONFIG.ui`: the classes of the interface, which a system may replace during `init`. */
const classes: Record<string, new () => ApplicationV2> = {
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  controls: SceneControls,
  hotbar: Hotbar,
  players: Players,
};

function applications(): object {
  const space = (name: string, members: object): object => strict(`foundry.applications.${name}`, members);
  const tabs = space("sidebar.tabs", { ActorDirectory, ChatLog, CombatTracker, ItemDirectory, Settings });
  const editor = space("ux.TextEditor", { ...TextEditor, implementation: space("ux.TextEditor", TextEditor) });
  return strict("foundry.applications", {
    instances,
    api: space("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: space("apps", { DocumentSheetConfig, FilePicker }),
    handlebars: space("handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: space("sheets", { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 }),
    sidebar: space("sidebar", { AbstractSidebarTab, tabs }),
    ux: space("ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor: editor }),
  });
}

/** Adds the interface's API to the globals. Runs before the system's bundle loads. */
export function installUi(): void {
  Object.assign(host.foundry, {
    applications: applications(),
    audio: strict("foundry.audio", { AudioHelper }),
    canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token }) }),
  });
  Object.assign(host.foundry.utils, { cleanHTML });
  Object.assign(host.CONFIG, { ui: classes, TextEditor: textEditorConfig });
  Object.assign(host.game, { keybindings, tooltip });
  Object.assign(globalThis, { ui: strict("ui", ui), canvas, Handlebars });
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  Object.assign(host.foundry.documents.collections.CompendiumCollection.prototype, {
    render(this: Pack, force?: unknown): void {
      if (force) void openPack(this);
    },
  });
  Object.assign(dialogs, { create: createDialog });
  registerHelpers();
  registerCoreSheets();
  registerCoreKeys();
  host.Hooks.on("i18nInit", closeKeybindings);
}

function addStyles(): void {
  const layers = Object.entries(LAYERS).map(([name, sheets]) => `@layer ${name} {\n${sheets.join("\n")}}`);
  document.head.append(h("style", {}, layers.join("\n")));
}

/** Builds `/stream`: the chat log, with no canvas, notifications or other tab. */
export async function startStreamUi(): Promise<void> {
  addStyles();
  const sidebar = h("main", { id: "sidebar" }, h("template", { id: "chat" }));
  document.body.append(h("div", { id: "interface", class: "themed" }, sidebar));
  startTheme();
  const chat = new (classes.chat ?? ChatLog)();
  ui.chat = chat;
  await chat.render({ force: true });
}

/** Builds the page. Runs between the `setup` and `ready` hooks. */
export async function startUi(): Promise<void> {
  addStyles();
  ui.notifications = new Notifications();
  ui.sidebar = new Sidebar();
  const disclaimer = h("p", { class: "sandbox-disclaimer" }, h("strong", {}, "Sandbox"), " This is not Foundry VTT.");
  const places = ["scene-controls", "players", "hotbar"].map((id) => h("template", { id }));
  const table = h("main", { id: "table", "aria-label": "Table" }, board, disclaimer, ...places);
  document.body.append(
    h("div", { id: "interface", class: "themed" }, table, ui.sidebar.element),
    ui.notifications.element,
  );
  startTheme();
  tooltip.listen(document);
  listenForKeys(window);
  listenForLinks(document);
  const apps = Object.entries(classes).map(([name, cls]) => (ui[name] = new cls()));
  // The tracker and the chat log first render with no canvas, as they may in Foundry.
  await Promise.all(apps.map((app) => app.render({ force: true })));
  await canvas.initialize();
}
