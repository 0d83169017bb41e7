/** What a click on an art does. */
import { isRejection, reject } from "../../engine/workflow/workflow";
import { snapshotCharacter } from "../../documents/actor-snapshots";
import { warn } from "../../foundry/text";
import { getRun, startRun, world } from "../../referee";
import { planArt } from "../../rules/art/plan";
import { CASTING, type ArtStart } from "../../rules/art/state";
import { needsAiming } from "../../rules/art/targets";
import { artWorkflow } from "../../rules/art/workflow";
import { findArt } from "../../rules/effects/offers";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { waitForRun, waitUntil } from "../api/wait-for-run";
import { isPrivateRollMode, rollPending } from "../chat";
import { findActingActor, getActorRef, getPrivacyOption, listTargetedFighters } from "../targeting";
import { ArtTargetDialog } from "./target-dialog";

export { postArt } from "../art-facts/post";

export interface UseArtOptions {
  /** By default the user's targets. If the art needs some and there are none, a dialog asks. */
  targets?: ActorRef[];
  /** The token that uses it, if the actor has several. */
  user?: ActorRef;
}

/** Resolves once the cost is paid, and the caster's dice are rolled. */
async function startArt(start: ArtStart): Promise<string | null> {
  const privacy = { private: isPrivateRollMode(), ...getPrivacyOption([start.user]) };
  const outcome = await startRun(artWorkflow, start, privacy);
  if (isRejection(outcome)) return null;
  await waitForRun(outcome.key);
  await waitUntil(() => {
    const run = getRun(outcome.key, artWorkflow);
    return !run || run.voided || (run.state.stage !== "begun" && !run.landing);
  });
  const run = getRun(outcome.key);
  if (run) await rollPending(run, { id: CASTING });
  return outcome.key;
}

async function launch(
  item: Item.Implementation,
  verb: ArtStart["verb"],
  options: UseArtOptions,
): Promise<string | null> {
  const actor = item.actor && findActingActor(item.actor);
  if (item.actor && !actor) return null;
  const art = findArt(snapshotCharacter(actor), item.id ?? "");
  if (!actor || !art || !actor.isOwner) {
    warn(reject(art ? "notOwner" : "art.gone"));
    return null;
  }
  const user = options.user ?? getActorRef(actor);
  const start = { user, art: art.id, verb, targets: options.targets ?? listTargetedFighters() };
  if (options.targets || start.targets.length > 0 || !needsAiming(world, art, start)) return startArt(start);
  // Nobody should choose targets for an art that they then cannot pay for.
  const trial = planArt({ ...start, targets: [user] }, world, game.user.isGM);
  if (isRejection(trial) && trial.refused !== "art.conditionsUnmet") warn(trial);
  else await new ArtTargetDialog(user, art, (targets) => startArt({ ...start, targets })).render({ force: true });
  return null;
}

/**
 * Uses an art as an action, or installs it. Resolves to the key of its card, or to null if it was refused or a dialog
 * opened.
 */
export function useArt(item: Item.Implementation, options: UseArtOptions = {}): Promise<string | null> {
  return launch(item, "use", options);
}

export function releaseInstalledArt(item: Item.Implementation, options: UseArtOptions = {}): Promise<string | null> {
  return launch(item, "release", options);
}
