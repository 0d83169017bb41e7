import { weaponOf, whyUnusable } from "../character/weapons";
import { acceptRoll } from "../checks/request";
import {
  isRefusal,
  refuse,
  type Authority,
  type Decision,
  type Procedure,
  type RollCard,
} from "../procedure/procedure";
import { advance } from "./advance";
import { settle } from "./aftermath";
import { haltOf, isAbandoned } from "./chain";
import { decideGm } from "./decide-gm";
import { decideSeat } from "./decide-seat";
import { join, joinByAttack, open } from "./entry";
import { EventSchema, type ExchangeEvent } from "./events";
import { evolve } from "./evolve";
import { IntentSchema, StartSchema, type ExchangeIntent, type ExchangeStart } from "./intents";
import { landRank } from "./land";
import { dueSeals, reveal } from "./reveal";
import { requestOf, rollEvent, type ExchangeRequest } from "./rolls";
import { EXCHANGE, NO_EXCHANGE, isOver, isUnsettled, openPlay, type Exchange } from "./state";
import { tableOf, type Table } from "./table";
import { awaited, isAllIn } from "./waiting";

/** Intents that mean the same whichever phase they arrive in. */
const TIMELESS: readonly ExchangeIntent["type"][] = [
  "yield",
  "return",
  "join",
  "attack",
  "abandon",
  "pause",
  "cancel",
  "end",
  "goOnWithout",
  "remove",
  "allow",
  "adjust",
  "setGround",
];

function ownerOf(fighter: { actor: string } | undefined): Authority {
  return fighter ? { owner: fighter.actor } : "gm";
}

function accept(table: Table, request: ExchangeRequest, card: RollCard): Decision<ExchangeEvent> {
  const character = table.characters[request.seat];
  if (!character) return refuse("exchange.noFighter");
  const roll = acceptRoll(character, request, card);
  if (isRefusal(roll)) return roll;
  const weapon = weaponOf(character, roll.choice.weapon);
  const why = roll.choice.weapon && (weapon ? whyUnusable(character, weapon) : "exchange.noItem");
  return why ? refuse(why) : [rollEvent(request, roll)];
}

function landing(table: Table): "now" | "afterPause" | null {
  const play = openPlay(table.exchange);
  if (isUnsettled(table.exchange)) return "now";
  if (!play?.revealed || play.grave.length > 0 || !isAllIn(table)) return null;
  // Whoever passed or approved has had their look.
  return play.declarations.length === 0 || play.passed.length > 0 || play.approved ? "now" : "afterPause";
}

/** KILL THE BUDDHA: the melee exchange. */
export const exchange: Procedure<Exchange, ExchangeEvent, ExchangeStart, ExchangeIntent, ExchangeRequest> = {
  kind: EXCHANGE,
  schemas: { start: StartSchema, intent: IntentSchema, event: EventSchema },
  initial: NO_EXCHANGE,
  evolve,

  mayOpen: ({ fighters }) => ownerOf(fighters[0]),
  open,
  mayAct(state, intent) {
    if (intent.type === "join") return ownerOf(intent.entrant);
    if (intent.type === "attack") return ownerOf(intent.fighters[0]);
    return "seat" in intent ? ownerOf(state.fighters[intent.seat]) : "gm";
  },
  decide(state, intent, context) {
    if (intent.type === "join") return join(state, intent.entrant, context);
    if (intent.type === "attack") return joinByAttack(state, intent.fighters, context.world);
    if (intent.type === "abandon") {
      return isAbandoned(state, context.world) ? [{ type: "cancelled" }] : refuse("exchange.notAbandoned");
    }
    const table = tableOf(state, context.world);
    return "seat" in intent ? decideSeat(table, intent, context) : decideGm(table, intent);
  },
  advance: (state, { world, die }) => advance(tableOf(state, world), die),

  phase: (state) => `${state.phase} ${openPlay(state)?.rank ?? ""}`,
  timeless: ({ type }) => TIMELESS.includes(type),
  isOver,
  actors: ({ fighters }) => fighters.map(({ actor }) => actor),

  rolls: {
    wanted(state, world) {
      const table = tableOf(state, world);
      return haltOf(state, world) ? [] : awaited(table).flatMap(({ fighter }) => requestOf(table, fighter) ?? []);
    },
    accept: (state, request, card, { world }) => accept(tableOf(state, world), request, card),
  },
  seals: {
    due: (state, world) => dueSeals(tableOf(state, world)),
    reveal: (state, texts, { world }) => reveal(tableOf(state, world), texts),
  },

  landing: (state, world) => landing(tableOf(state, world)),
  land(state, draft, { world }) {
    const table = tableOf(state, world);
    return isUnsettled(state) ? settle(table, draft) : landRank(table, draft);
  },

  rewind: {
    isCheckpoint: ({ type }) => type === "opened" || type === "rank",
    // With nobody to ask, or with the dice to roll again, the GM says when to go on.
    arrive: (state, world) =>
      state.phase !== "select" || awaited(tableOf(state, world)).length === 0
        ? [{ type: "paused", on: true, undone: true }]
        : [],
  },
};
