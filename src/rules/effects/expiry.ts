/** What ends with an exchange, a Cut, a Sword or a rest. */
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { getPendingCharacter } from "../character/apply-wounds";
import type { Mark } from "../character/art-shape";
import { LIMITS } from "../limits";
import type { ArtFact } from "./facts";
import { removeMarks } from "./marks";
import { hasPeriodPassed, nameExchangePeriod } from "./periods";

const DAYS_FOR_A_FLAME = 1;

function describeExpiry(actor: string, { art, by, label, condition }: Mark): ArtFact {
  const name = label.slice(0, LIMITS.label);
  const source = { art, name, by: by || actor, actor };
  return condition
    ? { ...source, key: "cured", data: { condition } }
    : { ...source, key: "unmarked", data: { label: name } };
}

/** Whether the art that kept a mark up has been released by hand, or is gone. */
function hasLostItsArt(batch: UpdateBatch, mark: Mark): boolean {
  return mark.until === "released" && batch.get(mark.art, "system.installed") !== true;
}

/**
 * Ends the marks and timed conditions that last for one of `periods`, and any whose time has passed, or will in
 * `secondsAhead`.
 */
export function expireMarks(
  batch: UpdateBatch,
  actors: readonly string[],
  periods: readonly string[] = [],
  secondsAhead = 0,
): ArtFact[] {
  const time = batch.world.time + secondsAhead;
  const isOver = (mark: Mark): boolean =>
    periods.includes(mark.period) || hasPeriodPassed(batch.world, mark.period, time) || hasLostItsArt(batch, mark);
  return actors.flatMap((actor) => removeMarks(batch, actor, isOver).map((mark) => describeExpiry(actor, mark)));
}

/** Call as an exchange, or a shot, lands for the last time. `key` is what its situations gave as `exchange`. */
export function expireExchangeMarks(batch: UpdateBatch, actors: readonly string[], key: string): ArtFact[] {
  return expireMarks(batch, actors, [nameExchangePeriod(key)]);
}

/** Any rest gives back every use and ends every timed mark. Each day of it gives back one burnt Flame. */
export function recoverArts(batch: UpdateBatch, actor: string, days: number): void {
  const character = getPendingCharacter(batch, actor);
  if (!character) return;
  batch.add(actor, "system.flame.burnt", -Math.floor(days / DAYS_FOR_A_FLAME));
  for (const { uuid } of character.technicks) batch.set(uuid, "system.used", []);
  removeMarks(
    batch,
    actor,
    (mark) => (mark.until !== "removed" && mark.until !== "released") || hasLostItsArt(batch, mark),
  );
}
