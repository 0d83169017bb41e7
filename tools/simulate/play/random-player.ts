/** Random legal play, for property tests, chaos runs and measuring the goons' tactics. */
import { HUMANOID_PARTS } from "../../../src/rules/body/parts";
import { SEVERITIES } from "../../../src/rules/body/track";
import type { Character } from "../../../src/rules/character/character";
import { buildPool } from "../../../src/rules/checks/pool";
import type { CheckRequest } from "../../../src/rules/checks/request";
import { DIE_FACES, RANKS, countDice, type Rank } from "../../../src/rules/strikes/strikes";
import { validateSelection, projectFighter } from "../../../src/rules/exchange/preview-rank";
import type { GmCommand, FighterCommand } from "../../../src/rules/exchange/commands";
import { listFlurryMoves, listLegalOffers } from "../../../src/rules/exchange/moves";
import type { Option } from "../../../src/rules/exchange/option";
import type { ProjectedFighter } from "../../../src/rules/exchange/projected-fighter";
import { getOpenRank, type Fighter } from "../../../src/rules/exchange/state";
import type { ExchangeContext } from "../../../src/rules/exchange/context";
import { getAwaitedGmCommand } from "../../../src/rules/exchange/waiting";
import type { RollCard } from "../../../src/engine/workflow/workflow";
import type { Chance } from "./chance";
import { allowStunt, listUnruledStunts } from "../../../src/rules/exchange/stunts";

export function randomCard(character: Character, request: CheckRequest, chance: Chance): RollCard {
  const { size } = buildPool(character, request.kind, request.choice, request.imposed);
  return { faces: Array.from({ length: countDice(size) }, () => chance.die(DIE_FACES)), claim: request.choice };
}

/** Any legal Option, each as likely as the next, with one free-text action among them. */
export function randomOption(projected: ProjectedFighter, strike: Rank, chance: Chance): Option {
  const feint: Option = { type: "other", text: "Feints", advantage: "Feint" };
  return chance.pick([feint, ...listLegalOffers(projected, strike).map(({ option }) => option)]);
}

/** Spends each Strike of the open Rank three times in four. */
export function randomSelection(table: ExchangeContext, seat: number, chance: Chance): Option[] {
  const rank = getOpenRank(table.exchange)?.rank;
  const start = projectFighter(table, seat);
  const options: Option[] = [];
  if (!rank || !start) return options;
  for (let left = start.fighter.strikes[rank]; left > 0; left--) {
    if (!chance.oneIn(4)) options.push(randomOption(validateSelection(start, options, rank).projected, rank, chance));
  }
  return options;
}

/** A Counter, a commit or a pass, each legal one as likely as the next. */
export function randomFlurryCommand(table: ExchangeContext, fighter: Fighter, chance: Chance): FighterCommand {
  const { seat } = fighter;
  const { counters, commit } = listFlurryMoves(table, fighter);
  const projected = projectFighter(table, seat);
  const move = chance.pick([null, ...counters, ...(commit ? [commit] : [])]);
  if (!move || !projected) return { type: "pass", seat, seen: getOpenRank(table.exchange)?.declarations.length ?? 0 };
  if (typeof move === "string") return { type: "commit", seat, option: randomOption(projected, move, chance) };
  const option = move.generates && randomOption(projected, move.generates, chance);
  return { type: "counter", seat, index: move.declaration.index, with: move.with, ...(option && { option }) };
}

/** What the exchange is waiting for the GM to say, if anything. */
export function owedGmCommand(table: ExchangeContext, chance: Chance): GmCommand | null {
  const type = getAwaitedGmCommand(table);
  if (type === "rule") {
    const [stunt] = listUnruledStunts(table);
    return stunt ? allowStunt(stunt.declaration) : null;
  }
  if (type !== "decideBomb") return type && { type };
  const fighter = table.exchange.fighters.findIndex(({ bomb, bombFate }) => bomb && !bombFate);
  return { type, fighter, fate: chance.pick(["none", "feet"] as const) };
}

/** The GM's hand, at random. The rules may well refuse it. */
export function randomMeddling({ exchange }: ExchangeContext, chance: Chance): GmCommand {
  const fighter = chance.int(0, exchange.fighters.length - 1);
  const index = chance.int(0, Math.max(0, (getOpenRank(exchange)?.declarations.length ?? 0) - 1));
  if (chance.oneIn(12))
    return chance.pick<GmCommand>([{ type: "end" }, { type: "cancel" }, { type: "remove", fighter }]);
  return chance.pick<GmCommand>([
    { type: "pause" },
    { type: "goOnWithout", fighter },
    { type: "allow", fighter, on: true },
    { type: "adjust", fighter, rank: chance.pick(RANKS), by: chance.pick([1, -1] as const) },
    { type: "strikeOut", index },
    { type: "rule", index, ruling: { waived: true } },
    { type: "rule", index, ruling: { part: chance.pick(HUMANOID_PARTS), severity: chance.pick(SEVERITIES) } },
    { type: "callMorale", fighter, demand: chance.int(0, 4) },
    { type: "waiveMorale", fighter },
  ]);
}
