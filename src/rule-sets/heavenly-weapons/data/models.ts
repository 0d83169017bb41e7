import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../engine/workflow/paths";
import { getHealth } from "../rules/health";
import { BATTLE } from "../rules/records";
import { AVERAGES, CHAMPION, CHARM, COMMAND, DURATIONS, EFFECT_IDS, TRAITS, UNIT } from "../rules/types";
import type { ChampionData, CharmData, ForceData, UnitData } from "../rules/types";

function forceSchema(): f.SchemaOf<ForceData> {
  return {
    format: f.formatField(),
    damage: f.integerField(0),
    oxBody: f.schemaField(f.each(["ones", "twos"], () => f.integerField(0, 0, 10))),
    biography: f.htmlField(),
  };
}

class ForceModel extends SystemModel<Actor.Implementation> {
  /** Health levels left, under the name that a token's first bar shows by default. */
  declare vitality: { value: number; max: number };

  override prepareDerivedData(): void {
    const { left, levels } = getHealth(this as unknown as UnitData);
    this.vitality = { value: left, max: levels.length };
  }
}

class UnitModel extends ForceModel {
  static override subtype = UNIT;

  static override defineSchema(): f.SchemaOf<UnitData> {
    return {
      ...forceSchema(),
      ratings: f.schemaField({
        communication: f.integerField(3, 1, 20),
        ...f.each(["training", "equipment", "spirit"], () => f.integerField(2, -5, 20)),
        flexibility: f.integerField(2, 1, 10),
        magnitude: f.integerField(1, 0, 9),
      }),
      troops: f.schemaField({ count: f.integerField(10, 1, 10_000), ...f.each(AVERAGES, () => f.numberField(2, 10)) }),
      unbreakable: f.booleanField(),
      overruled: f.booleanField(),
      commander: f.stringField(),
      officer: f.schemaField(f.each(COMMAND, () => f.integerField(2, 0, 10))),
    };
  }
}

class ChampionModel extends ForceModel {
  static override subtype = CHAMPION;

  /** Units are many of a kind, but a commander's motes must be the same on every token. */
  protected override async _preCreate(data: object): Promise<void> {
    this.parent.updateSource({ prototypeToken: { actorLink: getPath(data, "prototypeToken.actorLink") !== false } });
  }

  static override defineSchema(): f.SchemaOf<ChampionData> {
    return {
      ...forceSchema(),
      exalted: f.booleanField(),
      traits: f.schemaField(f.each(TRAITS, (trait) => f.integerField(trait === "essence" ? 1 : 2, 0, 10))),
      arms: f.schemaField({
        speed: f.integerField(5, 1, 20),
        ...f.each(["accuracy", "damage", "defense"], () => f.integerField(0, -5, 30)),
        rate: f.integerField(2, 1, 10),
        armor: f.integerField(0, 0, 30),
      }),
      oxBodies: f.integerField(0, 0, 10),
      motes: f.schemaField(f.each(["value", "max"], () => f.integerField(0, 0, 999))),
    };
  }
}

class CharmModel extends SystemModel<Item.Implementation> {
  static override subtype = CHARM;

  static override defineSchema(): f.SchemaOf<CharmData> {
    return {
      format: f.formatField(),
      cost: f.integerField(1),
      duration: f.choiceField(DURATIONS, "instant"),
      effect: f.choiceField(EFFECT_IDS, "dice"),
      amount: f.integerField(1, 1, 20),
      combo: f.stringField(),
      description: f.htmlField(),
    };
  }
}

/** The hour at which its next battle begins. Players cannot write a Combat, so the ticks are kept on a card. */
export class BattleModel extends SystemModel<Combat.Implementation> {
  static override subtype = BATTLE;

  static override defineSchema(): f.Schema {
    return { format: f.formatField(), hour: f.integerField(6, 0, 23) };
  }
}

export const MODELS = { Actor: { [UNIT]: UnitModel, [CHAMPION]: ChampionModel }, Item: { [CHARM]: CharmModel } };

declare global {
  namespace KillTheBuddha {
    interface ActorModels {
      heavenlyUnit: typeof UnitModel;
      heavenlyChampion: typeof ChampionModel;
    }
    interface ItemModels {
      heavenlyCharm: typeof CharmModel;
    }
  }
}
