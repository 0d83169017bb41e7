/** Who is in a fight, and where each stands in its round. All of it is derived from plans, actions and sheets. */
import { uniqBy } from "es-toolkit";
import { listRunStates, type CombatantSnapshot, type GameSnapshot } from "../../../api/toolkit/rules";
import { listFightActions, readFightLog, rewindFighter } from "./fight-log";
import { findFighter, findMount, findWeapon, getActionSpeed, isAble, isDown, listUsableWeapons } from "./fighter";
import type { Fighter } from "./fighter";
import { findDueTick, getChargeArrival, getCurrentTick, type Contender } from "./initiative";
import type { LogEntry } from "./shapes";
import { SEGMENTS, type Fight, type Plan } from "./state";

interface Entrant extends CombatantSnapshot, Contender {
  actor: string;
  fighter: Fighter;
  /** Feet in a segment. */
  pace: number;
}

export interface Member extends Entrant {
  /** The tick at which their action culminates; null until they have rolled. */
  due: number | null;
  /** That, or the present one if they are past it. */
  tick: number;
  /** As they were when that tick began. */
  before: Fighter;
  log: LogEntry[];
  able: boolean;
  /** The tick at which they used their action. */
  actedAt: number | null;
  /** Their action's card has yet to land. */
  acting: boolean;
  /** They have acted, passed, or lost their action. */
  done: boolean;
  /** They may act now. */
  ready: boolean;
}

export interface FightPlace {
  fight: Fight;
  member: Member;
  members: Member[];
}

export function listFights(world: GameSnapshot): Fight[] {
  return listRunStates(world, SEGMENTS).filter(({ over }) => !over);
}

/** Until they say otherwise, a fighter goes on with the same weapon, against a foe who stands. */
function findPlan(fight: Fight, fighter: Fighter, foes: string[]): Plan {
  const last = fight.plans.find(({ actor }) => actor === fighter.uuid);
  if (last?.round === fight.round) return last;
  const item = (findWeapon(fighter, last?.item) ?? listUsableWeapons(fighter)[0])?.id ?? null;
  return {
    actor: fighter.uuid,
    round: fight.round,
    start: getCurrentTick(fight) - fight.segment,
    item,
    text: "",
    target: foes.find((foe) => foe === last?.target) ?? foes[0] ?? null,
    speed: getActionSpeed(fighter, item),
    face: null,
    luck: 0,
    notBefore: null,
    charge: null,
    held: false,
    passed: false,
    lost: false,
    running: false,
    woods: last?.woods ?? false,
    left: null,
  };
}

function getPace(fighter: Fighter, { running, charge, woods }: Plan, world: GameSnapshot): number {
  const { move } = (findMount(fighter, world) ?? fighter).system;
  const pace = running || charge ? move * 2 : move;
  return woods ? pace / 2 : pace;
}

function listEntrants(fight: Fight, world: GameSnapshot): Entrant[] {
  const combatants = uniqBy(world.document(fight.combat)?.combatants ?? [], ({ actor }) => actor);
  const roster = combatants.flatMap((combatant) => {
    const fighter = findFighter(world, combatant.actor);
    return fighter ? { ...combatant, actor: fighter.uuid, fighter } : [];
  });
  return roster.map((combatant) => {
    const { fighter, friendly } = combatant;
    const foes = roster.filter((foe) => foe.friendly !== friendly && !foe.hidden && !isDown(foe.fighter));
    const foeUuids = foes.map(({ actor }) => actor);
    const plan = findPlan(fight, fighter, foeUuids);
    const pace = getPace(fighter, plan, world);
    return { ...combatant, plan, pace, weapon: findWeapon(fighter, plan.item), arrival: getChargeArrival(plan, pace) };
  });
}

export function listMembers(fight: Fight, world: GameSnapshot): Member[] {
  const now = getCurrentTick(fight);
  const isSurpriseRound = fight.round === 0;
  const actions = listFightActions(world, fight.key);
  const entrants = listEntrants(fight, world);
  const members = entrants.map((entrant): Member => {
    const { actor, fighter, plan, friendly } = entrant;
    const due = isSurpriseRound ? now : findDueTick(entrant, entrants);
    const tick = Math.max(due ?? now, now);
    const log = readFightLog(fighter, fight.key, actions);
    const before = fight.segment > 0 ? rewindFighter(fighter, log, tick) : fighter;
    const isSurprised = isSurpriseRound && fight.surprise[friendly ? 0 : 1]?.surprised;
    const able = isAble(before) && !isSurprised;
    const actedAt = log.find(({ kind, turn }) => kind === "acted" && turn === plan.start)?.tick ?? null;
    const acting = actions.some(
      ({ participants, timing, step }) =>
        participants[0]?.actor === actor && timing?.turn === plan.start && step !== "done",
    );
    const done = actedAt !== null || plan.passed || plan.lost;
    const isDue = due !== null && due < now + 1 && (fight.segment > 0 || isSurpriseRound);
    return { ...entrant, due, tick, before, log, able, actedAt, acting, done, ready: able && !done && isDue };
  });
  // Whoever strikes second when a charge arrives waits for those who strike first.
  const isFirstStrikeOpen = members.some(
    ({ tick, acting, ready, plan }) => tick === now && (acting || (ready && !plan.held)),
  );
  return members.map((member) => (member.tick > now && isFirstStrikeOpen ? { ...member, ready: false } : member));
}

/** The running fight that an actor is in. */
export function findFightPlace(actor: string, world: GameSnapshot): FightPlace | undefined {
  for (const fight of listFights(world)) {
    const members = listMembers(fight, world);
    const member = members.find((each) => each.actor === actor);
    if (member) return { fight, member, members };
  }
  return undefined;
}

export function mustRoll({ able, done, due }: Member): boolean {
  return able && !done && due === null;
}

/** A charge ends with its arrival, or when its fighter is stopped. */
export function isCharging({ fight, member }: FightPlace): boolean {
  return member.able && member.arrival !== null && getCurrentTick(fight) <= Math.max(member.arrival, member.due ?? 0);
}

/** How many foes have fallen, if the GM has yet to rule on the morale of the rest; otherwise 0. */
export function countFallenForMorale(fight: Fight, members: Member[]): number {
  const foes = members.filter(({ friendly }) => !friendly);
  const fallen = foes.filter(({ fighter }) => isDown(fighter)).length;
  return fallen > fight.fallen && fallen < foes.length ? fallen : 0;
}
