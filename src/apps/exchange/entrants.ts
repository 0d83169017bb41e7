/** Who is on hand to fight, from the canvas or, with none, from the world's actors. */
import type { Who } from "../../rules/aftermath/party";
import { personOf, tokenAt } from "../cards";
import { oncePerActor } from "../party/people";
import { numbered } from "./words";

/** This is asked of every actor in the world, so it reads the status and leaves the sheet alone. */
function canFight(actor: Actor.Implementation | null): actor is Actor.Implementation {
  return (actor?.type === "wanderer" || actor?.type === "goon") && !actor.statuses.has("dead");
}

function fightersOf(tokens: Iterable<Token.Implementation>): Who[] {
  const all = [...tokens].flatMap(({ actor, document }) =>
    canFight(actor) ? { actor: actor.uuid, token: document.uuid } : [],
  );
  return oncePerActor(all);
}

export function targeted(): Who[] {
  return fightersOf(game.user.targets);
}

export function selected(): Who[] {
  return canvas.ready ? fightersOf(canvas.tokens?.controlled ?? []) : [];
}

function inSight(): Who[] {
  return canvas.ready ? fightersOf(canvas.tokens?.placeables.filter((token) => token.visible) ?? []) : [];
}

/** Everyone whom this user may name: the tokens in sight, then the actors that they know of. */
export function candidates(): Who[] {
  const played = new Set(game.users.map(({ character }) => character?.id));
  const tokens = inSight();
  // A goon's tokens are its copies: a Wound to the actor behind them would fall on them all.
  const placed = new Set(tokens.map(({ token }) => tokenAt(token)?.actorId));
  const known = game.actors.filter((actor) => (actor.visible || played.has(actor.id)) && !placed.has(actor.id));
  return [...tokens, ...known.filter(canFight).map(({ uuid }) => ({ actor: uuid }))];
}

/** For `{{> ktb-options}}`: each value is a place in `people`. */
export function peopleOptions(people: readonly Who[]): { value: number; label: string }[] {
  return numbered(people.map((who) => personOf(who))).map(({ name }, value) => ({ value, label: name }));
}
