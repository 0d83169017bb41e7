import { createParticipant } from "../targeting/participant";
import type { Participant } from "../targeting/actor-ref";
import { listExposedParts } from "../attack/aim";
import { listRemainingParts, rollRandomPart } from "../character/remaining-parts";
import { toCharacter, isDead, type Character } from "../character/character";
import { countRolledStrikes, type RollResult } from "../checks/request";
import { DIE_FACES } from "../strikes/strikes";
import type { WorkflowContext, Die } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { measureMetresBetween, findPlacedToken } from "../space/tokens";
import { countRounds, type ShotPlan } from "./plan";
import type { ShotEvent } from "./state";

/** A bystander must be next to the target, or within this of them. */
const STRAY_METRES = 1;

/** A tie misses. A Burst deals one Wound for the Strike that wins and one for each beyond it, up to its rating. */
export function countWoundsDealt(plan: Pick<ShotPlan, "burst">, shot: RollResult, dodge: RollResult): number {
  return Math.max(0, Math.min(countRolledStrikes(shot) - countRolledStrikes(dodge), countRounds(plan)));
}

export function canBeHit(character: Character | null): character is Character {
  return character !== null && !isDead(character) && listExposedParts(character).length > 0;
}

function listBystanders(
  { shooter, target }: ShotPlan,
  world: GameSnapshot,
): { party: Participant; character: Character }[] {
  return (findPlacedToken(world, target.token)?.scene.tokens ?? []).flatMap(({ uuid, actor }) => {
    if (!actor || actor === shooter.actor || actor === target.actor) return [];
    if ((measureMetresBetween(world, uuid, target.token) ?? Infinity) > STRAY_METRES) return [];
    const character = toCharacter(world.actor(actor));
    return canBeHit(character) ? [{ party: createParticipant(world, { actor, token: uuid }), character }] : [];
  });
}

export function rollStrayShot(bystander: Participant, character: Character, die: Die): ShotEvent {
  const face = die(DIE_FACES);
  return {
    type: "strayed",
    stray: { bystander, face, part: face === 1 ? rollRandomPart(character, listExposedParts(character), die) : null },
  };
}

export function resolveShot(
  plan: ShotPlan,
  target: Character,
  wounds: number,
  { world, die }: WorkflowContext,
): ShotEvent[] {
  // A shot that the GM allowed through full cover may find any Part.
  const exposed = listExposedParts(target);
  const open = exposed.length > 0 ? exposed : listRemainingParts(target);
  const parts = Array.from({ length: wounds }, () => plan.called ?? rollRandomPart(target, open, die));
  const near = wounds === 0 ? listBystanders(plan, world) : [];
  const unlucky = near[near.length > 1 ? die(near.length) - 1 : 0];
  return [{ type: "resolved", parts }, ...(unlucky ? [rollStrayShot(unlucky.party, unlucky.character, die)] : [])];
}
