import { getPath } from "../../rules/procedure/paths";
import { SYSTEM_ID } from "../../system";
import { registerPartials } from "../../templates";
import { t } from "../../text";
import { registerSheetCommand } from "../actions";
import { FighterSheet, GoonSheet, WandererSheet } from "./fighter-sheet";
import { SystemItemSheet } from "./item-sheet";
import { quickGoon } from "./quick-goon";
import { registerRelease } from "./release";

const PARTIALS = ["advantages", "body", "cultivations", "effects", "face", "header", "input", "items", "weapons"];

function addQuickGoonButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".ktb-quick-goon-button")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "ktb-quick-goon-button";
  button.textContent = t("KTB.quickGoon.title");
  button.addEventListener("click", () => void quickGoon());
  element.querySelector(".header-actions")?.append(button);
}

/** A sheet also shows the holds that its fighter has on others, and a clock that runs on world time. */
function redrawFighters(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof FighterSheet) void app.render();
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "KTB.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, WandererSheet, { ...options, types: ["wanderer"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, GoonSheet, { ...options, types: ["goon"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SystemItemSheet, {
    ...options,
    types: ["weapon", "armor", "cultivation", "technick", "gear"],
  });
  registerPartials(Object.fromEntries(PARTIALS.map((name) => [`ktb-sheet-${name}`, `sheets/parts/${name}`])));
  registerRelease();
  registerSheetCommand({
    id: "placeGroup",
    label: "KTB.quickGoon.group",
    icon: "icons/minions.svg",
    order: 100,
    visible: (actor) => game.user.isGM && actor.type === "goon" && !actor.isToken && !actor.pack,
    run: (actor) => quickGoon(actor),
  });
  Hooks.on("renderActorDirectory", addQuickGoonButton);
  Hooks.on("updateActor", (_actor, changes) => void (getPath(changes, "system.holds") && redrawFighters()));
  for (const hook of ["createActor", "deleteActor", "deleteToken", "updateWorldTime"] as const)
    Hooks.on(hook, redrawFighters);
}
