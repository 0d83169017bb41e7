import type { RunKind } from "../../engine/workflow/runs";
import { hasUnlandedCheck, type MoraleCheck } from "../morale/check-list";
import type { RollResult } from "../checks/request";
import type { Rank, Strikes } from "../strikes/strikes";
import type { DistanceSource } from "../space/distance-source";
import type { Arrival, Declared, ExchangeEventOf, OptionResult, Ruling, FighterWoundResult } from "./events";
import type { ArtFact } from "../effects/facts";
import { NO_REACTIONS, areReactionsOver, type Reactions } from "../reactions/state";
import type { Option } from "./option";

export interface Fighter extends Arrival {
  /** The index in `Exchange.fighters`. Stored events and commands call it a seat. */
  seat: number;
  rolled: RollResult | null;
  /** Rolled Strikes that are neither spent nor lost. */
  strikes: Strikes;
  out: ExchangeEventOf<"left">["why"] | null;
  /** What was deleted under them. */
  missing: readonly ExchangeEventOf<"missing">["what"][];
  /** The table goes on without their player. */
  absent: boolean;
  /** The GM lifted the soft rules for them. */
  allowed: boolean;
  /** Owes a Morale Check when the Ranks are over. */
  shaken: boolean;
  bombFate: ExchangeEventOf<"bomb">["fate"] | null;
  /** Their roll has yet to ready its weapon and use up its advantages, which the next landing does. */
  fresh: boolean;
  /** They yielded, and their sheet has yet to say so. */
  yielding: boolean;
}

export interface Declaration extends Declared {
  index: number;
  /** The index of the Counter that stops this Option. */
  counteredBy: number | null;
  struckOut: boolean;
  ruling: Ruling;
}

/** One Rank, from its selection to its landing. */
export interface RankState {
  rank: Rank;
  /** The hash of each ready seat's selection. */
  seals: Readonly<Partial<Record<number, string>>>;
  /** Selections that had to be chosen again, with a rejection's id. */
  rechosen: readonly { seat: number; why: string }[];
  revealed: boolean;
  declarations: readonly Declaration[];
  passed: readonly number[];
  /** Fighters who asked the Flurry to wait for them, though only allies have acted. */
  steppedIn: readonly number[];
  /** Seats that gained Strikes after the reveal, and so may commit them without having selected. */
  latecomers: readonly number[];
  /** The Wanderers whom landing would kill or Cleave, while the GM is being asked. */
  grave: readonly number[];
  approved: boolean;
  outcome: { results: readonly OptionResult[]; tolls: readonly FighterWoundResult[]; arts?: readonly ArtFact[] } | null;
}

export interface FighterMoraleCheck extends MoraleCheck {
  seat: number;
}

export interface Exchange {
  key: string;
  /** `gather` is an Interruption with no targets yet; `between` is the instant after a Rank lands. */
  phase: "gather" | "roll" | "select" | "flurry" | "between" | "aftermath" | "cancelled";
  fighters: readonly Fighter[];
  ground: DistanceSource;
  how: string;
  why: string;
  /** The exchange that this one interrupts. */
  parent: string | null;
  depth: number;
  /** The Interruptions after which the GM has gone on. */
  resumed: readonly string[];
  /** The keys that attacks would have given their own exchanges, had they not joined this one. */
  absorbed: readonly string[];
  /** The world time at which it opened, if its card records that. */
  began: number | null;
  paused: boolean;
  /** It is paused because the GM undid it. */
  undone: boolean;
  /** The GM has accepted the suggestions for this Rank, or for the aftermath. */
  accepted: boolean;
  plays: readonly RankState[];
  morale: readonly FighterMoraleCheck[];
  arts: Reactions;
}

export const EXCHANGE: RunKind<Exchange> = "exchange";

export const NO_EXCHANGE: Exchange = {
  key: "",
  phase: "gather",
  fighters: [],
  ground: { by: "none" },
  how: "",
  why: "",
  parent: null,
  depth: 1,
  resumed: [],
  absorbed: [],
  began: null,
  paused: false,
  undone: false,
  accepted: false,
  plays: [],
  morale: [],
  arts: NO_REACTIONS,
};

/** The Rank being selected or fought now. */
export function getOpenRank({ phase, plays }: Exchange): RankState | null {
  return phase === "select" || phase === "flurry" ? (plays.at(-1) ?? null) : null;
}

/** Whether Ranks are still to be played. */
export function isFighting({ phase }: Exchange): boolean {
  return phase !== "aftermath" && phase !== "cancelled";
}

export function listStandingFighters({ fighters }: Exchange): Fighter[] {
  return fighters.filter((fighter) => !fighter.out);
}

export function isPresent({ out }: Fighter): boolean {
  return out !== "gone" && out !== "removed";
}

/** The rank of the Strike that bought a declaration's Option. */
export function getStrikeRank(declared: Declared): Rank {
  return declared.generated ?? declared.spent;
}

/** A declaration's Option, with the result that the GM has given it if it is a stunt. */
export function getRuledOption({ option, ruling }: { option?: Option; ruling?: Ruling }): Option | undefined {
  const result = ruling?.result;
  return option?.type === "other" && result !== undefined ? { ...option, result: result ?? undefined } : option;
}

/** Whether a declaration has an Option that nothing has stopped. */
export function isLiveDeclaration(declaration: Declaration): boolean {
  return declaration.option !== undefined && declaration.counteredBy === null && !declaration.struckOut;
}

export function findOwedMoraleCheck({ morale }: Exchange, seat: number): FighterMoraleCheck | undefined {
  return morale.find((check) => check.seat === seat && !check.result);
}

/** Whether something outside a Rank has yet to reach the sheets. */
export function isUnsettled(exchange: Exchange): boolean {
  const rollsLand = exchange.phase === "aftermath";
  return (
    exchange.fighters.some(({ yielding, fresh }) => yielding || (fresh && rollsLand)) ||
    hasUnlandedCheck(exchange.morale)
  );
}

export function isExchangeOver(exchange: Exchange): boolean {
  if (isFighting(exchange) || isUnsettled(exchange) || !areReactionsOver(exchange.arts)) return false;
  if (exchange.phase === "cancelled") return true;
  return (
    exchange.morale.every(({ result }) => result) && exchange.fighters.every(({ bomb, bombFate }) => !bomb || bombFate)
  );
}
