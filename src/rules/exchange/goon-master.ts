/** A master tries each sensible move in their head, plays out the Counters that follow, and takes the best. */
import { maxBy, meanBy, memoize, sortBy, uniqBy } from "es-toolkit";
import { findPart } from "../body/parts";
import type { Temperament } from "../character/types";
import { addStrikes, type Rank } from "../strikes/strikes";
import { playOut, type Blow, type Combatant, type Habit, type Position } from "./goon-playout";
import { estimateVictory, listCombatants, toDeed } from "./goon-position";
import { listWantedOffers, scoreThreat, type GoonContext } from "./goon-scores";
import { canReach, keepToTarget } from "./goon-targets";
import type { CounterMove, Offer } from "./moves";
import { getOptionTarget, type Option } from "./option";
import { getStrikeRank, listStandingFighters, type RankState } from "./state";
import type { ValidOption } from "./valid-option";

type Choice = Offer<ValidOption>;

const CHEAPEST_FIRST = ["minor", "major", "critical"] as const;

interface Foresight {
  /** A master does not know how the others will play, and takes the mean of these. */
  theirHabits: readonly Habit[];
  /** They do know how they will go on themselves: by the best of these. */
  ownHabits: readonly Habit[];
  /** Of the threats on the table, only so many of the worst are thought through. */
  threats: number;
}

const PRESSES: Habit = { holds: false, counters: CHEAPEST_FIRST };
const WAITS: Habit = { holds: true, counters: ["major", "minor", "critical"] };
const NEVER_COUNTERS: Habit = { holds: false, counters: [] };

const FULL_FORESIGHT: Foresight = {
  theirHabits: [PRESSES, { ...PRESSES, holds: true }, NEVER_COUNTERS],
  ownHabits: [
    WAITS,
    { holds: true, counters: ["minor", "major"] },
    { holds: true, counters: ["minor", "major"], trick: "disarm" },
    { holds: true, counters: ["minor", "critical"], trick: "knockDown" },
    NEVER_COUNTERS,
  ],
  threats: 3,
};
/** Each fighter makes every playout longer, so in a crowd a master plays two for each move in place of fifteen. */
const CROWD_FORESIGHT: Foresight = { theirHabits: [PRESSES], ownHabits: [WAITS, NEVER_COUNTERS], threats: 2 };
/** The fewest standing fighters that make a crowd. */
const CROWD = 6;

/** What falling together with the foe is worth, where a victory is 1. */
const DRAW: Record<Temperament, number> = { reckless: 0.65, careful: 0.5, grappler: 0.55 };
/** Moves that are this close in their chance of victory are mixed. */
const MIXING = 0.015;
/** A playout cannot weigh these, so a master takes them when a trained goon would. */
const TAKEN_ON_TRUST: readonly Option["type"][] = ["move", "art", "reload", "control", "pin"];

export class Master {
  readonly #seat: number;
  readonly #blows = new Map<number, Blow>();
  readonly #foresight: Foresight;
  #position: Position;

  /** `declared` holds the Options that will land, by the index of their declaration. */
  constructor(
    private readonly goon: GoonContext,
    rankState: RankState,
    declared: ReadonlyMap<number, Choice>,
  ) {
    const { context, fighter, me } = goon.projected;
    this.#seat = fighter.seat;
    this.#foresight = listStandingFighters(context.exchange).length < CROWD ? FULL_FORESIGHT : CROWD_FORESIGHT;
    for (const declaration of rankState.declarations) {
      const { index, by } = declaration;
      const offer = declared.get(index);
      const deed = offer && toDeed(context, by, offer);
      if (deed) this.#blows.set(index, { by, rank: getStrikeRank(declaration), deed, allowedBy: this.#seat });
    }
    const combatants = listCombatants(context, rankState, me);
    this.#position = { rank: rankState.rank, combatants, blows: [...this.#blows.values()] };
  }

  /** The next Option to buy with a Strike of the open Rank, or null to keep what is left. `goon` has the earlier ones. */
  chooseOffer(goon: GoonContext, { mayHold }: { mayHold: boolean }): Choice | null {
    const { rank } = this.#position;
    const offers = this.#listCandidates(goon, rank);
    const spent = this.#spend(this.#position, rank);
    const moves = offers.map((offer) => ({ offer, position: this.#add(spent, rank, offer) }));
    const isOnTrust = offers.some(({ option }) => TAKEN_ON_TRUST.includes(option.type));
    const rest = mayHold ? this.#position : this.#changeMe(this.#position, () => ({ mayCommit: false }));
    const best = isOnTrust ? moves[0] : this.#pickBest(moves, rest);
    if (best) this.#position = best.position;
    return best?.offer ?? null;
  }

  chooseCounter(
    counters: readonly CounterMove[],
    declared: ReadonlyMap<number, Choice>,
  ): { move: CounterMove; offer: Choice | undefined } | null {
    const { goon } = this;
    const threats = uniqBy(counters, ({ declaration }) => declaration).flatMap(({ declaration: { index, by } }) => {
      const offer = declared.get(index);
      return offer && this.#blows.has(index) ? { index, relief: -scoreThreat(goon, by, offer) } : [];
    });
    const worst = sortBy(threats, ["relief"]).slice(0, this.#foresight.threats);
    const listCandidates = memoize((rank: Rank) => this.#listCandidates(goon, rank));
    const moves = counters
      .filter(({ declaration }) => worst.some(({ index }) => index === declaration.index))
      .flatMap((move) => {
        const stopped = this.#blows.get(move.declaration.index);
        // Having Countered one, they may yet Counter the others.
        const blows = this.#position.blows.flatMap((blow) =>
          blow === stopped ? [] : { ...blow, allowedBy: undefined },
        );
        const position = this.#spend({ ...this.#position, blows }, move.with);
        const { generates } = move;
        const offers = generates ? listCandidates(generates) : [];
        if (!generates || offers.length === 0) return [{ move, offer: undefined as Choice | undefined, position }];
        return offers.map((offer) => ({ move, offer, position: this.#add(position, generates, offer) }));
      });
    return this.#pickBest(moves, this.#position);
  }

  /** The best Option of each kind, against the target that the allies share if that one can be reached. */
  #listCandidates(goon: GoonContext, rank: Rank): Choice[] {
    const offers = sortBy(listWantedOffers(goon, rank), [({ score }): number => -score]);
    const [first] = offers;
    if (first && TAKEN_ON_TRUST.includes(first.option.type)) return [first];
    const weighed = offers.filter(({ option }) => !TAKEN_ON_TRUST.includes(option.type));
    const targets = weighed.flatMap(({ option }) => getOptionTarget(option) ?? []);
    const shared = this.#position.combatants[this.#seat]?.target;
    const target = canReach(weighed, shared) ? shared : targets[0];
    const plan = goon.projected.context.characters[target ?? this.#seat]?.plan ?? [];
    return uniqBy(keepToTarget(weighed, target), ({ option }) =>
      option.type === "wound" ? findPart(plan, option.part)?.role : option.type,
    );
  }

  #changeMe(position: Position, change: (me: Combatant) => Partial<Combatant>): Position {
    const combatants = position.combatants.map((each) =>
      each.seat === this.#seat ? { ...each, ...change(each) } : each,
    );
    return { ...position, combatants };
  }

  #spend(position: Position, rank: Rank): Position {
    return this.#changeMe(position, ({ strikes }) => ({ strikes: addStrikes(strikes, rank, -1), mayCommit: true }));
  }

  #add(position: Position, rank: Rank, offer: Choice): Position {
    const deed = toDeed(this.goon.projected.context, this.#seat, offer);
    return deed ? { ...position, blows: [...position.blows, { by: this.#seat, rank, deed }] } : position;
  }

  /** Null if doing nothing, which leads to `rest`, is better. A tie goes to the move. */
  #pickBest<Move extends { position: Position }>(moves: readonly Move[], rest: Position): Move | null {
    const weighed = moves.map((move) => ({ move, worth: this.#weigh(move.position) + MIXING * this.goon.getWhim() }));
    const best = maxBy(weighed, ({ worth }) => worth);
    return best && best.worth >= this.#weigh(rest) ? best.move : null;
  }

  #weigh(position: Position): number {
    const { projected, temperament } = this.goon;
    const start = this.#changeMe(position, () => ({ hasSelected: true }));
    const estimate = (own: Habit, theirs: Habit): number => {
      const end = playOut(start, ({ seat }) => (seat === this.#seat ? own : theirs));
      return estimateVictory(end, projected.fighter.side, DRAW[temperament]);
    };
    const { theirHabits, ownHabits } = this.#foresight;
    return meanBy(theirHabits, (theirs) => Math.max(...ownHabits.map((own) => estimate(own, theirs))));
  }
}
