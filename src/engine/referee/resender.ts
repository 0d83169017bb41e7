import type { Host } from "./host";
import { FIRST_RESEND, SLOWEST_RESEND } from "./limits";

/**
 * Gives a function that calls `send` at once and then ever less often, for as long as it returns true and a GM is
 * there to hear. Calling that function again starts over from the shortest delay.
 */
export function createResender(host: Host, send: (gm: string) => boolean): () => void {
  let cancel: (() => void) | undefined;
  const run = (delay: number): void => {
    const gm = host.users.activeGM();
    const more = gm !== null && send(gm);
    cancel?.();
    if (more) cancel = host.after(delay, () => run(Math.min(2 * delay, SLOWEST_RESEND)));
  };
  return () => run(FIRST_RESEND);
}
