/** Who is in the way. Standing bodies block reach and movement; the fallen are stepped over. */
import type { GameSnapshot, TokenSnapshot } from "../../engine/workflow/snapshot";
import { isDead, toCharacter } from "../character/character";
import { STASH } from "../character/things";

/** Dead, knocked down or given up. */
export function isFallen(world: GameSnapshot, { actor }: TokenSnapshot): boolean {
  const character = actor ? toCharacter(world.actor(actor)) : null;
  if (!character) return false;
  const { givenUp, knockedDown } = character.system.conditions;
  return isDead(character) || givenUp || knockedDown;
}

/** A hidden token blocks nobody, since that would give it away. Nor does a pile of things on the floor. */
export function isBlocking(world: GameSnapshot, token: TokenSnapshot): boolean {
  return !token.hidden && !isFallen(world, token) && world.actor(token.actor ?? "")?.type !== STASH;
}

export function areAllies(a: TokenSnapshot, b: TokenSnapshot): boolean {
  return !!a.actor && !!b.actor && !!a.friendly === !!b.friendly;
}
