/** Format 1 kept a declaration on its card alone. One made outside a battle stays in force until something ends it. */
import { listRunStates, listRuns, type GameSnapshot, type Participant, type RunKind } from "../../../api/toolkit/rules";
import { BATTLE } from "./battle-state";
import { DECLARATION, type WarDeclaration } from "./declaration-state";
import type { ChampionData } from "./types";

export const WAR_REST: RunKind<{ begun: { champions: Participant[] } | null }> = "heavenlyRest";

/** A newer declaration, a battle or a rest ends it. Format 1 had no rests, so every rest came later. */
export function findFormat1Declaration(world: GameSnapshot, champion: string): WarDeclaration | undefined {
  const system = world.actor(champion)?.system as ChampionData | undefined;
  if (system?.declarations.length !== 0) return undefined;
  const latest = listRunStates(world, DECLARATION).findLast((each) => each.champion === champion);
  if (latest?.afterBattle === undefined) return undefined;
  const lastBattle = listRuns(world, BATTLE).at(-1);
  const hasFought = lastBattle !== undefined && lastBattle.key !== latest.afterBattle;
  const rested = listRunStates(world, WAR_REST).flatMap(({ begun }) => begun?.champions ?? []);
  return hasFought || rested.some(({ actor }) => actor === champion) ? undefined : latest;
}
