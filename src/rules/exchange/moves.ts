/** What a fighter may do now. The window, the goons' tactics and the random tests all ask here. */
import { range, uniq } from "es-toolkit";
import type { Part } from "../body/parts";
import { listReadiedWeapons, canShoot, listWeapons } from "../character/weapons";
import { RANKS, type Rank } from "../strikes/strikes";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import {
  KNOCKBACK_METRES,
  listBreakableItems,
  validateOption,
  getLongestMove,
  getLongestThrow,
} from "./validate-option";
import { getGeneratedStrike, validateCounter } from "./validate-counter";
import { canThrow } from "./validate-wound";
import { NAMED_OPTIONS, type NamedOption, type Option, type OptionOf } from "./option";
import { listFreeWeapons, type ProjectedFighter } from "./projected-fighter";
import { isPresent, getOpenRank, getStrikeRank, type Declaration, type Fighter } from "./state";
import type { ExchangeContext } from "./context";
import type { ValidOption } from "./valid-option";
import { isAimedArt, listOptionArts } from "./art-option";
import { listDroppedWeapons } from "./take-up";

export type WoundMeans = Pick<OptionOf<"wound">, "weapon" | "how">;

/** The ways to Wound, likeliest first: the weapon rolled with leads, a loaded gun shoots, and throwing comes last. */
export function listWoundMeans(projected: ProjectedFighter): WoundMeans[] {
  const rolled = (id: string): number => Number(id === projected.fighter.weapon);
  const weapons = listFreeWeapons(projected).toSorted((a, b) => rolled(b.id) - rolled(a.id));
  const held = weapons.flatMap((weapon): WoundMeans[] => {
    const swing = { weapon: weapon.id };
    if (!canShoot(weapon)) return [swing];
    const { ammo } = weapon.system;
    return ammo.max === 0 || ammo.value > 0 ? [{ ...swing, how: "shoot" }, swing] : [swing];
  });
  const thrown = weapons.filter(canThrow).map(({ id }): WoundMeans => ({ weapon: id, how: "throw" }));
  return [...held, {}, ...thrown];
}

function listHeldParts({ holds }: ProjectedFighter, seat: number): Part[] {
  const held = holds[seat];
  return held?.length ? uniq(held.map(({ part }) => part)) : [];
}

/** Goons ask for these at every Strike, and loops are several times as quick as `flatMap` and spreading. */
function listOptionsAgainst(projected: ProjectedFighter, target: number, strike: Rank): Option[] {
  const foe = projected.context.characters[target];
  if (!foe) return [];
  const options: Option[] = [];
  for (const means of listWoundMeans(projected)) {
    for (const { id: part } of foe.plan) options.push({ type: "wound", target, part, ...means });
  }
  for (const { id: part } of foe.plan) options.push({ type: "control", target, part });
  for (const part of listHeldParts(projected, target)) options.push({ type: "pin", target, part });
  for (const { id, system } of listReadiedWeapons(foe)) {
    if (!system.natural) options.push({ type: "disarm", target, item: id });
  }
  for (const { id } of listBreakableItems(foe)) options.push({ type: "damage", target, item: id });
  for (const { id } of listOptionArts(projected).filter(isAimedArt)) options.push({ type: "art", art: id, target });
  for (const type of ["shove", "knockDown", "offBalance", "kick"] as const) options.push({ type, target });
  options.push({ type: "knockback", target, metres: KNOCKBACK_METRES });
  options.push({ type: "throw", target, metres: getLongestThrow(projected.me) });
  const steps = range(1, getLongestMove(projected.me, strike) + 1);
  for (const sign of [1, -1]) {
    for (const metres of steps) options.push({ type: "move", toward: target, metres: sign * metres });
  }
  return options;
}

function listUntargetedOptions(projected: ProjectedFighter): Option[] {
  const { me, fighter } = projected;
  const inHand = listReadiedWeapons(me);
  return [
    ...listHeldParts(projected, fighter.seat).map((part): Option => ({ type: "break", part })),
    ...listWeapons(me)
      .filter(({ id }) => !inHand.some((weapon) => weapon.id === id))
      .map(({ id }): Option => ({ type: "pickUp", weapon: id })),
    ...inHand.filter(({ system }) => system.ammo.max > 0).map(({ id }): Option => ({ type: "reload", weapon: id })),
    ...(me.system.conditions.knockedDown ? [{ type: "standUp" } as const] : []),
    ...listOptionArts(projected).flatMap((art): Option[] => (isAimedArt(art) ? [] : [{ type: "art", art: art.id }])),
    ...Object.keys(NAMED_OPTIONS).map((name): Option => ({ type: "named", name: name as NamedOption })),
  ];
}

function listTakeUps({ context, fighter }: ProjectedFighter): Option[] {
  return context.characters.flatMap((owner, target) =>
    target === fighter.seat
      ? []
      : listDroppedWeapons(owner).map(({ id }): Option => ({ type: "takeUp", target, item: id })),
  );
}

export interface Offer<Judged = ValidOption | Rejection> {
  option: Option;
  verdict: Judged;
}

/**
 * Every Option that might be bought with one Strike, yet to be validated. The two that need words, `other` and
 * `improvise`, are left to the caller.
 */
export function listOptions(
  projected: ProjectedFighter,
  strike: Rank,
  targets: readonly Fighter[] = projected.context.exchange.fighters,
): Option[] {
  const options: Option[] = [];
  for (const other of targets) {
    if (other !== projected.fighter && isPresent(other))
      options.push(...listOptionsAgainst(projected, other.seat, strike));
  }
  return [...options, ...listUntargetedOptions(projected), ...listTakeUps(projected)];
}

/** Each Option with its verdict, or the reason against it. Validating is costly, so a caller may pass only some. */
export function listOffers(
  projected: ProjectedFighter,
  strike: Rank,
  options = listOptions(projected, strike),
): Offer[] {
  return options.map((option) => ({ option, verdict: validateOption(projected, option, strike) }));
}

export function listLegalOffers(projected: ProjectedFighter, strike: Rank, options?: Option[]): Offer<ValidOption>[] {
  return listOffers(projected, strike, options).filter(
    (offer): offer is Offer<ValidOption> => !isRejection(offer.verdict),
  );
}

/** So that holding everything is not always best, a fighter must have selected or Countered before they commit. */
export function validateCommit({ exchange, world }: ExchangeContext, fighter: Fighter): Rejection | null {
  const rankState = getOpenRank(exchange);
  if (!rankState || fighter.strikes[rankState.rank] === 0) return reject("exchange.noStrike");
  const engaged =
    rankState.declarations.some(({ by }) => by === fighter.seat) || rankState.latecomers.includes(fighter.seat);
  return engaged || world.rules.freeCommit ? null : reject("exchange.heldEverything");
}

export interface CounterMove {
  declaration: Declaration;
  with: Rank;
  generates: Rank | undefined;
}

export interface FlurryMoves {
  counters: CounterMove[];
  /** The rank of the held Strike that may be committed, if any. */
  commit: Rank | null;
}

export function listFlurryMoves(context: ExchangeContext, fighter: Fighter): FlurryMoves {
  const rankState = getOpenRank(context.exchange);
  if (!rankState?.revealed) return { counters: [], commit: null };
  const held = RANKS.filter((rank) => fighter.strikes[rank] > 0);
  const counters: CounterMove[] = [];
  for (const declaration of rankState.declarations) {
    for (const rank of held) {
      if (validateCounter(fighter, declaration, rank)) continue;
      counters.push({ declaration, with: rank, generates: getGeneratedStrike(rank, getStrikeRank(declaration)) });
    }
  }
  return { counters, commit: validateCommit(context, fighter) ? null : rankState.rank };
}
