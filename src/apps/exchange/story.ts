/** Where an exchange stands, as far as one user may know. The window's templates and the card's both start from it. */
import { weaponLabel } from "../../dice/labels";
import { worstFirst } from "../../rules/body/track";
import { isStunned, type Character } from "../../rules/character/character";
import { SWITCHES } from "../../rules/character/stored";
import { readiedWeapons } from "../../rules/character/weapons";
import { haltOf, type Halt } from "../../rules/exchange/chain";
import { isFighting, isOver, isPresent, openPlay, type Fighter, type Play } from "../../rules/exchange/state";
import type { Table } from "../../rules/exchange/table";
import { awaited, awaitedOfGm, type Awaited, type Need } from "../../rules/exchange/waiting";
import { t } from "../../text";
import type { Person, Someone } from "../cards";
import { landedRanks, type RankAccount } from "./account";
import { castOf, type Cast } from "./words";

/** How many Strikes fit in a row beside a fighter's standing. */
const MOST_DRAWN = 4;

/** The context of `{{> ktb-fighter}}`. */
export interface Listed extends Fighter, Person {
  /** Null for someone unseen. */
  character: Character | null;
  need: Need | undefined;
  givenUp: boolean;
  /** They hold too many Strikes to draw one by one. */
  manyStrikes: boolean;
}

export interface Story extends Table {
  cast: Cast;
  /** By seat. */
  names: string[];
  present: Listed[];
  play: Play | null;
  halt: Halt | null;
  fighting: boolean;
  over: boolean;
  asked: Awaited[];
  askedOfGm: ReturnType<typeof awaitedOfGm>;
  /** The names of those whom the table waits for. Suggested goons wait for the GM. */
  waiting: string[];
  ranks: RankAccount[];
  /** How many lines those Ranks have. */
  blows: number;
}

function glanceAt(character: Character): object {
  return {
    conditions: SWITCHES.filter((id) => (id === "stunned" ? isStunned(character) : character.system.conditions[id])),
    inHand: readiedWeapons(character)
      .map(({ id }) => weaponLabel(character, id))
      .join(", "),
    wounds: Object.values(character.body).flat().sort(worstFirst),
  };
}

export function storyOf(table: Table, person: (someone: Someone) => Person): Story {
  const { exchange, world, characters } = table;
  const cast = castOf(exchange, person);
  const play = openPlay(exchange);
  const halt = haltOf(exchange, world);
  const asked = awaited(table);
  const askedOfGm = awaitedOfGm(table);
  const waiting = asked.flatMap(({ fighter, suggested }) => (halt || suggested ? [] : cast(fighter.seat).name));
  const ranks = landedRanks(cast, exchange);
  const present = exchange.fighters.filter(isPresent).map((fighter) => {
    const { seat } = fighter;
    const character = (!cast(seat).unseen && characters[seat]) || null;
    return {
      ...fighter,
      ...cast(seat),
      ...(character && glanceAt(character)),
      character,
      manyStrikes: fighter.strikes.minor + fighter.strikes.major + fighter.strikes.critical > MOST_DRAWN,
      givenUp: character?.system.conditions.givenUp === true,
      need: asked.find((each) => each.fighter === fighter)?.need,
      passed: play?.passed.includes(seat),
    };
  });
  return {
    ...table,
    ...{ cast, present, play, halt, asked, askedOfGm, ranks },
    names: exchange.fighters.map(({ seat }) => cast(seat).name),
    fighting: isFighting(exchange),
    over: isOver(exchange),
    waiting: askedOfGm ? [...waiting, t("KTB.cards.gm")] : waiting,
    blows: ranks.flatMap(({ lines }) => lines).length,
  };
}
