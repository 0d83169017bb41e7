import { changesOf } from "../../foundry/compat/effects";
import { countWounds } from "../../rules/body/body";
import { PARTS, type Part } from "../../rules/body/parts";
import { HEALTH_LEVELS } from "../../rules/body/track";
import { toCharacter, isDead, getMaxMorale, getMovement, usualSpeed } from "../../rules/character/character";
import { getFlame, type Flame } from "../../rules/character/flame";
import { getSoak } from "../../rules/character/soak";
import { actorShape, goonShape, type ActorData } from "../../rules/character/types";
import { SystemModel } from "../model";

interface Bar {
  value: number;
  max: number;
}

/** Derives what token bars, macros and Active Effects may read. The rules never read these: they derive their own. */
class FighterModel extends SystemModel<Actor.Implementation> {
  declare cores: ActorData["cores"];
  declare morale: ActorData["morale"] & Bar;
  declare flame: ActorData["flame"] & Flame;
  declare movement: ActorData["movement"] & Bar;
  declare parts: Record<Part, ActorData["parts"][Part] & { soak: Bar }>;
  /** Empty Health Levels on the whole body; none for the dead. */
  declare vitality: Bar;

  /** A blank speed means the usual one, so that is what Active Effects must start from. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.movement.base ??= usualSpeed(this);
  }

  /** Once effects have applied, the usual speed is blank again if none changed it, and follows Motorics if they add. */
  private restoreUsualSpeed(): void {
    const stored = this._source as unknown as ActorData;
    if (stored.movement.base !== null) return;
    const changes = [...this.parent.allApplicableEffects()]
      .filter((effect) => effect.active)
      .flatMap(changesOf)
      .filter(({ key }) => key === "system.movement.base");
    if (changes.length === 0) this.movement.base = null;
    else if (changes.every(({ adds }) => adds)) {
      this.movement.base = Math.max(0, (this.movement.base ?? 0) + usualSpeed(this) - usualSpeed(stored));
    }
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.restoreUsualSpeed();
    const items = this.parent.items.map(({ id, type, name, system }) => ({
      id: id ?? "",
      uuid: id ?? "",
      type,
      name,
      system,
    }));
    const character = toCharacter({ uuid: "", name: "", type: this.parent.type, system: this, items });
    if (!character) return;
    this.morale.max = getMaxMorale(character);
    Object.assign(this.flame, getFlame(character));
    Object.assign(this.movement, getMovement(character));
    const [left, max] = [getSoak(character), getSoak(character, "max")];
    for (const part of PARTS) this.parts[part].soak = { value: left[part], max: max[part] };
    const levels = PARTS.length * HEALTH_LEVELS;
    this.vitality = { value: isDead(character) ? 0 : levels - countWounds(character.body), max: levels };
  }
}

export class WandererModel extends FighterModel {
  static override subtype = "wanderer";
  static override shape = actorShape;
}

export class GoonModel extends FighterModel {
  static override subtype = "goon";
  static override shape = goonShape;
}
