import { listRunStates } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import { canReach } from "../attack/weapon-use";
import { isDead, toCharacter, type Character } from "../character/character";
import type { Art, Situation } from "../effects/kinds";
import { findArt, getReactionMode, validateArtUse } from "../effects/offers";
import { findDrawnSword } from "../effects/periods";
import { listRecipients } from "../effects/recipients";
import { ongoingExchangeOf } from "../exchange/interruptions";
import { LIMITS } from "../limits";
import { findPlacedToken, measureMetresBetween } from "../space/tokens";
import { findOpenCut } from "../sword-state/queries";
import { uniqueByActor, type ActorRef } from "../targeting/actor-ref";
import { createParticipant, truncateName } from "../targeting/participant";
import { ART, type ArtPlan, type ArtStart } from "./state";
import { layArea, listAddressees, resolveTargets, takesTargets } from "./targets";

/** The triggers of arts that their owner can use from the sheet. One for a Cut's end is declared during that Cut. */
export const ACTION_TRIGGERS: readonly string[] = ["action", "installed", "cutEnd"];

function isFoeInReach(world: GameSnapshot, caster: Character, { token }: ActorRef): boolean {
  return (findPlacedToken(world, token)?.scene.tokens ?? []).some(({ uuid, actor, hidden }) => {
    const other = actor && !hidden ? toCharacter(world.actor(actor)) : null;
    if (!other || !other.goon === !caster.goon || isDead(other) || other.system.conditions.givenUp) return false;
    return canReach(other, measureMetresBetween(world, uuid, token));
  });
}

function findAwaitedCut(world: GameSnapshot, actor: string, { system }: Art): ArtPlan["cut"] {
  const sword = findDrawnSword(world, actor);
  const cuts = system.on === "cutEnd" ? 1 : (system.magick?.charge ?? 0);
  return sword && cuts > 0 ? { sword: sword.key, number: sword.played.length + cuts - 1 } : null;
}

/** Whether the fighter has begun this art, or any Magick when this is one, and it has yet to take effect. */
function isBusy(world: GameSnapshot, actor: string, art: Art): boolean {
  return listRunStates(world, ART).some(
    ({ plan, stage }) =>
      plan?.user.actor === actor &&
      (stage === "begun" || stage === "charging") &&
      (plan.art.id === art.id || (!!plan.magick && !!art.system.magick)),
  );
}

function validateUse(
  world: GameSnapshot,
  user: Character,
  art: Art,
  situation: Situation,
  gm: boolean,
): Rejection | null {
  const { name, system } = art;
  const { actor } = situation.user;
  if (!ACTION_TRIGGERS.includes(system.on)) return reject("art.wrongMoment", { name });
  if (system.on === "cutEnd" && !findDrawnSword(world, actor)) return reject("art.noSword", { name });
  if (system.on === "cutEnd" && getReactionMode(user, art) === "always") return reject("art.firesItself", { name });
  if (isBusy(world, actor, art)) return reject("art.busy", { name });
  // Whoever is in an exchange may still take a stance, but acts on others by its Options.
  if (!gm && takesTargets(art, "use") && ongoingExchangeOf(world, actor)) return reject("art.inExchange", { name });
  return validateArtUse(world, art.id, situation);
}

export function planArt(start: ArtStart, world: GameSnapshot, gm: boolean): ArtPlan | Rejection {
  const { verb } = start;
  const character = toCharacter(world.actor(start.user.actor));
  const art = findArt(character, start.art);
  if (!character || !art) return reject("art.gone");
  const user = createParticipant(world, start.user);
  if (verb === "release" && !art.system.installed) return reject("art.notInstalled", { name: art.name });
  // An art can always be released, though there is nobody to take what that sets off.
  const isAimless = verb === "release" && start.targets.length === 0;
  const found = resolveTargets(world, art, { ...start, user }, gm);
  const targets = isAimless && isRejection(found) ? [] : found;
  if (isRejection(targets)) return targets;
  const situation = { trigger: art.system.on, user, targets };
  const why = verb === "use" && validateUse(world, character, art, situation, gm);
  if (why) return why;

  const magick = verb === "use" ? art.system.magick : null;
  const cut = verb === "use" ? findAwaitedCut(world, user.actor, art) : null;
  const area = takesTargets(art, verb) ? layArea(world, art, { ...start, user }) : undefined;
  const others = (["allies", "foes"] as const)
    .filter((side) => listAddressees(art, verb).includes(side))
    .flatMap((side) => listRecipients(world, art, situation, side));
  return {
    user,
    art: { id: art.id, name: truncateName(art.name), trigger: truncateName(art.system.on) },
    verb,
    targets: targets.map((each) => createParticipant(world, each)),
    others: uniqueByActor(others).map((each) => createParticipant(world, each)),
    ...(area && { area }),
    magick: magick && {
      mantra: magick.mantra.slice(0, LIMITS.text),
      mudra: magick.mudra.slice(0, LIMITS.text),
      demand: magick.demand,
    },
    begunIn: findOpenCut(world, user.actor, user.token),
    cut,
    isThreatened: !!magick && !cut && isFoeInReach(world, character, user),
  };
}
