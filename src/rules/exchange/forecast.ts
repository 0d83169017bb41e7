import type { Rank } from "../checks/strikes";
import { isRefusal, refuse, type Refusal } from "../procedure/procedure";
import type { Result } from "./events";
import { judge } from "./judge";
import type { Option } from "./option";
import { freshStance, gain, pay, type Stance } from "./stance";
import { openPlay, strikeOf, type Declaration } from "./state";
import type { Table } from "./table";
import type { Verdict } from "./verdict";

/** How a declaration's Option would come out if the Rank closed now. */
export interface Outlook {
  declaration: Declaration;
  is: Result["is"];
  /** With the GM's ruling applied; null when there is no Option, or the rules no longer allow it. */
  verdict: Verdict | null;
  why: Refusal | null;
}

export interface Forecast {
  /** One for each declaration of the open Rank. */
  outlooks: Outlook[];
  /** Each seat's stance after their own declarations; null for those who are out. */
  stances: (Stance | null)[];
}

/** The stance after an allowed Option. One that is stopped or falls short still costs what it costs. */
export function stanceAfter(stance: Stance, option: Option, succeeds: boolean): Stance {
  const paid = pay(stance, option);
  return succeeds ? gain(paid, option) : paid;
}

function ruled(verdict: Verdict, { ruling }: Declaration): Verdict {
  const { wound, tooFar } = verdict;
  return {
    ...verdict,
    tooFar: ruling.waived ? undefined : tooFar,
    wound: wound && { part: ruling.part ?? wound.part, severity: ruling.severity ?? wound.severity },
  };
}

function outlookOf(declaration: Declaration, stance: Stance | null): Outlook {
  const { option, struckOut, counteredBy } = declaration;
  if (struckOut || !option) return { declaration, is: struckOut ? "struckOut" : "noOption", verdict: null, why: null };
  const judged = stance ? judge(stance, option, strikeOf(declaration)) : refuse("exchange.out");
  const verdict = isRefusal(judged) ? null : ruled(judged, declaration);
  if (counteredBy !== null) return { declaration, is: "countered", verdict, why: null };
  const why = isRefusal(judged) ? judged : verdict?.tooFar ? refuse("exchange.outOfReach") : null;
  return { declaration, is: why ? "failed" : "landed", verdict, why };
}

/** Judges every declaration of the open Rank again, each fighter's in the order that they made them. */
export function forecast(table: Table): Forecast {
  const stances = table.exchange.fighters.map(({ seat }) => freshStance(table, seat));
  const outlooks = (openPlay(table.exchange)?.declarations ?? []).map((declaration) => {
    const { by, option } = declaration;
    const stance = stances[by] ?? null;
    const outlook = outlookOf(declaration, stance);
    if (stance && option && outlook.verdict) stances[by] = stanceAfter(stance, option, outlook.is === "landed");
    return outlook;
  });
  return { outlooks, stances };
}

export function stanceOf(table: Table, seat: number): Stance | null {
  return forecast(table).stances[seat] ?? null;
}

/** Judges a selection in order. A refused Option changes nothing for those after it. */
export function judgeSelection(
  start: Stance,
  options: readonly Option[],
  strike: Rank,
): { verdicts: (Verdict | Refusal)[]; stance: Stance } {
  let stance = start;
  const verdicts = options.map((option, index) => {
    const verdict = index < start.fighter.strikes[strike] ? judge(stance, option, strike) : refuse("exchange.noStrike");
    if (!isRefusal(verdict)) stance = stanceAfter(stance, option, !verdict.tooFar);
    return verdict;
  });
  return { verdicts, stance };
}
