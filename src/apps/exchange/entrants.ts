/** Who is on hand to fight, from the canvas or, with none, from the world's actors. */
import { characterView } from "../../documents/views";
import type { Who } from "../../rules/aftermath/party";
import { isDead } from "../../rules/character/character";

function canFight(actor: Actor.Implementation | null): actor is Actor.Implementation {
  const character = characterView(actor);
  return !!character && !isDead(character);
}

/** Two tokens of one linked actor are one fighter. */
export function distinct<T extends Who>(people: readonly T[]): T[] {
  return people.filter(({ actor }, index) => people.findIndex((other) => other.actor === actor) === index);
}

function fightersOf(tokens: Iterable<Token.Implementation>): Who[] {
  const all = [...tokens].flatMap(({ actor, document }) =>
    canFight(actor) ? { actor: actor.uuid, token: document.uuid } : [],
  );
  return distinct(all);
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

/** An actor with the token that stands for it: its own, the one selected, or one in sight. */
export function whoIs({ uuid: actor, token }: Actor.Implementation): Who {
  if (token) return { actor, token: token.uuid };
  return [...selected(), ...inSight()].find((who) => who.actor === actor) ?? { actor };
}

/** Everyone whom this user may name: the tokens in sight, then the actors that they know of. */
export function candidates(): Who[] {
  const played = new Set(game.users.map(({ character }) => character?.id));
  const known = game.actors.filter((actor) => (actor.visible || played.has(actor.id)) && canFight(actor));
  return distinct([...inSight(), ...known.map(({ uuid }) => ({ actor: uuid }))]);
}
