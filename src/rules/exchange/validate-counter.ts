/** When a Strike may Counter a declared Option, and what Strike that generates. */
import { RANKS, isAtLeast, getRankIndex, type Rank } from "../strikes/strikes";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { isLiveDeclaration, getStrikeRank, type Declaration, type Fighter } from "./state";

/** A Counter one rank above the Strike that it stops generates a Minor, and two above a Major. */
export function getGeneratedStrike(counter: Rank, stopped: Rank): Rank | undefined {
  return RANKS[getRankIndex(counter) - getRankIndex(stopped) - 1];
}

export function validateCounter(fighter: Fighter, declaration: Declaration, rank: Rank): Rejection | null {
  if (fighter.bomb) return reject("exchange.bomber");
  if (declaration.by === fighter.seat) return reject("exchange.ownOption");
  if (declaration.counteredBy !== null) return reject("exchange.alreadyCountered");
  if (!isLiveDeclaration(declaration)) return reject("exchange.noOption");
  if (!isAtLeast(rank, getStrikeRank(declaration))) return reject(`exchange.needs.${getStrikeRank(declaration)}`);
  return fighter.strikes[rank] > 0 ? null : reject("exchange.noStrike");
}
