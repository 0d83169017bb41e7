/** What this user may know of someone. */
import { findActor, findAnsweringUser } from "../../documents/actor-snapshots";
import type { ActorRef, Participant } from "../../rules/targeting/actor-ref";
import { joinWithAnd, t } from "../../foundry/text";

/** Someone as a run records them. A blank name means that their token was hidden. */
export type RecordedParticipant = ActorRef & Partial<Participant>;

/** Someone as this user may know them. */
export interface Identity {
  name: string;
  /** What everyone else calls them. */
  publicName: string;
  portrait: string | null;
  /** Their token is hidden from the players. */
  hidden: boolean;
  /** It is hidden and this user does not own it: show nothing of their sheet. */
  unseen: boolean;
}

export function findToken(uuid: string | undefined): TokenDocument.Implementation | null {
  const found: unknown = uuid ? foundry.utils.fromUuidSync(uuid) : null;
  return found instanceof TokenDocument ? (found as TokenDocument.Implementation) : null;
}

export function ownsActor(uuid: string): boolean {
  return game.user.isGM || (findActor(uuid)?.isOwner ?? false);
}

/** Whether this user is the one who is asked to choose and roll for an actor. */
export function answersForActor(uuid: string): boolean {
  const actor = findActor(uuid);
  return !!actor && findAnsweringUser(actor)?.id === game.user.id;
}

/** A token's name and picture may be a disguise, so the actor's stand in only for someone who never had a token. */
export function identify(someone: RecordedParticipant): Identity {
  const actor = findActor(someone.actor);
  const token = findToken(someone.token);
  const hidden = token ? token.hidden : someone.hidden === true || someone.name === "";
  const own = someone.token && !ownsActor(someone.actor) ? undefined : actor?.name;
  const known = someone.name || token?.name || own || t("KTB.cards.gone");
  const unseen = hidden && !ownsActor(someone.actor);
  const publicName = hidden ? t("KTB.cards.unseen") : known;
  const portrait = someone.token ? token?.texture.src : actor?.img;
  return {
    name: unseen ? publicName : known,
    publicName,
    portrait: unseen ? null : (portrait ?? null),
    hidden,
    unseen,
  };
}

/** Five tokens of one goon share a name, so each gets a number. */
export function numberNamesakes(identities: readonly Identity[]): Identity[] {
  return identities.map((identity) => {
    const namesakes = identities.filter(({ name }) => name === identity.name);
    return namesakes.length > 1
      ? { ...identity, name: `${identity.name} ${namesakes.indexOf(identity) + 1}` }
      : identity;
  });
}

/** "A, B and C", in the user's language. */
export function joinNames(names: readonly string[]): string {
  return joinWithAnd(names);
}
