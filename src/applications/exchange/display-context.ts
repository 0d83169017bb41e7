/** Where an exchange stands, as far as one user may know. The window's templates and the card's both start from it. */
import { getWeaponLabel } from "../../dice/labels";
import { compareWorstFirst } from "../../rules/body/track";
import { isStunned, type Character } from "../../rules/character/character";
import { SWITCHES } from "../../rules/character/types";
import { listReadiedWeapons } from "../../rules/character/weapons";
import { findHalt, type Halt } from "../../rules/exchange/interruptions";
import {
  isFighting,
  isExchangeOver,
  isPresent,
  getOpenRank,
  type Fighter,
  type RankState,
} from "../../rules/exchange/state";
import type { ExchangeContext } from "../../rules/exchange/context";
import { listAwaitedFighters, getAwaitedGmCommand, type AwaitedFighter, type Need } from "../../rules/exchange/waiting";
import { t } from "../../foundry/text";
import type { Identity, RecordedParticipant } from "../chat";
import { listLandedRanks, type RankAccount } from "./account";
import { identifyFighters, type FighterIdentities } from "./labels";

/** How many Strikes fit in a row beside a fighter's standing. */
const MOST_DRAWN = 4;

/** The context of `{{> ktb-fighter}}`. */
export interface FighterRow extends Fighter, Identity {
  /** Null for someone unseen. */
  character: Character | null;
  need: Need | undefined;
  givenUp: boolean;
  /** They hold too many Strikes to draw one by one. */
  manyStrikes: boolean;
}

export interface DisplayContext extends ExchangeContext {
  identities: FighterIdentities;
  /** By seat. */
  names: string[];
  present: FighterRow[];
  play: RankState | null;
  halt: Halt | null;
  fighting: boolean;
  over: boolean;
  asked: AwaitedFighter[];
  askedOfGm: ReturnType<typeof getAwaitedGmCommand>;
  /** The names of those whom the table waits for. Suggested goons wait for the GM. */
  waiting: string[];
  ranks: RankAccount[];
  /** How many lines those Ranks have. */
  blows: number;
}

function summarizeCharacter(character: Character): object {
  return {
    conditions: SWITCHES.filter((id) => (id === "stunned" ? isStunned(character) : character.system.conditions[id])),
    inHand: listReadiedWeapons(character)
      .map(({ id }) => getWeaponLabel(character, id))
      .join(", "),
    wounds: Object.values(character.body).flat().sort(compareWorstFirst),
  };
}

export function createDisplayContext(
  table: ExchangeContext,
  person: (someone: RecordedParticipant) => Identity,
): DisplayContext {
  const { exchange, world, characters } = table;
  const identities = identifyFighters(exchange, person);
  const play = getOpenRank(exchange);
  const halt = findHalt(exchange, world);
  const asked = listAwaitedFighters(table);
  const askedOfGm = getAwaitedGmCommand(table);
  const waiting = asked.flatMap(({ fighter, suggested }) => (halt || suggested ? [] : identities(fighter.seat).name));
  const ranks = listLandedRanks(identities, exchange);
  const present = exchange.fighters.filter(isPresent).map((fighter) => {
    const { seat } = fighter;
    const character = (!identities(seat).unseen && characters[seat]) || null;
    return {
      ...fighter,
      ...identities(seat),
      ...(character && summarizeCharacter(character)),
      character,
      manyStrikes: fighter.strikes.minor + fighter.strikes.major + fighter.strikes.critical > MOST_DRAWN,
      givenUp: character?.system.conditions.givenUp === true,
      need: asked.find((each) => each.fighter === fighter)?.need,
      passed: play?.passed.includes(seat),
    };
  });
  return {
    ...table,
    identities,
    present,
    play,
    halt,
    asked,
    askedOfGm,
    ranks,
    names: exchange.fighters.map(({ seat }) => identities(seat).name),
    fighting: isFighting(exchange),
    over: isExchangeOver(exchange),
    waiting: askedOfGm ? [...waiting, t("KTB.cards.gm")] : waiting,
    blows: ranks.flatMap(({ lines }) => lines).length,
  };
}
