import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isDead, toCharacter } from "../character/character";
import { findPlacedToken, measureMetresBetween } from "../space/tokens";
import { uniqueByActor, type ActorRef } from "../targeting/actor-ref";
import type { Art, Situation } from "./kinds";
import type { Recipient } from "./parameters";
import { findDrawnSword } from "./periods";

/**
 * By the Sword's tracker if there is one. Otherwise Wanderers and players' goons are one side, and other goons the
 * other.
 */
function isFriendly(world: GameSnapshot, actor: string): boolean {
  const sword = findDrawnSword(world, actor);
  const combatant = sword && world.document(sword.combat)?.combatants?.find((each) => each.actor === actor);
  const snapshot = world.actor(actor);
  return combatant?.friendly ?? (snapshot?.type === "wanderer" || !!snapshot?.players?.length);
}

/** With no map or no radius, those whom the moment names. A hidden token is never caught unawares by the card. */
function listSide(world: GameSnapshot, art: Art, situation: Situation, side: "allies" | "foes"): ActorRef[] {
  const { user, foe, targets = [] } = situation;
  const { radius } = art.system.target;
  const scene = radius > 0 ? findPlacedToken(world, user.token)?.scene : undefined;
  const given = situation[side];
  if (!scene && given) return [...given];
  const nearby = scene?.tokens.flatMap(({ uuid, actor, hidden }) =>
    actor && !hidden && (measureMetresBetween(world, user.token, uuid) ?? Infinity) <= radius
      ? { actor, token: uuid }
      : [],
  );
  const isAlly = ({ actor }: ActorRef): boolean => {
    if (situation.allies?.some((each) => each.actor === actor)) return true;
    if (actor === foe?.actor || situation.foes?.some((each) => each.actor === actor)) return false;
    return isFriendly(world, actor) === isFriendly(world, user.actor);
  };
  return (nearby ?? [...(foe ? [foe] : []), ...targets]).filter((each) => {
    const character = toCharacter(world.actor(each.actor));
    return character && !isDead(character) && each.actor !== user.actor && isAlly(each) === (side === "allies");
  });
}

export function listRecipients(world: GameSnapshot, art: Art, situation: Situation, to: Recipient): ActorRef[] {
  const { user, foe, targets } = situation;
  if (to === "self") return [user];
  if (to === "allies" || to === "foes") return uniqueByActor(listSide(world, art, situation, to));
  if (foe && (to === "foe" || !targets)) return [foe];
  return uniqueByActor(targets ?? []);
}
