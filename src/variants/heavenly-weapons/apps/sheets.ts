import { onTableChange } from "../../../apps/cards";
import { confirmDelete, effectRows, openSheet } from "../../../apps/sheets/effects";
import type { SheetDocument } from "../../../apps/sheets/save-field";
import { SystemSheetMixin, proseContext, type Sheet } from "../../../apps/sheets/sheet-mixin";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { SYSTEM_ID, templatePath } from "../../../system";
import { t } from "../../../text";
import { forceOf } from "../rules/force";
import { suggestedRatings } from "../rules/ratings";
import { CHAMPION, CHARM, EFFECTS, UNIT, type UnitData } from "../rules/stored";
import { forceContext } from "./context";
import { giveOrders } from "./dialog";

type Owner = { document: Actor.Implementation };
type Base = new () => Sheet & { _prepareContext(options: unknown): Promise<object> };

function unitOf(actor: Actor.Implementation): UnitData {
  return actor._source.system as unknown as UnitData;
}

const ACTIONS = {
  orders(this: Owner, _event: MouseEvent, { dataset }: HTMLElement): unknown {
    return giveOrders(this.document, dataset.order);
  },
  suggest(this: Owner): unknown {
    return write(this.document, { "system.ratings": suggestedRatings(unitOf(this.document)) });
  },
  item(this: Owner, event: MouseEvent, { dataset }: HTMLElement): unknown {
    const item = this.document.items.get(dataset.item ?? "");
    return item && dataset.delete ? confirmDelete(item, event) : openSheet(item);
  },
};

function actorContext(actor: Actor.Implementation): object {
  const force = forceOf(actorView(actor), world);
  return {
    force: forceContext(force),
    track: [0, ...(force?.levels ?? [])],
    suggested: force?.isUnit && suggestedRatings(unitOf(actor)),
    commanders: game.actors
      .filter(({ type, isOwner, uuid }) => type === CHAMPION && (isOwner || uuid === unitOf(actor).commander))
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === unitOf(actor).commander })),
    effects: effectRows(actor),
    inPlay: !actor.pack,
  };
}

function sheetOf(base: object, name: string, width: number, prose: string, more: (document: never) => object): Base {
  const { HandlebarsApplicationMixin } = foundry.applications.api;
  return class HeavenlySheet extends SystemSheetMixin(HandlebarsApplicationMixin(base as never) as unknown as Base) {
    static DEFAULT_OPTIONS = { classes: ["ktb-sheet", "ktb-item"], position: { width }, actions: ACTIONS };

    static PARTS = {
      sheet: { template: templatePath(`heavenly-weapons/${name}`) },
      story: { template: templatePath("sheets/story") },
    };

    override async _prepareContext(options: unknown): Promise<object> {
      const { document, isEditable: editing } = this as { document: SheetDocument; isEditable: boolean };
      const story = [await proseContext(document, `system.${prose}`, t(`KTB.sheet.${prose}`), editing)];
      const face = { name: document.name, img: document.img, limited: document.limited, editing, story };
      return Object.assign(await super._prepareContext(options), face, more(document as never));
    }
  };
}

export function registerSheets(): void {
  const { sheets, apps, instances } = foundry.applications;
  const ForceSheet = sheetOf(sheets.ActorSheetV2, "force", 680, "biography", actorContext);
  const CharmSheet = sheetOf(sheets.ItemSheetV2, "charm", 520, "description", () => ({ kinds: EFFECTS }));
  const options = { makeDefault: true, label: "KTB.sheet.label" };
  apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ForceSheet as never, {
    ...options,
    types: [UNIT, CHAMPION],
  });
  apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, CharmSheet as never, { ...options, types: [CHARM] });
  // A sheet also shows its commander's traits, and what the battle has done to its DVs.
  onTableChange(() => {
    for (const app of instances.values()) if (app instanceof ForceSheet) void app.render();
  });
}
