import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../engine/workflow/paths";
import {
  ARMORS,
  FIGHTER,
  GEAR,
  METALS,
  SAVES,
  SPELL,
  SPELL_EFFECTS,
  USES,
  WEAPON,
  countExhaustionCards,
} from "../rules/fighter";
import type {
  BhakashalFighterData,
  BhakashalGearData,
  SpellData,
  ThingData,
  BhakashalWeaponData,
} from "../rules/fighter";
import { SEGMENTS } from "../rules/state";

const signed = (initial = 0): f.AnyField => f.integerField(initial, -99);

class FighterModel extends SystemModel<Actor.Implementation> {
  static override subtype = FIGHTER;

  declare hp: BhakashalFighterData["hp"];
  declare cards: number;

  static override defineSchema(): f.SchemaOf<BhakashalFighterData> {
    return {
      format: f.formatField(),
      level: f.integerField(1),
      hp: f.schemaField({ value: f.integerField(8, -999, 999), max: f.integerField(8, 1, 999) }),
      cards: f.integerField(0, 0, 4),
      ac: signed(10),
      armor: f.choiceField(ARMORS, "none"),
      bareAc: signed(10),
      move: f.integerField(12),
      saves: f.schemaField(f.each(SAVES, () => f.integerField(16))),
      casting: f.integerField(0, 0, 100),
      charisma: signed(),
      mount: f.stringField(),
      mounted: f.booleanField(),
      height: f.integerField(0),
      large: f.booleanField(),
      rope: f.integerField(0, 0, 999),
      dead: f.booleanField(),
      biography: f.htmlField(),
    };
  }

  /** A fighter made from nothing is somebody in particular, whose token shows their HP. */
  protected override async _preCreate(data: object): Promise<void> {
    const defaults = { "prototypeToken.actorLink": true, "prototypeToken.bar1.attribute": "hp" };
    if (!getPath(data, "prototypeToken")) this.parent.updateSource(defaults as object);
  }

  /** Healing to half clears the cards, whether it comes from the sheet, the token's bar or a macro. */
  protected override async _preUpdate(changes: object): Promise<void> {
    const system = getPath(changes, "system") as Partial<BhakashalFighterData> | undefined;
    if (system?.hp && this.cards && !countExhaustionCards({ hp: { ...this.hp, ...system.hp }, cards: 0 }))
      system.cards = 0;
  }
}

function thing(): f.SchemaOf<ThingData> {
  const metal = f.choiceField(METALS, "hard");
  return {
    format: f.formatField(),
    metal,
    magic: f.integerField(0),
    ruined: f.booleanField(),
    description: f.htmlField(),
  };
}

class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = WEAPON;

  static override defineSchema(): f.SchemaOf<BhakashalWeaponData> {
    return {
      ...thing(),
      use: f.choiceField(USES, "melee"),
      count: f.integerField(1, 1, 8),
      speed: f.integerField(3),
      bonus: signed(),
      length: f.integerField(3),
      damage: f.schemaField({ dice: f.integerField(1, 0, 12), faces: f.integerField(6, 2, 100), plus: signed() }),
      range: f.schemaField(f.each(["short", "medium", "long"], () => f.integerField(0, 0, 9999))),
      against: f.schemaField(f.each(ARMORS, () => signed())),
      criticals: f.stringField(),
    };
  }
}

class GearModel extends SystemModel<Item.Implementation> {
  static override subtype = GEAR;

  static override defineSchema(): f.SchemaOf<BhakashalGearData> {
    return { ...thing(), isArmor: f.booleanField() };
  }
}

class SpellModel extends SystemModel<Item.Implementation> {
  static override subtype = SPELL;

  static override defineSchema(): f.SchemaOf<SpellData> {
    return {
      format: f.formatField(),
      level: f.integerField(1),
      time: f.integerField(1),
      components: f.stringField(),
      effect: f.choiceField(SPELL_EFFECTS, "none"),
      description: f.htmlField(),
    };
  }
}

/** Players cannot write a Combat, so its fight is kept on a card. */
export class SegmentsModel extends SystemModel<Combat.Implementation> {
  static override subtype = SEGMENTS;

  static override defineSchema(): f.Schema {
    return { format: f.formatField() };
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
