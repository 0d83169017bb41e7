import {
  listCandidates,
  getActorRef,
  identify,
  buildSelectOptions,
  FieldSheet,
  findRowItem,
  ActorSheetBase,
  defineSheetParts,
  snapshotActor,
  updateDocument,
  world,
} from "../../../api/toolkit/applications";
import { reject } from "../../../api/toolkit/rules";
import { t, warn } from "../../../api/toolkit/data";
import { MODELS } from "../data/models";
import { toFighter, findFighter, getDefence, countExhaustionCards, ROUND_SECONDS } from "../rules/fighter";
import { ARMORS, USES, METALS, SPELL_EFFECTS, CARDS, CRITICAL_CONDITIONS, type Ongoing } from "../rules/shapes";
import { type Action } from "../rules/state";
import { promptAction } from "./dialog";

const ITEM_FIELDS = [
  ...["use", "speed", "bonus", "damage.dice", "damage.faces", "damage.plus", "against.none", "against.light"],
  ...["against.metal", "range.short", "range.medium", "range.long", "length", "count", "criticals", "level", "time"],
  ...["effect", "components", "metal", "magic", "isArmor", "ruined"],
  ...["reach.base", "reach.perLevel", "radius.base", "radius.perLevel", "rounds.base", "rounds.perLevel"],
  ...["maximizes", "extraDamage", "dismounts", "condition", "lasts"],
];

function describeOngoing({ kind, label, until }: Ongoing): string {
  const name = label || t(`KTB.bhakashal.choice.condition.${kind}`);
  if (until === null) return name;
  const rounds = Math.ceil((until - world.time) / ROUND_SECONDS);
  return t(kind === "disarmed" ? "KTB.bhakashal.droppedFor" : "KTB.bhakashal.lastsFor", { name, rounds });
}

export class BhakashalItemSheet extends FieldSheet {
  protected readonly words = "KTB.bhakashal";
  protected readonly fields = {
    ...Object.fromEntries(ITEM_FIELDS.map((path) => [path, null])),
    ...{ use: USES, effect: SPELL_EFFECTS, metal: METALS, condition: CRITICAL_CONDITIONS },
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
    const fighter = toFighter(snapshotActor(actor), world.time);
    if (!fighter) return {};
    const { mount, armor } = fighter.system;
    const steeds = listCandidates(getActorRef(actor), (uuid) => !!findFighter(world, uuid)).map(({ who }) => who);
    const mounts = new Map(
      [...(mount ? [{ actor: mount }] : []), ...steeds].map((who) => [who.actor, identify(who).name]),
    );
    return {
      ...fighter,
      ongoing: fighter.system.ongoing.map(describeOngoing),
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
      void promptAction(
        actor,
        { mode: mode as Action["mode"], item: save ?? findRowItem(this, target)?.id ?? "" },
        event,
      );
    else await updateDocument(actor, { "system.cards": Number(cards) });
  }
}
