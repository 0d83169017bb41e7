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
} from "../../rules/character/stored";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../../rules/character/traits";
import { MAX_UNSTABLE } from "../../rules/checks/modifiers";
import { LIMITS } from "../../rules/limits";
import * as f from "../fields";

export const MAX_CORE = 20;

function conditions(): f.SchemaOf<Conditions> {
  return {
    ...f.each(SWITCHES, () => f.flag()),
    headCleared: f.flag(),
    unstable: f.whole(0, 0, MAX_UNSTABLE),
    height: f.oneOf(HEIGHTS, "level"),
    cover: f.oneOf(COVERS, "none"),
    covered: f.list(f.oneOf(PARTS, "torso"), PARTS.length),
    bleedsOutAt: f.optionalNumber(),
  };
}

export function actorSchema(): f.SchemaOf<ActorData> {
  return {
    format: f.format(),
    cores: f.group(f.each(CORES, () => f.whole(1, 0, MAX_CORE))),
    cultivations: f.group(f.each(CULTIVATIONS, () => f.whole(0, 0, MAX_CULTIVATION))),
    morale: f.group({
      value: f.whole(1),
      bonus: f.whole(0, -99),
      uncapped: f.optionalNumber({ min: 0, integer: true }),
    }),
    movement: f.group({ base: f.optionalNumber({ min: 0, max: LIMITS.metres }) }),
    parts: f.perPart(() => f.group({ wounds: f.list(f.oneOf(SEVERITIES, "flesh"), HEALTH_LEVELS), treated: f.flag() })),
    rested: f.group({ dire: f.whole(0), mortal: f.whole(0, 0, 999), direPart: f.text(), mortalPart: f.text() }),
    conditions: f.group(conditions()),
    holds: f.list(f.group({ by: f.text(), part: f.oneOf(PARTS, "torso"), pinned: f.flag() })),
    advantages: f.list(f.group({ label: f.text(), dice: f.whole(1, -LIMITS.dice, LIMITS.dice) })),
    improvised: f.optionalGroup({
      name: f.text(),
      severity: f.oneOf(SEVERITIES, "dire"),
      reach: f.measure(1, LIMITS.metres),
    }),
    biography: f.prose(),
    notes: f.prose(),
  };
}

export function goonSchema(): f.SchemaOf<GoonData> {
  return {
    ...actorSchema(),
    temperament: f.oneOf(TEMPERAMENTS, "reckless"),
    control: f.oneOf(CONTROLS, "suggested"),
    lethal: f.flag(),
    style: f.text(),
    ours: f.flag(),
  };
}
