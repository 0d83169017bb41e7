import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../rules/procedure/paths";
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
import type { ArmorData, FighterData, Injury, WeaponData } from "../rules/fighter";
import { INJURIES } from "../rules/tables";

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;

  static override defineSchema(): f.SchemaOf<FighterData> {
    const injury: f.SchemaOf<Injury> = {
      kind: f.oneOf(INJURIES, "battered"),
      side: f.oneOf(HANDS, "right"),
      fingers: f.whole(0, 0, 5),
      modifier: f.whole(0, -12, 12),
      bandaged: f.flag(),
    };
    return {
      format: f.format(),
      background: f.text(),
      skills: f.group(f.each(SKILLS, () => f.whole(0, 0, 5))),
      state: f.oneOf(STATES, "standing"),
      injuries: f.list(f.group(injury)),
      opening: f.whole(0, 0, 3),
      grappledBy: f.text(),
      atMercyOf: f.text(),
      biography: f.prose(),
    };
  }

  /** A fighter made from nothing is somebody in particular. Those in the compendium say that they are not. */
  protected override async _preCreate(data: object): Promise<void> {
    const path = "prototypeToken.actorLink";
    if (getPath(data, path) === undefined) this.parent.updateSource({ [path]: true } as object);
  }
}

function itemSchema(): Record<"format" | "damage" | "description", f.Field> {
  return { format: f.format(), damage: f.whole(0, 0, DESTROYED), description: f.prose() };
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;

  static override defineSchema(): f.SchemaOf<WeaponData> {
    return {
      ...itemSchema(),
      skill: f.oneOf(SKILLS, "swords"),
      use: f.oneOf(USES, "melee"),
      reach: f.whole(0, 0, 20),
      hands: f.whole(1, 0, 2),
      injury: f.whole(0, -20, 20),
      backup: f.flag(),
      place: f.oneOf(PLACES, "stowed"),
    };
  }
}

class ArmorModel extends SystemModel<Item.Implementation> {
  static override subtype = ARMOR;

  static override defineSchema(): f.SchemaOf<ArmorData> {
    return { ...itemSchema(), guard: f.oneOf(GUARDS, "armor"), armorClass: f.whole(1, 0, 3), worn: f.flag() };
  }
}

/** It counts its own rounds, since an undo that turned back Foundry's would set off its turn events. */
export class RoundsModel extends SystemModel<Combat.Implementation> {
  static override subtype = ROUNDS;

  static override defineSchema(): f.Schema {
    return { format: f.format(), round: f.whole(0, 0, 9999) };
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
