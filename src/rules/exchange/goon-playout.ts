/**
 * Plays the rest of an exchange in a master's head. Every Strike is on the table, so only the choices are guessed: each
 * fighter follows a habit. Distance and arts are left out.
 */
import type { Wound } from "../body/body";
import type { Severity } from "../body/track";
import { RANKS, getRankIndex, isAtLeast, type Rank } from "../strikes/strikes";
import type { Prospects } from "./goon-prospects";
import { getGeneratedStrike } from "./validate-counter";

/** What an Option comes to. One that its fighter spends on themselves has their own seat as its target. */
export type Deed = { target: number } & (
  { kind: "wound"; wound: Wound; withWeapon?: boolean } | { kind: "disarm" | "knockDown" | "rearm" | "standUp" }
);

export interface Blow {
  by: number;
  rank: Rank;
  deed: Deed;
  /** The seat that has decided to let this one through. */
  allowedBy?: number;
}

export interface Habit {
  /** Selects one Strike, and holds the rest until the foes have spent theirs. */
  holds: boolean;
  /** The Strikes that they Counter with, in order of preference. */
  counters: readonly Rank[];
  /** What they spend a Major on, if it would do anything. */
  trick?: "disarm" | "knockDown";
}

/** A fighter as a master pictures them. */
export interface Combatant {
  seat: number;
  side: number;
  /** The seat that they attack. */
  target: number;
  strikes: Record<Rank, number>;
  prospects: Prospects;
  /** The Part that a Strike of each rank is best spent on, if it reaches any. */
  weakSpots: Record<Rank, string | undefined>;
  severity: { armed: Severity; bare: Severity };
  canBeDisarmed: boolean;
  canCounter: boolean;
  isDisarmed: boolean;
  isDown: boolean;
  hasSelected: boolean;
  mayCommit: boolean;
}

export interface Position {
  rank: Rank;
  /** By seat. */
  combatants: readonly Combatant[];
  /** What will land unless it is Countered, in order. */
  blows: readonly Blow[];
}

type HabitOf = (combatant: Combatant) => Habit;

class Playout {
  readonly combatants: Combatant[];
  #blows: Blow[];

  constructor(
    { combatants, blows }: Position,
    private readonly getHabit: HabitOf,
  ) {
    this.combatants = combatants.map((each) => ({ ...each, strikes: { ...each.strikes } }));
    this.#blows = [...blows];
  }

  playRank(rank: Rank): void {
    for (const each of this.combatants.filter(({ hasSelected }) => !hasSelected)) {
      const count = Math.min(each.strikes[rank], this.getHabit(each).holds ? 1 : Infinity);
      for (let spent = 0; spent < count; spent++) this.#spend(each, rank);
    }
    for (;;) {
      if (this.combatants.some((each) => this.#counter(each))) continue;
      const committing = this.combatants.find(({ strikes, mayCommit }) => mayCommit && strikes[rank] > 0);
      if (!committing) return this.#land(rank);
      this.#spend(committing, rank);
    }
  }

  #spend(combatant: Combatant, rank: Rank): void {
    combatant.strikes[rank] -= 1;
    combatant.mayCommit = true;
    this.#declare(combatant, rank);
  }

  #declare(combatant: Combatant, rank: Rank): void {
    const deed = this.#chooseDeed(combatant, rank);
    if (deed) this.#blows.push({ by: combatant.seat, rank, deed });
  }

  #hasDeclared({ seat }: Combatant, kind: Deed["kind"]): boolean {
    return this.#blows.some(({ by, deed }) => by === seat && deed.kind === kind);
  }

  #chooseDeed(me: Combatant, rank: Rank): Deed | null {
    const { seat, target } = me;
    if (me.isDisarmed && !this.#hasDeclared(me, "rearm")) return { kind: "rearm", target: seat };
    if (me.isDown && !this.#hasDeclared(me, "standUp")) return { kind: "standUp", target: seat };
    const foe = this.combatants[target];
    if (!foe || foe.side === me.side) return null;
    const { trick } = this.getHabit(me);
    const wouldWork = trick === "disarm" ? foe.canBeDisarmed && !foe.isDisarmed : !foe.isDown;
    if (trick && rank === "major" && wouldWork && !this.#hasDeclared(me, trick)) return { kind: trick, target };
    const part = foe.weakSpots[rank];
    return part ? { kind: "wound", target, wound: { part, severity: me.severity.armed }, withWeapon: true } : null;
  }

  #counter(me: Combatant): boolean {
    if (!me.canCounter) return false;
    for (const spent of this.getHabit(me).counters) {
      if (me.strikes[spent] === 0) continue;
      const stopped = this.#blows.find(({ by, rank, deed, allowedBy }) => {
        const concernsMe = deed.target === by ? by === me.target : deed.target === me.seat;
        return concernsMe && by !== me.seat && allowedBy !== me.seat && isAtLeast(spent, rank);
      });
      if (!stopped) continue;
      this.#blows = this.#blows.filter((blow) => blow !== stopped);
      me.strikes[spent] -= 1;
      me.mayCommit = true;
      const generated = getGeneratedStrike(spent, stopped.rank);
      if (generated) this.#declare(me, generated);
      return true;
    }
    return false;
  }

  #land(rank: Rank): void {
    // What a fighter does for themselves counts at once, and what is done to them only from the next Rank.
    for (const { by, deed } of this.#blows) {
      const [me, foe] = [this.combatants[by], this.combatants[deed.target]];
      if (!me || !foe) continue;
      if (deed.kind === "rearm") me.isDisarmed = false;
      if (deed.kind === "standUp") me.isDown = false;
      if (deed.kind !== "wound") continue;
      const isBare = deed.withWeapon && me.isDisarmed;
      foe.prospects = foe.prospects.afterWound(isBare ? { ...deed.wound, severity: me.severity.bare } : deed.wound);
    }
    for (const { deed } of this.#blows) {
      const foe = this.combatants[deed.target];
      if (foe && deed.kind === "disarm") foe.isDisarmed = true;
      if (foe && deed.kind === "knockDown") foe.isDown = true;
    }
    this.#blows = [];
    for (const each of this.combatants) {
      for (const lost of each.prospects.isOut ? RANKS : [rank]) each.strikes[lost] = 0;
      each.hasSelected = false;
      each.mayCommit = false;
    }
  }
}

/** The fighters as the exchange would leave them. */
export function playOut(position: Position, getHabit: HabitOf): Combatant[] {
  const playout = new Playout(position, getHabit);
  for (const rank of RANKS.slice(getRankIndex(position.rank))) playout.playRank(rank);
  return playout.combatants;
}
