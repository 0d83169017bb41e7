import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../engine/workflow/paths";
import {
  ARMOR,
  DESTROYED,
  FIGHTER,
  GUARDS,
  HANDS,
  PLACES,
  ROUNDS,
  SKILLS,
  STATES,
  USES,
  WEAPON,
} from "../rules/fighter";
import type { PseudoArmorData, PseudoFighterData, Injury, PseudoWeaponData } from "../rules/fighter";
import { INJURIES } from "../rules/tables";

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;

  static override defineSchema(): f.SchemaOf<PseudoFighterData> {
    const injury: f.SchemaOf<Injury> = {
      kind: f.choiceField(INJURIES, "battered"),
      side: f.choiceField(HANDS, "right"),
      fingers: f.integerField(0, 0, 5),
      modifier: f.integerField(0, -12, 12),
      bandaged: f.booleanField(),
    };
    return {
      format: f.formatField(),
      background: f.stringField(),
      skills: f.schemaField(f.each(SKILLS, () => f.integerField(0, 0, 5))),
      state: f.choiceField(STATES, "standing"),
      injuries: f.arrayField(f.schemaField(injury)),
      opening: f.integerField(0, 0, 3),
      grappledBy: f.stringField(),
      atMercyOf: f.stringField(),
      biography: f.htmlField(),
    };
  }

  /** A fighter made from nothing is somebody in particular. Those in the compendium say that they are not. */
  protected override async _preCreate(data: object): Promise<void> {
    const path = "prototypeToken.actorLink";
    if (getPath(data, path) === undefined) this.parent.updateSource({ [path]: true } as object);
  }
}

function itemSchema(): Record<"format" | "damage" | "description", f.AnyField> {
  return { format: f.formatField(), damage: f.integerField(0, 0, DESTROYED), description: f.htmlField() };
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;

  static override defineSchema(): f.SchemaOf<PseudoWeaponData> {
    return {
      ...itemSchema(),
      skill: f.choiceField(SKILLS, "swords"),
      use: f.choiceField(USES, "melee"),
      reach: f.integerField(0, 0, 20),
      hands: f.integerField(1, 0, 2),
      injury: f.integerField(0, -20, 20),
      backup: f.booleanField(),
      place: f.choiceField(PLACES, "stowed"),
    };
  }
}

class ArmorModel extends SystemModel<Item.Implementation> {
  static override subtype = ARMOR;

  static override defineSchema(): f.SchemaOf<PseudoArmorData> {
    return {
      ...itemSchema(),
      guard: f.choiceField(GUARDS, "armor"),
      armorClass: f.integerField(1, 0, 3),
      worn: f.booleanField(),
    };
  }
}

/** It counts its own rounds, since an undo that turned back Foundry's would set off its turn events. */
export class RoundsModel extends SystemModel<Combat.Implementation> {
  static override subtype = ROUNDS;

  static override defineSchema(): f.Schema {
    return { format: f.formatField(), round: f.integerField(0, 0, 9999) };
  }
}

export const MODELS = { Actor: { [FIGHTER]: FighterModel }, Item: { [WEAPON]: WeaponModel, [ARMOR]: ArmorModel } };

declare global {
  namespace KillTheBuddha {
    interface ActorModels {
      pseudoFighter: typeof FighterModel;
    }
    interface ItemModels {
      pseudoWeapon: typeof WeaponModel;
      pseudoArmor: typeof ArmorModel;
    }
  }
}
