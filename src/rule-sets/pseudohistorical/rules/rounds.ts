import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { toPseudoFighter, suffers } from "./fighter";
import { BOUT, type Bout } from "./state";

export function getRound(world: GameSnapshot, combat: string): number {
  return Number(world.stored(combat, "system.round"));
}

/** Nobody rolls for initiative, but the Concussed always act last. */
export function actsLast(world: GameSnapshot, actor: string | null): boolean {
  const fighter = toPseudoFighter(world.actor(actor ?? ""));
  return !!fighter && suffers(fighter, "concussed");
}

/** Who has attacked in this round. An attack that was undone or called off does not count. */
export function listAttackers(world: GameSnapshot, combat: string, round: number): string[] {
  return world.actions(BOUT).flatMap(({ state }) => {
    const { terms, parties, lines } = state as Bout;
    const counts =
      terms.combat === combat && terms.round === round && terms.mode !== "round" && lines[0]?.key !== "calledOff";
    return counts && parties[0] ? parties[0].actor : [];
  });
}
