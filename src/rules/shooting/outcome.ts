import { partyOf } from "../aftermath/party";
import type { Participant } from "../targeting/actor-ref";
import { exposedParts, partsLeft, randomPart } from "../attack/aim";
import { characterOf, isDead, type Character } from "../character/character";
import { strikesIn, type Rolled } from "../checks/request";
import { DIE_FACES } from "../checks/strikes";
import type { Context, Die } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { metresBetween, placed } from "../space/tokens";
import { roundsOf, type ShotPlan } from "./plan";
import type { ShotEvent } from "./state";

/** A bystander must be next to the target, or within this of them. */
const STRAY_METRES = 1;

/** A tie misses. A Burst deals one Wound for the Strike that wins and one for each beyond it, up to its rating. */
export function woundsDealt(plan: Pick<ShotPlan, "burst">, shot: Rolled, dodge: Rolled): number {
  return Math.max(0, Math.min(strikesIn(shot) - strikesIn(dodge), roundsOf(plan)));
}

export function canBeHit(character: Character | null): character is Character {
  return character !== null && !isDead(character) && exposedParts(character).length > 0;
}

function bystanders({ shooter, target }: ShotPlan, world: World): { party: Participant; character: Character }[] {
  return (placed(world, target.token)?.scene.tokens ?? []).flatMap(({ uuid, actor }) => {
    if (!actor || actor === shooter.actor || actor === target.actor) return [];
    if ((metresBetween(world, uuid, target.token) ?? Infinity) > STRAY_METRES) return [];
    const character = characterOf(world.actor(actor));
    return canBeHit(character) ? [{ party: partyOf(world, { actor, token: uuid }), character }] : [];
  });
}

export function stray(bystander: Participant, character: Character, die: Die): ShotEvent {
  const face = die(DIE_FACES);
  return {
    type: "strayed",
    stray: { bystander, face, part: face === 1 ? randomPart(exposedParts(character), die) : null },
  };
}

export function resolve(plan: ShotPlan, target: Character, wounds: number, { world, die }: Context): ShotEvent[] {
  // A shot that the GM allowed through full cover may find any Part.
  const exposed = exposedParts(target);
  const open = exposed.length > 0 ? exposed : partsLeft(target);
  const parts = Array.from({ length: wounds }, () => plan.called ?? randomPart(open, die));
  const near = wounds === 0 ? bystanders(plan, world) : [];
  const unlucky = near[near.length > 1 ? die(near.length) - 1 : 0];
  return [{ type: "resolved", parts }, ...(unlucky ? [stray(unlucky.party, unlucky.character, die)] : [])];
}
