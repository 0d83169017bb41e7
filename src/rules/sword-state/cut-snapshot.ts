/**
 * Everything in a Cut happens at once, so what befalls a fighter during one does not spoil their shot or dodge in it.
 */
import * as v from "valibot";
import { getTrack } from "../body/body";
import { MAX_PARTS, listParts, mapPlan } from "../body/parts";
import { MAX_HEALTH_LEVELS, sumWounds } from "../body/track";
import { isStunned, type Character } from "../character/character";
import { canShoot } from "../character/weapons";
import { listPenalties, type Modifier } from "../checks/modifiers";
import type { CheckRequest } from "../checks/request";
import { IdSchema, PartSchema, SeveritySchema, arraySchema } from "../schemas";

const SETBACKS = ["bleeding", "stunned", "knockedDown"] as const;

/** A fighter as a Cut found them. */
export const CutSnapshotSchema = v.strictObject({
  actor: IdSchema,
  /** Unhurt Parts are left out. */
  wounds: v.record(PartSchema, v.optional(arraySchema(SeveritySchema, MAX_HEALTH_LEVELS))),
  setbacks: arraySchema(v.picklist(SETBACKS), SETBACKS.length),
  held: arraySchema(PartSchema, MAX_PARTS),
  /** The weapons that shoot and were not lost. A thrown one is left out, or it could be thrown twice. */
  guns: v.array(IdSchema),
});
export type CutSnapshot = v.InferOutput<typeof CutSnapshotSchema>;

export function createCutSnapshot(character: Character): CutSnapshot {
  const { uuid, plan, system, weapons } = character;
  const conditions = { ...system.conditions, stunned: isStunned(character) };
  const hurt = listParts(plan).filter((part) => getTrack(character, part).length > 0);
  const guns = weapons.filter((weapon) => canShoot(weapon) && !weapon.system.lost);
  return {
    actor: uuid,
    wounds: Object.fromEntries(hurt.map((part) => [part, getTrack(character, part).slice(0, MAX_HEALTH_LEVELS)])),
    setbacks: SETBACKS.filter((setback) => conditions[setback]),
    held: listParts(plan).filter((part) => system.holds.some((hold) => hold.part === part)),
    guns: guns.map(({ id }) => id),
  };
}

/**
 * The fighter, less what they have suffered since. Whatever has mended stays mended, and the ground is as it is now.
 */
export function restoreCutSnapshot(character: Character, snapshot: CutSnapshot | undefined): Character {
  if (!snapshot) return character;
  const { system } = character;
  const conditions = { ...system.conditions };
  for (const setback of SETBACKS) conditions[setback] &&= snapshot.setbacks.includes(setback);
  conditions.headCleared ||= !snapshot.setbacks.includes("stunned");
  return {
    ...character,
    body: mapPlan(character.plan, (part) => {
      const [then, now] = [snapshot.wounds[part] ?? [], getTrack(character, part)];
      return sumWounds(then) < sumWounds(now) ? then : now;
    }),
    system: { ...system, conditions, holds: system.holds.filter(({ part }) => snapshot.held.includes(part)) },
    weapons: character.weapons.map((weapon) =>
      snapshot.guns.includes(weapon.id) ? { ...weapon, system: { ...weapon.system, lost: false } } : weapon,
    ),
  };
}

/** The dice that give back what the sheet's penalties have taken since the Cut began. */
export function listCutReliefModifiers(
  character: Character,
  snapshot: CutSnapshot | undefined,
  { kind, choice }: Pick<CheckRequest, "kind" | "choice">,
): Modifier[] {
  const lost = (fighter: Character): number =>
    listPenalties(fighter, kind, choice).reduce((sum, { dice }) => sum - dice, 0);
  const dice = lost(character) - lost(restoreCutSnapshot(character, snapshot));
  return dice === 0 ? [] : [{ id: "sameCut", dice }];
}
