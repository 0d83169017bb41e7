import type { ActorRef } from "../targeting/actor-ref";
import { characterOf, isDead } from "../character/character";
import type { CombatantView, World } from "../procedure/world";
import { combatantsOf } from "./cut";
import { deedsOf, presentCut, type Sword } from "./state";

/** A combatant who has an actor. */
export type Fighting = CombatantView & { actor: string };

export function whoIs({ actor, token }: Pick<Fighting, "actor" | "token">): ActorRef {
  return token ? { actor, token } : { actor };
}

/** Why a combatant takes no more part, if they do not. */
export function whyOut(world: World, { actor, defeated }: CombatantView): "dead" | "givenUp" | "defeated" | null {
  const character = actor ? characterOf(world.actor(actor)) : null;
  if (character && isDead(character)) return "dead";
  if (character?.system.conditions.givenUp) return "givenUp";
  return defeated ? "defeated" : null;
}

/** Those who are still in the fight. An actor with two tokens in the Combat acts once. */
export function stillFighting(world: World, sword: Pick<Sword, "combat">): Fighting[] {
  const all = combatantsOf(world, sword).filter((each): each is Fighting => !!each.actor && !whyOut(world, each));
  return all.filter((each) => all.find(({ actor }) => actor === each.actor) === each);
}

export function yetToAct(world: World, sword: Sword): Fighting[] {
  if (sword.stage !== "open") return [];
  return stillFighting(world, sword).filter(({ actor }) => deedsOf(presentCut(sword), actor).length === 0);
}
