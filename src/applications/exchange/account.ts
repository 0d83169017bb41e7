/** The account of the Ranks so far. It reads the events alone, so that an old card tells it the same whatever the sheets now say. */
import type { FighterWoundResult } from "../../rules/exchange/events";
import { getOptionTarget } from "../../rules/exchange/option";
import type { Exchange, RankState } from "../../rules/exchange/state";
import { t } from "../../foundry/text";
import { describeWoundResult, describeWound } from "../chat";
import { prepareOptionLine, threadDeclarations, type OptionLine } from "./lines";
import { formatMetres, type FighterIdentities } from "./labels";

/** The context of `{{> ktb-rank}}`. */
export interface RankAccount extends RankState {
  lines: OptionLine[];
  tolls: string[];
}

export function describeWoundResults(identities: FighterIdentities, tolls: readonly FighterWoundResult[]): string[] {
  return tolls.flatMap(({ seat, collision, ...toll }) => {
    const { name } = identities(seat);
    if (!collision) return describeWoundResult(name, toll);
    const wound = describeWound({ ...collision, part: "torso" });
    return [
      t("KTB.exchange.collision", { name, metres: formatMetres(collision.metres), wound }),
      ...describeWoundResult(name, toll),
    ];
  });
}

/** The Ranks that have landed and in which anything happened. */
export function listLandedRanks(identities: FighterIdentities, { plays }: Exchange): RankAccount[] {
  return plays.flatMap((play) => {
    const { declarations, outcome, rechosen } = play;
    if (!outcome) return [];
    // A Counter that goes no further is told on the line of what it stops.
    const lines = threadDeclarations(play)
      .filter(({ struckOut, option }) => option && !struckOut)
      .map((declaration) => {
        const counter = declarations[declaration.counteredBy ?? -1];
        const stopper = counter && !counter.option && identities(counter.by);
        return { ...prepareOptionLine(identities, declaration, outcome.results[declaration.index]), stopper };
      });
    return lines.length + rechosen.length > 0
      ? { ...play, lines, tolls: describeWoundResults(identities, outcome.tolls) }
      : [];
  });
}

type DealtWound = Parameters<typeof describeWound>[0];

/** The Wounds that reached one fighter in a Rank that has landed. */
export function listWoundsTaken({ declarations, outcome }: RankState, seat: number): DealtWound[] {
  const dealt = declarations.flatMap(({ option, index }) => {
    const { part, severity, soaked } = outcome?.results[index] ?? {};
    return option && getOptionTarget(option) === seat && part && severity ? { part, severity, soaked } : [];
  });
  const collision = outcome?.tolls.find((toll) => toll.seat === seat)?.collision;
  return collision ? [...dealt, { ...collision, part: "torso" }] : dealt;
}

/** What the whole exchange did to one fighter, for `{{> ktb-harm}}`. */
export function summarizeWounds({ plays }: Exchange, seat: number): object {
  const tolls = plays.flatMap(({ outcome }) => outcome?.tolls.find((toll) => toll.seat === seat) ?? []);
  return {
    wounds: plays.flatMap((play) => listWoundsTaken(play, seat)),
    disabled: tolls.flatMap((toll) => toll.disabled ?? []),
    cleaved: tolls.flatMap((toll) => toll.cleaved ?? []),
    died: tolls.some((toll) => toll.died),
  };
}
