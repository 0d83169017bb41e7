import { sumBy } from "es-toolkit";
import * as v from "valibot";
import type { Character } from "../character/character";
import { listTechnickEffects } from "../character/technicks";
import { isCultivation, type Core, type Cultivation } from "../character/traits";
import { findWeapon } from "../character/weapons";
import { LIMITS } from "../limits";
import { CoreSchema, IdSchema, arraySchema } from "../schemas";
import { ModifierSchema, listPenalties, type CheckKind, type Modifier } from "./modifiers";
import { MAX_ROLL_ARTS } from "./art-use";
import { putArtsInForce } from "./roll-arts";

/** What the roller decides about a pool. The rest follows from the sheet and the situation. */
export const RollConfigSchema = v.strictObject({
  core: CoreSchema,
  /** A Cultivation, the item id of a Sect's, or null for the Core alone. */
  cultivation: v.nullable(IdSchema),
  /** Null is Empty Hand. */
  weapon: v.nullable(IdSchema),
  /** Situational modifiers and advantages. */
  extra: arraySchema(ModifierSchema, LIMITS.modifiers),
  /** The ids of the arts used with the roll. Absent, those that are set to `always`. */
  arts: v.optional(arraySchema(IdSchema, MAX_ROLL_ARTS)),
});
export type RollConfig = v.InferOutput<typeof RollConfigSchema>;

export interface Pool {
  core: number;
  cultivation: number;
  /** Penalties in force, then those imposed by the situation, then the roller's own. */
  modifiers: Modifier[];
  /** May be 0 or less. */
  size: number;
}

export function getRating(character: Character, cultivation: string | null): number {
  if (cultivation === null) return 0;
  if (isCultivation(cultivation)) return character.system.cultivations[cultivation];
  return character.sects.find((sect) => sect.id === cultivation)?.system.rating ?? 0;
}

export function buildPool(
  character: Character,
  kind: CheckKind,
  choice: RollConfig,
  imposed: readonly Modifier[] = [],
): Pool {
  const core = character.system.cores[choice.core];
  const cultivation = getRating(character, choice.cultivation);
  const modifiers = [
    ...listPenalties(putArtsInForce(character, choice.arts), kind, choice),
    ...imposed,
    ...choice.extra,
  ];
  const size = core + cultivation + sumBy(modifiers, ({ dice }) => dice);
  return { core, cultivation, modifiers, size: Math.min(size, LIMITS.dice) };
}

function getUsualTraits(character: Character, kind: CheckKind, weaponId: string | null): [Core, Cultivation] {
  const weapon = findWeapon(character, weaponId)?.system;
  if (kind === "morale") return ["spirit", "adamance"];
  if (kind === "dodge") return ["wits", "thewsAndSinews"];
  // Beast Shrine is for melee: a knife that names it is thrown with the usual traits. Any other choice is the sheet's.
  if (weapon && (kind !== "shoot" || weapon.cultivation !== "beastShrine")) return [weapon.core, weapon.cultivation];
  if (kind === "shoot") return [weapon?.tags.includes("thrown") ? "physique" : "motorics", "handEyeCoordination"];
  return ["physique", "beastShrine"];
}

/** The best pool that the rules offer for this kind of Check, with Sect Cultivations and Technicks. */
export function chooseBestRollConfig(character: Character, kind: CheckKind, weapon: string | null = null): RollConfig {
  const [core, cultivation] = getUsualTraits(character, kind, weapon);
  const offered = <T extends "core" | "cultivation">(type: T): ReturnType<typeof listTechnickEffects>[number][T][] =>
    listTechnickEffects(character, type)
      .filter((effect) => effect.check === kind)
      .map((effect) => effect[type]);
  const sects = character.sects.filter((sect) => sect.system.standsInFor === cultivation).map((sect) => sect.id);
  const choices = [core, ...offered("core")].flatMap((core) =>
    [cultivation, ...sects, ...offered("cultivation")].map((cultivation) => ({ core, cultivation, weapon, extra: [] })),
  );
  const size = (choice: RollConfig): number => buildPool(character, kind, choice).size;
  return choices.reduce((best, choice) => (size(choice) > size(best) ? choice : best));
}

export function listAdvantages(character: Character): Modifier[] {
  return character.system.advantages.map(({ label, dice }) => ({
    id: "advantage",
    dice,
    label: label.slice(0, LIMITS.label),
  }));
}

/** The update that a rolled Check makes to its roller: being off-balance and the advantages used last one roll. */
export function buildCheckSpending(character: Character, modifiers: readonly Modifier[]): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  if (modifiers.some(({ id }) => id === "offBalance")) update["system.conditions.offBalance"] = false;
  const advantages = [...character.system.advantages];
  for (const used of modifiers.filter(({ id }) => id === "advantage")) {
    const index = advantages.findIndex(
      ({ label, dice }) => label.slice(0, LIMITS.label) === used.label && dice === used.dice,
    );
    if (index >= 0) advantages.splice(index, 1);
  }
  if (advantages.length < character.system.advantages.length) update["system.advantages"] = advantages;
  return update;
}
