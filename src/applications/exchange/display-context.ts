/** The state of an exchange, as far as one user may know it. The window's view models and the card's start from it. */
import { uniqBy } from "es-toolkit";
import { t } from "../../foundry/text";
import type { Character } from "../../rules/character/character";
import { listBystanderOffers } from "../../rules/exchange/art-moments";
import type { ExchangeContext } from "../../rules/exchange/context";
import { findHalt, type Halt } from "../../rules/exchange/interruptions";
import {
  isFighting,
  isExchangeOver,
  isPresent,
  getOpenRank,
  type Fighter,
  type RankState,
} from "../../rules/exchange/state";
import { listAwaitedFighters, getAwaitedGmCommand, type AwaitedFighter, type Need } from "../../rules/exchange/waiting";
import type { Identity, RecordedParticipant } from "../targeting";
import { identifyFighters, type FighterIdentities } from "./labels";

export interface FighterRow extends Fighter, Identity {
  /** Null for someone unseen. */
  character: Character | null;
  need: Need | undefined;
  givenUp: boolean;
}

export interface DisplayContext extends ExchangeContext {
  identities: FighterIdentities;
  /** Everyone who has not been removed or deleted. */
  present: FighterRow[];
  openRank: RankState | null;
  halt: Halt | null;
  /** Ranks are still to be played. */
  fighting: boolean;
  over: boolean;
  asked: AwaitedFighter[];
  askedOfGm: ReturnType<typeof getAwaitedGmCommand>;
  /** The names of those who are awaited. For suggested goons that is the GM. */
  waiting: string[];
}

export function createDisplayContext(
  context: ExchangeContext,
  identify: (participant: RecordedParticipant) => Identity,
): DisplayContext {
  const { exchange, world, characters } = context;
  const identities = identifyFighters(exchange, identify);
  const halt = findHalt(exchange, world);
  const asked = listAwaitedFighters(context);
  const askedOfGm = getAwaitedGmCommand(context);
  const bystanders = listBystanderOffers(context).flatMap(({ moment }) => (moment.waits ? moment.situation.user : []));
  const waiting = [
    ...asked.flatMap(({ fighter, suggested }) => (halt || suggested ? [] : identities(fighter.seat).name)),
    ...uniqBy(bystanders, ({ actor }) => actor).map((bystander) => identify(bystander).name),
  ];
  const present = exchange.fighters.filter(isPresent).map((fighter): FighterRow => {
    const identity = identities(fighter.seat);
    const character = identity.unseen ? null : (characters[fighter.seat] ?? null);
    return {
      ...fighter,
      ...identity,
      character,
      givenUp: character?.system.conditions.givenUp === true,
      need: asked.find((each) => each.fighter === fighter)?.need,
    };
  });
  return {
    ...context,
    identities,
    present,
    openRank: getOpenRank(exchange),
    halt,
    fighting: isFighting(exchange),
    over: isExchangeOver(exchange),
    asked,
    askedOfGm,
    waiting: askedOfGm ? [...waiting, t("KTB.cards.gm")] : waiting,
  };
}
