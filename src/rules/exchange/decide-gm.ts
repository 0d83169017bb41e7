import { isDead } from "../character/character";
import { isAtLeast } from "../strikes/strikes";
import { LIMITS } from "../limits";
import { reject, type Decision } from "../../engine/workflow/workflow";
import { endRanks } from "./after-ranks";
import { findHalt, listInterruptions } from "./interruptions";
import type { ExchangeEvent } from "./events";
import type { GmCommand } from "./commands";
import {
  isFighting,
  isExchangeOver,
  isPresent,
  getOpenRank,
  findOwedMoraleCheck,
  type Declaration,
  type Fighter,
  type RankState,
} from "./state";
import type { ExchangeContext } from "./context";

function acceptIf(allowed: unknown, reason: string, ...events: ExchangeEvent[]): Decision<ExchangeEvent> {
  return allowed ? events : reject(`exchange.${reason}`);
}

/** A declaration, the Counter that answers it, the Counter that answers that, and so on. */
function listAnswerChain(rankState: RankState, declaration: Declaration | undefined): number[] {
  if (!declaration) return [];
  const { index, counteredBy } = declaration;
  return [index, ...(counteredBy === null ? [] : listAnswerChain(rankState, rankState.declarations[counteredBy]))];
}

function decideDeclarationCommand(
  rankState: RankState | null,
  command: Extract<GmCommand, { index: number }>,
): Decision<ExchangeEvent> {
  const declaration = rankState?.declarations[command.index];
  if (!rankState || !declaration || declaration.struckOut) return reject("exchange.noOption");
  if (command.type === "strikeOut") return [{ type: "struckOut", indexes: listAnswerChain(rankState, declaration) }];
  const isStunt = declaration.option?.type === "other" && declaration.option.target !== undefined;
  if (command.ruling.result !== undefined && !isStunt) return reject("stunt.notStunt");
  return acceptIf(declaration.option, "noOption", { type: "ruled", index: command.index, ruling: command.ruling });
}

function decideAdjustment(
  context: ExchangeContext,
  { seat, rolled, strikes }: Fighter,
  { rank, by }: GmCommand & { type: "adjust" },
): Decision<ExchangeEvent> {
  const rankState = getOpenRank(context.exchange);
  if (!rolled) return reject("exchange.notRolled");
  if (rankState && !isAtLeast(rank, rankState.rank)) return reject("exchange.rankClosed");
  if (by > 0 && strikes[rank] >= LIMITS.dice) return reject("exchange.tooManyStrikes", { most: LIMITS.dice });
  return acceptIf(strikes[rank] + by >= 0, "noStrike", { type: "adjusted", seat, rank, by });
}

function decideCommandOnFighter(
  context: ExchangeContext,
  command: Extract<GmCommand, { fighter: number }>,
): Decision<ExchangeEvent> {
  const { exchange, characters } = context;
  const seat = command.fighter;
  const fighter = exchange.fighters[seat];
  const character = characters[seat];
  const ended = exchange.phase === "aftermath";
  if (command.type === "decideBomb")
    return acceptIf(ended && fighter?.bomb, "noBomb", { type: "bomb", seat, fate: command.fate });
  if (!fighter || !character || !isPresent(fighter)) return reject("exchange.noFighter");
  switch (command.type) {
    case "callMorale":
      if (isDead(character) || fighter.out) return reject("exchange.out");
      return acceptIf(ended, "stillFighting", { type: "moraleOwed", seat, demand: command.demand });
    case "waiveMorale":
      return acceptIf(findOwedMoraleCheck(exchange, seat), "noMorale", {
        type: "morale",
        seat,
        result: { stands: true },
      });
    case "remove":
      return acceptIf(!isExchangeOver(exchange), "over", { type: "left", seat, why: "removed" });
    case "goOnWithout": {
      // Their selection is on their own device, so it goes with them.
      const sealed = exchange.phase === "select" && getOpenRank(exchange)?.seals[seat];
      const unseal: ExchangeEvent[] = sealed ? [{ type: "unready", seat, why: "exchange.lostSelection" }] : [];
      return acceptIf(!fighter.absent, "noChange", ...unseal, { type: "absent", seat, on: true });
    }
  }
  if (!isFighting(exchange)) return reject("exchange.over");
  if (fighter.out) return reject("exchange.out");
  if (command.type === "adjust") return decideAdjustment(context, fighter, command);
  return command.type === "allow" ? [{ type: "allowed", seat, on: command.on }] : reject("malformed");
}

function decideResume({ exchange, world }: ExchangeContext): Decision<ExchangeEvent> {
  const halt = findHalt(exchange, world);
  if (halt === "interrupted") return reject("exchange.interrupted");
  const keys = listInterruptions(exchange, world).map(({ key }) => key);
  const resumed: ExchangeEvent[] = keys.length > 0 ? [{ type: "resumed", keys }] : [];
  const unpaused: ExchangeEvent[] = exchange.paused ? [{ type: "paused", on: false }] : [];
  return acceptIf(halt, "noChange", ...resumed, ...unpaused);
}

/** Validates a command that only the GM may send. */
export function decideGmCommand(context: ExchangeContext, command: GmCommand): Decision<ExchangeEvent> {
  const { exchange } = context;
  const rankState = getOpenRank(exchange);
  if (exchange.phase === "cancelled") return reject("exchange.over");
  if ("fighter" in command) return decideCommandOnFighter(context, command);
  if ("index" in command) return decideDeclarationCommand(rankState, command);
  if (isExchangeOver(exchange)) return reject("exchange.over");
  switch (command.type) {
    case "accept":
      return acceptIf(!exchange.accepted, "noChange", { type: "accepted" });
    case "approve":
      return acceptIf(rankState?.grave.length, "noChange", { type: "approved" });
    case "pause":
      return acceptIf(!exchange.paused, "noChange", { type: "paused", on: true });
    case "resume":
      return decideResume(context);
    case "end":
      return acceptIf(isFighting(exchange), "over", ...endRanks(context));
    case "cancel":
      return [{ type: "cancelled" }];
    case "setGround":
      return [{ type: "ground", ground: command.ground }];
  }
}
