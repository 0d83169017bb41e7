import * as v from "valibot";
import { isRejection, reject, type Rejection, type Seal } from "../../engine/workflow/workflow";
import { chooseSelection } from "../tactics/goon-choices";
import type { Declared, ExchangeEvent } from "./events";
import { validateSelection } from "./preview-rank";
import { SelectionSchema } from "./commands";
import type { Option } from "./option";
import { createProjection } from "./projected-fighter";
import { getOpenRank, listStandingFighters, type Fighter, type RankState } from "./state";
import { isAutomatic, type ExchangeContext } from "./context";
import { isAllIn } from "./waiting";

/** The seals to open, once the last fighter is in. */
export function listSelectionsToReveal(table: ExchangeContext): Seal[] {
  const play = getOpenRank(table.exchange);
  if (!play || play.revealed || !isAllIn(table)) return [];
  return listStandingFighters(table.exchange).flatMap(({ seat, actor }) => {
    const hash = play.seals[seat];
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
export function readSelection(table: ExchangeContext, seat: number, text: string): Option[] | Rejection {
  const options = parseSelection(text);
  const projected = createProjection(table, seat);
  const play = getOpenRank(table.exchange);
  if (isRejection(options)) return options;
  if (!projected || !play) return reject("exchange.out");
  return validateSelection(projected, options, play.rank).verdicts.find(isRejection) ?? options;
}

function selectionOf(
  table: ExchangeContext,
  play: RankState,
  fighter: Fighter,
  text: string | undefined,
): Option[] | Rejection {
  if (play.seals[fighter.seat]) return readSelection(table, fighter.seat, text ?? "");
  return isAutomatic(table, fighter) ? chooseSelection(table, fighter.seat) : [];
}

/** Publishes every selection in one event, or none of them if any must be chosen again. */
export function revealSelections(table: ExchangeContext, texts: ReadonlyMap<number, string>): ExchangeEvent[] {
  const play = getOpenRank(table.exchange);
  if (!play) return [];
  const declared: Declared[] = [];
  const refused: ExchangeEvent[] = [];
  for (const fighter of listStandingFighters(table.exchange)) {
    const { seat } = fighter;
    const selection = selectionOf(table, play, fighter, texts.get(seat));
    // The reason could tell the table what was selected, so the card says only that it was not allowed.
    if (isRejection(selection)) refused.push({ type: "unready", seat, why: "exchange.illegalSelection" });
    else declared.push(...selection.map((option) => ({ by: seat, spent: play.rank, option })));
  }
  return refused.length > 0 ? refused : [{ type: "revealed", declared }];
}
