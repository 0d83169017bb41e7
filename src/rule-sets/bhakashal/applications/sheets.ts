import {
  listCandidates,
  getActorRef,
  FieldSheet,
  findRowItem,
  ActorSheetBase,
  defineSheetParts,
  enqueueWrite,
  snapshotActor,
  updateDocument,
  world,
} from "../../../api/toolkit/applications";
import { reject } from "../../../api/toolkit/rules";
import { warn } from "../../../api/toolkit/data";
import { MODELS } from "../data/models";
import { toFighter, findFighter } from "../rules/fighter";
import { USES, METALS, SPELL_EFFECTS, CRITICAL_CONDITIONS, type FighterData } from "../rules/shapes";
import { type Action } from "../rules/state";
import { promptAction } from "./dialog";
import { prepareFighterContext, type FighterSheetView } from "./sheet-context";

const ITEM_FIELDS = [
  "use",
  "speed",
  "bonus",
  "damage.dice",
  "damage.faces",
  "damage.plus",
  "against.none",
  "against.light",
  "against.metal",
  "range.short",
  "range.medium",
  "range.long",
  "length",
  "count",
  "criticals",
  "level",
  "time",
  "effect",
  "components",
  "metal",
  "magic",
  "isArmor",
  "ruined",
  "reach.base",
  "reach.perLevel",
  "radius.base",
  "radius.perLevel",
  "rounds.base",
  "rounds.perLevel",
  "maximizes",
  "extraDamage",
  "dismounts",
  "condition",
  "lasts",
];

export class BhakashalItemSheet extends FieldSheet {
  protected readonly words = "KTB.bhakashal";
  protected readonly fields: Record<string, readonly string[] | null> = {
    ...Object.fromEntries(ITEM_FIELDS.map((path) => [path, null])),
    use: USES,
    effect: SPELL_EFFECTS,
    metal: METALS,
    condition: CRITICAL_CONDITIONS,
  };
}

export class BhakashalSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["ktb-bhak-sheet"],
    position: { width: 740 },
    actions: { bhakashal: BhakashalSheet.#act, endOngoing: BhakashalSheet.#endOngoing },
  };

  static override PARTS = defineSheetParts("rule-sets/bhakashal/sheet");

  protected override readonly undoablePaths = ["system.hp.value", "system.hp.max", "system.cards", "system.dead"];

  protected override templateData(): FighterSheetView | null {
    const { actor } = this;
    const fighter = toFighter(snapshotActor(actor), world.time);
    if (!fighter || actor.limited) return null;
    const steeds = listCandidates(getActorRef(actor), (uuid) => !!findFighter(world, uuid)).map(({ who }) => who);
    return prepareFighterContext(fighter, actor._source.system as unknown as FighterData, steeds, this.isEditable);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.type in MODELS.Item) return super._onDropItem(event, item);
    warn(reject("bhakashal.foreignItem", { name: item.name }));
    return null;
  }

  static async #endOngoing(this: BhakashalSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const { actor } = this;
    if (!this.isEditable) return;
    const { ongoing } = actor._source.system as unknown as FighterData;
    const kept = ongoing.filter(
      ({ by, kind, item }) => by !== dataset.by || kind !== dataset.kind || (item ?? "") !== dataset.item,
    );
    await updateDocument(actor, { "system.ongoing": kept });
  }

  static async #act(this: BhakashalSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { actor } = this;
    const { mode, save, cards } = target.dataset;
    if (!this.isEditable) return;
    if (mode)
      void promptAction(
        actor,
        { mode: mode as Action["mode"], item: save ?? findRowItem(this, target)?.id ?? "" },
        event,
      );
    else await enqueueWrite(this, () => this._saveChanges({ "system.cards": Number(cards) }));
  }
}
