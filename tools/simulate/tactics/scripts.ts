/** The stable of simple opponents that the goons are measured against. Each sits in seat 1, with the goon in seat 0. */
import { isRejection } from "../../../src/engine/workflow/workflow";
import type { FighterCommand } from "../../../src/rules/exchange/commands";
import type { ExchangeContext } from "../../../src/rules/exchange/context";
import { listFlurryMoves } from "../../../src/rules/exchange/moves";
import type { Option } from "../../../src/rules/exchange/option";
import { projectFighter, projectOption } from "../../../src/rules/exchange/preview-rank";
import { listHoldsOnPart, type ProjectedFighter } from "../../../src/rules/exchange/projected-fighter";
import { getOpenRank, type Fighter } from "../../../src/rules/exchange/state";
import { validateOption } from "../../../src/rules/exchange/validate-option";
import type { Rank } from "../../../src/rules/strikes/strikes";

export interface Script {
  /** Bought in preference to a Wound to the Torso, whenever the rules allow. */
  prefers?: Option;
  counters: boolean;
  /** Selects nothing, and commits what it may once it has Countered. */
  holds?: boolean;
}

const cut = (part: string): Option => ({ type: "wound", target: 0, part, weapon: "sword" });

export const SCRIPTS = {
  torso: { counters: true },
  head: { prefers: cut("head"), counters: true },
  neverCounter: { counters: false },
  holdEverything: { counters: true, holds: true },
  disarm: { prefers: { type: "disarm", target: 0, item: "sword" }, counters: true },
  grapple: { prefers: { type: "control", target: 0, part: "rightArm" }, counters: true },
} satisfies Record<string, Script>;

/** Every script does these first. One that did not would lose to a single trick, and measure nothing. */
const RECOVERIES: Option[] = [
  { type: "break", part: "rightArm" },
  { type: "pickUp", weapon: "sword" },
  { type: "standUp" },
];

function chooseOption(
  script: Script,
  me: ProjectedFighter,
  rank: Rank,
  earlier: readonly Option[],
): Option | undefined {
  const isPointless = (option: Option): boolean =>
    option.type === "control"
      ? listHoldsOnPart(me, 0, option.part).length > 0
      : option.type === "disarm" && earlier.includes(option);
  const wanted = [...RECOVERIES, ...(script.prefers ? [script.prefers] : []), cut("torso")];
  return wanted.find((option) => !isPointless(option) && !isRejection(validateOption(me, option, rank)));
}

export function selectByScript(script: Script, table: ExchangeContext, { seat, strikes }: Fighter): Option[] {
  const rank = getOpenRank(table.exchange)?.rank;
  let me = projectFighter(table, seat);
  const options: Option[] = [];
  while (rank && me && !script.holds && options.length < strikes[rank]) {
    const option = chooseOption(script, me, rank, options);
    if (!option) break;
    options.push(option);
    me = projectOption(me, option, true);
  }
  return options;
}

/** Counters whatever it can with its cheapest Strike, or else commits, or else passes. */
export function answerByScript(script: Script, table: ExchangeContext, fighter: Fighter): FighterCommand {
  const { seat } = fighter;
  const { counters, commit } = listFlurryMoves(table, fighter);
  const me = projectFighter(table, seat);
  const counter = script.counters ? counters[0] : undefined;
  const rank = counter ? counter.generates : commit;
  const option = me && rank && chooseOption(script, me, rank, []);
  if (counter)
    return { type: "counter", seat, index: counter.declaration.index, with: counter.with, ...(option && { option }) };
  return option
    ? { type: "commit", seat, option }
    : { type: "pass", seat, seen: getOpenRank(table.exchange)?.declarations.length ?? 0 };
}
