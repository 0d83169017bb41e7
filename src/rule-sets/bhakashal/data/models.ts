import { SystemModel } from "../../../api/toolkit/data";
import { getPath } from "../../../api/toolkit/rules";
import { countExhaustionCards } from "../rules/fighter";
import {
  FIGHTER,
  WEAPON,
  SPELL,
  GEAR,
  CRITICAL,
  fighterShape,
  gearShape,
  weaponShape,
  spellShape,
  criticalShape,
  type FighterData,
} from "../rules/shapes";
import { SEGMENTS } from "../rules/state";

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;
  static override shape = fighterShape;

  declare hp: FighterData["hp"];
  declare cards: number;

  /** A fighter made from nothing is somebody in particular, whose token shows their HP. */
  protected override async _preCreate(data: object): Promise<void> {
    const defaults = { "prototypeToken.actorLink": true, "prototypeToken.bar1.attribute": "hp" };
    if (!getPath(data, "prototypeToken")) this.parent.updateSource(defaults as object);
  }

  /** Healing to half clears the cards, whether it comes from the sheet, the token's bar or a macro. */
  protected override async _preUpdate(changes: object): Promise<void> {
    const system = getPath(changes, "system") as Partial<FighterData> | undefined;
    if (system?.hp && this.cards && !countExhaustionCards({ hp: { ...this.hp, ...system.hp }, cards: 0 }))
      system.cards = 0;
  }
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;
  static override shape = weaponShape;
}

class GearModel extends SystemModel<Item.Implementation> {
  static override subtype = GEAR;
  static override shape = gearShape;
}

class SpellModel extends SystemModel<Item.Implementation> {
  static override subtype = SPELL;
  static override shape = spellShape;
}

class CriticalModel extends SystemModel<Item.Implementation> {
  static override subtype = CRITICAL;
  static override shape = criticalShape;
}

/** Players cannot write a Combat, so its fight is kept on a card. */
export class SegmentsModel extends SystemModel<Combat.Implementation> {
  static override subtype = SEGMENTS;
}

export const MODELS = {
  Actor: { [FIGHTER]: FighterModel },
  Item: { [WEAPON]: WeaponModel, [SPELL]: SpellModel, [GEAR]: GearModel, [CRITICAL]: CriticalModel },
};

declare global {
  namespace KillTheBuddha {
    interface ActorModels {
      bhakashalFighter: typeof FighterModel;
    }
    interface ItemModels {
      bhakashalWeapon: typeof WeaponModel;
      bhakashalSpell: typeof SpellModel;
      bhakashalGear: typeof GearModel;
      bhakashalCritical: typeof CriticalModel;
    }
  }
}
