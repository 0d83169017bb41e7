import { getMovement } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { measureMetresBetween, findPlacedToken, pushToken } from "../space/tokens";
import { subtract, add } from "../space/vectors";
import { overrideScenes } from "../space/override-scenes";
import { findOutReason, listCombatants } from "./roster";
import { getCurrentCut, type Sword } from "../sword-state/state";

/** The world with its tokens where the batch has moved them so far, so that runners block each other. */
function applyPendingMoves(batch: UpdateBatch): GameSnapshot {
  return overrideScenes(batch.world, (scene) => ({
    ...scene,
    tokens: scene.tokens.map((token) => ({
      ...token,
      position: (batch.get(token.uuid, "position") as typeof token.position | undefined) ?? token.position,
    })),
  }));
}

/** Those who declared an approach run straight at their targets for the length of a Cut, until something stops them. */
export function landApproaches(sword: Sword, batch: UpdateBatch): void {
  for (const { kind, who, target } of getCurrentCut(sword).deeds) {
    if (kind !== "approach" || !who.token) continue;
    const world = applyPendingMoves(batch);
    const runner = getPendingCharacter(batch, who.actor);
    const combatant = listCombatants(world, sword).find(({ actor }) => actor === who.actor);
    const from = findPlacedToken(world, who.token);
    const to = findPlacedToken(world, target?.token);
    const gap = measureMetresBetween(world, who.token, target?.token);
    if (!runner || !combatant || findOutReason(world, combatant) || !from || !to || gap === null) continue;
    if (runner.system.holds.length > 0) continue;
    const behind = add(from.outline.centre, subtract(from.outline.centre, to.outline.centre));
    const run = pushToken(world, who.token, behind, getMovement(runner).value * sword.seconds);
    if (run) batch.set(who.token, "position", run.position);
  }
}
