import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { toCharacter } from "../character/character";
import { createCutSnapshot } from "../sword-state/cut-snapshot";
import { listCombatants } from "./roster";
import { SWORD_LIMITS, type Sword, type SwordEvent } from "../sword-state/state";

/** Records every combatant as the new Cut finds them, which is how they shoot and dodge in it. */
export function openCut(sword: Sword, world: GameSnapshot): SwordEvent {
  const actors = listCombatants(world, sword).flatMap(({ actor }) => actor ?? []);
  const characters = actors.flatMap((actor) => toCharacter(world.actor(actor)) ?? []);
  return { type: "mustered", outsets: characters.slice(0, SWORD_LIMITS.declarations).map(createCutSnapshot) };
}
