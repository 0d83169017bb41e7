import type { ActorRef, Participant } from "../targeting/actor-ref";
import { createParticipant, truncateName } from "../targeting/participant";
import { toCharacter, isDead } from "../character/character";
import type { CombatantSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";
import { listDeclarations, getCurrentCut, type Sword } from "../sword-state/state";

/** A combatant who has an actor. */
export type ActiveCombatant = CombatantSnapshot & { actor: string };

export function toCombatantRef({ actor, token }: Pick<ActiveCombatant, "actor" | "token">): ActorRef {
  return token ? { actor, token } : { actor };
}

/** By the name and secrecy that the Combat gives them. */
export function toParticipant(combatant: ActiveCombatant, world: GameSnapshot): Participant {
  return {
    ...createParticipant(world, toCombatantRef(combatant)),
    name: truncateName(combatant.name),
    hidden: combatant.hidden,
  };
}

/** Those who wait in reserve are not in the fight yet. */
export function listCombatants(world: GameSnapshot, { combat }: Pick<Sword, "combat">): readonly CombatantSnapshot[] {
  return (world.document(combat)?.combatants ?? []).filter(({ wave }) => !wave);
}

/** Why a combatant takes no more part, if they do not. */
export function findOutReason(
  world: GameSnapshot,
  { actor, defeated }: CombatantSnapshot,
): "dead" | "givenUp" | "defeated" | null {
  const character = actor ? toCharacter(world.actor(actor)) : null;
  if (character && isDead(character)) return "dead";
  if (character?.system.conditions.givenUp) return "givenUp";
  return defeated ? "defeated" : null;
}

/** Those who are still in the fight. An actor with two tokens in the Combat acts once. */
export function listStillFighting(world: GameSnapshot, sword: Pick<Sword, "combat">): ActiveCombatant[] {
  const all = listCombatants(world, sword).filter(
    (each): each is ActiveCombatant => !!each.actor && !findOutReason(world, each),
  );
  return all.filter((each) => all.find(({ actor }) => actor === each.actor) === each);
}

export function listYetToAct(world: GameSnapshot, sword: Sword): ActiveCombatant[] {
  if (sword.stage !== "open") return [];
  return listStillFighting(world, sword).filter(
    ({ actor }) => listDeclarations(getCurrentCut(sword), actor).length === 0,
  );
}
