import { without } from "es-toolkit";
import { formatNumber, t } from "../../foundry/text";
import { MODELS } from "../../data/models";
import { getPath } from "../../engine/workflow/paths";
import { registerPartials } from "../../foundry/templates";
import { registerSheetButton } from "../api/sheet-extensions";
import { ArtSheet } from "./art-sheet";
import { FighterSheet, GoonSheet, WandererSheet } from "./fighter-sheet";
import { SystemItemSheet } from "./item-sheet";
import { addDirectoryButton, registerSheet } from "./sheet-registration";
import { promptQuickGoon } from "./quick-goon";
import { registerRelease } from "./release";
import { SectSheet } from "./sect-sheet";
import { findSchemaField, type SheetDocument } from "./save-field";
import { GearSheet } from "./gear-sheet";
import { StashSheet } from "./stash-sheet";

const PARTIALS = [
  "advantages",
  "art-builder",
  "art-menu",
  "art-results",
  "arts",
  "body",
  "cultivations",
  "effects",
  "face",
  "field",
  "growth",
  "header",
  "items",
  "marks",
  "part-editor",
  "purse",
  "stepper",
  "teachings",
  "undo-edit",
  "title",
  "weapons",
];

const HELPERS = {
  /** What is stored at a path under `system`, and what its field allows. */
  ktbField(document: SheetDocument, path: string): object {
    const name = `system.${path}`;
    const value = getPath(document._source, name);
    return { name, value, type: typeof value, choices: findSchemaField(document, name)?.choices };
  },
  ktbHas: (list: unknown[], value: unknown) => list.includes(value),
  /** In place of `localize` for a string with values, which may need a plural form or a number written out. */
  ktbText: (key: string, { hash }: Handlebars.HelperOptions) => t(key, hash),
  ktbNumber: (value: number) => formatNumber(value),
};

/** A sheet also shows the holds that its fighter has on others, and a clock that runs on world time. */
function renderFighterSheets(): void {
  for (const app of foundry.applications.instances.values()) if (app instanceof FighterSheet) void app.render();
}

export function registerSheets(): void {
  registerSheet(Actor, WandererSheet, ["wanderer"]);
  registerSheet(Actor, GoonSheet, ["goon"]);
  registerSheet(Item, SystemItemSheet, without(Object.keys(MODELS.Item), "technick", "cultivation", "gear"));
  registerSheet(Item, GearSheet, ["gear"]);
  registerSheet(Actor, StashSheet, ["stash"]);
  registerSheet(Item, ArtSheet, ["technick"]);
  registerSheet(Item, SectSheet, ["cultivation"]);
  Handlebars.registerHelper(HELPERS);
  registerPartials(Object.fromEntries(PARTIALS.map((name) => [`ktb-sheet-${name}`, `sheets/parts/${name}`])));
  registerRelease();
  registerSheetButton({
    id: "placeGroup",
    label: "KTB.quickGoon.group",
    icon: "icons/minions.svg",
    order: 100,
    forPrototype: true,
    visible: (actor) => game.user.isGM && actor.type === "goon" && !actor.isToken && !actor.pack,
    run: (actor) => promptQuickGoon(actor),
  });
  addDirectoryButton("ktb-quick-goon-button", "KTB.quickGoon.title", () => game.user.isGM, promptQuickGoon);
  Hooks.on("updateActor", (_actor, changes) => void (getPath(changes, "system.holds") && renderFighterSheets()));
  for (const hook of ["createActor", "deleteActor", "deleteToken", "updateWorldTime"] as const)
    Hooks.on(hook, renderFighterSheets);
}
