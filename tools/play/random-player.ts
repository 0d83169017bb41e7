/** Random legal play, for property tests, chaos runs and measuring the goons' tactics. */
import { PARTS } from "../../src/rules/body/parts";
import { SEVERITIES } from "../../src/rules/body/track";
import type { Character } from "../../src/rules/character/character";
import { poolFor } from "../../src/rules/checks/pool";
import type { CheckRequest } from "../../src/rules/checks/request";
import { DIE_FACES, RANKS, diceFor, type Rank } from "../../src/rules/checks/strikes";
import { judgeSelection, stanceOf } from "../../src/rules/exchange/forecast";
import type { GmIntent, SeatIntent } from "../../src/rules/exchange/intents";
import { flurryMoves, legalOffers } from "../../src/rules/exchange/moves";
import type { Option } from "../../src/rules/exchange/option";
import type { Stance } from "../../src/rules/exchange/stance";
import { openPlay, type Fighter } from "../../src/rules/exchange/state";
import type { Table } from "../../src/rules/exchange/table";
import { awaitedOfGm } from "../../src/rules/exchange/waiting";
import type { RollCard } from "../../src/rules/procedure/procedure";
import type { Chance } from "./chance";

export function randomCard(character: Character, request: CheckRequest, chance: Chance): RollCard {
  const { size } = poolFor(character, request.kind, request.choice, request.imposed);
  return { faces: Array.from({ length: diceFor(size) }, () => chance.die(DIE_FACES)), claim: request.choice };
}

/** Any legal Option, each as likely as the next, with one free-text action among them. */
export function randomOption(stance: Stance, strike: Rank, chance: Chance): Option {
  const feint: Option = { type: "other", text: "Feints", advantage: "Feint" };
  return chance.pick([feint, ...legalOffers(stance, strike).map(({ option }) => option)]);
}

/** Spends each Strike of the open Rank three times in four. */
export function randomSelection(table: Table, seat: number, chance: Chance): Option[] {
  const rank = openPlay(table.exchange)?.rank;
  const start = stanceOf(table, seat);
  const options: Option[] = [];
  if (!rank || !start) return options;
  for (let left = start.fighter.strikes[rank]; left > 0; left--) {
    if (!chance.oneIn(4)) options.push(randomOption(judgeSelection(start, options, rank).stance, rank, chance));
  }
  return options;
}

/** A Counter, a commit or a pass, each legal one as likely as the next. */
export function randomFlurryIntent(table: Table, fighter: Fighter, chance: Chance): SeatIntent {
  const { seat } = fighter;
  const { counters, commit } = flurryMoves(table, fighter);
  const stance = stanceOf(table, seat);
  const move = chance.pick([null, ...counters, ...(commit ? [commit] : [])]);
  if (!move || !stance) return { type: "pass", seat, seen: openPlay(table.exchange)?.declarations.length ?? 0 };
  if (typeof move === "string") return { type: "commit", seat, option: randomOption(stance, move, chance) };
  const option = move.generates && randomOption(stance, move.generates, chance);
  return { type: "counter", seat, index: move.declaration.index, with: move.with, ...(option && { option }) };
}

/** What the exchange is waiting for the GM to say, if anything. */
export function owedGmIntent(table: Table, chance: Chance): GmIntent | null {
  const type = awaitedOfGm(table);
  if (type !== "decideBomb") return type && { type };
  const fighter = table.exchange.fighters.findIndex(({ bomb, bombFate }) => bomb && !bombFate);
  return { type, fighter, fate: chance.pick(["none", "feet"] as const) };
}

/** The GM's hand, at random. The rules may well refuse it. */
export function randomMeddling({ exchange }: Table, chance: Chance): GmIntent {
  const fighter = chance.int(0, exchange.fighters.length - 1);
  const index = chance.int(0, Math.max(0, (openPlay(exchange)?.declarations.length ?? 0) - 1));
  if (chance.oneIn(12))
    return chance.pick<GmIntent>([{ type: "end" }, { type: "cancel" }, { type: "remove", fighter }]);
  return chance.pick<GmIntent>([
    { type: "pause" },
    { type: "goOnWithout", fighter },
    { type: "allow", fighter, on: true },
    { type: "adjust", fighter, rank: chance.pick(RANKS), by: chance.pick([1, -1] as const) },
    { type: "strikeOut", index },
    { type: "rule", index, ruling: { waived: true } },
    { type: "rule", index, ruling: { part: chance.pick(PARTS), severity: chance.pick(SEVERITIES) } },
    { type: "callMorale", fighter, demand: chance.int(0, 4) },
    { type: "waiveMorale", fighter },
  ]);
}
