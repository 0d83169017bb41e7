import { MAX_BURST, MAX_PER_SECOND } from "./limits";

/** An allowance of messages for each user, which refills with time. What it drops, an honest client resends. */
export function createRateLimiter(): (user: string, now: number) => boolean {
  const buckets = new Map<string, { left: number; at: number }>();
  return (user, now) => {
    const { left, at } = buckets.get(user) ?? { left: MAX_BURST, at: now };
    const refilled = Math.min(MAX_BURST, left + (Math.max(0, now - at) * MAX_PER_SECOND) / 1000);
    const allowed = refilled >= 1;
    buckets.set(user, { left: allowed ? refilled - 1 : refilled, at: now });
    return allowed;
  };
}
