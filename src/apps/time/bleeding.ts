import { actorsInPlay, characterView } from "../../documents/views";
import { start } from "../../referee";
import { careProcedure } from "../../rules/time/care";
import { hasBledOut } from "../../rules/time/tending";
import { whoIs } from "../attack/people";
import { secrecyOf } from "../party/people";

/**
 * Starts a card for everyone whose hour has run out. Its key names the fighter and the hour, so two tabs make one
 * card, and a death that the GM has undone does not come back.
 */
export function checkBleeding(): void {
  if (!game.user.isActiveGM) return;
  for (const actor of actorsInPlay()) {
    const { bleedsOutAt } = (actor.system as { conditions?: { bleedsOutAt?: number | null } }).conditions ?? {};
    const character = typeof bleedsOutAt === "number" && characterView(actor);
    if (!character || !hasBledOut(character, game.time.worldTime)) continue;
    const party = [whoIs(actor)];
    const key = `bleed ${actor.uuid} ${bleedsOutAt}`.replace(/\W/g, "_");
    // A goon left behind on another map is no news to the players.
    const secrecy = actor.hasPlayerOwner ? secrecyOf(party) : { private: true };
    void start(careProcedure, { party, tasks: ["bleedOut"], days: 0, clock: false }, { key, quiet: true, ...secrecy });
  }
}
