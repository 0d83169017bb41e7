import { listActorsInPlay, snapshotCharacter } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import { SECONDS_IN_DAY } from "../../rules/rest/clock";
import { getRun, startRun, undoRun, world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import { REST, restWorkflow } from "../../rules/rest/workflow";
import { bleedsOutWithin, findHourOfDeath, hasBledOut, rewindBleedOut } from "../../rules/rest/first-aid";
import { getPrivacyOption, getActorRef } from "../targeting";

/**
 * The key names the fighter and the hour, so two tabs make one card. A death that the GM has undone keeps its key, and
 * so does not come back, unless the clock has been turned back and passes that hour `anew`.
 */
function getBleedOutKey(actor: string, hour: number, anew: boolean): string {
  const key = `bleed ${actor} ${hour}`.replace(/\W/g, "_");
  let undone = 0;
  while (anew && getRun(`${key}_${undone}`)?.voided) undone++;
  return `${key}_${undone}`;
}

/** The names of those who would bleed to death if so much time passed. */
export function listDying(seconds: number, spared: readonly string[]): string[] {
  return listActorsInPlay().flatMap((actor) => {
    const character = !spared.includes(actor.uuid) && snapshotCharacter(actor);
    return character && bleedsOutWithin(character, world.time, seconds)
      ? createParticipant(world, getActorRef(actor)).name
      : [];
  });
}

/** Undoes each death by Bleeding whose hour fell in the time just taken back. The referee may have got there first. */
function undoDeaths(seconds: number): void {
  for (const { key } of world.actions(REST)) {
    const run = getRun(key);
    const hour = run && findHourOfDeath([...run.consequences, ...(run.landing?.changes ?? [])]);
    if (run && hour !== null && hour > world.time && hour <= world.time + seconds)
      void undoRun(run, "all", { quiet: true });
  }
}

function rewindDeadlines(seconds: number): void {
  for (const actor of listActorsInPlay()) {
    const deadline = snapshotCharacter(actor)?.system.conditions.bleedsOutAt ?? null;
    if (deadline === null) continue;
    const rewound = rewindBleedOut(deadline, game.time.worldTime, seconds);
    if (rewound !== deadline) void updateDocument(actor, { "system.conditions.bleedsOutAt": rewound });
  }
}

/** Starts a card for everyone whose hour has run out. World time has just moved, on or back, by `seconds`. */
export function checkBleeding(seconds: number): void {
  // A GM's `/stream` page hears of the time too, but is never ready.
  if (!game.ready || !game.user.isActiveGM) return;
  if (seconds < 0) undoDeaths(-seconds);
  // A rest lasts whole days. A round that is taken back takes its own Wounds with it.
  if (seconds <= -SECONDS_IN_DAY) rewindDeadlines(-seconds);
  for (const actor of listActorsInPlay()) {
    const { bleedsOutAt } = (actor.system as { conditions?: { bleedsOutAt?: number | null } }).conditions ?? {};
    const character = typeof bleedsOutAt === "number" && snapshotCharacter(actor);
    if (!character || !hasBledOut(character, game.time.worldTime)) continue;
    const party = [getActorRef(actor)];
    const key = getBleedOutKey(actor.uuid, bleedsOutAt, game.time.worldTime - seconds < bleedsOutAt);
    // A goon left behind on another map is no news to the players.
    const secrecy = actor.hasPlayerOwner ? getPrivacyOption(party) : { private: true };
    void startRun(
      restWorkflow,
      { party, tasks: ["bleedOut"], days: 0, clock: false },
      { key, quiet: true, ...secrecy },
    );
  }
}
