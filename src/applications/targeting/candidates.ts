/** Who can be targeted, as far as this user may know. */
import { roundMetres } from "../../rules/space/units";
import { world } from "../../referee";
import { t } from "../../foundry/text";
import { toCharacter } from "../../rules/character/character";
import { isLiving } from "../../rules/blast/plan";
import { uniqueByActor, type ActorRef } from "../../rules/targeting/actor-ref";
import { identify, findToken, numberNamesakes } from "./names";
import { listPrototypeIds, listSelectedTokens, listTargets, getTokenRefs } from "./tokens";

/** A row in a list of targets. */
export interface Candidate {
  who: ActorRef;
  name: string;
}

/** A GM sees every token, and a player those that are neither hidden nor out of their sight. */
export function isSeen({ token: uuid }: ActorRef): boolean {
  const token = findToken(uuid);
  if (game.user.isGM || !token) return true;
  // On the scene in view, a token with no object is on a floor that is out of sight.
  const inSight = !canvas.ready || token.parent !== canvas.scene || token.object?.isVisible === true;
  return token.isOwner || (!token.hidden && inSight);
}

export function isAlive(actor: string): boolean {
  return isLiving(world, actor);
}

/** The tokens that this user sees on the scene of `near`, or on the one in view. */
function listSeenOnScene(near?: ActorRef): Candidate[] {
  const scene = findToken(near?.token)?.parent ?? (canvas.ready ? canvas.scene : null);
  return (scene?.tokens.contents ?? [])
    .flatMap((token) => getTokenRefs(token).map((who) => ({ who, name: token.name })))
    .filter(({ who }) => isSeen(who));
}

/** The world's actors that this user knows of, except the prototypes of unlinked tokens. */
function listKnownActors(): Actor.Implementation[] {
  const played = new Set(game.users.map(({ character }) => character?.id));
  const prototypes = listPrototypeIds();
  return game.actors.filter((actor) => (actor.visible || played.has(actor.id)) && !prototypes.has(actor.id));
}

/** The fighters seen on the scene of `near`, or in view; where there are none, those that the user knows of. */
export function listCandidates(near?: ActorRef, isFighter = isAlive): Candidate[] {
  const isOther = ({ who }: Candidate): boolean => who.actor !== near?.actor && isFighter(who.actor);
  const onScene = listSeenOnScene(near).filter(isOther);
  if (onScene.length > 0) return onScene;
  return listKnownActors()
    .map(({ uuid, name }) => ({ who: { actor: uuid }, name }))
    .filter(isOther);
}

/** Everyone who could enter an exchange: the tokens in sight, then the actors that the user knows of. */
export function listFightersOnHand(): ActorRef[] {
  const onScene = listSeenOnScene().flatMap(({ who }) => (isAlive(who.actor) ? [who] : []));
  // This is asked of every actor in the world, so it reads the status and leaves the sheet alone.
  const known = listKnownActors().filter(
    ({ type, statuses }) => (type === "wanderer" || type === "goon") && !statuses.has("dead"),
  );
  return uniqueByActor<ActorRef>([...onScene, ...known.map(({ uuid }) => ({ actor: uuid }))]);
}

export function listTargetedFighters(): ActorRef[] {
  return listTargets().filter(({ actor }) => isAlive(actor));
}

export function listSelectedFighters(): ActorRef[] {
  return uniqueByActor(listSelectedTokens().flatMap(getTokenRefs)).filter(({ actor }) => isAlive(actor));
}

/** A name for a drop-down list, which says if its fighter has given up. */
export function markGivenUp(name: string, { actor }: ActorRef): string {
  const givenUp = toCharacter(world.actor(actor))?.system.conditions.givenUp;
  return givenUp ? t("KTB.exchange.givenUpName", { name }) : name;
}

/** For `{{selectOptions}}`: each value is a place in `people`. */
export function buildFighterOptions(people: readonly ActorRef[]): { value: number; label: string }[] {
  return numberNamesakes(people.map((who) => identify(who))).map(({ name, unseen }, value) => {
    const ref = people[value];
    return { value, label: ref && !unseen ? markGivenUp(name, ref) : name };
  });
}

/** To the centimetre, as the rules measure it and as rejections quote it. */
export function roundMetresForDisplay(metres: number): number {
  return roundMetres(metres);
}
