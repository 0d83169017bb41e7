import { differenceBy, uniq } from "es-toolkit";
import * as v from "valibot";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { isRejection, reject, type Decision, type RollRequest, type Workflow } from "../../engine/workflow/workflow";
import type { ArtOutcome } from "../effects/facts";
import { expireExchangeMarks } from "../effects/expiry";
import type { WoundedEvent } from "../morale/state";
import { createArtUse, listArtOffers, type ArtOffer, type OfferFilter } from "./offers";
import { ArtPlan, type Moment } from "./plan";
import {
  NO_REACTIONS,
  ReactionCommandSchema,
  ReactionEventSchema,
  areReactionsOver,
  evolveReactions,
  listRollArtUses,
  type ReactionCommand,
  type ReactionEvent,
  type Reactions,
} from "./state";
import { toCharacter } from "../character/character";

export type WithArts<State> = State & { arts: Reactions };

/** What a workflow tells `addReactions`. With none of it, arts can still be used with its rolls. */
export interface ReactionRules<State, Event> {
  /** Opens the moments that arts may answer now. */
  openMoments?(state: WithArts<State>, plan: ArtPlan): void;
  /** In place of `openMoments`, for a workflow that works out its offers itself. */
  listOffers?(state: WithArts<State>, world: GameSnapshot, isWanted?: OfferFilter): ArtOffer[];
  /** Of the arts that need no asking, the one to use now. By default the first. */
  pickWillingArt?(state: WithArts<State>, offers: readonly ArtOffer[], world: GameSnapshot): ArtOffer | undefined;
  /** The workflow's own events that follow from the choice of an art. */
  followArt?(state: WithArts<State>, offer: ArtOffer): Event[];
  /** The workflow's own events for Wounds that an art has dealt, so that Morale Checks follow. */
  recordArtWounds?(state: WithArts<State>, wounded: readonly WoundedEvent[], batch: UpdateBatch): Event[];
  /** Whether the workflow itself holds back what a question is about, and lands the rest. Otherwise all of it waits. */
  landsAroundQuestions?: boolean;
  /** Whether the action is an attack that stands alone, and so counts as an exchange for uses and marks. */
  isAttack?: boolean;
  /** Once the fighting has ended: the `exchange` of its situations, whose marks end too. */
  getEndedExchange?(state: WithArts<State>): string | null;
}

export interface ReactingWorkflow<
  State,
  Event,
  Start,
  Command,
  Request extends RollRequest = RollRequest,
> extends Workflow<WithArts<State>, Event | ReactionEvent, Start, Command | ReactionCommand, Request> {
  listArtOffers(state: WithArts<State>, world: GameSnapshot): ArtOffer[];
}

const listTypes = (schema: typeof ReactionEventSchema | typeof ReactionCommandSchema): unknown[] =>
  schema.options.map(({ entries }) => entries.type.literal);
const EVENT_TYPES = listTypes(ReactionEventSchema);
const COMMAND_TYPES = listTypes(ReactionCommandSchema);

export function isReactionEvent(event: unknown): event is ReactionEvent {
  return EVENT_TYPES.includes((event as { type?: unknown }).type);
}

function isReactionCommand(command: unknown): command is ReactionCommand {
  return COMMAND_TYPES.includes((command as { type?: unknown }).type);
}

/** The event for what arts did in one of the action's own landings. */
export function recordArtFacts({ facts }: ArtOutcome): ReactionEvent[] {
  return facts.length > 0 ? [{ type: "artsLanded", facts }] : [];
}

/**
 * Lets arts answer an action: each is offered at its moment, chosen by a command or unasked, and paid for on landing.
 */
export function addReactions<State extends object, Event, Start, Command, Request extends RollRequest>(
  core: Workflow<State, Event, Start, Command, Request>,
  rules: ReactionRules<State, Event> & {
    /** What one of the arts' events changes in the workflow's own state. */
    evolveArts?(state: WithArts<State>, event: ReactionEvent): WithArts<State>;
  } = {},
): ReactingWorkflow<State, Event, Start, Command, Request> {
  type Whole = WithArts<State>;

  function listOffers(state: Whole, world: GameSnapshot, isWanted?: OfferFilter): ArtOffer[] {
    if (rules.listOffers) return rules.listOffers(state, world, isWanted);
    const mayOffer = rules.openMoments ?? state.arts.due.length > 0;
    return mayOffer ? listArtOffers(world, state.arts, (plan) => rules.openMoments?.(state, plan), isWanted) : [];
  }
  const isWaiting = (state: Whole, world: GameSnapshot): boolean =>
    listOffers(state, world, ({ asks, moment }) => asks && moment.waits).length > 0;
  const listForeseen = (state: Whole, world: GameSnapshot): Moment[] =>
    listOffers(state, world, ({ moment }) => moment.isForeseen === true).map(({ moment }) => moment);

  function choose(state: Whole, offer: ArtOffer, world: GameSnapshot): (Event | ReactionEvent)[] {
    const chosen: ReactionEvent = { type: "artChosen", use: createArtUse(offer) };
    const after = { ...state, arts: evolveReactions(state.arts, chosen) };
    const opened = differenceBy(listForeseen(after, world), listForeseen(state, world), ({ id }) => id);
    const threatens = uniq(opened.map(({ situation }) => situation.user.actor));
    return [{ ...chosen, ...(threatens.length > 0 && { threatens }) }, ...(rules.followArt?.(state, offer) ?? [])];
  }
  const getEndedExchange = (state: Whole): string | null | undefined =>
    rules.getEndedExchange?.(state) ?? (core.isOver(state) ? state.arts.key : null);
  const expireMarks = (state: Whole, batch: UpdateBatch): ArtOutcome["facts"] =>
    expireExchangeMarks(batch, core.actors(state), getEndedExchange(state) ?? "");

  function decide(state: Whole, command: ReactionCommand, world: GameSnapshot): Decision<Event | ReactionEvent> {
    if (core.isOver(state) && areReactionsOver(state.arts)) return reject("late");
    const own = listOffers(state, world, ({ moment }) => moment.situation.user.actor === command.actor);
    if (command.type === "declineArts") {
      const asked = own.filter(({ asks, moment }) => asks && moment.id === (command.moment ?? moment.id));
      const moments = [...new Set(asked.map(({ moment }) => moment.id))];
      return moments.length > 0 ? [{ type: "artsDeclined", moments }] : reject("late");
    }
    const offer = own.find(({ moment, art }) => moment.id === command.moment && art.id === command.art);
    return offer ? choose(state, offer, world) : reject("reaction.notOffered");
  }

  return {
    ...core,
    listArtOffers: listOffers,
    schemas: {
      start: core.schemas.start,
      command: v.lazy((input) => (isReactionCommand(input ?? {}) ? ReactionCommandSchema : core.schemas.command)),
      event: v.lazy((input) => (isReactionEvent(input ?? {}) ? ReactionEventSchema : core.schemas.event)),
    },
    initial: { ...core.initial, arts: NO_REACTIONS },
    evolve(state, event) {
      if (isReactionEvent(event)) {
        const next = { ...state, arts: evolveReactions(state.arts, event) };
        return rules.evolveArts?.(next, event) ?? next;
      }
      const evolved = core.evolve(state, event);
      const next = ("arts" in evolved ? evolved : { ...evolved, arts: state.arts }) as Whole;
      const uses = listRollArtUses(event as object);
      return uses.length > 0 ? { ...next, arts: { ...next.arts, due: [...next.arts.due, ...uses] } } : next;
    },

    open(start, context) {
      const events = core.open(start, context);
      if (isRejection(events) || !rules.isAttack) return events;
      const actors = core.actors(events.reduce((state, event) => core.evolve(state, event), core.initial));
      const hasArts = actors.some((actor) => toCharacter(context.world.actor(actor))?.technicks.length);
      return hasArts ? [...events, { type: "artsOpened", key: context.key }] : events;
    },
    mayAct: (state, command) => (isReactionCommand(command) ? { owner: command.actor } : core.mayAct(state, command)),
    decide: (state, command, context) =>
      isReactionCommand(command) ? decide(state, command, context.world) : core.decide(state, command, context),
    orders:
      core.orders &&
      ((state, command, world) => (isReactionCommand(command) ? [] : (core.orders?.(state, command, world) ?? []))),
    advance(state, context) {
      const { world } = context;
      // What follows must see the documents as the arts leave them.
      if (state.arts.due.length > 0) return [];
      const unasked = listOffers(state, world, ({ asks }) => !asks);
      const willing = rules.pickWillingArt ? rules.pickWillingArt(state, unasked, world) : unasked[0];
      if (willing) return choose(state, willing, world);
      const own = core.advance(state, context);
      if (own.length > 0 || state.arts.end !== "none" || !getEndedExchange(state)) return own;
      const isNeeded = listOffers(state, world).length > 0 || expireMarks(state, new UpdateBatch(world)).length > 0;
      return isNeeded ? [{ type: "artsClosing" }] : [];
    },

    // A moment's id already says whether it has passed.
    timeless: (command) => isReactionCommand(command) || (core.timeless?.(command) ?? false),
    isOver: (state) => core.isOver(state) && areReactionsOver(state.arts),

    landing(state, world) {
      if (state.arts.due.length > 0) return listForeseen(state, world).some(({ waits }) => waits) ? null : "now";
      const own = core.landing(state, world);
      if (own && rules.landsAroundQuestions) return own;
      const due = own ?? (state.arts.end === "closing" ? "now" : null);
      return due && !isWaiting(state, world) ? due : null;
    },
    land(state, batch, context) {
      if (state.arts.due.length === 0) {
        const isClosing = state.arts.end === "closing" && !core.landing(state, context.world);
        return isClosing
          ? [{ type: "artsClosed", facts: expireMarks(state, batch) }]
          : core.land(state, batch, context);
      }
      const plan = new ArtPlan(batch, state.arts.chosen);
      for (const use of state.arts.due) plan.payForUse(use);
      const { facts, wounded } = plan.finish(context.die);
      return [{ type: "artsFired", facts }, ...(rules.recordArtWounds?.(state, wounded, batch) ?? [])];
    },

    rewind: core.rewind && {
      isCheckpoint: (event) => !isReactionEvent(event) && (core.rewind?.isCheckpoint(event) ?? false),
      arrive: (state, world) => core.rewind?.arrive(state, world) ?? [],
    },
  };
}
