import { mapParts } from "../body/parts";
import {
  FORMAT,
  SWITCHES,
  type ActorData,
  type ArmorData,
  type GearData,
  type GoonData,
  type ItemData,
  type SectData,
  type TechnickData,
  type TechnickEffect,
  type WeaponData,
} from "./types";
import { CORES, CULTIVATIONS } from "./traits";

function fill<K extends string, T>(keys: readonly K[], value: T): Record<K, T> {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<K, T>;
}

/** Blank stored data, for fighters and things that exist as no document: scripts, practice and simulations. */
export function createActorData(): ActorData {
  return {
    format: FORMAT,
    cores: fill(CORES, 1),
    cultivations: fill(CULTIVATIONS, 0),
    morale: { value: 1, bonus: 0, uncapped: null },
    movement: { base: null },
    parts: mapParts(() => ({ wounds: [], treated: false })),
    rested: { dire: 0, mortal: 0, direPart: "", mortalPart: "" },
    conditions: {
      ...fill(SWITCHES, false),
      headCleared: false,
      unstable: 0,
      height: "level",
      cover: "none",
      covered: [],
      bleedsOutAt: null,
    },
    holds: [],
    advantages: [],
    improvised: null,
    biography: "",
    notes: "",
  };
}

export function createGoonData(): GoonData {
  return { ...createActorData(), temperament: "reckless", control: "suggested", lethal: false, style: "", ours: false };
}

function blankItem(): ItemData {
  return { format: FORMAT, description: "", ours: false };
}

export function createWeaponData(): WeaponData {
  return {
    ...blankItem(),
    core: "physique",
    cultivation: "beastShrine",
    severity: "dire",
    clubSeverity: "dire",
    reach: 1,
    hands: 1,
    range: { optimal: 0, max: 0 },
    ammo: { value: 0, max: 0, reserve: null },
    burst: 0,
    blast: { shape: "none", radius: 0, fringe: 0, core: "wits", cultivation: "thewsAndSinews", demand: 2 },
    tags: [],
    durability: { value: 0, max: 0 },
    readied: false,
    hand: "rightArm",
    lost: false,
  };
}

export function createArmorData(): ArmorData {
  return { ...blankItem(), worn: true, soak: mapParts(() => 0), spent: mapParts(() => 0) };
}

export function createSectData(): SectData {
  return { ...blankItem(), rating: 1, standsInFor: "beastShrine" };
}

export function createGearData(): GearData {
  return { ...blankItem(), quantity: 1, durability: { value: 0, max: 0 }, smashing: false };
}

export function createTechnickData(): TechnickData {
  return { ...blankItem(), active: true, effects: [], spent: mapParts(() => 0) };
}

export function createTechnickEffect(): TechnickEffect {
  return {
    type: "extraStrike",
    check: "melee",
    rank: "minor",
    amount: 1,
    core: "physique",
    cultivation: "beastShrine",
    wielding: "emptyHand",
    severity: "dire",
    part: "all",
  };
}
