/** Who is on which side, and Turning The Wheel. */
import { truncateName, createParticipant } from "../../../rules/targeting/participant";
import type { Participant } from "../../../rules/targeting/actor-ref";
import { toCharacter } from "../../../rules/character/character";
import type { CheckRequest } from "../../../rules/checks/request";
import { countStrikes } from "../../../rules/checks/strikes";
import { LIMITS } from "../../../rules/limits";
import type { CombatantSnapshot, GameSnapshot } from "../../../engine/workflow/snapshot";
import { listStillFighting, toCombatantRef, type ActiveCombatant } from "../../../rules/sword/roster";
import type { WheelBattle, BattleEvent } from "./state";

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

export function toParticipant(fighter: ActiveCombatant, world: GameSnapshot): Participant {
  return {
    ...createParticipant(world, toCombatantRef(fighter)),
    name: truncateName(fighter.name),
    hidden: fighter.hidden,
  };
}

export function createNamedEvent(who: Participant, world: GameSnapshot): BattleEvent {
  return { type: "named", who, at: world.token(who.token ?? "")?.position ?? null };
}

/** Everyone on a side that has yet to roll. The first of them to roll does so for the side. */
export function listRollers(battle: WheelBattle, world: GameSnapshot): ActiveCombatant[] {
  if (battle.stage !== "turning") return [];
  const all = listBattleFighters(battle, world);
  const tied = all.filter((each) => battle.tied.includes(getSideIndex(battle, each)));
  return (tied.length > 0 ? tied : all).filter(
    (each) => !battle.spins.some(({ side }) => side === getSideIndex(battle, each)),
  );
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
  const most = Math.max(...battle.spins.map(({ rolled }) => countStrikes(rolled.strikes)));
  const best = battle.spins.filter(({ rolled }) => countStrikes(rolled.strikes) === most);
  if (best.length > 1) return [{ type: "tied", sides: best.map(({ side }) => side) }];
  return best.map(({ who }) => createNamedEvent(who, world));
}
