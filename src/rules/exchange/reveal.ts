import * as v from "valibot";
import { isRefusal, refuse, type Refusal, type Seal } from "../procedure/procedure";
import { selectFor } from "../tactics/tactics";
import type { Declared, ExchangeEvent } from "./events";
import { judgeSelection } from "./forecast";
import { SelectionSchema } from "./intents";
import type { Option } from "./option";
import { freshStance } from "./stance";
import { openPlay, standing, type Fighter, type Play } from "./state";
import { playsItself, type Table } from "./table";
import { isAllIn } from "./waiting";

/** The seals to open, once the last fighter is in. */
export function dueSeals(table: Table): Seal[] {
  const play = openPlay(table.exchange);
  if (!play || play.revealed || !isAllIn(table)) return [];
  return standing(table.exchange).flatMap(({ seat, actor }) => {
    const hash = play.seals[seat];
    return hash ? [{ seat, actor, hash }] : [];
  });
}

function parseSelection(text: string): Option[] | Refusal {
  try {
    return v.parse(SelectionSchema, JSON.parse(text));
  } catch {
    return refuse("malformed");
  }
}

/** A sealed selection, if the rules allow all of it. */
export function readSelection(table: Table, seat: number, text: string): Option[] | Refusal {
  const options = parseSelection(text);
  const stance = freshStance(table, seat);
  const play = openPlay(table.exchange);
  if (isRefusal(options)) return options;
  if (!stance || !play) return refuse("exchange.out");
  return judgeSelection(stance, options, play.rank).verdicts.find(isRefusal) ?? options;
}

function selectionOf(table: Table, play: Play, fighter: Fighter, text: string | undefined): Option[] | Refusal {
  if (play.seals[fighter.seat]) return readSelection(table, fighter.seat, text ?? "");
  return playsItself(table, fighter) ? selectFor(table, fighter.seat) : [];
}

/** Publishes every selection in one event, or none of them if any must be chosen again. */
export function reveal(table: Table, texts: ReadonlyMap<number, string>): ExchangeEvent[] {
  const play = openPlay(table.exchange);
  if (!play) return [];
  const declared: Declared[] = [];
  const refused: ExchangeEvent[] = [];
  for (const fighter of standing(table.exchange)) {
    const { seat } = fighter;
    const selection = selectionOf(table, play, fighter, texts.get(seat));
    // The reason could tell the table what was selected, so the card says only that it was not allowed.
    if (isRefusal(selection)) refused.push({ type: "unready", seat, why: "exchange.illegalSelection" });
    else declared.push(...selection.map((option) => ({ by: seat, spent: play.rank, option })));
  }
  return refused.length > 0 ? refused : [{ type: "revealed", declared }];
}
