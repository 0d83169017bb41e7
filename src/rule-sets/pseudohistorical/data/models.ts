import { SystemModel } from "../../../api/toolkit/data";
import { getPath } from "../../../api/toolkit/rules";
import { ARMOR, FIGHTER, ROUNDS, WEAPON, armorShape, fighterShape, roundsShape, weaponShape } from "../rules/fighter";
import type { PseudoFighterData } from "../rules/fighter";

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;
  static override shape = fighterShape;

  /** A new fighter's token is linked, unless its data says otherwise, as that of the compendium's fighters does. */
  protected override async _preCreate(data: object): Promise<void> {
    const path = "prototypeToken.actorLink";
    if (getPath(data, path) === undefined) this.parent.updateSource({ [path]: true } as object);
  }

  /** Counts a fall that is set by hand, on the sheet or the token, so that it too ends this fighter's holds. */
  protected override async _preUpdate(changes: object): Promise<void> {
    const { state, falls } = this._source as unknown as PseudoFighterData;
    const newState = getPath(changes, "system.state") ?? state;
    if (state === "standing" && newState !== "standing" && getPath(changes, "system.falls") === undefined) {
      foundry.utils.setProperty(changes, "system.falls.value", falls.value + 1);
    }
  }
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;
  static override shape = weaponShape;
}

class ArmorModel extends SystemModel<Item.Implementation> {
  static override subtype = ARMOR;
  static override shape = armorShape;
}

export class RoundsModel extends SystemModel<Combat.Implementation> {
  static override subtype = ROUNDS;
  static override shape = roundsShape;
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
