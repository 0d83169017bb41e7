/** Keeps tokens' names, and the holds that fighters have on each other, true when documents are renamed or deleted. */
import { listHoldsOnActor } from "../../documents/edit";
import { findActor, listActorsInPlay, findAnsweringUser } from "../../documents/actor-snapshots";
import { updateDocument, type Changes } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { followRename } from "../../rules/targeting/renaming";
import { listAllTokens, listLinkedTokens } from "./tokens";

/** Fields in which a rule set keeps the uuid of whoever has hold of a fighter. */
const HOLDER_PATHS = ["system.grappledBy", "system.atMercyOf"];

async function renameTokens(actor: Actor.Implementation, before: string): Promise<void> {
  const { name: after, token: own } = actor;
  if (own) {
    // A copy that is given a name of its own needs no number.
    if (followRename(own.name, before, after) !== own.name) await own.update({ name: after });
    return;
  }
  const name = followRename(actor.prototypeToken.name, before, after);
  if (name !== actor.prototypeToken.name) await actor.update({ prototypeToken: { name } });
  if (actor.pack) return;
  for (const token of listAllTokens().filter(({ actorId, isOwner }) => actorId === actor.id && isOwner)) {
    const renamed = followRename(token.name, before, after);
    if (renamed !== token.name) await token.update({ name: renamed });
  }
}

function shareScene(a: Actor.Implementation, b: Actor.Implementation): boolean {
  const scenesOf = (actor: Actor.Implementation): unknown[] =>
    (actor.token ? [actor.token] : listLinkedTokens(actor)).map(({ parent }) => parent);
  return scenesOf(a).some((scene) => scenesOf(b).includes(scene));
}

/** Ends the holds of anyone who is gone, and of `departed`, who lost a token, unless both still stand on one scene. */
async function endHolds(departed: string | null): Promise<void> {
  for (const held of listActorsInPlay()) {
    const isGone = (uuid: string): boolean => {
      const holder = findActor(uuid);
      return !holder || (!holder.isToken && holder.id === departed && !shareScene(holder, held));
    };
    const changes: Changes = {};
    const kept = listHoldsOnActor(held).filter(({ by }) => !isGone(by));
    if (kept.length < listHoldsOnActor(held).length) changes["system.holds"] = kept;
    for (const path of HOLDER_PATHS) {
      const holder = getPath(held, path);
      if (typeof holder === "string" && holder && isGone(holder)) changes[path] = "";
    }
    if (Object.keys(changes).length > 0 && findAnsweringUser(held)?.id === game.user.id)
      await updateDocument(held, changes);
  }
}

const queue = new foundry.utils.Semaphore(1);

/** One at a time, so that deleting several holders at once cannot write one of them back. */
function queueEndHolds(departed: string | null): void {
  queue.add(endHolds, departed).catch((error: unknown) => console.warn("A hold could not be ended.", error));
}

export function registerTokenUpkeep(): void {
  const formerNames = new Map<string, string>();
  // Only the tab that asks for an update sees it beforehand, so that tab alone follows it up.
  Hooks.on("preUpdateActor", (actor, changes) => {
    if (changes.name && changes.name !== actor.name) formerNames.set(actor.uuid, actor.name);
  });
  Hooks.on("updateActor", (actor) => {
    const before = formerNames.get(actor.uuid);
    if (before === undefined || before === actor.name) return;
    formerNames.delete(actor.uuid);
    void renameTokens(actor, before);
  });
  Hooks.on("deleteToken", ({ actorLink, actorId }) => queueEndHolds(actorLink ? actorId : null));
  for (const hook of ["deleteActor", "deleteScene"] as const) Hooks.on(hook, () => queueEndHolds(null));
}
