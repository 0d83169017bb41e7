import type { ActorSnapshot, GameSnapshot, Rejection } from "../../../api/toolkit/rules";
import { findCommander } from "./commander";
import { sumModifiers, type PoolModifiers } from "./dice";
import { getHealth, type Health } from "./health";
import { getSpirit } from "./ratings";
import { CHAMPION, UNIT, type ChampionData, type UnitData } from "./types";

export const GUARDS = ["wdv", "parry", "dodge"] as const;
export type Guard = (typeof GUARDS)[number];

/** A Unit or a lone champion, as it fights. */
export interface Force extends Health {
  uuid: string;
  name: string;
  isUnit: boolean;
  /** Whose Charms and motes it uses: a Unit's commander, or the champion. */
  champion: ActorSnapshot<ChampionData> | null;
  /** Why the champion whom a Unit names will not lead it. */
  commanderRejection?: Rejection;
  magnitude: number;
  /** Ticks from one action to the next. */
  speed: number;
  /** Attacks in one action. */
  rate: number;
  attack: PoolModifiers;
  join: PoolModifiers;
  /** Before penalties. */
  guards: Partial<Record<Guard, number>>;
  damage: number;
  soak: number;
}

type Figures = Omit<Force, keyof Health | "uuid" | "name">;

/** Exalts round a DV up, and mortals down. */
function halveDv(total: number, exalted = false): number {
  return Math.max(0, (exalted ? Math.ceil : Math.floor)(total / 2));
}

function getUnitFigures(actor: ActorSnapshot<UnitData>, world: GameSnapshot): Figures {
  const unit = actor.system;
  const { champion, rejection } = findCommander(actor, world);
  const { wits, war, manipulation, charisma } = champion?.system.traits ?? unit.officer;
  const { communication, training, equipment, flexibility, magnitude } = unit.ratings;
  return {
    isUnit: true,
    champion,
    commanderRejection: rejection,
    magnitude,
    speed: communication,
    rate: flexibility,
    attack: { wits, war, training },
    join: { wits, war, magnitude: -magnitude },
    guards: { wdv: halveDv(wits + war + getSpirit(unit), champion?.system.exalted) },
    damage: manipulation + equipment,
    soak: charisma + equipment,
  };
}

function getChampionFigures(champion: ActorSnapshot<ChampionData>): Figures {
  const { traits, arms, exalted } = champion.system;
  const { strength, dexterity, stamina, melee, dodge, essence, wits, war } = traits;
  return {
    isUnit: false,
    champion,
    magnitude: 0,
    speed: arms.speed,
    rate: arms.rate,
    attack: { dexterity, melee, accuracy: arms.accuracy },
    join: { wits, war },
    guards: {
      parry: halveDv(dexterity + melee + arms.defense, exalted),
      dodge: halveDv(dexterity + dodge + (essence > 1 ? essence : 0), exalted),
    },
    damage: strength + arms.damage,
    soak: stamina + arms.armor,
  };
}

/** Null for an actor that is gone, or belongs to other rules. */
export function toForce(actor: ActorSnapshot | null, world: GameSnapshot): Force | null {
  if (actor?.type !== UNIT && actor?.type !== CHAMPION) return null;
  const data = actor.system as UnitData | ChampionData;
  const figures =
    "ratings" in data
      ? getUnitFigures({ ...actor, system: data }, world)
      : getChampionFigures({ ...actor, system: data });
  const health = getHealth(data);
  const attack = { ...figures.attack, wounds: health.penalty };
  // An Active Effect could otherwise stop the clock.
  const speed = Math.max(1, sumModifiers({ speed: figures.speed }));
  return { uuid: actor.uuid, name: actor.name, ...figures, ...health, attack, speed };
}

export function findForce(world: GameSnapshot, uuid: string | null | undefined): Force | null {
  return toForce(world.actor(uuid ?? ""), world);
}
