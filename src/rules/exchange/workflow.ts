import { findWeapon, findUnusableReason } from "../character/weapons";
import {
  isRejection,
  reject,
  type Authority,
  type Decision,
  type Workflow,
  type RollCard,
} from "../../engine/workflow/workflow";
import { advanceExchange } from "./advance";
import { landAfterRanks } from "./after-ranks";
import { nameCounterMoment } from "./art-situation";
import { findHalt, isAbandoned } from "./interruptions";
import { decideGmCommand } from "./decide-gm";
import { decideFighterCommand } from "./decide-fighter";
import { joinExchange, joinByAttack, openExchange } from "./entry";
import { ExchangeEventSchema, type ExchangeEvent } from "./events";
import { evolveExchange } from "./evolve";
import { ExchangeCommandSchema, ExchangeStartSchema, type ExchangeOwnCommand, type ExchangeStart } from "./commands";
import { owesBlast } from "./linked-runs";
import { landRank } from "./land";
import { listSelectionsToReveal, revealSelections } from "./reveal";
import { getRollRequest, createRollEvent, type ExchangeRequest } from "./rolls";
import { EXCHANGE, NO_EXCHANGE, isExchangeOver, isUnsettled, getOpenRank, type Exchange } from "./state";
import { createExchangeContext, type ExchangeContext } from "./context";
import { listAwaitedFighters, isAllIn } from "./waiting";
import { addReactions } from "../reactions/add-reactions";
import { acceptRollWithArts } from "../reactions/roll-arts";
import { evolveExchangeArts } from "./evolve-arts";
import { EXCHANGE_REACTIONS } from "./reactions";

/** Commands that mean the same whichever phase they arrive in. */
const PHASE_INDEPENDENT: readonly ExchangeOwnCommand["type"][] = [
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

function getAuthority(fighter: { actor: string } | undefined): Authority {
  return fighter ? { owner: fighter.actor } : "gm";
}

function accept(exchangeContext: ExchangeContext, request: ExchangeRequest, card: RollCard): Decision<ExchangeEvent> {
  const character = exchangeContext.characters[request.seat];
  if (!character) return reject("exchange.noFighter");
  const roll = acceptRollWithArts(exchangeContext.world, character, request, card);
  if (isRejection(roll)) return roll;
  const weapon = findWeapon(character, roll.choice.weapon);
  const why = roll.choice.weapon && (weapon ? findUnusableReason(character, weapon) : "exchange.noItem");
  return why ? reject(why) : [createRollEvent(request, roll)];
}

function landing(exchangeContext: ExchangeContext): "now" | "afterPause" | null {
  const rankState = getOpenRank(exchangeContext.exchange);
  if (isUnsettled(exchangeContext.exchange)) return "now";
  if (!rankState?.revealed || rankState.grave.length > 0 || !isAllIn(exchangeContext)) return null;
  // The pause lets users read the revealed Options. After a pass or an approval, they already have.
  return rankState.declarations.length === 0 || rankState.passed.length > 0 || rankState.approved
    ? "now"
    : "afterPause";
}

const withoutArts: Workflow<Exchange, ExchangeEvent, ExchangeStart, ExchangeOwnCommand, ExchangeRequest> = {
  kind: EXCHANGE,
  schemas: { start: ExchangeStartSchema, command: ExchangeCommandSchema, event: ExchangeEventSchema },
  initial: NO_EXCHANGE,
  evolve: evolveExchange,

  mayOpen: ({ fighters }) => getAuthority(fighters[0]),
  open: openExchange,
  mayAct(state, command) {
    if (command.type === "join") return getAuthority(command.entrant);
    if (command.type === "attack") return getAuthority(command.fighters[0]);
    return "seat" in command ? getAuthority(state.fighters[command.seat]) : "gm";
  },
  decide(state, command, context) {
    if (command.type === "join") return joinExchange(state, command.entrant, context);
    if (command.type === "attack") return joinByAttack(state, command, context.world);
    if (command.type === "abandon") {
      return isAbandoned(state, context.world) ? [{ type: "cancelled" }] : reject("exchange.notAbandoned");
    }
    const exchangeContext = createExchangeContext(state, context.world);
    return "seat" in command
      ? decideFighterCommand(exchangeContext, command, context)
      : decideGmCommand(exchangeContext, command);
  },
  advance: (state, { world, die }) => advanceExchange(createExchangeContext(state, world), die),

  phase: (state) => `${state.phase} ${getOpenRank(state)?.rank ?? ""}`,
  timeless: ({ type }) => PHASE_INDEPENDENT.includes(type),
  isOver: isExchangeOver,
  needsRun: ({ key }, other) => other.kind === EXCHANGE && (other.state as Exchange).parent === key,
  isStillNeeded: owesBlast,
  actors: ({ fighters }) => fighters.map(({ actor }) => actor),

  rolls: {
    wanted(state, world) {
      const exchangeContext = createExchangeContext(state, world);
      return findHalt(state, world)
        ? []
        : listAwaitedFighters(exchangeContext).flatMap(({ fighter }) => getRollRequest(exchangeContext, fighter) ?? []);
    },
    accept: (state, request, card, { world }) => accept(createExchangeContext(state, world), request, card),
  },
  seals: {
    due: (state, world) => listSelectionsToReveal(createExchangeContext(state, world)),
    reveal: (state, texts, { world }) => revealSelections(createExchangeContext(state, world), texts),
  },

  landing: (state, world) => landing(createExchangeContext(state, world)),
  land(state, batch, { world, die }) {
    const exchangeContext = createExchangeContext(state, world);
    return isUnsettled(state) ? landAfterRanks(exchangeContext, batch) : landRank(exchangeContext, batch, die);
  },

  rewind: {
    isCheckpoint: ({ type }) => type === "opened" || type === "rank",
    // With nobody to ask, or with the dice to roll again, the GM says when to go on.
    arrive: (state, world) =>
      state.phase !== "select" || listAwaitedFighters(createExchangeContext(state, world)).length === 0
        ? [{ type: "paused", on: true, undone: true }]
        : [],
  },
};

const withArts = addReactions(withoutArts, { ...EXCHANGE_REACTIONS, evolveArts: evolveExchangeArts });

/** A Counter may say which art goes with it, so that one click is one write. */
const decide: typeof withArts.decide = (state, command, context) => {
  const events = withArts.decide(state, command, context);
  if (isRejection(events) || command.type !== "counter" || command.art === undefined) return events;
  const moment = nameCounterMoment(state, command.index);
  if (command.art === null) return [...events, { type: "artsDeclined", moments: [moment] }];
  const countered = events.reduce((each, event) => withArts.evolve(each, event), state);
  const actor = state.fighters[command.seat]?.actor ?? "";
  const used = withArts.decide(countered, { type: "useArt", actor, art: command.art, moment }, context);
  return isRejection(used) ? used : [...events, ...used];
};

/** KILL THE BUDDHA: the melee exchange. */
export const exchangeWorkflow: typeof withArts = { ...withArts, decide };
