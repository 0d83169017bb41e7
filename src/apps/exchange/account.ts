/** The story so far. It reads the events alone, so that an old card tells it the same whatever the sheets now say. */
import { countStrikes } from "../../rules/checks/strikes";
import type { Toll } from "../../rules/exchange/events";
import { targetOf } from "../../rules/exchange/option";
import type { Declaration, Exchange, Fighter, MoraleCheck, Play } from "../../rules/exchange/state";
import { plural, refusalText, t } from "../../text";
import { tollLines, woundText } from "../cards";
import { declarationLine, threaded, type Line } from "./lines";
import { metresText, type Cast } from "./words";

/** The context of `{{> ktb-rank}}`. */
export interface RankAccount {
  rank: string;
  lines: Line[];
  tolls: string[];
  notes: string[];
}

export function tollsText(cast: Cast, tolls: readonly Toll[]): string[] {
  return tolls.flatMap(({ seat, collision, ...toll }) => {
    const { name } = cast(seat);
    if (!collision) return tollLines(name, toll);
    const wound = woundText({ ...collision, part: "torso" });
    return [
      t("KTB.exchange.collision", { name, metres: metresText(collision.metres), wound }),
      ...tollLines(name, toll),
    ];
  });
}

export function rechosenText(cast: Cast, { rechosen }: Play): string[] {
  return rechosen.map(({ seat, why }) => `${cast(seat).name}: ${refusalText({ refused: why })}`);
}

export function rankAccount(cast: Cast, play: Play): RankAccount {
  const { rank, outcome } = play;
  // A Counter that goes no further is told on the line of what it stops.
  const told = threaded(play).filter(({ struckOut, option }) => option && !struckOut);
  const lineOf = (declaration: Declaration): Line => {
    const line = declarationLine(cast, declaration, outcome?.results[declaration.index]);
    const counter = play.declarations[declaration.counteredBy ?? -1];
    return counter && !counter.option ? { ...line, counteredBy: cast(counter.by).name } : line;
  };
  return {
    rank,
    lines: told.map(lineOf),
    tolls: tollsText(cast, outcome?.tolls ?? []),
    notes: rechosenText(cast, play),
  };
}

/** The Ranks that have landed and in which anything happened. */
export function landedRanks(cast: Cast, { plays }: Exchange): RankAccount[] {
  const accounts = plays.filter(({ outcome }) => outcome).map((play) => rankAccount(cast, play));
  return accounts.filter(({ lines, notes }) => lines.length + notes.length > 0);
}

type Dealt = Parameters<typeof woundText>[0];

/** The Wounds that reached one fighter in a Rank that has landed. */
export function woundsTaken({ declarations, outcome }: Play, seat: number): Dealt[] {
  const dealt = declarations.flatMap(({ option, index }) => {
    const { part, severity, soaked } = outcome?.results[index] ?? {};
    return option && targetOf(option) === seat && part && severity ? { part, severity, soaked } : [];
  });
  const collision = outcome?.tolls.find((toll) => toll.seat === seat)?.collision;
  return collision ? [...dealt, { ...collision, part: "torso" }] : dealt;
}

/** Who was hurt, and how: a brawl in a few lines. */
export function harms(cast: Cast, { fighters, plays }: Exchange): object[] {
  return fighters.flatMap(({ seat }) => {
    const wounds = plays.flatMap((play) => woundsTaken(play, seat));
    const tolls = plays.flatMap(({ outcome }) => outcome?.tolls.filter((toll) => toll.seat === seat) ?? []);
    const [disabled, cleaved] = [
      tolls.flatMap((toll) => toll.disabled ?? []),
      tolls.flatMap((toll) => toll.cleaved ?? []),
    ];
    const died = tolls.some((toll) => toll.died);
    return wounds.length > 0 ? { name: cast(seat).name, wounds, disabled, cleaved, died } : [];
  });
}

function moraleText(cast: Cast, { seat, demand, result }: MoraleCheck): string {
  const { name } = cast(seat);
  if (!result) return t("KTB.exchange.morale.owed", { name, demand });
  if (!result.rolled) return t(result.stands ? "KTB.exchange.morale.waived" : "KTB.exchange.morale.givesUp", { name });
  const strikes = plural("KTB.common.strikes", countStrikes(result.rolled.strikes));
  return t(result.stands ? "KTB.exchange.morale.stands" : "KTB.exchange.morale.breaks", { name, strikes, demand });
}

function fateText(cast: Cast, { seat, out, missing, bomb, bombFate }: Fighter, ended: boolean): string[] {
  const { name } = cast(seat);
  const keys = [
    ...missing.map((what) => `KTB.exchange.missing.${what}`),
    ...(out && out !== "dead" ? [`KTB.exchange.left.${out}`] : []),
    ...(bomb && ended ? [`KTB.exchange.bomb.${bombFate ?? "stopped"}`] : []),
  ];
  return keys.map((key) => t(key, { name }));
}

/** What has happened outside the Ranks: departures, deletions, bombs and Morale. */
export function fates(cast: Cast, exchange: Exchange): string[] {
  const ended = exchange.phase === "aftermath";
  const uneventful =
    ended && exchange.plays.every(({ outcome, declarations }) => !outcome || declarations.length === 0);
  return [
    ...(uneventful ? [t("KTB.exchange.uneventful")] : []),
    ...exchange.fighters.flatMap((fighter) => fateText(cast, fighter, ended)),
    ...exchange.morale.map((check) => moraleText(cast, check)),
    ...(exchange.phase === "cancelled" ? [t("KTB.exchange.cancelled")] : []),
  ];
}
