import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../rules/procedure/paths";
import { ARMORS, FIGHTER, GEAR, METALS, SAVES, SPELL, SPELL_EFFECTS, USES, WEAPON, cardsOf } from "../rules/fighter";
import type { FighterData, GearData, SpellData, ThingData, WeaponData } from "../rules/fighter";
import { SEGMENTS } from "../rules/state";

const signed = (initial = 0): f.Field => f.whole(initial, -99);

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;

  declare hp: FighterData["hp"];
  declare cards: number;

  static override defineSchema(): f.SchemaOf<FighterData> {
    return {
      format: f.format(),
      level: f.whole(1),
      hp: f.group({ value: f.whole(8, -999, 999), max: f.whole(8, 1, 999) }),
      cards: f.whole(0, 0, 4),
      ac: signed(10),
      armor: f.oneOf(ARMORS, "none"),
      bareAc: signed(10),
      move: f.whole(12),
      saves: f.group(f.each(SAVES, () => f.whole(16))),
      casting: f.whole(0, 0, 100),
      charisma: signed(),
      mount: f.text(),
      mounted: f.flag(),
      height: f.whole(0),
      large: f.flag(),
      rope: f.whole(0, 0, 999),
      dead: f.flag(),
      biography: f.prose(),
    };
  }

  /** A fighter made from nothing is somebody in particular, whose token shows their HP. */
  protected override async _preCreate(data: object): Promise<void> {
    const defaults = { "prototypeToken.actorLink": true, "prototypeToken.bar1.attribute": "hp" };
    if (!getPath(data, "prototypeToken")) this.parent.updateSource(defaults as object);
  }

  /** Healing to half clears the cards, whether it comes from the sheet, the token's bar or a macro. */
  protected override async _preUpdate(changes: object): Promise<void> {
    const system = getPath(changes, "system") as Partial<FighterData> | undefined;
    if (system?.hp && this.cards && !cardsOf({ hp: { ...this.hp, ...system.hp }, cards: 0 })) system.cards = 0;
  }
}

function thing(): f.SchemaOf<ThingData> {
  const metal = f.oneOf(METALS, "hard");
  return { format: f.format(), metal, magic: f.whole(0), ruined: f.flag(), description: f.prose() };
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;

  static override defineSchema(): f.SchemaOf<WeaponData> {
    return {
      ...thing(),
      use: f.oneOf(USES, "melee"),
      count: f.whole(1, 1, 8),
      speed: f.whole(3),
      bonus: signed(),
      length: f.whole(3),
      damage: f.group({ dice: f.whole(1, 0, 12), faces: f.whole(6, 2, 100), plus: signed() }),
      range: f.group(f.each(["short", "medium", "long"], () => f.whole(0, 0, 9999))),
      against: f.group(f.each(ARMORS, () => signed())),
      criticals: f.text(),
    };
  }
}

class GearModel extends SystemModel<Item.Implementation> {
  static override subtype = GEAR;

  static override defineSchema(): f.SchemaOf<GearData> {
    return { ...thing(), isArmor: f.flag() };
  }
}

class SpellModel extends SystemModel<Item.Implementation> {
  static override subtype = SPELL;

  static override defineSchema(): f.SchemaOf<SpellData> {
    return {
      format: f.format(),
      level: f.whole(1),
      time: f.whole(1),
      components: f.text(),
      effect: f.oneOf(SPELL_EFFECTS, "none"),
      description: f.prose(),
    };
  }
}

/** Players cannot write a Combat, so its fight is kept on a card. */
export class SegmentsModel extends SystemModel<Combat.Implementation> {
  static override subtype = SEGMENTS;

  static override defineSchema(): f.Schema {
    return { format: f.format() };
  }
}

export const MODELS = {
  Actor: { [FIGHTER]: FighterModel },
  Item: { [WEAPON]: WeaponModel, [SPELL]: SpellModel, [GEAR]: GearModel },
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
    }
  }
}
