import { isEqual } from "es-toolkit";
import { NO_STRIKES, RANKS, addStrikes, isAtLeast, type Rank, type Strikes } from "../strikes/strikes";
import { createOwedCheck, markChecksLanded } from "../morale/check-list";
import type { Arrival, Declared, ExchangeEventOf, ExchangeEvent } from "./events";
import {
  NO_EXCHANGE,
  getOpenRank,
  getRuledOption,
  findOwedMoraleCheck,
  type Exchange,
  type Fighter,
  type RankState,
} from "./state";
import { dropLapsedArts } from "./evolve-arts";

function createFighter(arrival: Arrival, seat: number): Fighter {
  return {
    ...arrival,
    seat,
    rolled: null,
    strikes: NO_STRIKES,
    out: null,
    missing: [],
    absent: false,
    allowed: false,
    shaken: false,
    bombFate: null,
    fresh: false,
    yielding: false,
  };
}

function createRankState(rank: Rank): RankState {
  return {
    rank,
    seals: {},
    rechosen: [],
    revealed: false,
    declarations: [],
    passed: [],
    steppedIn: [],
    latecomers: [],
    grave: [],
    approved: false,
    outcome: null,
  };
}

function updateFighter(state: Exchange, seat: number, change: (fighter: Fighter) => Partial<Fighter>): Exchange {
  return {
    ...state,
    fighters: state.fighters.map((each) => (each.seat === seat ? { ...each, ...change(each) } : each)),
  };
}

function updateFighters(state: Exchange, change: (fighter: Fighter) => Partial<Fighter>): Exchange {
  return { ...state, fighters: state.fighters.map((each) => ({ ...each, ...change(each) })) };
}

function updateOpenRank(state: Exchange, change: (rankState: RankState) => Partial<RankState>): Exchange {
  const rankState = getOpenRank(state);
  return rankState ? { ...state, plays: [...state.plays.slice(0, -1), { ...rankState, ...change(rankState) }] } : state;
}

function giveStrike(state: Exchange, seat: number, rank: Rank, count: number): Exchange {
  return updateFighter(state, seat, ({ strikes, out }) => (out ? {} : { strikes: addStrikes(strikes, rank, count) }));
}

function unseal(state: Exchange, seat: number): Exchange {
  return updateOpenRank(state, ({ seals }) => ({ seals: { ...seals, [seat]: undefined } }));
}

/** The Flurry has changed, so everyone gets another look, and so does the GM. */
function reopenFlurry(state: Exchange): Exchange {
  return updateOpenRank(state, () => ({ passed: [], grave: [], approved: false }));
}

function admitLatecomer(state: Exchange, seat: number): Exchange {
  return updateOpenRank(reopenFlurry(state), ({ revealed, latecomers }) =>
    revealed ? { latecomers: [...latecomers, seat] } : {},
  );
}

function dropClosedStrikes(strikes: Strikes, closed: (rank: Rank) => boolean): Strikes {
  return RANKS.filter(closed).reduce((left, rank) => ({ ...left, [rank]: 0 }), strikes);
}

function declare(state: Exchange, declared: Declared): Exchange {
  return updateOpenRank(reopenFlurry(giveStrike(state, declared.by, declared.spent, -1)), ({ declarations }) => {
    const index = declarations.length;
    const earlier = declarations.map((each) =>
      each.index === declared.counters ? { ...each, counteredBy: index } : each,
    );
    return { declarations: [...earlier, { ...declared, index, counteredBy: null, struckOut: false, ruling: {} }] };
  });
}

function strikeOut(state: Exchange, index: number): Exchange {
  const struck = getOpenRank(state)?.declarations[index];
  if (!struck) return state;
  return updateOpenRank(reopenFlurry(giveStrike(state, struck.by, struck.spent, 1)), ({ declarations }) => ({
    declarations: declarations.map((each) => ({
      ...each,
      struckOut: each.struckOut || each === struck,
      counteredBy: each.counteredBy === index ? null : each.counteredBy,
    })),
  }));
}

/** A stunt that is given a result which nobody has seen reopens the Flurry, so that it can still be Countered. */
function applyRuling(state: Exchange, { index, ruling }: ExchangeEventOf<"ruled">): Exchange {
  const shown = getRuledOption(getOpenRank(state)?.declarations[index] ?? {});
  const isNewHarm = !!ruling.result && shown?.type === "other" && !isEqual(shown.result, ruling.result);
  const stale = isNewHarm ? { part: undefined, severity: undefined } : {};
  return updateOpenRank(isNewHarm ? reopenFlurry(state) : state, ({ declarations }) => ({
    grave: [],
    declarations: declarations.map((each) =>
      each.index === index ? { ...each, ruling: { ...each.ruling, ...stale, ...ruling } } : each,
    ),
  }));
}

/** Before the first reveal a newcomer sends everyone back to the roll, for theirs may open an earlier Rank. */
function join(state: Exchange, arrivals: readonly Arrival[]): Exchange {
  const fighters = [
    ...state.fighters,
    ...arrivals.map((arrival, i) => createFighter(arrival, state.fighters.length + i)),
  ];
  if (state.plays.some(({ revealed }) => revealed)) return { ...state, fighters };
  return { ...state, fighters, phase: "roll", plays: [] };
}

function roll(state: Exchange, { seat, weapon, rolled }: ExchangeEventOf<"rolled">): Exchange {
  const last = state.plays.at(-1);
  const closed = (rank: Rank): boolean =>
    !!last && (last.outcome ? isAtLeast(last.rank, rank) : !isAtLeast(rank, last.rank));
  const strikes = dropClosedStrikes(rolled.strikes, closed);
  return admitLatecomer(
    updateFighter(state, seat, () => ({ weapon, rolled, strikes, fresh: true })),
    seat,
  );
}

function land(state: Exchange, { results, tolls, arts, ground = state.ground }: ExchangeEventOf<"landed">): Exchange {
  const closed = getOpenRank(state)?.rank;
  const landed = updateFighters(
    updateOpenRank(state, () => ({ outcome: { results, tolls, ...(arts && { arts }) }, grave: [] })),
    (fighter) => {
      const woundResult = tolls.find(({ seat }) => seat === fighter.seat);
      if (woundResult?.died) return { fresh: false, out: "dead", strikes: NO_STRIKES };
      const strikes = dropClosedStrikes(fighter.strikes, (rank) => rank === closed);
      return { fresh: false, strikes, shaken: fighter.shaken || !!woundResult?.shaken };
    },
  );
  return { ...landed, ground, phase: "between" };
}

/** A Rank that was cut short stays in the account only if the table saw it. */
function stop(state: Exchange, phase: "aftermath" | "cancelled"): Exchange {
  const plays = state.plays.filter(({ revealed }) => revealed);
  return { ...updateFighters(state, () => ({ strikes: NO_STRIKES })), phase, plays, paused: false, accepted: false };
}

/** Folds one event in. It knows no rule, so that an old card reads the same whatever the rules become. */
export function evolveExchange(state: Exchange, event: ExchangeEvent): Exchange {
  switch (event.type) {
    case "opened": {
      const { key, fighters, ground, how = "", why = "", began = null, parent } = event;
      const phase = fighters.length > 1 ? "roll" : "gather";
      const nesting = parent && { parent: parent.key, depth: parent.depth + 1 };
      return { ...NO_EXCHANGE, key, phase, fighters: fighters.map(createFighter), ground, how, why, began, ...nesting };
    }
    case "joined":
      return join(state, event.fighters);
    case "absorbed":
      return { ...state, absorbed: [...state.absorbed, event.key] };
    case "left": {
      const left = { out: event.why, strikes: NO_STRIKES, yielding: event.why === "yielded" };
      const rest = updateOpenRank(
        unseal(
          updateFighter(state, event.seat, () => left),
          event.seat,
        ),
        () => ({ grave: [] }),
      );
      return { ...rest, morale: state.morale.filter(({ seat, result }) => result || seat !== event.seat) };
    }
    case "missing":
      return updateFighter(state, event.seat, ({ missing }) => ({ missing: [...missing, event.what] }));
    case "rolled":
      return roll(state, event);
    case "rank":
      return { ...state, phase: "select", accepted: false, plays: [...state.plays, createRankState(event.rank)] };
    case "ready":
      return updateOpenRank(state, ({ seals }) => ({ seals: { ...seals, [event.seat]: event.hash } }));
    case "unready": {
      const { seat, why } = event;
      return updateOpenRank(unseal(state, seat), ({ rechosen }) =>
        why ? { rechosen: [...rechosen, { seat, why }] } : {},
      );
    }
    case "revealed":
      return event.declared.reduce(declare, { ...updateOpenRank(state, () => ({ revealed: true })), phase: "flurry" });
    case "declared":
      return dropLapsedArts(declare(state, event.declared));
    case "steppedIn":
      return updateOpenRank(state, ({ steppedIn }) => ({ steppedIn: [...steppedIn, event.seat] }));
    case "passed":
      return updateOpenRank(state, ({ passed }) => ({ passed: [...passed, event.seat] }));
    case "grave":
      return updateOpenRank(state, () => ({ grave: event.seats }));
    case "landed":
      return land(state, event);
    case "settled":
      return {
        ...updateFighters(state, ({ fresh }) => ({ yielding: false, fresh: fresh && state.phase !== "aftermath" })),
        morale: markChecksLanded(state.morale),
      };
    case "shaken":
      return updateFighter(state, event.seat, () => ({ shaken: true }));
    case "aftermath":
      return stop(state, "aftermath");
    case "cancelled":
      return {
        ...stop(state, "cancelled"),
        morale: state.morale.filter(({ result }) => result),
        // Nobody is asked anything from now on, so an art that waits for an answer would wait for ever.
        arts: { ...state.arts, due: [] },
      };
    case "moraleOwed": {
      const owed = findOwedMoraleCheck(state, event.seat);
      const actor = state.fighters[event.seat]?.actor ?? "";
      const check = { ...createOwedCheck(actor, event.demand), seat: event.seat };
      return {
        ...state,
        morale: owed ? state.morale.map((each) => (each === owed ? check : each)) : [...state.morale, check],
      };
    }
    case "morale": {
      const owed = findOwedMoraleCheck(state, event.seat);
      return {
        ...state,
        morale: state.morale.map((each) => (each === owed ? { ...each, result: event.result } : each)),
      };
    }
    case "bomb":
      return updateFighter(state, event.seat, () => ({ bombFate: event.fate }));
    case "accepted":
      return { ...state, accepted: true };
    case "approved":
      return updateOpenRank(state, () => ({ approved: true, grave: [] }));
    case "paused":
      return { ...state, paused: event.on, undone: event.undone === true };
    case "resumed":
      return { ...state, resumed: [...state.resumed, ...event.keys] };
    case "absent":
      return updateFighter(state, event.seat, () => ({ absent: event.on }));
    case "allowed":
      return updateFighter(state, event.seat, () => ({ allowed: event.on }));
    case "adjusted": {
      const adjusted = unseal(giveStrike(state, event.seat, event.rank, event.by), event.seat);
      return event.by > 0 ? admitLatecomer(adjusted, event.seat) : adjusted;
    }
    case "ruled":
      return applyRuling(state, event);
    case "struckOut":
      return dropLapsedArts(event.indexes.reduce(strikeOut, state));
    case "ground":
      return { ...updateOpenRank(state, () => ({ grave: [] })), ground: event.ground };
  }
}
