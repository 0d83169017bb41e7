import { isRejection, reject, type Decision, type SenderContext } from "../../engine/workflow/workflow";
import { findHalt } from "./interruptions";
import { nameTargets } from "./entry";
import type { Declared, ExchangeEvent } from "./events";
import { projectFighter } from "./preview-rank";
import type { FighterCommand } from "./commands";
import { validateOption } from "./validate-option";
import { validateCommit } from "./moves";
import { getGeneratedStrike, validateCounter } from "./validate-counter";
import { listSelectionsToReveal } from "./reveal";
import { getOpenRank, findOwedMoraleCheck, getStrikeRank, type Fighter, type RankState } from "./state";
import type { ExchangeContext } from "./context";
import { mayStepIn } from "./waiting";

type CommandOf<Type extends FighterCommand["type"]> = FighterCommand & { type: Type };

function decideDeclaration(context: ExchangeContext, declared: Declared): Decision<ExchangeEvent> {
  const projected = projectFighter(context, declared.by);
  if (!projected) return reject("exchange.out");
  const verdict = declared.option && validateOption(projected, declared.option, getStrikeRank(declared));
  return isRejection(verdict) ? verdict : [{ type: "declared", declared }];
}

function decideCounter(
  context: ExchangeContext,
  rankState: RankState,
  fighter: Fighter,
  command: CommandOf<"counter">,
): Decision<ExchangeEvent> {
  const { index, option } = command;
  const stopped = rankState.declarations[index];
  if (!stopped) return reject("exchange.noOption");
  const why = validateCounter(fighter, stopped, command.with);
  if (why) return why;
  const generated = getGeneratedStrike(command.with, getStrikeRank(stopped));
  if (option && !generated) return reject("exchange.generatesNothing");
  return decideDeclaration(context, {
    by: fighter.seat,
    spent: command.with,
    counters: index,
    ...(generated && { generated }),
    ...(option && { option }),
  });
}

function decideFlurryCommand(
  context: ExchangeContext,
  fighter: Fighter,
  command: CommandOf<"commit" | "counter" | "pass" | "stepIn">,
): Decision<ExchangeEvent> {
  const rankState = getOpenRank(context.exchange);
  const { seat } = fighter;
  if (!rankState?.revealed) return reject("exchange.notFlurry");
  if (command.type === "counter") return decideCounter(context, rankState, fighter, command);
  if (command.type === "commit") {
    return (
      validateCommit(context, fighter) ??
      decideDeclaration(context, { by: seat, spent: rankState.rank, option: command.option })
    );
  }
  if (command.type === "stepIn") {
    return mayStepIn(context, fighter) ? [{ type: "steppedIn", seat }] : reject("exchange.noChange");
  }
  if (command.seen !== rankState.declarations.length) return reject("exchange.unseen");
  return rankState.passed.includes(seat) ? reject("exchange.passed") : [{ type: "passed", seat }];
}

function decideSelectionCommand(
  context: ExchangeContext,
  fighter: Fighter,
  command: FighterCommand,
): Decision<ExchangeEvent> {
  const rankState = getOpenRank(context.exchange);
  const { seat } = fighter;
  if (!rankState || rankState.revealed) return reject("exchange.notSelecting");
  const sealed = rankState.seals[seat] !== undefined;
  const locked = listSelectionsToReveal(context).length > 0;
  if (command.type === "ready") {
    if (fighter.strikes[rankState.rank] === 0) return reject("exchange.noStrike");
    return sealed ? reject("exchange.alreadyReady") : [{ type: "ready", seat, hash: command.hash }];
  }
  if (!sealed) return reject("exchange.notReady");
  if (command.type === "chooseAgain") return [{ type: "unready", seat, why: "exchange.lostSelection" }];
  return locked ? reject("exchange.allIn") : [{ type: "unready", seat }];
}

/** What a fighter's owner asks for. */
export function decideFighterCommand(
  context: ExchangeContext,
  command: FighterCommand,
  { gm }: Pick<SenderContext, "gm">,
): Decision<ExchangeEvent> {
  const { exchange, world } = context;
  const { seat } = command;
  const fighter = exchange.fighters[seat];
  if (!fighter) return reject("exchange.noFighter");
  if (exchange.phase === "cancelled") return reject("exchange.over");
  if (command.type === "declineMorale") {
    return findOwedMoraleCheck(exchange, seat)
      ? [{ type: "morale", seat, result: { stands: false } }]
      : reject("exchange.noMorale");
  }
  if (fighter.out) return reject("exchange.out");
  switch (command.type) {
    case "yield":
      return [{ type: "left", seat, why: "yielded" }];
    case "return":
      return fighter.absent ? [{ type: "absent", seat, on: false }] : reject("exchange.noChange");
    case "withdraw":
      return exchange.phase === "gather" ? [{ type: "cancelled" }] : reject("late");
    case "target":
      return nameTargets(exchange, command.fighters, world);
  }
  // The GM pauses in order to act, so a pause does not stop them.
  const halt = findHalt(exchange, world);
  if (halt && !(gm && halt === "paused")) return reject(`exchange.${halt}`);
  switch (command.type) {
    case "commit":
    case "counter":
    case "pass":
    case "stepIn":
      return decideFlurryCommand(context, fighter, command);
    default:
      return decideSelectionCommand(context, fighter, command);
  }
}
