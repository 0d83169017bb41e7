/** What the rules of other actions may ask about Swords. */
import type { CombatantView, World } from "../procedure/world";
import { SWORD, isOver, type Sword } from "./state";

/** One Cut: the key of its Sword's action, and its number, from 1. */
export interface CutRef {
  sword: string;
  number: number;
}

export function swordsOf(world: World): Sword[] {
  return world.actions(SWORD).map(({ state }) => state as Sword);
}

export function combatantsOf(world: World, { combat }: Pick<Sword, "combat">): readonly CombatantView[] {
  return world.document(combat)?.combatants ?? [];
}

export function cutOf({ key, played }: Sword): CutRef {
  return { sword: key, number: played.length };
}

/**
 * Whether a Cut has yet to close. One that an undo has put back in the future counts, so that its shots stay in the
 * air. False when the Sword or its Combat is gone.
 */
export function isCutOpen(world: World, { sword: key, number }: CutRef): boolean {
  const sword = swordsOf(world).find((each) => each.key === key);
  if (!sword || isOver(sword) || !world.document(sword.combat) || number > sword.cuts) return false;
  return number > sword.played.length || (number === sword.played.length && sword.stage === "open");
}

/** The Cut in which this fighter may act now, if they are in a Sword. */
export function openCutOf(world: World, actor: string): CutRef | null {
  const sword = swordsOf(world).findLast(
    (each) => each.stage === "open" && combatantsOf(world, each).some((combatant) => combatant.actor === actor),
  );
  return sword ? cutOf(sword) : null;
}

/** Whether the GM has let the goons act in the Cut to which this action belongs. */
export function areGoonsLoosed(world: World, key: string): boolean {
  return swordsOf(world).some((sword) =>
    sword.played.some(({ loosed, deeds }) => loosed && deeds.some((deed) => deed.key === key)),
  );
}
