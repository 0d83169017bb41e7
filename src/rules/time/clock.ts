import type { Draft } from "../procedure/draft";
import { CLOCK } from "../procedure/world";

export const SECONDS_IN_DAY = 86_400;

/** Moves world time on. It may lie before the calendar's zero, so `Draft#add` will not do. */
export function passTime(draft: Draft, seconds: number): void {
  draft.set(CLOCK.uuid, CLOCK.path, Number(draft.get(CLOCK.uuid, CLOCK.path)) + seconds);
}
