import { ARMS, PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import {
  BLAST_SHAPES,
  TECHNICK_CHECKS,
  TECHNICK_EFFECTS,
  WEAPON_TAGS,
  WIELDINGS,
  type ArmorData,
  type GearData,
  type ItemData,
  type SectData,
  type TechnickData,
  type TechnickEffect,
  type WeaponData,
} from "../../rules/character/stored";
import { CORES, CULTIVATIONS, MARTIAL_CULTIVATIONS, MAX_CULTIVATION } from "../../rules/character/traits";
import { RANKS } from "../../rules/checks/strikes";
import { LIMITS } from "../../rules/limits";
import * as f from "../fields";

const MANY = 9999;

function itemSchema(): f.SchemaOf<ItemData> {
  return { format: f.format(), description: f.prose(), ours: f.flag() };
}

function metres(initial = 0): f.Field {
  return f.measure(initial, LIMITS.metres);
}

function durability(): f.Field {
  return f.group({ value: f.whole(0, 0, MANY), max: f.whole(0, 0, MANY) });
}

function points(): f.Field {
  return f.perPart(() => f.whole(0));
}

export function weaponSchema(): f.SchemaOf<WeaponData> {
  return {
    ...itemSchema(),
    core: f.oneOf(CORES, "physique"),
    cultivation: f.oneOf(CULTIVATIONS, "beastShrine"),
    severity: f.oneOf(SEVERITIES, "dire"),
    clubSeverity: f.oneOf(SEVERITIES, "dire"),
    reach: metres(1),
    hands: f.whole(1, 1, 2),
    range: f.group({ optimal: metres(), max: metres() }),
    ammo: f.group({
      value: f.whole(0, 0, MANY),
      max: f.whole(0, 0, MANY),
      reserve: f.optionalNumber({ min: 0, max: MANY, integer: true }),
    }),
    burst: f.whole(0, 0, LIMITS.dice),
    blast: f.group({
      shape: f.oneOf(BLAST_SHAPES, "none"),
      radius: metres(),
      fringe: metres(),
      core: f.oneOf(CORES, "wits"),
      cultivation: f.oneOf(CULTIVATIONS, "thewsAndSinews"),
      demand: f.whole(2),
    }),
    tags: f.list(f.oneOf(WEAPON_TAGS, "thrown"), WEAPON_TAGS.length),
    durability: durability(),
    readied: f.flag(),
    hand: f.oneOf(ARMS, "rightArm"),
    lost: f.flag(),
  };
}

export function armorSchema(): f.SchemaOf<ArmorData> {
  return { ...itemSchema(), worn: f.flag(true), soak: points(), spent: points() };
}

export function sectSchema(): f.SchemaOf<SectData> {
  return {
    ...itemSchema(),
    rating: f.whole(1, 0, MAX_CULTIVATION),
    standsInFor: f.oneOf(MARTIAL_CULTIVATIONS, "beastShrine"),
  };
}

export function gearSchema(): f.SchemaOf<GearData> {
  return { ...itemSchema(), quantity: f.whole(1, 0, MANY), durability: durability(), smashing: f.flag() };
}

function effectSchema(): f.SchemaOf<TechnickEffect> {
  return {
    type: f.oneOf(Object.keys(TECHNICK_EFFECTS), "extraStrike"),
    check: f.oneOf(TECHNICK_CHECKS, "melee"),
    rank: f.oneOf(RANKS, "minor"),
    amount: f.whole(1, 0, LIMITS.dice),
    core: f.oneOf(CORES, "physique"),
    cultivation: f.oneOf(CULTIVATIONS, "beastShrine"),
    wielding: f.oneOf(WIELDINGS, "emptyHand"),
    severity: f.oneOf(SEVERITIES, "dire"),
    part: f.oneOf([...PARTS, "all"], "all"),
  };
}

export function technickSchema(): f.SchemaOf<TechnickData> {
  return { ...itemSchema(), active: f.flag(true), effects: f.list(f.group(effectSchema())), spent: points() };
}
