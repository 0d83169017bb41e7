/** What the end of a Cut, or of the Sword, does to arts and marks. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Die } from "../../engine/workflow/workflow";
import { toCharacter } from "../character/character";
import { fireReactions } from "../effects/apply";
import { expireMarks } from "../effects/expiry";
import { MAX_FACTS, mergeOutcomes, type ArtFact } from "../effects/facts";
import { nameCutPeriod, nameSwordPeriod } from "../effects/periods";
import type { WoundedEvent } from "../morale/state";
import type { WithArts } from "../reactions/add-reactions";
import { applyWithAnswers, type PendingResults } from "../reactions/art-wounds";
import { hasArtAt } from "../reactions/offers";
import type { Sword, SwordEvent } from "../sword-state/state";
import { uniqueByActor, type ActorRef } from "../targeting/actor-ref";
import { listCombatants } from "./roster";

/** Those who have left the Combat, or whose Combat is gone, may still bear its marks. */
function listMarkBearers(sword: Sword, world: GameSnapshot): string[] {
  const earlier = sword.played.flatMap(({ outsets = [], deeds }) => [
    ...outsets.map(({ actor }) => actor),
    ...deeds.flatMap(({ target }) => target?.actor ?? []),
  ]);
  return [...new Set([...listCombatants(world, sword).flatMap(({ actor }) => actor ?? []), ...earlier])];
}

function recordFacts(facts: readonly ArtFact[]): SwordEvent[] {
  return facts.length > 0 ? [{ type: "artsActed", facts: facts.slice(0, MAX_FACTS) }] : [];
}

/** What each combatant's arts will do by themselves as this Cut ends. */
export function listCutEndResults(sword: Sword, world: GameSnapshot): PendingResults[] {
  const users = listCombatants(world, sword).flatMap(({ actor, token }): ActorRef[] =>
    actor && hasArtAt(toCharacter(world.actor(actor)), ["cutEnd"]) ? [{ actor, ...(token && { token }) }] : [],
  );
  return uniqueByActor(users).map((user) => ({
    id: `cut ${sword.played.length} ${user.actor}`,
    situation: { trigger: "cutEnd", user },
    apply: fireReactions,
  }));
}

/** Marks end first, so that one which an art leaves at the end of this Cut lasts through the next. */
export function landCutEndArts(sword: Sword, batch: UpdateBatch, die: Die): (SwordEvent | WoundedEvent)[] {
  const { world } = batch;
  // `addMoraleChecks` keeps the answers beside the Sword's own state.
  const { chosen } = (sword as WithArts<Sword>).arts;
  const bearers = listMarkBearers(sword, world);
  const expired = expireMarks(batch, bearers, [nameCutPeriod(sword)], sword.seconds);
  const { facts, wounded } = mergeOutcomes(
    listCutEndResults(sword, world).map((pending) => applyWithAnswers(pending, chosen, batch, die)),
  );
  const isLast = sword.played.length >= sword.cuts;
  const reached = [...new Set([...bearers, ...facts.map(({ actor }) => actor)])];
  const ended = isLast ? expireMarks(batch, reached, listOpenPeriods(sword)) : [];
  return [...wounded, ...recordFacts([...expired, ...facts, ...ended])];
}

function listOpenPeriods(sword: Sword): string[] {
  return [nameSwordPeriod(sword), nameCutPeriod(sword), nameCutPeriod(sword, 1)];
}

/** Whether a Sword that was sheathed early has marks left to end. */
export function hasMarksToEnd(sword: Sword, world: GameSnapshot): boolean {
  if (sword.stage !== "sheathed" || sword.marksEnded) return false;
  const periods = listOpenPeriods(sword);
  return listMarkBearers(sword, world).some((actor) =>
    toCharacter(world.actor(actor))?.system.marks.some(({ period }) => periods.includes(period)),
  );
}

export function landSheathing(sword: Sword, batch: UpdateBatch): SwordEvent[] {
  const facts = expireMarks(batch, listMarkBearers(sword, batch.world), listOpenPeriods(sword));
  return [...recordFacts(facts), { type: "marksEnded" }];
}
