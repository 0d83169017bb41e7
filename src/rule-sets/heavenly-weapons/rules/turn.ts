/** Where a force stands in a battle's time, and what it has done and declared in its present action. */
import { union } from "es-toolkit";
import { listRunStates, listRuns, type GameSnapshot } from "../../../api/toolkit/rules";
import { ATTACK, isSettled, type Attack } from "./attack-state";
import { findBattleOf, type BattleMember } from "./battle-state";
import { DECLARATION } from "./declaration-state";
import { findForce, type Force } from "./force";
import { findFormat1Declaration } from "./format-1-declarations";
import type { DeclaredCharms, UnitData } from "./types";

export interface Turn {
  /** Names the span from one of its actions to the next, which is a scene to it. Null outside a battle. */
  actionId: string | null;
  /** Absent outside a battle, and until it has rolled Join War. */
  member?: BattleMember;
  /** How many attacks it has made in this span. Outside a battle nobody counts them. */
  attackCount: number;
}

export function listOpenAttacks(world: GameSnapshot): Attack[] {
  return listRunStates(world, ATTACK).filter((attack) => !isSettled(attack));
}

export function listRecordedAttacks(world: GameSnapshot, actor: string, actionId: string): UnitData["attacks"] {
  const attacks = (world.stored(actor, "system.attacks") ?? []) as UnitData["attacks"];
  return attacks.filter((attack) => attack.actionId === actionId);
}

/** The actor knows of attacks whose cards are deleted, and the cards of those that have yet to reach the actor. */
function countAttacks(world: GameSnapshot, actor: string, actionId: string): number {
  const runs = listRuns(world, ATTACK).filter(
    ({ state }) => state.actionId === actionId && state.attacker.actor === actor,
  );
  const keys = union(
    listRecordedAttacks(world, actor, actionId).map(({ runKey }) => runKey),
    runs.map(({ key }) => key),
  );
  return keys.length - runs.filter(({ state }) => state.stage === "calledOff").length;
}

export function getTurn(world: GameSnapshot, actor: string): Turn {
  const battle = findBattleOf(world, actor);
  if (!battle) return { actionId: null, attackCount: 0 };
  const { members } = battle.state;
  const member = members.find((each) => each.actor === actor);
  // A commander keeps their Unit's time, and so shares its Charms.
  const timekeeper = member ?? members.find((each) => findForce(world, each.actor)?.champion?.uuid === actor);
  const actionId = `${battle.key} ${timekeeper?.actor} ${timekeeper?.actions}`;
  return { actionId, member, attackCount: countAttacks(world, actor, actionId) };
}

/** A declaration, and with it each scene-long Charm, ends when the force's next action begins. */
export function findDeclaration(world: GameSnapshot, { uuid, champion }: Force): DeclaredCharms | undefined {
  if (!champion) return undefined;
  const { actionId } = getTurn(world, uuid);
  const stored = champion.system.declarations.find((each) => each.actionId === actionId);
  if (stored) return stored;
  if (actionId === null) return findFormat1Declaration(world, champion.uuid);
  // One that is still landing is on its card alone, and so is one that format 1 stored.
  const declarations = listRunStates(world, DECLARATION);
  return declarations.findLast((each) => each.actionId === actionId && each.champion === champion.uuid);
}
