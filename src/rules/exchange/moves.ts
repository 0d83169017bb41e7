/** What a fighter may do now. The window, the goons' tactics and the random tests all ask here. */
import { listParts } from "../body/parts";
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
  const weapons = listFreeWeapons(projected).sort((a, b) => rolled(b.id) - rolled(a.id));
  const held = weapons.flatMap((weapon): WoundMeans[] => {
    const swing = { weapon: weapon.id };
    if (!canShoot(weapon)) return [swing];
    const { ammo } = weapon.system;
    return ammo.max === 0 || ammo.value > 0 ? [{ ...swing, how: "shoot" }, swing] : [swing];
  });
  const thrown = weapons.filter(canThrow).map(({ id }): WoundMeans => ({ weapon: id, how: "throw" }));
  return [...held, {}, ...thrown];
}

function listOptionsAgainst(projected: ProjectedFighter, target: number, strike: Rank): Option[] {
  const foe = projected.context.characters[target];
  if (!foe) return [];
  const steps = Array.from({ length: getLongestMove(projected.me, strike) }, (_, i) => i + 1);
  const held = new Set(projected.holds[target]?.map(({ part }) => part));
  return [
    ...listWoundMeans(projected).flatMap((means) =>
      listParts(foe.plan).map((part): Option => ({ type: "wound", target, part, ...means })),
    ),
    ...listParts(foe.plan).map((part): Option => ({ type: "control", target, part })),
    ...[...held].map((part): Option => ({ type: "pin", target, part })),
    ...listReadiedWeapons(foe)
      .filter(({ system }) => !system.natural)
      .map(({ id }): Option => ({ type: "disarm", target, item: id })),
    ...listBreakableItems(foe).map(({ id }): Option => ({ type: "damage", target, item: id })),
    ...listOptionArts(projected)
      .filter(isAimedArt)
      .map(({ id }): Option => ({ type: "art", art: id, target })),
    ...(["shove", "knockDown", "offBalance", "kick"] as const).map((type): Option => ({ type, target })),
    { type: "knockback", target, metres: KNOCKBACK_METRES },
    { type: "throw", target, metres: getLongestThrow(projected.me) },
    ...[...steps, ...steps.map((metres) => -metres)].map((metres): Option => ({
      type: "move",
      toward: target,
      metres,
    })),
  ];
}

function listUntargetedOptions(projected: ProjectedFighter): Option[] {
  const { me, holds, fighter } = projected;
  const held = new Set(holds[fighter.seat]?.map(({ part }) => part));
  const inHand = listReadiedWeapons(me);
  return [
    ...[...held].map((part): Option => ({ type: "break", part })),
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

type OptionFilter = (option: Option) => boolean;

export interface Offer<Judged = ValidOption | Rejection> {
  option: Option;
  verdict: Judged;
}

/**
 * Every Option that might be bought with one Strike, each with its verdict or the reason against it. The two that need
 * words, `other` and `improvise`, are left to the caller. Validating is the costly part, so a caller who wants only some
 * passes `isWanted`.
 */
export function listOffers(projected: ProjectedFighter, strike: Rank, isWanted?: OptionFilter): Offer[] {
  const others = projected.context.exchange.fighters.filter((other) => other !== projected.fighter && isPresent(other));
  const options = [
    ...others.flatMap(({ seat }) => listOptionsAgainst(projected, seat, strike)),
    ...listUntargetedOptions(projected),
    ...listTakeUps(projected),
  ];
  return (isWanted ? options.filter(isWanted) : options).map((option) => ({
    option,
    verdict: validateOption(projected, option, strike),
  }));
}

export function listLegalOffers(
  projected: ProjectedFighter,
  strike: Rank,
  isWanted?: OptionFilter,
): Offer<ValidOption>[] {
  return listOffers(projected, strike, isWanted).filter(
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
  const counters = rankState.declarations.flatMap((declaration) =>
    RANKS.filter((rank) => !validateCounter(fighter, declaration, rank)).map((rank) => ({
      declaration,
      with: rank,
      generates: getGeneratedStrike(rank, getStrikeRank(declaration)),
    })),
  );
  return { counters, commit: validateCommit(context, fighter) ? null : rankState.rank };
}
