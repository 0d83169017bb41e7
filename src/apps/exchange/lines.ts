/** Declarations as the window and the card list them, each Counter under what it answers. */
import type { Rank } from "../../rules/checks/strikes";
import type { Declared, Result } from "../../rules/exchange/events";
import { judgeSelection } from "../../rules/exchange/forecast";
import { ADVANTAGE_DICE, targetOf, type Option } from "../../rules/exchange/option";
import type { Stance } from "../../rules/exchange/stance";
import type { Declaration, Play } from "../../rules/exchange/state";
import type { Verdict } from "../../rules/exchange/verdict";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { refusalText, t } from "../../text";
import type { Person } from "../cards";
import { blanksOf, deedId, metresText, type Cast } from "./words";

type Told = Declared & Partial<Declaration>;

/** The context of `{{> ktb-line}}`. */
export interface Line extends Told, Partial<Result> {
  who: Person;
  /** What follows the fighter's name: "strikes at Yeyra’s Torso". */
  deed: string;
  /** What its advantage is worth. */
  dice: number;
  warning?: string;
}

export function lineOf(cast: Cast, declared: Told, result: Partial<Result> = {}): Line {
  const { by, option, ruling } = declared;
  return {
    ...declared,
    ...result,
    who: cast(by),
    deed: option
      ? t(`KTB.exchange.deed.${deedId(option)}`, blanksOf(cast, by, option, result))
      : t("KTB.exchange.counters"),
    dice: ruling?.dice ?? ADVANTAGE_DICE,
  };
}

/** The line of an Option that has yet to land, with whatever stands in its way. */
export function judgedLine(cast: Cast, declared: Told, verdict?: Verdict | Refusal | null): Line {
  if (isRefusal(verdict)) return { ...lineOf(cast, declared), warning: refusalText(verdict) };
  const line = lineOf(cast, declared, { item: verdict?.item, ...verdict?.wound });
  const { by, option } = declared;
  if (!option || !verdict?.tooFar) return line;
  const { gap, reach } = verdict.tooFar;
  // The distance to someone unseen would say where they are.
  const warning =
    cast(by).unseen || cast(targetOf(option) ?? by).unseen
      ? t("KTB.refusal.exchange.outOfReach")
      : t("KTB.exchange.tooFar", { gap: metresText(gap), reach: metresText(reach) });
  return { ...line, warning };
}

/** Options that one fighter has yet to declare. */
export interface Plan {
  lines: Line[];
  refused: boolean;
  /** After them all. */
  stance: Stance;
}

export function planOf(cast: Cast, start: Stance, options: readonly Option[], spent: Rank): Plan {
  const { verdicts, stance } = judgeSelection(start, options, spent);
  const lines = options.map((option, index) =>
    judgedLine(cast, { by: start.fighter.seat, spent, option }, verdicts[index]),
  );
  return { lines, refused: verdicts.some(isRefusal), stance };
}

/** A Rank's declarations in reading order: those that answer `index`, or nothing, each with its own answers. */
export function threaded(play: Play, index?: number): Declaration[] {
  return play.declarations
    .filter(({ counters }) => counters === index)
    .flatMap((declaration) => [declaration, ...threaded(play, declaration.index)]);
}
