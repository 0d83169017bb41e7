import { union } from "es-toolkit";
import { listRunStates, type GameSnapshot } from "../../../api/toolkit/rules";
import { toPseudoFighter, suffers } from "./fighter";
import { BOUT } from "./state";
import { HEAD_INJURIES } from "./tables";

export function getRound(world: GameSnapshot, combat: string): number {
  return Number(world.stored(combat, "system.round"));
}

/** Nobody rolls for initiative, but the Concussed always act last. */
export function actsLast(world: GameSnapshot, actor: string | null): boolean {
  const fighter = toPseudoFighter(world.actor(actor ?? ""));
  return !!fighter && suffers(fighter, HEAD_INJURIES);
}

/** Who has attacked in this round, or is attacking now. An attack that was undone or called off does not count. */
export function listAttackers(world: GameSnapshot, combat: string, round: number): string[] {
  const recorded = round === getRound(world, combat) ? (world.stored(combat, "system.attackers") as string[]) : [];
  const onCards = listRunStates(world, BOUT)
    .filter(({ terms }) => terms.combat === combat && terms.round === round && terms.mode !== "round")
    .flatMap(({ parties, lines }) => (parties[0] && lines[0]?.key !== "calledOff" ? parties[0].actor : []));
  return union(recorded, onCards);
}
