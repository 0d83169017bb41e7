/** Who acts when in a fight, and how far they may move. All of it is derived from plans, deeds and sheets. */
import type { CombatantView, World } from "../../../rules/procedure/world";
import { metresAlong } from "../../../rules/space/ruler";
import { metresBetween, placed } from "../../../rules/space/tokens";
import { WEAPON, fighterOf, isAble, isDown, isNatural, itemsOf, mountOf, reachOf, setting } from "./fighter";
import { spellOf, weaponOf, type Fighter, type Weapon, type WeaponData } from "./fighter";
import { DEED, SEGMENTS, type Deed, type Fight, type Plan } from "./state";

export const ROUND = 10;
const FOOT = 0.3;
/** Added to the tick of whoever strikes second when a charge arrives. */
const SECOND = 0.5;

interface Member extends CombatantView {
  actor: string;
  fighter: Fighter;
  plan: Plan;
  weapon: Weapon | undefined;
  /** Feet in a segment. */
  pace: number;
  /** The tick at which their charge arrives. */
  arrival: number | null;
}

export interface Seat extends Member {
  /** The tick at which their action culminates; null until they have rolled. */
  due: number | null;
  /** That, or the present one if they are past it. */
  tick: number;
  /** As they were when that tick began, since all that happens in one is simultaneous. */
  before: Fighter;
  able: boolean;
  /** What came of their action. */
  deed: Deed | undefined;
  done: boolean;
  ready: boolean;
}

export function nowOf({ round, segment }: Fight): number {
  return (round - 1) * ROUND + segment;
}

export function fightsOf(world: World): Fight[] {
  return world.actions(SEGMENTS).flatMap(({ state }) => ((state as Fight).over ? [] : (state as Fight)));
}

export function deedsOf(world: World, key?: string): Deed[] {
  const deeds = world.actions(DEED).map(({ state }) => state as Deed);
  return deeds.filter(({ fight }) => (key ?? fight) === fight);
}

export function feetBetween(world: World, a?: string | null, b?: string | null): number | null {
  const metres = metresBetween(world, a, b);
  return metres === null ? null : Math.round(metres / FOOT);
}

export function speedOf(fighter: Fighter, item: string): number {
  const weapon = weaponOf(fighter, item);
  return weapon ? (isNatural(weapon) ? 1 : weapon.system.speed) : (spellOf(fighter, item)?.system.time ?? 0);
}

export function meleeWeaponOf({ fighter, weapon }: Member): Weapon | undefined {
  return [weapon, ...itemsOf<WeaponData>(fighter, WEAPON)].find((each) => each && each.system.use !== "missile");
}

/** Until they say otherwise, a fighter goes on with the same weapon, against a foe who stands. */
function planOf(fight: Fight, fighter: Fighter, foes: string[]): Plan {
  const last = fight.plans.find(({ actor }) => actor === fighter.uuid);
  const isAtHand = weaponOf(fighter, last?.item) ?? spellOf(fighter, last?.item);
  if (last?.round === fight.round) return isAtHand ? last : { ...last, item: "" };
  const item = (weaponOf(fighter, last?.item) ?? itemsOf(fighter, WEAPON)[0])?.id ?? "";
  return {
    ...{ actor: fighter.uuid, round: fight.round, start: nowOf(fight) - fight.segment, item, text: "" },
    ...{ target: foes.find((foe) => foe === last?.target) ?? foes[0] ?? "", speed: speedOf(fighter, item) },
    ...{ face: 0, luck: 0, charge: null, held: false, passed: false, lost: false, running: false, left: null },
    woods: last?.woods ?? false,
  };
}

function membersOf(fight: Fight, world: World): Member[] {
  const all = (world.document(fight.combat)?.combatants ?? []).flatMap((each, index, roster) => {
    const fighter = fighterOf(world.actor(each.actor ?? ""));
    const isFirst = roster.findIndex(({ actor }) => actor === each.actor) === index;
    return fighter && isFirst ? { ...each, actor: fighter.uuid, fighter } : [];
  });
  return all.map((each) => {
    const { fighter } = each;
    const foes = all.filter((foe) => foe.friendly !== each.friendly && !foe.hidden && !isDown(foe.fighter));
    const plan = planOf(
      fight,
      fighter,
      foes.map(({ actor }) => actor),
    );
    const { charge, running, woods } = plan;
    const pace = ((mountOf(fighter, world) ?? fighter).system.move * (running || charge ? 2 : 1)) / (woods ? 2 : 1);
    const arrival = charge && charge.since + Math.max(1, Math.ceil(charge.feet / (pace || 1)));
    return { ...each, plan, weapon: weaponOf(fighter, plan.item), pace, arrival };
  });
}

/** A melee weapon's length; null for whoever is doing anything else. */
function lengthOf(member?: Member): number | null {
  const system = member?.weapon?.system;
  return system && system.use !== "missile" ? system.length : null;
}

/** Where a charge meets a weapon, a missile or a spell, no die counts. */
function dueOf(member: Member, all: Member[]): number | null {
  const { plan, arrival } = member;
  const meets = (each: Member): number =>
    Math.min(...all.flatMap((foe) => (foe.plan.target === each.actor ? (foe.arrival ?? []) : [])));
  const length = lengthOf(member);
  const isLonger = (foe?: Member): boolean => (lengthOf(foe) ?? -1) > (length ?? 0);
  if (arrival !== null) {
    const target = all.find(({ actor }) => actor === plan.target);
    return arrival + (target && isLonger(target) && (target.arrival ?? meets(target)) === arrival ? SECOND : 0);
  }
  const met = meets(member);
  if (met === Infinity || !plan.item) return plan.face ? plan.start + plan.face - plan.luck + plan.speed : null;
  const loosed = plan.start + Math.max(1, plan.speed);
  if (length === null) return loosed + (loosed < met ? 0 : SECOND);
  const outreached = all.some((foe) => foe.plan.target === member.actor && foe.arrival === met && isLonger(foe));
  return met + (outreached ? SECOND : 0);
}

export function harmsTo(actor: string, deeds: readonly Deed[]): Deed["harms"] {
  return deeds.flatMap(({ harms, parties }) => harms.filter(({ seat }) => parties[seat]?.actor === actor));
}

export function seatsOf(fight: Fight, world: World): Seat[] {
  const [now, deeds, members] = [nowOf(fight), deedsOf(world, fight.key), membersOf(fight, world)];
  const seats = members.map((member) => {
    const { actor, fighter, plan } = member;
    const due = fight.round ? dueOf(member, members) : now;
    const tick = Math.max(due ?? now, now);
    const deed = deeds.find(({ parties, turn }) => parties[0]?.actor === actor && turn === plan.start);
    const sameTick = fight.segment ? deeds.filter((each) => each.tick === tick) : [];
    const was = harmsTo(actor, sameTick)[0]?.before;
    const { system } = fighter;
    const before = was ? { ...fighter, system: { ...system, ...was, hp: { ...system.hp, value: was.hp } } } : fighter;
    const surprised = !fight.round && fight.surprise[Number(!member.friendly)]?.surprised;
    const able = isAble(before) && !surprised;
    const done = !!deed || plan.passed || plan.lost;
    const ready = able && !done && due !== null && due < now + 1 && (fight.segment > 0 || !fight.round);
    return { ...member, due, tick, before, able, deed, done, ready };
  });
  const isAhead = ({ tick, ready, plan, deed }: Seat): boolean =>
    tick === now && (deed ? deed.step !== "done" : ready && !plan.held);
  return seats.map((seat) => (seat.tick > now && seats.some(isAhead) ? { ...seat, ready: false } : seat));
}

/** The running fight that an actor is in. */
export function placeOf(actor: string, world: World): { fight: Fight; seat: Seat; seats: Seat[] } | undefined {
  return fightsOf(world).flatMap((fight) => {
    const seats = seatsOf(fight, world);
    return seats.filter((seat) => seat.actor === actor).map((seat) => ({ fight, seat, seats }));
  })[0];
}

export function mustRoll({ able, done, due }: Seat): boolean {
  return able && !done && due === null;
}

/** A charge closes the distance by itself. */
export function isOutOfReach({ token, weapon, plan }: Seat, seats: Seat[], world: World): boolean {
  const feet = feetBetween(world, token, seats.find(({ actor }) => actor === plan.target)?.token);
  return !!weapon && !plan.charge && !!setting(world, "movement") && (feet ?? 0) > reachOf(weapon);
}

/** The foes whom a fighter's melee weapon reaches now. */
function foesNear(seat: Seat, seats: Seat[], world: World): string[] {
  const length = meleeWeaponOf(seat)?.system.length ?? -1;
  const isNear = ({ friendly, token }: Seat): boolean =>
    friendly !== seat.friendly && (feetBetween(world, seat.token, token) ?? Infinity) <= length;
  return seats.filter(isNear).map(({ actor }) => actor);
}

export function spotsOf(seats: Seat[], world: World): Fight["spots"] {
  return seats.flatMap((seat) => {
    const token = setting(world, "movement") && world.token(seat.token ?? "");
    return token ? { actor: seat.actor, ...token.position, near: foesNear(seat, seats, world) } : [];
  });
}

/** How far their token now is from where it began the segment. */
function feetMoved({ spots }: Fight, { actor, token }: Seat, world: World): number {
  const [from, place] = [spots.find((spot) => spot.actor === actor), placed(world, token)];
  if (!from || !place) return 0;
  const { x, y } = place.token.position;
  return Math.round(metresAlong({ x: x - from.x, y: y - from.y }, place.scene.grid) / FOOT);
}

/** Below 0 for someone who has gone too far. Nobody moves in the segment of their action, unless it is a charge. */
export function feetLeft(fight: Fight, seat: Seat, world: World): number {
  const { plan, due, deed } = seat;
  const acts = deed ? deed.tick : plan.held ? null : due;
  const isStill = !isAble(seat.fighter) || (!plan.charge && acts !== null && Math.floor(acts) === nowOf(fight));
  return (isStill ? 0 : seat.pace) - feetMoved(fight, seat, world);
}

/** Those at whom a fighter has a free attack, for leaving melee in this segment: on the map, or by saying so. */
export function opportunities(fight: Fight, seat: Seat, seats: Seat[], world: World): Seat[] {
  if (!setting(world, "movement") || !isAble(seat.fighter) || !meleeWeaponOf(seat)) return [];
  const now = nowOf(fight);
  const near = fight.spots.find(({ actor }) => actor === seat.actor)?.near;
  const isTaken = ({ tick, tags, parties: [by, at] }: Deed, foe: Seat): boolean =>
    tick === now && tags.includes("opportunity") && by?.actor === seat.actor && at?.actor === foe.actor;
  const isLeaving = (foe: Seat): boolean => {
    const fought = (a: Seat, b: Seat): boolean => a.plan.target === b.actor && lengthOf(a) !== null;
    if (!(near?.includes(foe.actor) ?? (fought(seat, foe) || fought(foe, seat)))) return false;
    if (foe.plan.left === now) return true;
    return feetMoved(fight, foe, world) > 0 && !foesNear(seat, seats, world).includes(foe.actor);
  };
  return seats.filter((foe) => isLeaving(foe) && !deedsOf(world, fight.key).some((deed) => isTaken(deed, foe)));
}

/** How many foes have fallen, if the GM has yet to rule on the morale of the rest; otherwise 0. */
export function moraleDue(fight: Fight, seats: Seat[]): number {
  const foes = seats.filter(({ friendly }) => !friendly);
  const fallen = foes.filter(({ fighter }) => isDown(fighter)).length;
  return fallen > fight.fallen && fallen < foes.length ? fallen : 0;
}
