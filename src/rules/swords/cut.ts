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

/** Whether a Cut still waits for its dice. It does not once the GM has gone on without them, or the Sword has ended. */
export function awaitsRolls(world: World, cut: CutRef): boolean {
  const sword = swordsOf(world).find(({ key }) => key === cut.sword);
  return isCutOpen(world, cut) || (sword?.stage === "closing" && sword.played.length === cut.number);
}

/** The Cut in which this fighter may act now, if they are in a Sword. With a `token`, only one on that token's scene. */
export function openCutOf(world: World, actor: string, token?: string): CutRef | null {
  const scene = token && world.token(token)?.scene;
  const isHere = (combatant: CombatantView): boolean =>
    !scene || !combatant.token || world.token(combatant.token)?.scene === scene;
  const sword = swordsOf(world).findLast(
    (each) =>
      each.stage === "open" &&
      combatantsOf(world, each).some((combatant) => combatant.actor === actor && isHere(combatant)),
  );
  return sword ? cutOf(sword) : null;
}

/** Whether the GM has let the goons act in the Cut to which this action belongs. */
export function areGoonsLoosed(world: World, key: string): boolean {
  return swordsOf(world).some((sword) =>
    sword.played.some(({ loosed, deeds }) => loosed && deeds.some((deed) => deed.key === key)),
  );
}
