import { findActingActor, getActorRef } from "../../../applications/targeting";
import { findRowItem } from "../../../applications/sheets/lists";
import { ActorSheetBase, defineSheetParts } from "../../../applications/sheets/sheet-mixin";
import { editByRule } from "../../../documents/edit";
import { snapshotActor } from "../../../documents/actor-snapshots";
import { updateDocument } from "../../../documents/write";
import { world } from "../../../referee";
import { reject } from "../../../engine/workflow/workflow";
import { warn } from "../../../foundry/text";
import { listHandsUsed, findPseudoWeapon, putOn, wield } from "../rules/arms";
import {
  ARMOR,
  WEAPON,
  keepAfterRest,
  bleeds,
  toPseudoFighter,
  getHolders,
  createInjury,
  type Hand,
} from "../rules/fighter";
import { isSided } from "../rules/injuries";
import { getCombatModifiers, getInjuryModifiers, totalModifiers } from "../rules/modifiers";
import { GO_DOWN_TABLE, INJURIES, getPseudoSettings } from "../rules/tables";
import { BoutDialog } from "./attack-dialog";
import { rollCharacter } from "./backgrounds";
import { startBout } from "./rolls";

/** Every button of the sheet, by its `data-does`. */
function press(sheet: PseudoSheet, event: MouseEvent, target: HTMLElement): unknown {
  const { actor } = sheet;
  const { does, hand, index } = target.dataset;
  const fighter = toPseudoFighter(snapshotActor(actor));
  if (!fighter || !sheet.isEditable) return;
  const { injuries } = fighter.system;
  const id = findRowItem(sheet, target)?.id;
  switch (does) {
    case "attack":
    case "check":
    case "flee": {
      const acting = findActingActor(actor);
      if (!acting) return;
      if (does === "attack") return new BoutDialog(acting).open(event.shiftKey, id);
      return startBout({ mode: does, who: getActorRef(acting) });
    }
    case "background":
      return rollCharacter(actor);
    case "grappledBy":
    case "atMercyOf":
      return updateDocument(actor, { [`system.${does}`]: "" });
    case "addInjury":
      return updateDocument(actor, { "system.injuries": [...injuries, createInjury("battered")] });
    case "heal":
      return updateDocument(actor, { "system.injuries": injuries.toSpliced(Number(index), 1) });
    case "rest":
      return updateDocument(actor, { "system.injuries": keepAfterRest(injuries) });
  }
  // Readies a weapon in `hand`, or puts on armour; a second click puts it away.
  const [weapon, armor] = [findPseudoWeapon(fighter, id), fighter.armor.find((each) => each.id === id)];
  return editByRule(actor, (batch) => {
    if (weapon && listHandsUsed(weapon).includes(hand as Hand)) batch.set(weapon.uuid, "system.place", "stowed");
    else if (weapon) wield(batch, fighter, weapon, hand as Hand);
    else if (armor?.system.worn) batch.set(armor.uuid, "system.worn", false);
    else if (armor) putOn(batch, fighter, armor);
  });
}

export class PseudoSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-pseudo-sheet"],
    position: { width: 760 },
    actions: {
      pseudo(this: PseudoSheet, event: MouseEvent, target: HTMLElement): void {
        void press(this, event, target);
      },
    },
  };

  static override PARTS = defineSheetParts("rule-sets/pseudohistorical/sheet");

  protected override templateData(): object | null {
    const { actor } = this;
    const [fighter, numbers] = [toPseudoFighter(snapshotActor(actor)), getPseudoSettings(world)];
    if (!fighter) return null;
    const items = fighter.items.map((item) => {
      const weapon = findPseudoWeapon(fighter, item.id);
      const use = weapon && {
        held: listHandsUsed(weapon),
        roll: totalModifiers(getCombatModifiers(fighter, weapon, numbers)),
      };
      return { ...item, ...use };
    });
    return {
      ...Object.groupBy(items, ({ type }) => type),
      ...getHolders(fighter, world),
      numbers,
      check: totalModifiers(getInjuryModifiers(fighter, numbers)),
      kinds: INJURIES,
      injuries: fighter.system.injuries.map((injury) => ({
        ...injury,
        sided: isSided(injury.kind),
        bleeds: bleeds(createInjury(injury.kind)),
        lasting: GO_DOWN_TABLE.some((each) => each === injury.kind),
      })),
    };
  }

  /** What is dropped here arrives put away, so that no hand holds two things. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.actor) return super._onDropItem(event, item);
    if (item.type !== WEAPON && item.type !== ARMOR)
      return (warn(reject("pseudo.foreignItem", { name: item.name })), null);
    const stowed = item.type === WEAPON ? { place: "stowed" as const } : { worn: false };
    const { system, ...data } = item.toObject();
    await this.actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...system, ...stowed } }]);
    return null;
  }
}
