/** Who is on which side, and Turning The Wheel. */
import { uniqBy } from "es-toolkit";
import {
  LIMITS,
  countStrikes,
  listCombatants,
  listStillFighting,
  toCharacter,
  type ActiveCombatant,
  type CheckRequest,
  type CombatantSnapshot,
  type GameSnapshot,
  type Participant,
} from "../../../api/toolkit/rules";
import { getCurrentGo, type BattleEvent, type BattleEventOf, type Go, type WheelBattle } from "./state";

export function listBattleFighters(battle: WheelBattle, world: GameSnapshot): ActiveCombatant[] {
  return listStillFighting(world, battle).filter(({ actor }) => toCharacter(world.actor(actor)));
}

export function getSideIndex(
  { allegiance }: WheelBattle,
  { actor, friendly }: Pick<CombatantSnapshot, "actor" | "friendly">,
): number {
  return allegiance[actor ?? ""] ?? (friendly ? 0 : 1);
}

export function listYetToGo(battle: WheelBattle, world: GameSnapshot): ActiveCombatant[] {
  return listBattleFighters(battle, world).filter(({ actor }) => !battle.goes.some(({ who }) => who.actor === actor));
}

/** The go under way, unless its combatant has left the Combat. Then the GM names who is next. */
export function findActiveGo(battle: WheelBattle, world: GameSnapshot): Go | undefined {
  const go = getCurrentGo(battle);
  return listCombatants(world, battle).some(({ actor }) => actor === go?.who.actor) ? go : undefined;
}

export function isGmNaming(battle: WheelBattle, world: GameSnapshot): boolean {
  return battle.stage === "naming" || (battle.stage === "acting" && !findActiveGo(battle, world));
}

/** The levels that a combatant has still to climb. One who is out of the battle is climbing no longer. */
export function getClimbLeft(battle: WheelBattle, actor: string | null, world: GameSnapshot): number {
  const fighter = listBattleFighters(battle, world).find((each) => each.actor === actor);
  return (fighter && battle.climbs[fighter.actor]) ?? 0;
}

/** Each side's roll for this Turn. A roll lapses if its roller leaves the fight or the side, which then rolls again. */
export function listStandingSpins(battle: WheelBattle, world: GameSnapshot): BattleEventOf<"spun">[] {
  const fighters = listBattleFighters(battle, world);
  const standing = battle.spins.filter(({ who, side }) =>
    fighters.some((fighter) => fighter.actor === who.actor && getSideIndex(battle, fighter) === side),
  );
  return uniqBy(standing.toReversed(), ({ side }) => side).toReversed();
}

export function createNamedEvent(who: Participant, world: GameSnapshot): BattleEvent {
  return { type: "named", who, at: world.token(who.token ?? "")?.position ?? null };
}

/** Everyone on a side that has yet to roll. The first of them to roll does so for the side. */
export function listRollers(battle: WheelBattle, world: GameSnapshot): ActiveCombatant[] {
  if (battle.stage !== "turning") return [];
  const all = listBattleFighters(battle, world);
  const tied = all.filter((each) => battle.tied.includes(getSideIndex(battle, each)));
  const rolled = listStandingSpins(battle, world).map(({ side }) => side);
  return (tied.length > 0 ? tied : all).filter((each) => !rolled.includes(getSideIndex(battle, each)));
}

/** Agility + Awareness is two Cores, so the second comes as dice that the roller cannot drop. */
export function createWheelRequest(
  { spin }: WheelBattle,
  { id, actor }: ActiveCombatant,
  world: GameSnapshot,
): CheckRequest {
  const dice = Math.min(toCharacter(world.actor(actor))?.system.cores.wits ?? 0, LIMITS.dice);
  const choice = { core: "motorics" as const, cultivation: null, weapon: null, extra: [] };
  return { id: `${spin}-${id}`, actor, kind: "plain", choice, imposed: [{ id: "wits", dice }] };
}

/** Once every side has rolled, the highest roller goes first. Sides that tie for it roll again. */
export function turnWheel(battle: WheelBattle, world: GameSnapshot): BattleEvent[] {
  if (battle.stage !== "turning" || listRollers(battle, world).length > 0) return [];
  const spins = listStandingSpins(battle, world);
  const most = Math.max(...spins.map(({ rolled }) => countStrikes(rolled.strikes)));
  const best = spins.filter(({ rolled }) => countStrikes(rolled.strikes) === most);
  if (best.length > 1) return [{ type: "tied", sides: best.map(({ side }) => side) }];
  return best.map(({ who }) => createNamedEvent(who, world));
}
