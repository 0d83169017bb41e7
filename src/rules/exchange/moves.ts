/** What a fighter may do now. The window, the goons' tactics and the random tests all ask here. */
import { PARTS } from "../body/parts";
import { readiedWeapons, shoots, weaponsOf } from "../character/weapons";
import { RANKS, atLeast, height, type Rank } from "../checks/strikes";
import { isRefusal, refuse, type Refusal } from "../procedure/procedure";
import { KNOCKBACK_METRES, breakables, judge, longestMove, longestThrow } from "./judge";
import { canThrow } from "./judge-wound";
import { NAMED_OPTIONS, type NamedOption, type Option, type OptionOf } from "./option";
import { freeWeapons, type Stance } from "./stance";
import { isLive, isPresent, openPlay, strikeOf, type Declaration, type Fighter } from "./state";
import type { Table } from "./table";
import type { Verdict } from "./verdict";

export type Means = Pick<OptionOf<"wound">, "weapon" | "how">;

/** The ways to Wound, likeliest first: the weapon rolled with leads, a loaded gun shoots, and throwing comes last. */
export function meansOf(stance: Stance): Means[] {
  const rolled = (id: string): number => Number(id === stance.fighter.weapon);
  const weapons = freeWeapons(stance).sort((a, b) => rolled(b.id) - rolled(a.id));
  const held = weapons.flatMap((weapon): Means[] => {
    const swing = { weapon: weapon.id };
    if (!shoots(weapon)) return [swing];
    const { ammo } = weapon.system;
    return ammo.max === 0 || ammo.value > 0 ? [{ ...swing, how: "shoot" }, swing] : [swing];
  });
  const thrown = weapons.filter(canThrow).map(({ id }): Means => ({ weapon: id, how: "throw" }));
  return [...held, {}, ...thrown];
}

function against(stance: Stance, target: number, strike: Rank): Option[] {
  const foe = stance.table.characters[target];
  if (!foe) return [];
  const steps = Array.from({ length: longestMove(stance.me, strike) }, (_, i) => i + 1);
  const held = new Set(stance.holds[target]?.map(({ part }) => part));
  return [
    ...meansOf(stance).flatMap((means) => PARTS.map((part): Option => ({ type: "wound", target, part, ...means }))),
    ...PARTS.map((part): Option => ({ type: "control", target, part })),
    ...[...held].map((part): Option => ({ type: "pin", target, part })),
    ...readiedWeapons(foe).map(({ id }): Option => ({ type: "disarm", target, item: id })),
    ...breakables(foe).map(({ id }): Option => ({ type: "damage", target, item: id })),
    ...(["shove", "knockDown", "offBalance", "kick"] as const).map((type): Option => ({ type, target })),
    { type: "knockback", target, metres: KNOCKBACK_METRES },
    { type: "throw", target, metres: longestThrow(stance.me) },
    ...[...steps, ...steps.map((metres) => -metres)].map((metres): Option => ({
      type: "move",
      toward: target,
      metres,
    })),
  ];
}

function alone({ me, holds, fighter }: Stance): Option[] {
  const held = new Set(holds[fighter.seat]?.map(({ part }) => part));
  const inHand = readiedWeapons(me);
  return [
    ...[...held].map((part): Option => ({ type: "break", part })),
    ...weaponsOf(me)
      .filter(({ id }) => !inHand.some((weapon) => weapon.id === id))
      .map(({ id }): Option => ({ type: "pickUp", weapon: id })),
    ...inHand.filter(({ system }) => system.ammo.max > 0).map(({ id }): Option => ({ type: "reload", weapon: id })),
    ...(me.system.conditions.knockedDown ? [{ type: "standUp" } as const] : []),
    ...Object.keys(NAMED_OPTIONS).map((name): Option => ({ type: "named", name: name as NamedOption })),
  ];
}

export interface Offer<Judged = Verdict | Refusal> {
  option: Option;
  verdict: Judged;
}

/**
 * Every Option that might be bought with one Strike, each with its verdict or the reason against it. The two that need
 * words, `other` and `improvise`, are left to the caller.
 */
export function offersFor(stance: Stance, strike: Rank): Offer[] {
  const others = stance.table.exchange.fighters.filter((other) => other !== stance.fighter && isPresent(other));
  const options = [...others.flatMap(({ seat }) => against(stance, seat, strike)), ...alone(stance)];
  return options.map((option) => ({ option, verdict: judge(stance, option, strike) }));
}

export function legalOffers(stance: Stance, strike: Rank): Offer<Verdict>[] {
  return offersFor(stance, strike).filter((offer): offer is Offer<Verdict> => !isRefusal(offer.verdict));
}

/** A Counter one rank above the Strike that it stops generates a Minor, and two above a Major. */
export function generatedBy(counter: Rank, stopped: Rank): Rank | undefined {
  return RANKS[height(counter) - height(stopped) - 1];
}

export function whyNotCounter(fighter: Fighter, declaration: Declaration, rank: Rank): Refusal | null {
  if (fighter.bomb) return refuse("exchange.bomber");
  if (declaration.by === fighter.seat) return refuse("exchange.ownOption");
  if (declaration.counteredBy !== null) return refuse("exchange.alreadyCountered");
  if (!isLive(declaration)) return refuse("exchange.noOption");
  if (!atLeast(rank, strikeOf(declaration))) return refuse(`exchange.needs.${strikeOf(declaration)}`);
  return fighter.strikes[rank] > 0 ? null : refuse("exchange.noStrike");
}

/** So that holding everything is not always best, a fighter must have selected or Countered before they commit. */
export function whyNotCommit({ exchange, world }: Table, fighter: Fighter): Refusal | null {
  const play = openPlay(exchange);
  if (!play || fighter.strikes[play.rank] === 0) return refuse("exchange.noStrike");
  const engaged = play.declarations.some(({ by }) => by === fighter.seat) || play.latecomers.includes(fighter.seat);
  return engaged || world.rules.freeCommit ? null : refuse("exchange.heldEverything");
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

export function flurryMoves(table: Table, fighter: Fighter): FlurryMoves {
  const play = openPlay(table.exchange);
  if (!play?.revealed) return { counters: [], commit: null };
  const counters = play.declarations.flatMap((declaration) =>
    RANKS.filter((rank) => !whyNotCounter(fighter, declaration, rank)).map((rank) => ({
      declaration,
      with: rank,
      generates: generatedBy(rank, strikeOf(declaration)),
    })),
  );
  return { counters, commit: whyNotCommit(table, fighter) ? null : play.rank };
}
