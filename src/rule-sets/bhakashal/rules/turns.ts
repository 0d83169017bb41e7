/** Who acts when in a fight, and how far they may move. All of it is derived from plans, deeds and sheets. */
import type { CombatantSnapshot, GameSnapshot } from "../../../engine/workflow/snapshot";
import { metresAlong } from "../../../rules/space/ruler";
import { measureMetresBetween, findPlacedToken } from "../../../rules/space/tokens";
import {
  WEAPON,
  toBhakashalFighter,
  isAble,
  isDown,
  isNatural,
  listIntactItems,
  findMount,
  getReachInFeet,
  getBhakashalSetting,
} from "./fighter";
import {
  findSpell,
  findBhakashalWeapon,
  type BhakashalFighter,
  type BhakashalWeapon,
  type BhakashalWeaponData,
} from "./fighter";
import { DEED, SEGMENTS, type Deed, type Fight, type DeclaredAction } from "./state";

export const ROUND = 10;
const FOOT = 0.3;
/** Added to the tick of whoever strikes second when a charge arrives. */
const SECOND = 0.5;

interface Member extends CombatantSnapshot {
  actor: string;
  fighter: BhakashalFighter;
  plan: DeclaredAction;
  weapon: BhakashalWeapon | undefined;
  /** Feet in a segment. */
  pace: number;
  /** The tick at which their charge arrives. */
  arrival: number | null;
}

export interface FightMember extends Member {
  /** The tick at which their action culminates; null until they have rolled. */
  due: number | null;
  /** That, or the present one if they are past it. */
  tick: number;
  /** As they were when that tick began, since all that happens in one is simultaneous. */
  before: BhakashalFighter;
  able: boolean;
  /** What came of their action. */
  deed: Deed | undefined;
  done: boolean;
  ready: boolean;
}

export function getCurrentTick({ round, segment }: Fight): number {
  return (round - 1) * ROUND + segment;
}

export function listFights(world: GameSnapshot): Fight[] {
  return world.actions(SEGMENTS).flatMap(({ state }) => ((state as Fight).over ? [] : (state as Fight)));
}

export function listDeeds(world: GameSnapshot, key?: string): Deed[] {
  const deeds = world.actions(DEED).map(({ state }) => state as Deed);
  return deeds.filter(({ fight }) => (key ?? fight) === fight);
}

export function measureFeetBetween(world: GameSnapshot, a?: string | null, b?: string | null): number | null {
  const metres = measureMetresBetween(world, a, b);
  return metres === null ? null : Math.round(metres / FOOT);
}

export function getActionSpeed(fighter: BhakashalFighter, item: string): number {
  const weapon = findBhakashalWeapon(fighter, item);
  return weapon ? (isNatural(weapon) ? 1 : weapon.system.speed) : (findSpell(fighter, item)?.system.time ?? 0);
}

export function findMeleeWeapon({ fighter, weapon }: Member): BhakashalWeapon | undefined {
  return [weapon, ...listIntactItems<BhakashalWeaponData>(fighter, WEAPON)].find(
    (each) => each && each.system.use !== "missile",
  );
}

/** Until they say otherwise, a fighter goes on with the same weapon, against a foe who stands. */
function planOf(fight: Fight, fighter: BhakashalFighter, foes: string[]): DeclaredAction {
  const last = fight.plans.find(({ actor }) => actor === fighter.uuid);
  const isAtHand = findBhakashalWeapon(fighter, last?.item) ?? findSpell(fighter, last?.item);
  if (last?.round === fight.round) return isAtHand ? last : { ...last, item: "" };
  const item = (findBhakashalWeapon(fighter, last?.item) ?? listIntactItems(fighter, WEAPON)[0])?.id ?? "";
  return {
    ...{ actor: fighter.uuid, round: fight.round, start: getCurrentTick(fight) - fight.segment, item, text: "" },
    ...{ target: foes.find((foe) => foe === last?.target) ?? foes[0] ?? "", speed: getActionSpeed(fighter, item) },
    ...{ face: 0, luck: 0, charge: null, held: false, passed: false, lost: false, running: false, left: null },
    woods: last?.woods ?? false,
  };
}

function membersOf(fight: Fight, world: GameSnapshot): Member[] {
  const all = (world.document(fight.combat)?.combatants ?? []).flatMap((each, index, roster) => {
    const fighter = toBhakashalFighter(world.actor(each.actor ?? ""));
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
    const pace = ((findMount(fighter, world) ?? fighter).system.move * (running || charge ? 2 : 1)) / (woods ? 2 : 1);
    const arrival = charge && charge.since + Math.max(1, Math.ceil(charge.feet / (pace || 1)));
    return { ...each, plan, weapon: findBhakashalWeapon(fighter, plan.item), pace, arrival };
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

export function listHpLosses(actor: string, deeds: readonly Deed[]): Deed["harms"] {
  return deeds.flatMap(({ harms, parties }) => harms.filter(({ seat }) => parties[seat]?.actor === actor));
}

export function listMembers(fight: Fight, world: GameSnapshot): FightMember[] {
  const [now, deeds, members] = [getCurrentTick(fight), listDeeds(world, fight.key), membersOf(fight, world)];
  const seats = members.map((member) => {
    const { actor, fighter, plan } = member;
    const due = fight.round ? dueOf(member, members) : now;
    const tick = Math.max(due ?? now, now);
    const deed = deeds.find(({ parties, turn }) => parties[0]?.actor === actor && turn === plan.start);
    const sameTick = fight.segment ? deeds.filter((each) => each.tick === tick) : [];
    const was = listHpLosses(actor, sameTick)[0]?.before;
    const { system } = fighter;
    const before = was ? { ...fighter, system: { ...system, ...was, hp: { ...system.hp, value: was.hp } } } : fighter;
    const surprised = !fight.round && fight.surprise[Number(!member.friendly)]?.surprised;
    const able = isAble(before) && !surprised;
    const done = !!deed || plan.passed || plan.lost;
    const ready = able && !done && due !== null && due < now + 1 && (fight.segment > 0 || !fight.round);
    return { ...member, due, tick, before, able, deed, done, ready };
  });
  const isAhead = ({ tick, ready, plan, deed }: FightMember): boolean =>
    tick === now && (deed ? deed.step !== "done" : ready && !plan.held);
  return seats.map((seat) => (seat.tick > now && seats.some(isAhead) ? { ...seat, ready: false } : seat));
}

/** The running fight that an actor is in. */
export function findFightPlace(
  actor: string,
  world: GameSnapshot,
): { fight: Fight; seat: FightMember; seats: FightMember[] } | undefined {
  return listFights(world).flatMap((fight) => {
    const seats = listMembers(fight, world);
    return seats.filter((seat) => seat.actor === actor).map((seat) => ({ fight, seat, seats }));
  })[0];
}

export function mustRoll({ able, done, due }: FightMember): boolean {
  return able && !done && due === null;
}

/** A charge closes the distance by itself. */
export function isOutOfReach({ token, weapon, plan }: FightMember, seats: FightMember[], world: GameSnapshot): boolean {
  const feet = measureFeetBetween(world, token, seats.find(({ actor }) => actor === plan.target)?.token);
  return !!weapon && !plan.charge && !!getBhakashalSetting(world, "movement") && (feet ?? 0) > getReachInFeet(weapon);
}

/** The foes whom a fighter's melee weapon reaches now. */
function foesNear(seat: FightMember, seats: FightMember[], world: GameSnapshot): string[] {
  const length = findMeleeWeapon(seat)?.system.length ?? -1;
  const isNear = ({ friendly, token }: FightMember): boolean =>
    friendly !== seat.friendly && (measureFeetBetween(world, seat.token, token) ?? Infinity) <= length;
  return seats.filter(isNear).map(({ actor }) => actor);
}

export function listTokenPositions(seats: FightMember[], world: GameSnapshot): Fight["spots"] {
  return seats.flatMap((seat) => {
    const token = getBhakashalSetting(world, "movement") && world.token(seat.token ?? "");
    return token ? { actor: seat.actor, ...token.position, near: foesNear(seat, seats, world) } : [];
  });
}

/** How far their token now is from where it began the segment. */
function feetMoved({ spots }: Fight, { actor, token }: FightMember, world: GameSnapshot): number {
  const [from, place] = [spots.find((spot) => spot.actor === actor), findPlacedToken(world, token)];
  if (!from || !place) return 0;
  const { x, y } = place.token.position;
  return Math.round(metresAlong({ x: x - from.x, y: y - from.y }, place.scene.grid) / FOOT);
}

/** Below 0 for someone who has gone too far. Nobody moves in the segment of their action, unless it is a charge. */
export function getFeetLeft(fight: Fight, seat: FightMember, world: GameSnapshot): number {
  const { plan, due, deed } = seat;
  const acts = deed ? deed.tick : plan.held ? null : due;
  const isStill =
    !isAble(seat.fighter) || (!plan.charge && acts !== null && Math.floor(acts) === getCurrentTick(fight));
  return (isStill ? 0 : seat.pace) - feetMoved(fight, seat, world);
}

/** Those at whom a fighter has a free attack, for leaving melee in this segment: on the map, or by saying so. */
export function listFreeAttackTargets(
  fight: Fight,
  seat: FightMember,
  seats: FightMember[],
  world: GameSnapshot,
): FightMember[] {
  if (!getBhakashalSetting(world, "movement") || !isAble(seat.fighter) || !findMeleeWeapon(seat)) return [];
  const now = getCurrentTick(fight);
  const near = fight.spots.find(({ actor }) => actor === seat.actor)?.near;
  const isTaken = ({ tick, tags, parties: [by, at] }: Deed, foe: FightMember): boolean =>
    tick === now && tags.includes("opportunity") && by?.actor === seat.actor && at?.actor === foe.actor;
  const isLeaving = (foe: FightMember): boolean => {
    const fought = (a: FightMember, b: FightMember): boolean => a.plan.target === b.actor && lengthOf(a) !== null;
    if (!(near?.includes(foe.actor) ?? (fought(seat, foe) || fought(foe, seat)))) return false;
    if (foe.plan.left === now) return true;
    return feetMoved(fight, foe, world) > 0 && !foesNear(seat, seats, world).includes(foe.actor);
  };
  return seats.filter((foe) => isLeaving(foe) && !listDeeds(world, fight.key).some((deed) => isTaken(deed, foe)));
}

/** How many foes have fallen, if the GM has yet to rule on the morale of the rest; otherwise 0. */
export function countFallenForMorale(fight: Fight, seats: FightMember[]): number {
  const foes = seats.filter(({ friendly }) => !friendly);
  const fallen = foes.filter(({ fighter }) => isDown(fighter)).length;
  return fallen > fight.fallen && fallen < foes.length ? fallen : 0;
}
