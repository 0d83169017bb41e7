import { clamp, isNil, omitBy, uniqBy } from "es-toolkit";
import { SEVERITIES, type Severity } from "../body/track";
import { RANKS, type Rank } from "../strikes/strikes";
import { cachePerObject } from "../cache";
import { LIMITS } from "../limits";
import type { Character } from "./character";
import { originalName } from "./copies";
import { meetsConditions, type Circumstances } from "./art-conditions";
import { isFree, type StoredResult } from "./art-shape";
import { evaluateAmount, getFormulaValues } from "./formula";
import { CORES, type Core, type Cultivation } from "./traits";
import type { Wielding } from "./types";

type Technick = Character["technicks"][number];

export type PassiveType =
  | "extraStrike"
  | "upgradeStrike"
  | "core"
  | "cultivation"
  | "severity"
  | "reach"
  | "soak"
  | "meetShot"
  | "dice"
  | "ignoreSoak"
  | "immunity";

/** Every parameter that a passive modifier may have, at its default. `id` is the condition of an `immunity`. */
export const PASSIVE_DEFAULTS = {
  check: "melee",
  rank: "minor" as Rank,
  amount: 1,
  core: "physique" as Core,
  cultivation: "beastShrine" as Cultivation,
  wielding: "emptyHand" as Wielding,
  severity: "dire" as Severity,
  part: "all",
  id: "bleeding",
};

/** A modifier that is in force, with its art's `name` and `uuid`. */
export type PassiveEffect = typeof PASSIVE_DEFAULTS & { name: string; uuid: string };

/** Results are stored unchecked, and a misspelt Core or rank would make nonsense of a pool. */
function hasKnownChoices({ rank, core, severity }: typeof PASSIVE_DEFAULTS): boolean {
  return RANKS.includes(rank) && CORES.includes(core) && SEVERITIES.includes(severity);
}

const listDistinctActive = cachePerObject((technicks: Technick[]) =>
  uniqBy(
    technicks.filter(({ system }) => system.active),
    ({ name, system }) => JSON.stringify([originalName(name), system.on, system.then]),
  ),
);

/** A second copy of a Technick adds nothing. */
export function listActiveTechnicks({ technicks }: Character): Character["technicks"] {
  return technicks.length === 0 ? technicks : listDistinctActive(technicks);
}

function listPassiveResults({ system }: Technick): StoredResult[] {
  // One that has kept a cost from an earlier trigger would otherwise work for nothing.
  const isInForce = (system.on === "always" && isFree(system)) || (system.on === "installed" && system.installed);
  return isInForce ? system.then : [];
}

function toPassiveEffect(character: Character, art: Technick, result: StoredResult): PassiveEffect {
  const effect = { ...PASSIVE_DEFAULTS, ...omitBy(result, isNil) };
  const amount = evaluateAmount(effect.amount, getFormulaValues(character, art.system.sect));
  const least = result.type === "dice" ? -LIMITS.dice : 0;
  return { ...effect, amount: clamp(amount, least, LIMITS.dice), name: art.name, uuid: art.uuid };
}

/** The modifiers of one kind that arts give without being fired: those always in force, and those of stances. */
export function listTechnickEffects(character: Character, type: PassiveType, now: Circumstances = {}): PassiveEffect[] {
  return listActiveTechnicks(character).flatMap((art) =>
    listPassiveResults(art)
      .filter((result) => result.type === type)
      .map((result) => toPassiveEffect(character, art, result))
      .filter(hasKnownChoices)
      .filter(({ check }) => meetsConditions(art.system.when, { check, ...now, me: character, foe: null })),
  );
}

/** Whether a modifier for the Checks of kind `wanted`, which may be `any`, counts in this one. */
export function appliesToCheck(wanted: string, check: string): boolean {
  return wanted === "any" || wanted === check;
}
