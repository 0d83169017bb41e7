import { sortBy } from "es-toolkit";
import type { GameSnapshot, Point } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { getMovement, toCharacter, type Character } from "../character/character";
import { overrideScenes } from "../space/override-scenes";
import { planApproach, type Approach } from "../space/route";
import { findPlacedPair, measureMetresBetween } from "../space/tokens";
import { findOpenCut, listSwords } from "../sword-state/queries";
import { getCurrentCut, type Sword, type SwordEvent } from "../sword-state/state";
import { listStillFighting } from "./roster";

/** One combatant closing in on another. `token` and `target` are the uuids of their tokens. */
export interface Runner {
  actor: string;
  token?: string | null;
  target?: string | null;
}

function getCutMetres({ seconds }: Sword, character: Character): number {
  return character.system.holds.length > 0 ? 0 : getMovement(character).value * seconds;
}

/** How far a fighter can move in the Cut that is open for them. Null if there is none. */
export function findCutMetres(world: GameSnapshot, actor: string, token?: string): number | null {
  const cut = findOpenCut(world, actor, token);
  const sword = cut && listSwords(world).find(({ key }) => key === cut.sword);
  const character = toCharacter(world.actor(actor));
  return sword && character ? getCutMetres(sword, character) : null;
}

/** Null when the two are not on one map. Whoever is held stays where they are. */
export function planRun(sword: Sword, world: GameSnapshot, { actor, token, target }: Runner): Approach | null {
  const character = toCharacter(world.actor(actor));
  const pair = findPlacedPair(world, token, target);
  if (!character || !pair) return null;
  if (character.system.holds.length > 0) return { position: pair[0].token.position, isBlocked: true, isWayOpen: false };
  return planApproach(world, pair, getCutMetres(sword, character));
}

/** The nearest go first, so that those behind follow into the room that they leave. */
export function planRuns(sword: Sword, world: GameSnapshot, runners: readonly Runner[]): (Runner & Approach)[] {
  const moved = new Map<Runner["token"], Point>();
  const afterMoves = overrideScenes(world, (scene) => ({
    ...scene,
    tokens: scene.tokens.map((token) => ({ ...token, position: moved.get(token.uuid) ?? token.position })),
  }));
  const inOrder = sortBy(runners, [({ token, target }): number => measureMetresBetween(world, token, target) ?? 0]);
  return inOrder.flatMap((runner) => {
    const run = planRun(sword, afterMoves, runner);
    if (run) moved.set(runner.token, run.position);
    return run ? { ...runner, ...run } : [];
  });
}

/** Those who have declared an approach in this Cut, and are still in the fight. */
export function listDeclaredRunners(sword: Sword, world: GameSnapshot): Runner[] {
  const fighting = new Set(listStillFighting(world, sword).map(({ actor }) => actor));
  return getCurrentCut(sword)
    .deeds.filter(({ kind, who }) => kind === "approach" && fighting.has(who.actor))
    .map(({ who, target }) => ({ actor: who.actor, token: who.token, target: target?.token }));
}

/** Those who declared an approach run for the length of a Cut. The card records who could get no nearer. */
export function landApproaches(sword: Sword, batch: UpdateBatch): SwordEvent[] {
  const runs = planRuns(sword, batch.world, listDeclaredRunners(sword, batch.world));
  for (const { token, position } of runs) if (token) batch.set(token, "position", position);
  const actors = runs.filter(({ isBlocked }) => isBlocked).map(({ actor }) => actor);
  return actors.length > 0 ? [{ type: "blocked", actors }] : [];
}
