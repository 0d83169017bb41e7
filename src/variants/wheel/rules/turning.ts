/** Who is on which side, and Turning The Wheel. */
import { labelOf, partyOf } from "../../../rules/aftermath/party";
import type { Participant } from "../../../rules/targeting/actor-ref";
import { characterOf } from "../../../rules/character/character";
import type { CheckRequest } from "../../../rules/checks/request";
import { countStrikes } from "../../../rules/checks/strikes";
import { LIMITS } from "../../../rules/limits";
import type { CombatantView, World } from "../../../rules/procedure/world";
import { stillFighting, whoIs, type Fighting } from "../../../rules/swords/roster";
import type { Battle, BattleEvent } from "./state";

export function fightersOf(battle: Battle, world: World): Fighting[] {
  return stillFighting(world, battle).filter(({ actor }) => characterOf(world.actor(actor)));
}

export function sideOf({ allegiance }: Battle, { actor, friendly }: Pick<CombatantView, "actor" | "friendly">): number {
  return allegiance[actor ?? ""] ?? (friendly ? 0 : 1);
}

export function yetToGo(battle: Battle, world: World): Fighting[] {
  return fightersOf(battle, world).filter(({ actor }) => !battle.goes.some(({ who }) => who.actor === actor));
}

export function partyFor(fighter: Fighting, world: World): Participant {
  return { ...partyOf(world, whoIs(fighter)), name: labelOf(fighter.name), hidden: fighter.hidden };
}

export function named(who: Participant, world: World): BattleEvent {
  return { type: "named", who, at: world.token(who.token ?? "")?.position ?? null };
}

/** Everyone on a side that has yet to roll. The first of them to roll does so for the side. */
export function rollers(battle: Battle, world: World): Fighting[] {
  if (battle.stage !== "turning") return [];
  const all = fightersOf(battle, world);
  const tied = all.filter((each) => battle.tied.includes(sideOf(battle, each)));
  return (tied.length > 0 ? tied : all).filter(
    (each) => !battle.spins.some(({ side }) => side === sideOf(battle, each)),
  );
}

/** Agility + Awareness is two Cores, so the second comes as dice that the roller cannot drop. */
export function wheelRequest({ spin }: Battle, { id, actor }: Fighting, world: World): CheckRequest {
  const dice = Math.min(characterOf(world.actor(actor))?.system.cores.wits ?? 0, LIMITS.dice);
  const choice = { core: "motorics" as const, cultivation: null, weapon: null, extra: [] };
  return { id: `${spin}-${id}`, actor, kind: "plain", choice, imposed: [{ id: "wits", dice }] };
}

/** Once every side has rolled, the highest roller goes first. Sides that tie for it roll again. */
export function turnWheel(battle: Battle, world: World): BattleEvent[] {
  if (battle.stage !== "turning" || rollers(battle, world).length > 0) return [];
  const most = Math.max(...battle.spins.map(({ rolled }) => countStrikes(rolled.strikes)));
  const best = battle.spins.filter(({ rolled }) => countStrikes(rolled.strikes) === most);
  if (best.length > 1) return [{ type: "tied", sides: best.map(({ side }) => side) }];
  return best.map(({ who }) => named(who, world));
}
