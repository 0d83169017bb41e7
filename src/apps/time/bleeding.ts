import { actorsInPlay, characterView } from "../../documents/views";
import { actionOf, start } from "../../referee";
import { careProcedure } from "../../rules/time/care";
import { hasBledOut } from "../../rules/time/tending";
import { secrecyOf, whoIs } from "../targeting";

/**
 * The key names the fighter and the hour, so two tabs make one card. A death that the GM has undone keeps its key, and
 * so does not come back, unless the clock has been turned back and passes that hour `anew`.
 */
function keyOf(actor: string, hour: number, anew: boolean): string {
  const key = `bleed ${actor} ${hour}`.replace(/\W/g, "_");
  let undone = 0;
  while (anew && actionOf(`${key}_${undone}`)?.voided) undone++;
  return `${key}_${undone}`;
}

/** Starts a card for everyone whose hour has run out. World time has just moved on by `seconds`. */
export function checkBleeding(seconds: number): void {
  if (!game.user.isActiveGM) return;
  for (const actor of actorsInPlay()) {
    const { bleedsOutAt } = (actor.system as { conditions?: { bleedsOutAt?: number | null } }).conditions ?? {};
    const character = typeof bleedsOutAt === "number" && characterView(actor);
    if (!character || !hasBledOut(character, game.time.worldTime)) continue;
    const party = [whoIs(actor)];
    const key = keyOf(actor.uuid, bleedsOutAt, game.time.worldTime - seconds < bleedsOutAt);
    // A goon left behind on another map is no news to the players.
    const secrecy = actor.hasPlayerOwner ? secrecyOf(party) : { private: true };
    void start(careProcedure, { party, tasks: ["bleedOut"], days: 0, clock: false }, { key, quiet: true, ...secrecy });
  }
}
