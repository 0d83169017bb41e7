import { findActingActor, whoIs } from "../../../apps/targeting";
import { itemAt } from "../../../apps/sheets/lists";
import { ActorSheetBase, sheetParts } from "../../../apps/sheets/sheet-mixin";
import { editByRule } from "../../../documents/edit";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { refuse } from "../../../rules/procedure/procedure";
import { warn } from "../../../text";
import { handsOn, weaponOf, wear, wield } from "../rules/arms";
import { ARMOR, WEAPON, afterRest, bleeds, fighterOf, holdsOf, newInjury, type Hand } from "../rules/fighter";
import { isSided } from "../rules/injuries";
import { combatModifiers, injuryModifiers, summed } from "../rules/modifiers";
import { GO_DOWN_TABLE, INJURIES, numbersOf } from "../rules/tables";
import { BoutDialog } from "./attack-dialog";
import { rollCharacter } from "./backgrounds";
import { startBout } from "./rolls";

/** Every button of the sheet, by its `data-does`. */
function press(sheet: PseudoSheet, event: MouseEvent, target: HTMLElement): unknown {
  const { actor } = sheet;
  const { does, hand, index } = target.dataset;
  const fighter = fighterOf(actorView(actor));
  if (!fighter || !sheet.isEditable) return;
  const { injuries } = fighter.system;
  const id = itemAt(sheet, target)?.id;
  switch (does) {
    case "attack":
    case "check":
    case "flee": {
      const acting = findActingActor(actor);
      if (!acting) return;
      if (does === "attack") return new BoutDialog(acting).open(event.shiftKey, id);
      return startBout({ mode: does, who: whoIs(acting) });
    }
    case "background":
      return rollCharacter(actor);
    case "grappledBy":
    case "atMercyOf":
      return write(actor, { [`system.${does}`]: "" });
    case "addInjury":
      return write(actor, { "system.injuries": [...injuries, newInjury("battered")] });
    case "heal":
      return write(actor, { "system.injuries": injuries.toSpliced(Number(index), 1) });
    case "rest":
      return write(actor, { "system.injuries": afterRest(injuries) });
  }
  // Readies a weapon in `hand`, or puts on armour; a second click puts it away.
  const [weapon, armor] = [weaponOf(fighter, id), fighter.armor.find((each) => each.id === id)];
  return editByRule(actor, (draft) => {
    if (weapon && handsOn(weapon).includes(hand as Hand)) draft.set(weapon.uuid, "system.place", "stowed");
    else if (weapon) wield(draft, fighter, weapon, hand as Hand);
    else if (armor?.system.worn) draft.set(armor.uuid, "system.worn", false);
    else if (armor) wear(draft, fighter, armor);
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

  static override PARTS = sheetParts("pseudohistorical/sheet");

  protected override templateData(): object | null {
    const { actor } = this;
    const [fighter, numbers] = [fighterOf(actorView(actor)), numbersOf(world)];
    if (!fighter) return null;
    const items = fighter.items.map((item) => {
      const weapon = weaponOf(fighter, item.id);
      const use = weapon && { held: handsOn(weapon), roll: summed(combatModifiers(fighter, weapon, numbers)) };
      return { ...item, ...use };
    });
    return {
      ...Object.groupBy(items, ({ type }) => type),
      ...holdsOf(fighter, world),
      numbers,
      check: summed(injuryModifiers(fighter, numbers)),
      kinds: INJURIES,
      injuries: fighter.system.injuries.map((injury) => ({
        ...injury,
        sided: isSided(injury.kind),
        bleeds: bleeds(newInjury(injury.kind)),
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
      return (warn(refuse("pseudo.foreignItem", { name: item.name })), null);
    const stowed = item.type === WEAPON ? { place: "stowed" as const } : { worn: false };
    const { system, ...data } = item.toObject();
    await this.actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...system, ...stowed } }]);
    return null;
  }
}
