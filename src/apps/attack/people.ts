/** Who can be named in an attack, as far as this user may know. */
import type { Who } from "../../rules/aftermath/party";
import { isLiving } from "../../rules/blasts/plan";
import { world } from "../../referee";
import { tokenAt } from "../cards";

export interface Candidate {
  who: Who;
  name: string;
}

export function whoOfToken({ actor, uuid }: TokenDocument.Implementation): Who[] {
  return actor ? [{ actor: actor.uuid, token: uuid }] : [];
}

/** An actor with its token in view, a selected one first. */
export function whoIs(actor: Actor.Implementation): Who {
  const own = (canvas.ready ? (canvas.tokens?.placeables ?? []) : []).filter(
    (token) => token.actor?.uuid === actor.uuid,
  );
  const token = actor.token ?? (own.find(({ controlled }) => controlled) ?? own[0])?.document;
  return token ? { actor: actor.uuid, token: token.uuid } : { actor: actor.uuid };
}

export function targeted(): Who[] {
  return [...game.user.targets].flatMap(({ document }) => whoOfToken(document));
}

export function idOf({ actor, token }: Who): string {
  return token ?? actor;
}

/** A GM sees every token, and a player those that are neither hidden nor out of their sight. */
export function isSeen({ token: uuid }: Who): boolean {
  const token = tokenAt(uuid);
  if (game.user.isGM || !token) return true;
  // On the scene in view, a token with no object is on a floor that is out of sight.
  const inSight = !canvas.ready || token.parent !== canvas.scene || token.object?.isVisible === true;
  return token.isOwner || (!token.hidden && inSight);
}

export function isAlive(actor: string): boolean {
  return isLiving(world, actor);
}

/** The living fighters on the scene of `near`, or in view; where there are none, those of the world that the user knows. */
export function candidates(near?: Who, isFighter = isAlive): Candidate[] {
  const scene = tokenAt(near?.token)?.parent ?? (canvas.ready ? canvas.scene : null);
  const isOther = ({ who }: Candidate): boolean => isFighter(who.actor) && who.actor !== near?.actor;
  const onScene = (scene?.tokens.contents ?? [])
    .flatMap((each) => whoOfToken(each).map((who) => ({ who, name: each.name })))
    .filter((each) => isOther(each) && isSeen(each.who));
  if (onScene.length > 0) return onScene;
  const known = game.actors.filter((actor) => actor.visible);
  return known.map((actor) => ({ who: { actor: actor.uuid }, name: actor.name })).filter(isOther);
}

/** To a tenth, and upwards, so that a target just beyond a range never reads as within it. */
export function shownMetres(metres: number): number {
  return Math.ceil(metres * 10 - 1e-6) / 10 + 0;
}
