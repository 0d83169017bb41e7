import type { ActorRef } from "../targeting/actor-ref";
import { toCharacter, isDead } from "../character/character";
import type { CombatantSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";
import { listCombatants } from "./cut";
import { listDeclarations, getCurrentCut, type Sword } from "./state";

/** A combatant who has an actor. */
export type ActiveCombatant = CombatantSnapshot & { actor: string };

export function toCombatantRef({ actor, token }: Pick<ActiveCombatant, "actor" | "token">): ActorRef {
  return token ? { actor, token } : { actor };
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
