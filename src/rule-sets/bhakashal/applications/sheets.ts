import { listCandidates, getActorRef } from "../../../applications/targeting";
import { identify } from "../../../applications/chat";
import { buildSelectOptions } from "../../../applications/api/options";
import { FieldSheet } from "../../../applications/sheets/field-sheet";
import { findRowItem } from "../../../applications/sheets/lists";
import { ActorSheetBase, defineSheetParts } from "../../../applications/sheets/sheet-mixin";
import { snapshotActor } from "../../../documents/actor-snapshots";
import { updateDocument } from "../../../documents/write";
import { world } from "../../../referee";
import { reject } from "../../../engine/workflow/workflow";
import { warn } from "../../../foundry/text";
import { MODELS } from "../data/models";
import {
  ARMORS,
  CARDS,
  METALS,
  SPELL_EFFECTS,
  USES,
  countExhaustionCards,
  getDefence,
  toBhakashalFighter,
} from "../rules/fighter";
import type { BhakashalFighter } from "../rules/fighter";
import type { Deed } from "../rules/state";
import { promptDeed } from "./dialog";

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

  static override PARTS = defineSheetParts("rule-sets/bhakashal/sheet");

  protected override templateData(): object {
    const { actor } = this;
    const fighter = snapshotActor(actor) as BhakashalFighter;
    const { mount, armor } = fighter.system;
    const steeds = listCandidates(getActorRef(actor), (uuid) => !!toBhakashalFighter(world.actor(uuid))).map(
      ({ who }) => who,
    );
    const mounts = new Map(
      [...(mount ? [{ actor: mount }] : []), ...steeds].map((who) => [who.actor, identify(who).name]),
    );
    return {
      ...fighter,
      defence: getDefence(fighter),
      cards: countExhaustionCards(fighter.system),
      deck: CARDS.map((_, index) => ({ number: index + 1 })),
      armors: buildSelectOptions(ARMORS, armor, "KTB.bhakashal.armor."),
      mounts: buildSelectOptions([...mounts.keys()], mount, (uuid) => mounts.get(uuid) ?? ""),
    };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.type in MODELS.Item) return super._onDropItem(event, item);
    warn(reject("bhakashal.foreignItem", { name: item.name }));
    return null;
  }

  static async #act(this: BhakashalSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { actor } = this;
    const { mode, save, cards } = target.dataset;
    if (!this.isEditable) return;
    if (mode)
      void promptDeed(actor, { mode: mode as Deed["mode"], item: save ?? findRowItem(this, target)?.id ?? "" }, event);
    else await updateDocument(actor, { "system.cards": Number(cards) });
  }
}
