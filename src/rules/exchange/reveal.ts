import * as v from "valibot";
import { isRejection, reject, type Rejection, type Seal } from "../../engine/workflow/workflow";
import { chooseSelection } from "./goon-choices";
import type { Declared, ExchangeEvent } from "./events";
import { validateSelection } from "./preview-rank";
import { SelectionSchema } from "./commands";
import type { Option } from "./option";
import { createProjection } from "./projected-fighter";
import { getOpenRank, listStandingFighters, type Fighter, type RankState } from "./state";
import { isAutomatic, type ExchangeContext } from "./context";
import { isAllIn } from "./waiting";

/** The seals to open, once the last fighter is in. */
export function listSelectionsToReveal(context: ExchangeContext): Seal[] {
  const rankState = getOpenRank(context.exchange);
  if (!rankState || rankState.revealed || !isAllIn(context)) return [];
  return listStandingFighters(context.exchange).flatMap(({ seat, actor }) => {
    const hash = rankState.seals[seat];
    return hash ? [{ seat, actor, hash }] : [];
  });
}

function parseSelection(text: string): Option[] | Rejection {
  try {
    return v.parse(SelectionSchema, JSON.parse(text));
  } catch {
    return reject("malformed");
  }
}

/** A sealed selection, if the rules allow all of it. */
export function readSelection(context: ExchangeContext, seat: number, text: string): Option[] | Rejection {
  const options = parseSelection(text);
  const projected = createProjection(context, seat);
  const rankState = getOpenRank(context.exchange);
  if (isRejection(options)) return options;
  if (!projected || !rankState) return reject("exchange.out");
  return validateSelection(projected, options, rankState.rank).verdicts.find(isRejection) ?? options;
}

function getSelection(
  context: ExchangeContext,
  rankState: RankState,
  fighter: Fighter,
  text: string | undefined,
): Option[] | Rejection {
  if (rankState.seals[fighter.seat]) return readSelection(context, fighter.seat, text ?? "");
  return isAutomatic(context, fighter) ? chooseSelection(context, fighter.seat) : [];
}

/** Publishes every selection in one event, or none of them if any must be chosen again. */
export function revealSelections(context: ExchangeContext, texts: ReadonlyMap<number, string>): ExchangeEvent[] {
  const rankState = getOpenRank(context.exchange);
  if (!rankState) return [];
  const declared: Declared[] = [];
  const refused: ExchangeEvent[] = [];
  for (const fighter of listStandingFighters(context.exchange)) {
    const { seat } = fighter;
    const selection = getSelection(context, rankState, fighter, texts.get(seat));
    // The reason could tell the table what was selected, so the card says only that it was not allowed.
    if (isRejection(selection)) refused.push({ type: "unready", seat, why: "exchange.illegalSelection" });
    else declared.push(...selection.map((option) => ({ by: seat, spent: rankState.rank, option })));
  }
  return refused.length > 0 ? refused : [{ type: "revealed", declared }];
}
