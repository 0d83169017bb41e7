import * as f from "../../../data/fields";
import { SystemModel } from "../../../data/model";
import { getPath } from "../../../rules/procedure/paths";
import { healthOf } from "../rules/health";
import { BATTLE } from "../rules/records";
import { AVERAGES, CHAMPION, CHARM, COMMAND, DURATIONS, EFFECT_IDS, TRAITS, UNIT } from "../rules/stored";
import type { ChampionData, CharmData, ForceData, UnitData } from "../rules/stored";

function forceSchema(): f.SchemaOf<ForceData> {
  return {
    format: f.format(),
    damage: f.whole(0),
    oxBody: f.group(f.each(["ones", "twos"], () => f.whole(0, 0, 10))),
    biography: f.prose(),
  };
}

class ForceModel extends SystemModel<Actor.Implementation> {
  /** Health levels left, under the name that a token's first bar shows by default. */
  declare vitality: { value: number; max: number };

  override prepareDerivedData(): void {
    const { left, levels } = healthOf(this as unknown as UnitData);
    this.vitality = { value: left, max: levels.length };
  }
}

class UnitModel extends ForceModel {
  static override subtype = UNIT;

  static override defineSchema(): f.SchemaOf<UnitData> {
    return {
      ...forceSchema(),
      ratings: f.group({
        communication: f.whole(3, 1, 20),
        ...f.each(["training", "equipment", "spirit"], () => f.whole(2, -5, 20)),
        flexibility: f.whole(2, 1, 10),
        magnitude: f.whole(1, 0, 9),
      }),
      troops: f.group({ count: f.whole(10, 1, 10_000), ...f.each(AVERAGES, () => f.measure(2, 10)) }),
      unbreakable: f.flag(),
      overruled: f.flag(),
      commander: f.text(),
      officer: f.group(f.each(COMMAND, () => f.whole(2, 0, 10))),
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
      exalted: f.flag(),
      traits: f.group(f.each(TRAITS, (trait) => f.whole(trait === "essence" ? 1 : 2, 0, 10))),
      arms: f.group({
        speed: f.whole(5, 1, 20),
        ...f.each(["accuracy", "damage", "defense"], () => f.whole(0, -5, 30)),
        rate: f.whole(2, 1, 10),
        armor: f.whole(0, 0, 30),
      }),
      oxBodies: f.whole(0, 0, 10),
      motes: f.group(f.each(["value", "max"], () => f.whole(0, 0, 999))),
    };
  }
}

class CharmModel extends SystemModel<Item.Implementation> {
  static override subtype = CHARM;

  static override defineSchema(): f.SchemaOf<CharmData> {
    return {
      format: f.format(),
      cost: f.whole(1),
      duration: f.oneOf(DURATIONS, "instant"),
      effect: f.oneOf(EFFECT_IDS, "dice"),
      amount: f.whole(1, 1, 20),
      combo: f.text(),
      description: f.prose(),
    };
  }
}

/** The hour at which its next battle begins. Players cannot write a Combat, so the ticks are kept on a card. */
export class BattleModel extends SystemModel<Combat.Implementation> {
  static override subtype = BATTLE;

  static override defineSchema(): f.Schema {
    return { format: f.format(), hour: f.whole(6, 0, 23) };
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
