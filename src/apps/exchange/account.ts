/** The story so far. It reads the events alone, so that an old card tells it the same whatever the sheets now say. */
import type { Toll } from "../../rules/exchange/events";
import { targetOf } from "../../rules/exchange/option";
import type { Exchange, Play } from "../../rules/exchange/state";
import { t } from "../../text";
import { tollLines, woundText } from "../cards";
import { lineOf, threaded, type Line } from "./lines";
import { metresText, type Cast } from "./words";

/** The context of `{{> ktb-rank}}`. */
export interface RankAccount extends Play {
  lines: Line[];
  tolls: string[];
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

/** The Ranks that have landed and in which anything happened. */
export function landedRanks(cast: Cast, { plays }: Exchange): RankAccount[] {
  return plays.flatMap((play) => {
    const { declarations, outcome, rechosen } = play;
    if (!outcome) return [];
    // A Counter that goes no further is told on the line of what it stops.
    const lines = threaded(play)
      .filter(({ struckOut, option }) => option && !struckOut)
      .map((declaration) => {
        const counter = declarations[declaration.counteredBy ?? -1];
        const stopper = counter && !counter.option && cast(counter.by);
        return { ...lineOf(cast, declaration, outcome.results[declaration.index]), stopper };
      });
    return lines.length + rechosen.length > 0 ? { ...play, lines, tolls: tollsText(cast, outcome.tolls) } : [];
  });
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

/** What the whole exchange did to one fighter, for `{{> ktb-harm}}`. */
export function harmTo({ plays }: Exchange, seat: number): object {
  const tolls = plays.flatMap(({ outcome }) => outcome?.tolls.find((toll) => toll.seat === seat) ?? []);
  return {
    wounds: plays.flatMap((play) => woundsTaken(play, seat)),
    disabled: tolls.flatMap((toll) => toll.disabled ?? []),
    cleaved: tolls.flatMap((toll) => toll.cleaved ?? []),
    died: tolls.some((toll) => toll.died),
  };
}
