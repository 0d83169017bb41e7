import { BOUNDS } from "./limits";

/** An allowance of messages for each user, which refills with time. What it drops, an honest client resends. */
export class Throttle {
  readonly #buckets = new Map<string, { left: number; at: number }>();

  allows(user: string, now: number): boolean {
    const { left, at } = this.#buckets.get(user) ?? { left: BOUNDS.burst, at: now };
    const refilled = Math.min(BOUNDS.burst, left + (Math.max(0, now - at) * BOUNDS.perSecond) / 1000);
    const allowed = refilled >= 1;
    this.#buckets.set(user, { left: allowed ? refilled - 1 : refilled, at: now });
    return allowed;
  }
}
