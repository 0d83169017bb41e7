import { PARTS } from "../../rules/body/parts";
import { HEALTH_LEVELS, SEVERITIES } from "../../rules/body/track";
import {
  CONTROLS,
  COVERS,
  HEIGHTS,
  SWITCHES,
  TEMPERAMENTS,
  type ActorData,
  type Conditions,
  type GoonData,
} from "../../rules/character/types";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../../rules/character/traits";
import { MAX_UNSTABLE } from "../../rules/checks/modifiers";
import { LIMITS } from "../../rules/limits";
import * as f from "../fields";

export const MAX_CORE = 20;

function conditions(): f.SchemaOf<Conditions> {
  return {
    ...f.each(SWITCHES, () => f.booleanField()),
    headCleared: f.booleanField(),
    unstable: f.integerField(0, 0, MAX_UNSTABLE),
    height: f.choiceField(HEIGHTS, "level"),
    cover: f.choiceField(COVERS, "none"),
    covered: f.arrayField(f.choiceField(PARTS, "torso"), PARTS.length),
    bleedsOutAt: f.nullableNumberField(),
  };
}

export function actorSchema(): f.SchemaOf<ActorData> {
  return {
    format: f.formatField(),
    cores: f.schemaField(f.each(CORES, () => f.integerField(1, 0, MAX_CORE))),
    cultivations: f.schemaField(f.each(CULTIVATIONS, () => f.integerField(0, 0, MAX_CULTIVATION))),
    morale: f.schemaField({
      value: f.integerField(1),
      bonus: f.integerField(0, -99),
      uncapped: f.nullableNumberField({ min: 0, integer: true }),
    }),
    movement: f.schemaField({ base: f.nullableNumberField({ min: 0, max: LIMITS.metres }) }),
    parts: f.perPartField(() =>
      f.schemaField({
        wounds: f.arrayField(f.choiceField(SEVERITIES, "flesh"), HEALTH_LEVELS),
        treated: f.booleanField(),
      }),
    ),
    rested: f.schemaField({
      dire: f.integerField(0),
      mortal: f.integerField(0, 0, 999),
      direPart: f.stringField(),
      mortalPart: f.stringField(),
    }),
    conditions: f.schemaField(conditions()),
    holds: f.arrayField(
      f.schemaField({ by: f.stringField(), part: f.choiceField(PARTS, "torso"), pinned: f.booleanField() }),
    ),
    advantages: f.arrayField(
      f.schemaField({ label: f.stringField(), dice: f.integerField(1, -LIMITS.dice, LIMITS.dice) }),
    ),
    improvised: f.nullableSchemaField({
      name: f.stringField(),
      severity: f.choiceField(SEVERITIES, "dire"),
      reach: f.numberField(1, LIMITS.metres),
    }),
    biography: f.htmlField(),
    notes: f.htmlField(),
  };
}

export function goonSchema(): f.SchemaOf<GoonData> {
  return {
    ...actorSchema(),
    temperament: f.choiceField(TEMPERAMENTS, "reckless"),
    control: f.choiceField(CONTROLS, "suggested"),
    lethal: f.booleanField(),
    style: f.stringField(),
    ours: f.booleanField(),
  };
}
