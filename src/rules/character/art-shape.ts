/**
 * What an art stores: a Technick, or a Magick, which is a Technick item with a `magick` group. Triggers, conditions and
 * results are stored unchecked, so that those of a module are kept whole while it is off. `docs/effects.md` has more.
 */
import { LIMITS } from "../limits";
import * as shape from "../shapes";
import { RANKS } from "../strikes/strikes";
import { CORES, MAX_CULTIVATION } from "./traits";

export const ART_LIMITS = { results: 12, flame: 20, uses: 20, targets: 40, chargeCuts: 12, marks: 40 } as const;
export const MAX_SIDHI = 6;

export const USE_PERIODS = ["exchange", "sword", "rest"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

export const REACTION_MODES = ["ask", "always", "never"] as const;
export type ReactionMode = (typeof REACTION_MODES)[number];

/** `released` lasts while the art that made it is installed, and `removed` until someone takes it off. */
export const DURATIONS = ["removed", "exchangeEnd", "cutEnd", "swordEnd", "rest", "released"] as const;
export type Duration = (typeof DURATIONS)[number];

export const ART_AREAS = ["none", "circle", "cone", "line"] as const;

/** One result as stored: its `type`, and whichever of that kind's parameters differ from their defaults. */
export type StoredResult = Record<string, unknown>;

const metres = shape.number(0, { min: 0, max: LIMITS.metres });

export const magickShape = shape.object({
  /** The words to speak, and the gesture, which needs free hands. Blank if there is none. */
  mantra: shape.text(),
  mudra: shape.text(),
  /** The casting Check. A blank Cultivation is the Sect's, and a Demand of 0 needs no Check. */
  core: shape.choice(CORES, "spirit"),
  cultivation: shape.text(),
  demand: shape.integer(1, 0, LIMITS.dice),
  /** In a Sword it takes effect at the end of this many Cuts, counting the one in which it is begun. */
  charge: shape.integer(1, 0, ART_LIMITS.chargeCuts),
});
export type Magick = shape.Infer<typeof magickShape>;

export const artShape = shape.object({
  /** The `key` of its Sect, and the rating in it that the art needs. */
  sect: shape.text(),
  stars: shape.integer(0, 0, MAX_CULTIVATION),
  /** The id of a trigger. */
  on: shape.text("always"),
  /** Each key is the id of a condition. All must hold; one whose value is null or blank is not asked. */
  when: shape.json(),
  cost: shape.object({
    burn: shape.integer(0, 0, ART_LIMITS.flame),
    install: shape.integer(0, 0, ART_LIMITS.flame),
    morale: shape.integer(0, 0, ART_LIMITS.flame),
    /** The least Strike that pays for it. */
    strike: shape.nullable(shape.choice(RANKS, "minor")),
  }),
  /** A `max` of 0 is no limit. */
  uses: shape.object({ max: shape.integer(0, 0, ART_LIMITS.uses), per: shape.choice(USE_PERIODS, "sword") }),
  /** A `range` of 0 is no limit. `radius` is the extent of an area, and how far `allies` and `foes` reach. */
  target: shape.object({
    count: shape.integer(1, 1, ART_LIMITS.targets),
    range: metres,
    area: shape.choice(ART_AREAS, "none"),
    radius: metres,
  }),
  /** Unbounded, since Technicks of format 1 were. */
  then: shape.array(shape.json()),
  /** What happens when an installed art is released. */
  release: shape.array(shape.json(), ART_LIMITS.results),
  magick: shape.nullable(magickShape),

  reaction: shape.choice(REACTION_MODES, "ask"),
  installed: shape.boolean(),
  /** The actors who bear a mark that ends when it is released. */
  bearers: shape.array(shape.text()),
  /** One entry for each use, naming the period in which it was made. */
  used: shape.array(shape.text()),
});
export type ArtData = shape.Infer<typeof artShape>;

export const flameShape = shape.object({ burnt: shape.integer(0), bonus: shape.integer(0, -99) });

export const markShape = shape.object({
  /** The mark's name, or for a timed condition the name of the art. */
  label: shape.text(),
  /** The condition that ends with it, if any. */
  condition: shape.text(),
  /** The uuid of the actor who made it, and of their art. */
  by: shape.text(),
  art: shape.text(),
  until: shape.choice(DURATIONS, "removed"),
  /** The exchange, Cut or Sword that it lasts for. */
  period: shape.text(),
  /** Dice that it adds to the bearer's Checks of the kind `check`, or to any. */
  dice: shape.integer(0, -LIMITS.dice, LIMITS.dice),
  check: shape.text("any"),
});
/** A mark or a timed condition, stored on its bearer. */
export type Mark = shape.Infer<typeof markShape>;

export function isFree({ cost, uses }: ArtData): boolean {
  return cost.burn + cost.install + cost.morale + uses.max === 0 && !cost.strike;
}
