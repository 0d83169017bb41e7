import {
  ActorSheetBase,
  defineSheetParts,
  editByRule,
  enqueueWrite,
  findActingActor,
  findRowItem,
  getActorRef,
  snapshotActor,
  updateDocument,
} from "../../../api/toolkit/applications";
import { warn } from "../../../api/toolkit/data";
import { reject } from "../../../api/toolkit/rules";
import { findPseudoWeapon, listHandsUsed, putOn, validateWeapon, wield } from "../rules/arms";
import { ARMOR, HANDS, HOLDS, WEAPON, createInjury, keepAfterRest, toPseudoFighter } from "../rules/fighter";
import type { Injury, PseudoFighterData } from "../rules/fighter";
import { BoutDialog } from "./attack-dialog";
import { rollCharacter } from "./backgrounds";
import { startBout } from "./rolls";
import { preparePseudoSheet, type PseudoSheetView } from "./sheet-context";

function getStoredData({ actor }: PseudoSheet): PseudoFighterData {
  return actor._source.system as unknown as PseudoFighterData;
}

/** Starts from the stored injuries, so that one which an Active Effect adds is never saved. */
function editInjuries(sheet: PseudoSheet, edit: (injuries: Injury[]) => Injury[]): Promise<void> {
  return enqueueWrite(sheet, () => sheet._saveChanges({ "system.injuries": edit(getStoredData(sheet).injuries) }));
}

async function startOwnBout({ actor: owner }: PseudoSheet, mode: "check" | "flee"): Promise<void> {
  const actor = findActingActor(owner);
  if (actor) await startBout({ mode, who: getActorRef(actor) });
}

function attack(this: PseudoSheet, event: MouseEvent, target: HTMLElement): void {
  const actor = findActingActor(this.actor);
  if (actor) new BoutDialog(actor).open(event.shiftKey, findRowItem(this, target)?.id);
}

/** Takes a weapon in one hand, or puts it away if it is there. */
async function toggleWeapon(this: PseudoSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const fighter = toPseudoFighter(snapshotActor(this.actor));
  const weapon = fighter && findPseudoWeapon(fighter, findRowItem(this, target)?.id);
  const hand = HANDS.find((each) => each === target.dataset.hand);
  if (!weapon || !hand) return;
  if (listHandsUsed(weapon).includes(hand)) {
    return editByRule(this.actor, (batch) => batch.set(weapon.uuid, "system.place", "stowed"));
  }
  if (!fighter.hands.includes(hand)) return warn(reject("pseudo.destroyedArm", { name: weapon.name }));
  const rejection = validateWeapon(fighter, weapon);
  return rejection ? warn(rejection) : editByRule(this.actor, (batch) => wield(batch, fighter, weapon, hand));
}

async function toggleArmor(this: PseudoSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const fighter = toPseudoFighter(snapshotActor(this.actor));
  const armor = fighter?.armor.find(({ id }) => id === findRowItem(this, target)?.id);
  if (!fighter || !armor) return;
  if (armor.system.worn) return editByRule(this.actor, (batch) => batch.set(armor.uuid, "system.worn", false));
  const lacksArm = armor.system.guard !== "armor" && !fighter.hands.includes("left");
  if (lacksArm) return warn(reject("pseudo.destroyedArm", { name: armor.name }));
  return editByRule(this.actor, (batch) => putOn(batch, fighter, armor));
}

export class PseudoSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-pseudo-sheet"],
    position: { width: 760 },
    actions: {
      attack,
      wield: toggleWeapon,
      wear: toggleArmor,
      checkInjury(this: PseudoSheet): Promise<void> {
        return startOwnBout(this, "check");
      },
      flee(this: PseudoSheet): Promise<void> {
        return startOwnBout(this, "flee");
      },
      rollBackground(this: PseudoSheet): Promise<void> {
        return rollCharacter(this.actor);
      },
      async release(this: PseudoSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        const hold = HOLDS.find((each) => each === dataset.hold);
        if (hold) await updateDocument(this.actor, { [`system.${hold}`]: "" });
      },
      addInjury(this: PseudoSheet): Promise<void> {
        return editInjuries(this, (injuries) => [...injuries, createInjury("battered")]);
      },
      heal(this: PseudoSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        return editInjuries(this, (injuries) => injuries.toSpliced(Number(dataset.index), 1));
      },
      sleep(this: PseudoSheet): Promise<void> {
        return editInjuries(this, keepAfterRest);
      },
    },
  };

  static override PARTS = defineSheetParts("rule-sets/pseudohistorical/sheet");

  protected override readonly undoablePaths = ["system.injuries", "system.state", "system.falls.value"];

  protected override templateData(): PseudoSheetView | null {
    const fighter = toPseudoFighter(snapshotActor(this.actor));
    return fighter && preparePseudoSheet(fighter, getStoredData(this), this.isEditable);
  }

  /** What is dropped here arrives put away, so that no hand holds two things. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.actor) return super._onDropItem(event, item);
    if (item.type !== WEAPON && item.type !== ARMOR) {
      warn(reject("pseudo.foreignItem", { name: item.name }));
      return null;
    }
    const stowed = item.type === WEAPON ? { place: "stowed" as const } : { worn: false };
    const { system, ...data } = item.toObject();
    await this.actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...system, ...stowed } }]);
    return null;
  }
}
