import { isDead } from "../character/character";
import { atLeast } from "../checks/strikes";
import { LIMITS } from "../limits";
import { refuse, type Decision } from "../procedure/procedure";
import { endRanks } from "./aftermath";
import { haltOf, interruptionsOf } from "./chain";
import type { ExchangeEvent } from "./events";
import type { GmIntent } from "./intents";
import {
  isFighting,
  isOver,
  isPresent,
  openPlay,
  owedMorale,
  type Declaration,
  type Fighter,
  type Play,
} from "./state";
import type { Table } from "./table";

function when(allowed: unknown, reason: string, ...events: ExchangeEvent[]): Decision<ExchangeEvent> {
  return allowed ? events : refuse(`exchange.${reason}`);
}

/** A declaration, the Counter that answers it, the Counter that answers that, and so on. */
function thread(play: Play, declaration: Declaration | undefined): number[] {
  if (!declaration) return [];
  const { index, counteredBy } = declaration;
  return [index, ...(counteredBy === null ? [] : thread(play, play.declarations[counteredBy]))];
}

function onDeclaration(play: Play | null, intent: Extract<GmIntent, { index: number }>): Decision<ExchangeEvent> {
  const declaration = play?.declarations[intent.index];
  if (!play || !declaration || declaration.struckOut) return refuse("exchange.noOption");
  if (intent.type === "strikeOut") return [{ type: "struckOut", indexes: thread(play, declaration) }];
  return when(declaration.option, "noOption", { type: "ruled", index: intent.index, ruling: intent.ruling });
}

function adjust(
  table: Table,
  { seat, rolled, strikes }: Fighter,
  { rank, by }: GmIntent & { type: "adjust" },
): Decision<ExchangeEvent> {
  const play = openPlay(table.exchange);
  if (!rolled) return refuse("exchange.notRolled");
  if (play && !atLeast(rank, play.rank)) return refuse("exchange.rankClosed");
  if (by > 0 && strikes[rank] >= LIMITS.dice) return refuse("exchange.tooManyStrikes", { most: LIMITS.dice });
  return when(strikes[rank] + by >= 0, "noStrike", { type: "adjusted", seat, rank, by });
}

function onFighter(table: Table, intent: Extract<GmIntent, { fighter: number }>): Decision<ExchangeEvent> {
  const { exchange, characters } = table;
  const seat = intent.fighter;
  const fighter = exchange.fighters[seat];
  const character = characters[seat];
  const ended = exchange.phase === "aftermath";
  if (intent.type === "decideBomb")
    return when(ended && fighter?.bomb, "noBomb", { type: "bomb", seat, fate: intent.fate });
  if (!fighter || !character || !isPresent(fighter)) return refuse("exchange.noFighter");
  switch (intent.type) {
    case "callMorale":
      if (isDead(character) || fighter.out) return refuse("exchange.out");
      return when(ended, "stillFighting", { type: "moraleOwed", seat, demand: intent.demand });
    case "waiveMorale":
      return when(owedMorale(exchange, seat), "noMorale", { type: "morale", seat, result: { stands: true } });
    case "remove":
      return when(!isOver(exchange), "over", { type: "left", seat, why: "removed" });
    case "goOnWithout": {
      // Their selection is on their own device, so it goes with them.
      const sealed = exchange.phase === "select" && openPlay(exchange)?.seals[seat];
      const unseal: ExchangeEvent[] = sealed ? [{ type: "unready", seat, why: "exchange.lostSelection" }] : [];
      return when(!fighter.absent, "noChange", ...unseal, { type: "absent", seat, on: true });
    }
  }
  if (!isFighting(exchange)) return refuse("exchange.over");
  if (fighter.out) return refuse("exchange.out");
  if (intent.type === "adjust") return adjust(table, fighter, intent);
  return intent.type === "allow" ? [{ type: "allowed", seat, on: intent.on }] : refuse("malformed");
}

function resume({ exchange, world }: Table): Decision<ExchangeEvent> {
  const halt = haltOf(exchange, world);
  if (halt === "interrupted") return refuse("exchange.interrupted");
  const keys = interruptionsOf(exchange, world).map(({ key }) => key);
  const resumed: ExchangeEvent[] = keys.length > 0 ? [{ type: "resumed", keys }] : [];
  const unpaused: ExchangeEvent[] = exchange.paused ? [{ type: "paused", on: false }] : [];
  return when(halt, "noChange", ...resumed, ...unpaused);
}

/** The GM's hand. */
export function decideGm(table: Table, intent: GmIntent): Decision<ExchangeEvent> {
  const { exchange } = table;
  const play = openPlay(exchange);
  if (exchange.phase === "cancelled") return refuse("exchange.over");
  if ("fighter" in intent) return onFighter(table, intent);
  if ("index" in intent) return onDeclaration(play, intent);
  if (isOver(exchange)) return refuse("exchange.over");
  switch (intent.type) {
    case "accept":
      return when(!exchange.accepted, "noChange", { type: "accepted" });
    case "approve":
      return when(play?.grave.length, "noChange", { type: "approved" });
    case "pause":
      return when(!exchange.paused, "noChange", { type: "paused", on: true });
    case "resume":
      return resume(table);
    case "end":
      return when(isFighting(exchange), "over", ...endRanks(table));
    case "cancel":
      return [{ type: "cancelled" }];
    case "setGround":
      return [{ type: "ground", ground: intent.ground }];
  }
}
