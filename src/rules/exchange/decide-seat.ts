import { isRefusal, refuse, type Decision, type SenderContext } from "../procedure/procedure";
import { haltOf } from "./chain";
import { nameTargets } from "./entry";
import type { Declared, ExchangeEvent } from "./events";
import { stanceOf } from "./forecast";
import type { SeatIntent } from "./intents";
import { judge } from "./judge";
import { generatedBy, whyNotCommit, whyNotCounter } from "./moves";
import { dueSeals } from "./reveal";
import { openPlay, owedMorale, strikeOf, type Fighter, type Play } from "./state";
import type { Table } from "./table";

type IntentOf<Type extends SeatIntent["type"]> = SeatIntent & { type: Type };

function declare(table: Table, declared: Declared): Decision<ExchangeEvent> {
  const stance = stanceOf(table, declared.by);
  if (!stance) return refuse("exchange.out");
  const verdict = declared.option && judge(stance, declared.option, strikeOf(declared));
  return isRefusal(verdict) ? verdict : [{ type: "declared", declared }];
}

function counter(table: Table, play: Play, fighter: Fighter, intent: IntentOf<"counter">): Decision<ExchangeEvent> {
  const { index, option } = intent;
  const stopped = play.declarations[index];
  if (!stopped) return refuse("exchange.noOption");
  const why = whyNotCounter(fighter, stopped, intent.with);
  if (why) return why;
  const generated = generatedBy(intent.with, strikeOf(stopped));
  if (option && !generated) return refuse("exchange.generatesNothing");
  return declare(table, {
    by: fighter.seat,
    spent: intent.with,
    counters: index,
    ...(generated && { generated }),
    ...(option && { option }),
  });
}

function inFlurry(
  table: Table,
  fighter: Fighter,
  intent: IntentOf<"commit" | "counter" | "pass">,
): Decision<ExchangeEvent> {
  const play = openPlay(table.exchange);
  const { seat } = fighter;
  if (!play?.revealed) return refuse("exchange.notFlurry");
  if (intent.type === "counter") return counter(table, play, fighter, intent);
  if (intent.type === "commit") {
    return whyNotCommit(table, fighter) ?? declare(table, { by: seat, spent: play.rank, option: intent.option });
  }
  if (intent.seen !== play.declarations.length) return refuse("exchange.unseen");
  return play.passed.includes(seat) ? refuse("exchange.passed") : [{ type: "passed", seat }];
}

function inSelection(table: Table, fighter: Fighter, intent: SeatIntent): Decision<ExchangeEvent> {
  const play = openPlay(table.exchange);
  const { seat } = fighter;
  if (!play || play.revealed) return refuse("exchange.notSelecting");
  const sealed = play.seals[seat] !== undefined;
  const locked = dueSeals(table).length > 0;
  if (intent.type === "ready") {
    if (fighter.strikes[play.rank] === 0) return refuse("exchange.noStrike");
    return sealed ? refuse("exchange.alreadyReady") : [{ type: "ready", seat, hash: intent.hash }];
  }
  if (!sealed) return refuse("exchange.notReady");
  if (intent.type === "chooseAgain") return [{ type: "unready", seat, why: "exchange.lostSelection" }];
  return locked ? refuse("exchange.allIn") : [{ type: "unready", seat }];
}

/** What a fighter's owner asks for. */
export function decideSeat(
  table: Table,
  intent: SeatIntent,
  { gm }: Pick<SenderContext, "gm">,
): Decision<ExchangeEvent> {
  const { exchange, world } = table;
  const { seat } = intent;
  const fighter = exchange.fighters[seat];
  if (!fighter) return refuse("exchange.noFighter");
  if (exchange.phase === "cancelled") return refuse("exchange.over");
  if (intent.type === "declineMorale") {
    return owedMorale(exchange, seat)
      ? [{ type: "morale", seat, result: { stands: false } }]
      : refuse("exchange.noMorale");
  }
  if (fighter.out) return refuse("exchange.out");
  switch (intent.type) {
    case "yield":
      return [{ type: "left", seat, why: "yielded" }];
    case "return":
      return fighter.absent ? [{ type: "absent", seat, on: false }] : refuse("exchange.noChange");
    case "withdraw":
      return exchange.phase === "gather" ? [{ type: "cancelled" }] : refuse("late");
    case "target":
      return nameTargets(exchange, intent.fighters, world);
  }
  // The GM pauses in order to act, so a pause does not stop them.
  const halt = haltOf(exchange, world);
  if (halt && !(gm && halt === "paused")) return refuse(`exchange.${halt}`);
  const fighting = intent.type === "commit" || intent.type === "counter" || intent.type === "pass";
  return fighting ? inFlurry(table, fighter, intent) : inSelection(table, fighter, intent);
}
