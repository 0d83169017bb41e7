import { getMobility, isHeadStunned, isSlain, type Body } from "../body/body";
import { MAX_PARTS, listParts, mapPlan, type BodyPlan, type Part } from "../body/parts";
import { getPlan } from "../body/plans";
import type { ActorSnapshot, ItemSnapshot } from "../../engine/workflow/snapshot";
import type { ActorData, ArmorData, Cover, GearData, GoonData, SectData, TechnickData, WeaponData } from "./types";
import { cachePerObject } from "../cache";
import { getLoad } from "./load";

/** The campaign's numbers for what a fighter can carry. */
type LoadNumbers = Readonly<Record<"loadBase" | "loadPerPhysique" | "loadDice" | "loadSpeed", number>>;

/** A Wanderer or goon as the rules see one. */
export interface Character {
  uuid: string;
  name: string;
  system: ActorData;
  /** Null for a Wanderer. */
  goon: GoonData | null;
  plan: BodyPlan;
  body: Body;
  weapons: ItemSnapshot<WeaponData>[];
  armor: ItemSnapshot<ArmorData>[];
  sects: ItemSnapshot<SectData>[];
  technicks: ItemSnapshot<TechnickData>[];
  gear: ItemSnapshot<GearData>[];
  /** Absent in a world that does not count load. */
  loadNumbers?: LoadNumbers;
}

const readCharacter = cachePerObject((actor: ActorSnapshot): Character => {
  const system = actor.system as ActorData;
  const plan = getPlan(system);
  const items = <T>(type: string): ItemSnapshot<T>[] =>
    actor.items.filter((item) => item.type === type) as ItemSnapshot<T>[];
  return {
    uuid: actor.uuid,
    name: actor.name,
    system,
    goon: actor.type === "goon" ? (system as GoonData) : null,
    plan,
    body: mapPlan(plan, (part) => system.parts[part]?.wounds ?? []),
    weapons: items("weapon"),
    armor: items("armor"),
    sects: items("cultivation"),
    technicks: items("technick"),
    gear: items("gear"),
    ...(actor.loadNumbers && { loadNumbers: actor.loadNumbers as LoadNumbers }),
  };
});

/** Null when the actor is gone, or belongs to another rule set. */
export function toCharacter(actor: ActorSnapshot | null): Character | null {
  return actor?.type === "wanderer" || actor?.type === "goon" ? readCharacter(actor) : null;
}

export function isDead(character: Character): boolean {
  return character.system.conditions.dead || isSlain(character);
}

export function isStunned(character: Character): boolean {
  const { conditions } = character.system;
  return conditions.stunned || (isHeadStunned(character) && !conditions.headCleared);
}

export function getMaxMorale({ system }: Character): number {
  return Math.max(0, system.cores.spirit + system.cultivations.stillness + system.morale.bonus);
}

const KNOCKED_DOWN_SPEED = 2;

export function getUsualSpeed({ cores }: Pick<ActorData, "cores">): number {
  return cores.motorics + 2;
}

/** In m/s. With every leg Disabled the value is 0: the fighter crawls. */
export function getMovement(character: Character): { value: number; max: number } {
  const { system } = character;
  const max = system.movement.base ?? getUsualSpeed(system);
  const onFoot = Math.max(0, max - (getLoad(character)?.speed ?? 0)) * getMobility(character);
  return { value: system.conditions.knockedDown ? Math.min(onFoot, KNOCKED_DOWN_SPEED) : onFoot, max };
}

export function listCoveredParts({ plan, system: { conditions } }: Character): readonly Part[] {
  if (conditions.cover === "none") return [];
  return conditions.cover === "full" ? listParts(plan) : conditions.covered;
}

export const PARTS_HIDDEN: Record<Cover, number> = { none: 0, light: 1, heavy: 3, full: MAX_PARTS };

/** Whether the referee rolls and chooses for this fighter. */
export function actsAlone({ goon }: Character): boolean {
  return goon !== null && goon.control !== "manual";
}
