import { candidates, whoIs } from "../../../apps/targeting";
import { personOf } from "../../../apps/cards";
import { optionsOf } from "../../../apps/shared/options";
import { FieldSheet } from "../../../apps/sheets/field-sheet";
import { itemAt } from "../../../apps/sheets/lists";
import { ActorSheetBase, sheetParts } from "../../../apps/sheets/sheet-mixin";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { refuse } from "../../../rules/procedure/procedure";
import { warn } from "../../../text";
import { MODELS } from "../data/models";
import { ARMORS, CARDS, METALS, SPELL_EFFECTS, USES, cardsOf, defenceOf, fighterOf } from "../rules/fighter";
import type { Fighter } from "../rules/fighter";
import type { Deed } from "../rules/state";
import { ask } from "./dialog";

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

export class BhakashalSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["ktb-bhak-sheet"],
    position: { width: 740 },
    actions: { bhakashal: BhakashalSheet.#act },
  };

  static override PARTS = sheetParts("bhakashal/sheet");

  protected override templateData(): object {
    const { actor } = this;
    const fighter = actorView(actor) as Fighter;
    const { mount, armor } = fighter.system;
    const steeds = candidates(whoIs(actor), (uuid) => !!fighterOf(world.actor(uuid))).map(({ who }) => who);
    const mounts = new Map(
      [...(mount ? [{ actor: mount }] : []), ...steeds].map((who) => [who.actor, personOf(who).name]),
    );
    return {
      ...fighter,
      defence: defenceOf(fighter),
      cards: cardsOf(fighter.system),
      deck: CARDS.map((_, index) => ({ number: index + 1 })),
      armors: optionsOf(ARMORS, armor, "KTB.bhakashal.armor."),
      mounts: optionsOf([...mounts.keys()], mount, (uuid) => mounts.get(uuid) ?? ""),
    };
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
    const { mode, save, cards } = target.dataset;
    if (!this.isEditable) return;
    if (mode) void ask(actor, { mode: mode as Deed["mode"], item: save ?? itemAt(this, target)?.id ?? "" }, event);
    else await write(actor, { "system.cards": Number(cards) });
  }
}
