import { MAX_UNSTABLE } from "../character/types";
import * as v from "valibot";
import { hasDisabledCore } from "../body/body";
import { isStunned, type Character } from "../character/character";
import type { Cover, Height } from "../character/types";
import type { Core } from "../character/traits";
import { LIMITS } from "../limits";
import { listArtModifiers } from "./art-dice";
import { LabelSchema, integerSchema } from "../schemas";
import { getLoad } from "../character/load";

export const CHECK_KINDS = ["plain", "melee", "shoot", "dodge", "morale"] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

export const MODIFIER_IDS = [
  "stunned",
  "torsoDisabled",
  "bleeding",
  "knockedDown",
  "offBalance",
  "mired",
  "load",
  "impaired",
  "unstable",
  "height",
  "cover",
  "range",
  "calledShot",
  "interruption",
  "sameCut",
  "wits",
  "advantage",
  "art",
  "requested",
  "other",
] as const;
export type ModifierId = (typeof MODIFIER_IDS)[number];

export const ModifierSchema = v.strictObject({
  id: v.picklist(MODIFIER_IDS),
  dice: integerSchema(-LIMITS.dice, LIMITS.dice),
  /** Typed by a user, for an advantage or another modifier. */
  label: v.optional(LabelSchema),
});
export type Modifier = v.InferOutput<typeof ModifierSchema>;

export const PENALTIES = {
  stunned: -2,
  torsoDisabled: -4,
  bleeding: -2,
  knockedDown: -2,
  offBalance: -1,
  mired: -2,
  impaired: -2,
  range: -3,
  interruption: -1,
} as const;

export const HEIGHT_PENALTIES: Record<Height, number> = {
  level: 0,
  steps: -1,
  spiral: -2,
  steep: -2,
  unclimbable: -3,
  ladder: -3,
};

/** Full cover has no penalty: it stops the attack. */
export const COVER_PENALTIES: Record<Cover, number> = { none: 0, light: -2, heavy: -4, full: 0 };
export { MAX_UNSTABLE };

export function createPenalty(id: keyof typeof PENALTIES): Modifier {
  return { id, dice: PENALTIES[id] };
}

export function isViolence(kind: CheckKind): boolean {
  return kind !== "plain" && kind !== "morale";
}

/** What a fighter's own Wounds and conditions take from a pool, and what their arts and marks do to it. */
export function listPenalties(
  character: Character,
  kind: CheckKind,
  traits: { core: Core; cultivation: string | null; weapon?: string | null },
): Modifier[] {
  const { conditions } = character.system;
  const physical = traits.core === "physique" || traits.core === "motorics" || traits.cultivation === "thewsAndSinews";
  const applying: [boolean, Modifier][] = [
    [isStunned(character), createPenalty("stunned")],
    [hasDisabledCore(character), createPenalty("torsoDisabled")],
    [conditions.bleeding && physical, createPenalty("bleeding")],
    // Lying down hinders actions, and keeping one's nerve is none.
    [conditions.knockedDown && kind !== "morale", createPenalty("knockedDown")],
    [conditions.offBalance, createPenalty("offBalance")],
    [conditions.mired, createPenalty("mired")],
    [true, { id: "load", dice: -(getLoad(character)?.dice ?? 0) }],
    [conditions.impaired && isViolence(kind), createPenalty("impaired")],
    [isViolence(kind), { id: "unstable", dice: -conditions.unstable }],
    [kind === "melee", { id: "height", dice: HEIGHT_PENALTIES[conditions.height] }],
  ];
  const penalties = applying.filter(([applies, { dice }]) => applies && dice !== 0).map(([, modifier]) => modifier);
  return [...penalties, ...listArtModifiers(character, kind, traits.weapon ?? null)];
}

/** What the target's cover takes from an attacker. */
export function getCoverModifiers(target: Character): Modifier[] {
  const dice = COVER_PENALTIES[target.system.conditions.cover];
  return dice ? [{ id: "cover", dice }] : [];
}
