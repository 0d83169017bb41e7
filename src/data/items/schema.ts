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
} from "../../rules/character/types";
import { CORES, CULTIVATIONS, MARTIAL_CULTIVATIONS, MAX_CULTIVATION } from "../../rules/character/traits";
import { RANKS } from "../../rules/checks/strikes";
import { LIMITS } from "../../rules/limits";
import * as f from "../fields";

const MANY = 9999;

function itemSchema(): f.SchemaOf<ItemData> {
  return { format: f.formatField(), description: f.htmlField(), ours: f.booleanField() };
}

function metres(initial = 0): f.AnyField {
  return f.numberField(initial, LIMITS.metres);
}

function durability(): f.AnyField {
  return f.schemaField({ value: f.integerField(0, 0, MANY), max: f.integerField(0, 0, MANY) });
}

function points(): f.AnyField {
  return f.perPartField(() => f.integerField(0));
}

export function weaponSchema(): f.SchemaOf<WeaponData> {
  return {
    ...itemSchema(),
    core: f.choiceField(CORES, "physique"),
    cultivation: f.choiceField(CULTIVATIONS, "beastShrine"),
    severity: f.choiceField(SEVERITIES, "dire"),
    clubSeverity: f.choiceField(SEVERITIES, "dire"),
    reach: metres(1),
    hands: f.integerField(1, 1, 2),
    range: f.schemaField({ optimal: metres(), max: metres() }),
    ammo: f.schemaField({
      value: f.integerField(0, 0, MANY),
      max: f.integerField(0, 0, MANY),
      reserve: f.nullableNumberField({ min: 0, max: MANY, integer: true }),
    }),
    burst: f.integerField(0, 0, LIMITS.dice),
    blast: f.schemaField({
      shape: f.choiceField(BLAST_SHAPES, "none"),
      radius: metres(),
      fringe: metres(),
      core: f.choiceField(CORES, "wits"),
      cultivation: f.choiceField(CULTIVATIONS, "thewsAndSinews"),
      demand: f.integerField(2),
    }),
    tags: f.arrayField(f.choiceField(WEAPON_TAGS, "thrown"), WEAPON_TAGS.length),
    durability: durability(),
    readied: f.booleanField(),
    hand: f.choiceField(ARMS, "rightArm"),
    lost: f.booleanField(),
  };
}

export function armorSchema(): f.SchemaOf<ArmorData> {
  return { ...itemSchema(), worn: f.booleanField(true), soak: points(), spent: points() };
}

export function sectSchema(): f.SchemaOf<SectData> {
  return {
    ...itemSchema(),
    rating: f.integerField(1, 0, MAX_CULTIVATION),
    standsInFor: f.choiceField(MARTIAL_CULTIVATIONS, "beastShrine"),
  };
}

export function gearSchema(): f.SchemaOf<GearData> {
  return {
    ...itemSchema(),
    quantity: f.integerField(1, 0, MANY),
    durability: durability(),
    smashing: f.booleanField(),
  };
}

function effectSchema(): f.SchemaOf<TechnickEffect> {
  return {
    type: f.choiceField(Object.keys(TECHNICK_EFFECTS), "extraStrike"),
    check: f.choiceField(TECHNICK_CHECKS, "melee"),
    rank: f.choiceField(RANKS, "minor"),
    amount: f.integerField(1, 0, LIMITS.dice),
    core: f.choiceField(CORES, "physique"),
    cultivation: f.choiceField(CULTIVATIONS, "beastShrine"),
    wielding: f.choiceField(WIELDINGS, "emptyHand"),
    severity: f.choiceField(SEVERITIES, "dire"),
    part: f.choiceField([...PARTS, "all"], "all"),
  };
}

export function technickSchema(): f.SchemaOf<TechnickData> {
  return {
    ...itemSchema(),
    active: f.booleanField(true),
    effects: f.arrayField(f.schemaField(effectSchema())),
    spent: points(),
  };
}
