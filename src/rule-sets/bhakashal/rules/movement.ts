/** Movement, reach and attacks of opportunity. */
import { type GameSnapshot, metresAlong, findPlacedToken } from "../../../api/toolkit/rules";
import { measureFeetBetween, toFeet } from "./distance";
import { getReachInFeet, isAble, isMelee, listUsableWeapons, type Weapon } from "./fighter";
import { getCurrentTick, getMeleeLength } from "./initiative";
import type { FightPlace, Member } from "./members";
import { tracksMovement } from "./settings";
import type { Fight } from "./state";

/** The declared one, or else the first on the sheet. */
export function findMeleeWeapon({ fighter, weapon }: Member): Weapon | undefined {
  return weapon && isMelee(weapon) ? weapon : listUsableWeapons(fighter).find(isMelee);
}

/** A charge closes the distance by itself. */
export function isOutOfReach({ token, weapon, plan }: Member, members: Member[], world: GameSnapshot): boolean {
  if (!weapon || plan.charge || !tracksMovement(world)) return false;
  const target = members.find(({ actor }) => actor === plan.target);
  return (measureFeetBetween(world, token, target?.token) ?? 0) > getReachInFeet(weapon);
}

function listFoesInReach(member: Member, members: Member[], world: GameSnapshot): string[] {
  const length = findMeleeWeapon(member)?.system.length ?? -1;
  return members
    .filter(({ friendly }) => friendly !== member.friendly)
    .filter(({ token }) => (measureFeetBetween(world, member.token, token) ?? Infinity) <= length)
    .map(({ actor }) => actor);
}

export function listTokenPositions(members: Member[], world: GameSnapshot): Fight["positions"] {
  if (!tracksMovement(world)) return [];
  return members.flatMap((member) => {
    const token = member.token && world.token(member.token);
    if (!token) return [];
    const { x, y } = token.position;
    return { actor: member.actor, x, y, near: listFoesInReach(member, members, world) };
  });
}

/** How far their token now is from where it began the segment. */
function measureFeetMoved({ positions }: Fight, { actor, token }: Member, world: GameSnapshot): number {
  const from = positions.find((position) => position.actor === actor);
  const placed = findPlacedToken(world, token);
  if (!from || !placed) return 0;
  const { x, y } = placed.token.position;
  return toFeet(metresAlong({ x: x - from.x, y: y - from.y }, placed.scene.grid));
}

/** Below 0 for someone who has gone too far. Nobody moves in the segment of their action, unless it is a charge. */
export function getFeetLeft(fight: Fight, member: Member, world: GameSnapshot): number {
  const { plan, due, actedAt } = member;
  const actionTick = actedAt ?? (plan.held ? null : due);
  const actsNow = !plan.charge && actionTick !== null && Math.floor(actionTick) === getCurrentTick(fight);
  const allowance = actsNow || !isAble(member.fighter) ? 0 : member.pace;
  return allowance - measureFeetMoved(fight, member, world);
}

function attacksInMelee(attacker: Member, target: Member): boolean {
  return attacker.plan.target === target.actor && getMeleeLength(attacker) !== null;
}

/** Those at whom a fighter has a free attack, for leaving melee in this segment: on the map, or by saying so. */
export function listFreeAttackTargets({ fight, member, members }: FightPlace, world: GameSnapshot): Member[] {
  if (!tracksMovement(world) || !isAble(member.fighter) || !findMeleeWeapon(member)) return [];
  const now = getCurrentTick(fight);
  const wereInReach = fight.positions.find(({ actor }) => actor === member.actor)?.near;
  const areInReach = listFoesInReach(member, members, world);

  const wasEngaged = (foe: Member): boolean =>
    wereInReach?.includes(foe.actor) ?? (attacksInMelee(member, foe) || attacksInMelee(foe, member));
  const isLeaving = (foe: Member): boolean =>
    foe.plan.left === now || (measureFeetMoved(fight, foe, world) > 0 && !areInReach.includes(foe.actor));
  const wasAttacked = (foe: Member): boolean =>
    member.log.some(({ kind, tick, target }) => kind === "freeAttack" && tick === now && target === foe.actor);

  return members.filter((foe) => wasEngaged(foe) && isLeaving(foe) && !wasAttacked(foe));
}
