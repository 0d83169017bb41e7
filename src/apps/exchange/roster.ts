/** Fighters as the window and the card list them. */
import { weaponLabel } from "../../dice/labels";
import { worstFirst } from "../../rules/body/track";
import { isStunned } from "../../rules/character/character";
import { SWITCHES } from "../../rules/character/stored";
import { readiedWeapons } from "../../rules/character/weapons";
import { RANKS } from "../../rules/checks/strikes";
import { isFighting, openPlay, type Fighter } from "../../rules/exchange/state";
import type { Table } from "../../rules/exchange/table";
import { awaited, awaitedOfGm, needOf } from "../../rules/exchange/waiting";
import { haltOf } from "../../rules/exchange/chain";
import { t } from "../../text";
import { strikesText, type Cast } from "./words";

/** Beyond this, the Strikes of one rank are counted and not drawn one by one. */
const MOST_GLYPHS = 3;

function standingOf(table: Table, fighter: Fighter, asked: boolean): string | null {
  const play = openPlay(table.exchange);
  if (fighter.out) return fighter.out;
  if (asked) return needOf(table, fighter);
  if (fighter.absent && isFighting(table.exchange)) return "absent";
  if (play && !play.revealed) return "ready";
  return play?.passed.includes(fighter.seat) ? "passed" : null;
}

function strikesOf({ strikes }: Fighter): object[] {
  return RANKS.filter((rank) => strikes[rank] > 0).map((rank) => {
    const count = strikes[rank];
    const many = count > MOST_GLYPHS;
    return { rank, label: strikesText(count, rank), glyphs: Array(many ? 1 : count).fill(rank), count: many && count };
  });
}

/** The context of `{{> ktb-fighter}}`, by seat. */
export function rosterOf(table: Table, cast: Cast): object[] {
  const asked = new Set(awaited(table).map(({ fighter }) => fighter));
  return table.exchange.fighters.map((fighter) => {
    const { seat, rolled, out, bomb } = fighter;
    const { name, portrait, unseen } = cast(seat);
    const character = unseen ? null : table.characters[seat];
    const standing = standingOf(table, fighter, asked.has(fighter));
    const inHand = character && readiedWeapons(character).map(({ id }) => weaponLabel(character, id));
    const conditions = SWITCHES.filter((id) =>
      id === "stunned" ? character && isStunned(character) : character?.system.conditions[id],
    );
    return {
      ...{ seat, name, portrait, out, bomb, standing, conditions },
      weapon: inHand && (inHand.join(", ") || t("KTB.common.emptyHand")),
      wounds: character && Object.values(character.body).flat().sort(worstFirst),
      strikes: strikesOf(fighter),
      spent: !!rolled && !out && isFighting(table.exchange),
      awaited: asked.has(fighter),
    };
  });
}

/** The names of those whom the table waits for. Suggested goons wait for the GM. */
export function awaitedNames(table: Table, cast: Cast): string[] {
  const asked = haltOf(table.exchange, table.world) ? [] : awaited(table).filter(({ suggested }) => !suggested);
  return [...asked.map(({ fighter }) => cast(fighter.seat).name), ...(awaitedOfGm(table) ? [t("KTB.cards.gm")] : [])];
}
