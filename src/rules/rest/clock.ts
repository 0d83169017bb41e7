import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { CLOCK } from "../../engine/workflow/snapshot";

export const SECONDS_IN_DAY = 86_400;

/** Moves world time on. It may lie before the calendar's zero, so `UpdateBatch#add` will not do. */
export function passTime(batch: UpdateBatch, seconds: number): void {
  batch.set(CLOCK.uuid, CLOCK.path, Number(batch.get(CLOCK.uuid, CLOCK.path)) + seconds);
}
