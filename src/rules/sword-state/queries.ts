/** What shots and exchanges may ask about Swords. It lies apart from `sword/`, which builds on those rules. */
import type { CombatantSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";
import { listRunStates } from "../../engine/workflow/runs";
import { SWORD, isSwordOver, type Sword } from "./state";

/** One Cut: the key of its Sword's run, and its number, from 1. */
export interface CutRef {
  sword: string;
  number: number;
}

export function listSwords(world: GameSnapshot): Sword[] {
  return listRunStates(world, SWORD);
}

export function getCutRef({ key, played }: Sword): CutRef {
  return { sword: key, number: played.length };
}

/**
 * Whether a Cut has yet to close. One that an undo has put back in the future counts, so that its shots stay in the
 * air. False when the Sword or its Combat is gone.
 */
export function isCutOpen(world: GameSnapshot, { sword: key, number }: CutRef): boolean {
  const sword = listSwords(world).find((each) => each.key === key);
  if (!sword || isSwordOver(sword) || !world.document(sword.combat) || number > sword.cuts) return false;
  return number > sword.played.length || (number === sword.played.length && sword.stage === "open");
}

/** Whether a Cut still waits for its dice. It does not once the GM has gone on without them, or the Sword has ended. */
export function awaitsRolls(world: GameSnapshot, cut: CutRef): boolean {
  const sword = listSwords(world).find(({ key }) => key === cut.sword);
  return isCutOpen(world, cut) || (sword?.stage === "closing" && sword.played.length === cut.number);
}

/**
 * The Cut in which this fighter may act now, if they are in a Sword. With a `token`, only one on that token's scene.
 */
export function findOpenCut(world: GameSnapshot, actor: string, token?: string): CutRef | null {
  const scene = token && world.token(token)?.scene;
  const isHere = (combatant: CombatantSnapshot): boolean =>
    !scene || !combatant.token || world.token(combatant.token)?.scene === scene;
  const sword = listSwords(world).findLast(
    (each) =>
      each.stage === "open" &&
      world.document(each.combat)?.combatants?.some((combatant) => combatant.actor === actor && isHere(combatant)),
  );
  return sword ? getCutRef(sword) : null;
}

/** Whether the GM has let the goons act in the Cut to which this run belongs. */
export function haveGoonsActed(world: GameSnapshot, key: string): boolean {
  return listSwords(world).some((sword) =>
    sword.played.some(({ loosed, deeds }) => loosed && deeds.some((each) => each.key === key)),
  );
}
