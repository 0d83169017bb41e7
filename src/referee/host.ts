import type { Hooks as HookTypes } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { reverseChanges } from "../rules/undo/reverse-changes";
import { reconcileStatuses } from "../documents/statuses";
import { findActor } from "../documents/actor-snapshots";
import { liveDocuments } from "../documents/live-documents";
import type { Change } from "../engine/workflow/update-batch";
import { SYSTEM_ID } from "../foundry/system";
import { t, warn } from "../foundry/text";
import type { WorkflowRun } from "../engine/referee/run";
import type { Host, Users } from "../engine/referee/host";
import { isListedAuthor } from "./authors";
import { device } from "./device-storage";
import { runListeners, presenceListeners, emit } from "./emitter";
import { store } from "./document-store";

/** What the public hooks pass to modules, as `api/types.ts` declares it. */
type Landing = Parameters<HookTypes.HookConfig["kill-the-buddha.land"]>[0];

export const SOCKET = `system.${SYSTEM_ID}`;

const users: Users = {
  get self() {
    return game.userId ?? "";
  },
  activeGM: () => game.users.activeGM?.id ?? null,
  isGM: (id) => game.users.get(id)?.isGM ?? false,
  writesCards: (id) => users.isGM(id) || isListedAuthor(id),
  owns(id, actor) {
    const user = game.users.get(id);
    return (user && findActor(actor)?.testUserPermission(user, "OWNER")) ?? false;
  },
  audience: (actors) =>
    game.users.filter((user) => user.isGM || actors.some((actor) => users.owns(user.id, actor))).map((user) => user.id),
};

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

let lastFault = "";

/** What modules are told. It is a copy, and holds nothing of how the referee works. */
function describeLanding(
  { key, messageId, workflow, state }: WorkflowRun,
  changes: readonly Change[],
  undo: boolean,
): Landing {
  const actors = [...new Set(workflow.actors(state))];
  return { key, kind: workflow.kind, messageId, actors, changes: structuredClone([...changes]), undo };
}

export const host: Host = {
  documents: liveDocuments,
  users,
  store,
  device,

  send(message, to) {
    if (to === undefined) game.socket.emit(SOCKET, message);
    else game.socket.emit(SOCKET, message, { recipients: [to] });
  },
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
  random: (bound) => Math.floor(((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32) * bound),
  die: (faces) => new foundry.dice.terms.Die({ faces }).randomFace(),

  revealPause: () => 1000 * game.settings.get(SYSTEM_ID, "revealPause"),
  diceShown(roll) {
    const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
    // Another package's fault must reject the wait, not throw in the queue.
    return dice3d ? Promise.resolve().then(() => dice3d.waitFor3DAnimationByMessageID(roll)) : null;
  },
  reverseChanges,
  mayLand: (run, changes) => Hooks.call("kill-the-buddha.preLand", describeLanding(run, changes, false)),
  landed(run, changes, undo) {
    // An earlier referee may have written a Wound, and left before the status that follows from it.
    for (const actor of new Set(changes.flatMap(({ uuid }) => findActor(uuid) ?? []))) void reconcileStatuses(actor);
    Hooks.callAll("kill-the-buddha.land", describeLanding(run, changes, undo));
  },
  actionChanged: (key) => emit(runListeners, key),
  presenceChanged: () => emit(presenceListeners, undefined),
  showRejection: warn,
  report(error) {
    console.error(error);
    const message = error instanceof Error ? error.message : String(error);
    // A claim that keeps failing is tried every few seconds.
    if (message !== lastFault) warn(t("KTB.referee.fault", { message }));
    lastFault = message;
  },
};
