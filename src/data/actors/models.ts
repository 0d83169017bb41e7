import { sumBy } from "es-toolkit";
import { listEffectChanges } from "../../foundry/compat/effects";
import { countWounds } from "../../rules/body/body";
import type { Part } from "../../rules/body/parts";
import { PLANS, getPlan } from "../../rules/body/plans";
import { SEVERITIES } from "../../rules/body/track";
import { toCharacter, isDead, getMaxMorale, getMovement, getUsualSpeed } from "../../rules/character/character";
import { getFlame, type Flame } from "../../rules/character/flame";
import { listMissingParts } from "../../rules/character/defaults";
import { getSoak } from "../../rules/character/soak";
import { actorShape, goonShape, stashShape, type ActorData } from "../../rules/character/types";
import { SystemModel } from "../model";
import { readLoadNumbers } from "../campaign";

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
  declare parts: Record<Part, ActorData["parts"][Part] & { soak?: Bar }>;
  declare plan: ActorData["plan"];
  declare customPlan: ActorData["customPlan"];
  /** Empty Health Levels on the whole body; none for the dead. */
  declare vitality: Bar;

  protected override async _preCreate(): Promise<void> {
    this.parent.updateSource(listMissingParts(this.parent._source, getPlan(this)) as object);
  }

  /** A blank speed means the usual one, so that is what Active Effects must start from. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.movement.base ??= getUsualSpeed(this);
    for (const { id } of [...PLANS.humanoid, ...getPlan(this)]) this.parts[id] ??= { wounds: [], treated: false };
    // Until the page reloads, V13 leaves a new entry with only the fields that its update named.
    for (const part of Object.values<Partial<ActorData["parts"][Part]>>(this.parts)) {
      part.wounds ??= [];
      part.treated ??= false;
    }
  }

  /** V13 does not validate what an effect puts in a Part's entry, so a mistyped Wound would reach the rules. */
  private dropUnknownWounds(): void {
    for (const part of Object.values(this.parts)) {
      part.wounds = part.wounds.filter((wound) => SEVERITIES.includes(wound));
    }
  }

  /** Once effects have applied, the usual speed is blank again if none changed it, and follows Motorics if they add. */
  private restoreUsualSpeed(): void {
    const stored = this._source as unknown as ActorData;
    if (stored.movement.base !== null) return;
    const changes = [...this.parent.allApplicableEffects()]
      .filter((effect) => effect.active)
      .flatMap(listEffectChanges)
      .filter(({ key }) => key === "system.movement.base");
    if (changes.length === 0) this.movement.base = null;
    else if (changes.every(({ adds }) => adds)) {
      this.movement.base = Math.max(0, (this.movement.base ?? 0) + getUsualSpeed(this) - getUsualSpeed(stored));
    }
  }

  /** What has been spent of an effect's Morale comes off that alone, so the effect's end costs nothing more. */
  private deductSpentMorale(): void {
    const stored = (this._source as unknown as ActorData).morale;
    const extra = this.morale.value - stored.value;
    if (extra > 0) this.morale.value -= Math.min(extra, stored.extraSpent);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.restoreUsualSpeed();
    this.deductSpentMorale();
    this.dropUnknownWounds();
    const items = this.parent.items.map(({ id, type, name, system }) => ({
      id: id ?? "",
      uuid: id ?? "",
      type,
      name,
      system,
    }));
    const character = toCharacter({
      uuid: "",
      name: "",
      type: this.parent.type,
      system: this,
      items,
      ...readLoadNumbers(),
    });
    if (!character) return;
    this.morale.max = getMaxMorale(character);
    Object.assign(this.flame, getFlame(character));
    Object.assign(this.movement, getMovement(character));
    const [left, max] = [getSoak(character), getSoak(character, "max")];
    for (const [id, part] of Object.entries(this.parts)) part.soak = { value: left[id] ?? 0, max: max[id] ?? 0 };
    const levels = sumBy(character.plan, (part) => part.levels);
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

/** A place for things and coins that belongs to no fighter, such as the party's. */
export class StashModel extends SystemModel<Actor.Implementation> {
  static override subtype = "stash";
  static override shape = stashShape;
}
