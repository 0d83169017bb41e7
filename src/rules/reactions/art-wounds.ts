/**
 * The Wounds that an art may deal. They are rolled as it lands, so those who could answer one are asked beforehand, and
 * pay only if it comes.
 */
import { groupBy, maxBy } from "es-toolkit";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Die } from "../../engine/workflow/workflow";
import { getSeverityIndex } from "../body/track";
import type { ArtUse } from "../checks/art-use";
import type { ArtOutcome } from "../effects/facts";
import type { Situation } from "../effects/kinds";
import { toActorRef } from "../targeting/actor-ref";

/** Results that are about to be applied. */
export interface PendingResults {
  /** The start of the ids of its Wounds' moments. */
  id: string;
  situation: Situation;
  apply(batch: UpdateBatch, situation: Situation, die: Die): ArtOutcome;
}

/** The situation, with the answers that have been chosen to its Wounds. */
function addAnswers({ id, situation }: PendingResults, chosen: readonly ArtUse[]): Situation {
  const accepted = chosen.filter(({ moment }) => moment.startsWith(`${id} `)).map(({ uuid }) => uuid);
  return accepted.length > 0 ? { ...situation, accepted } : situation;
}

export function applyWithAnswers(
  pending: PendingResults,
  chosen: readonly ArtUse[],
  batch: UpdateBatch,
  die: Die,
): ArtOutcome {
  return pending.apply(batch, addAnswers(pending, chosen), die);
}

/** Every Check fails with the first, and passes with the second. */
const TRIAL_DICE: Die[] = [(): number => 1, (sides): number => sides];

/** By id, one situation for each fighter who may deal or take a Wound: the worst, at a `random` Part if that may vary. */
export function foreseeWounds(
  pending: PendingResults,
  chosen: readonly ArtUse[],
  world: GameSnapshot,
): [string, Situation][] {
  const trials = TRIAL_DICE.flatMap(
    (die) => applyWithAnswers(pending, chosen, new UpdateBatch(world), die).blows ?? [],
  );
  const byId = groupBy(trials, ({ trigger, user, foe }) => `${pending.id} ${trigger} ${user.actor} ${foe?.actor}`);
  return Object.entries(byId).flatMap(([id, blows]): [string, Situation][] => {
    const worst = maxBy(blows, ({ severity }) => getSeverityIndex(severity ?? "flesh"));
    if (!worst) return [];
    const part = blows.every((each) => each.part === worst.part) ? worst.part : "random";
    return [[id, { ...worst, part, user: toActorRef(worst.user), foe: worst.foe && toActorRef(worst.foe) }]];
  });
}
