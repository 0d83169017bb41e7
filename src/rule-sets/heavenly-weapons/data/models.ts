import { SystemModel } from "../../../api/toolkit/data";
import { getPath } from "../../../api/toolkit/rules";
import { BATTLE } from "../rules/battle-state";
import { getHealth } from "../rules/health";
import { CHAMPION, CHARM, UNIT, battleShape, championShape, charmShape, unitShape } from "../rules/types";
import type { UnitData } from "../rules/types";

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
  static override shape = unitShape;
}

class ChampionModel extends ForceModel {
  static override subtype = CHAMPION;
  static override shape = championShape;

  /** Units are many of a kind, but a commander's motes must be the same on every token. */
  protected override async _preCreate(data: object): Promise<void> {
    this.parent.updateSource({ prototypeToken: { actorLink: getPath(data, "prototypeToken.actorLink") !== false } });
  }
}

class CharmModel extends SystemModel<Item.Implementation> {
  static override subtype = CHARM;
  static override shape = charmShape;
}

export class BattleModel extends SystemModel<Combat.Implementation> {
  static override subtype = BATTLE;
  static override shape = battleShape;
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
