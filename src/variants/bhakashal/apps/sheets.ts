import { candidates, whoIs } from "../../../apps/attack/people";
import { personOf } from "../../../apps/cards";
import { optionsOf } from "../../../apps/shared/options";
import { confirmDelete, effectRows, openSheet } from "../../../apps/sheets/effects";
import { FieldSheet } from "../../../apps/sheets/field-sheet";
import { SystemSheetMixin, proseContext } from "../../../apps/sheets/sheet-mixin";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { refuse } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { t, warn } from "../../../text";
import { MODELS } from "../data/models";
import { ARMORS, CARDS, METALS, SPELL_EFFECTS, USES, cardsOf, defenceOf, fighterOf } from "../rules/fighter";
import type { Fighter } from "../rules/fighter";
import type { Deed } from "../rules/state";
import { ask } from "./dialog";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

const ITEM_FIELDS = [
  ...["use", "speed", "bonus", "damage.dice", "damage.faces", "damage.plus", "against.none", "against.light"],
  ...["against.metal", "range.short", "range.medium", "range.long", "length", "count", "criticals", "level", "time"],
  ...["effect", "components", "metal", "magic", "isArmor", "ruined"],
];

export class BhakashalItemSheet extends FieldSheet {
  protected readonly words = "KTB.bhakashal";
  protected readonly fields = {
    ...Object.fromEntries(ITEM_FIELDS.map((path) => [path, null])),
    ...{ use: USES, effect: SPELL_EFFECTS, metal: METALS },
  };
}

class SheetBase<Context extends ActorSheetV2.RenderContext = ActorSheetV2.RenderContext> extends SystemSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2),
)<Context> {}

export class BhakashalSheet extends SheetBase {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["ktb-sheet", "ktb-bhak-sheet"],
    position: { width: 740 },
    actions: { bhakashal: BhakashalSheet.#act },
  };

  static override PARTS = {
    sheet: { template: templatePath("bhakashal/sheet") },
    story: { template: templatePath("sheets/story") },
  };

  protected override async _prepareContext(options: never): Promise<ActorSheetV2.RenderContext> {
    const { actor, isEditable: editing } = this;
    const fighter = actorView(actor) as Fighter;
    const { mount, armor } = fighter.system;
    const steeds = candidates(whoIs(actor), (uuid) => !!fighterOf(world.actor(uuid))).map(({ who }) => who);
    const mounts = new Map(
      [...(mount ? [{ actor: mount }] : []), ...steeds].map((who) => [who.actor, personOf(who).name]),
    );
    return Object.assign(await super._prepareContext(options), {
      ...fighter,
      img: actor.img,
      limited: actor.limited,
      editing,
      stored: actor._source.system,
      defence: defenceOf(fighter),
      cards: cardsOf(fighter.system),
      deck: CARDS.map((_, index) => ({ number: index + 1 })),
      armors: optionsOf(ARMORS, armor, "KTB.bhakashal.armor."),
      mounts: optionsOf([...mounts.keys()], mount, (uuid) => mounts.get(uuid) ?? ""),
      items: fighter.items.map((item) => ({ ...item, img: actor.items.get(item.id)?.img })),
      effects: effectRows(actor),
      story: [await proseContext(actor, "system.biography", t("KTB.sheet.biography"), editing)],
    });
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.type in MODELS.Item) return super._onDropItem(event, item);
    warn(refuse("bhakashal.foreignItem", { name: item.name }));
    return null;
  }

  static async #act(this: BhakashalSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { actor } = this;
    const { mode, save, add, cards, does } = target.dataset;
    const item = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    if (does === "open") return openSheet(item);
    if (!this.isEditable) return;
    if (mode) return void ask(actor, { mode: mode as Deed["mode"], item: save ?? item?.id ?? "" }, event);
    if (cards) return write(actor, { "system.cards": Number(cards) });
    if (!add) return item && confirmDelete(item, event);
    const [made] = await actor.createEmbeddedDocuments("Item", [{ name: t(`TYPES.Item.${add}`), type: add as "base" }]);
    return openSheet(made);
  }
}
