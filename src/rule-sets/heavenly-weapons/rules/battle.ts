import { uniq } from "es-toolkit";
import * as v from "valibot";
import {
  IdSchema,
  combatWorkflow,
  integerSchema,
  isRejection,
  passTime,
  reject,
  truncateName,
  uniqueByActor,
  type CombatantSnapshot,
  type Decision,
  type GameSnapshot,
  type Participant,
  type UpdateBatch,
} from "../../../api/toolkit/rules";
import { BATTLE, BattleEventSchema, INITIAL_BATTLE, TICK_MINUTES, evolveBattle } from "./battle-state";
import type { Battle, BattleEvent, BattleMember } from "./battle-state";
import { countSuccesses, readWarFaces, sumModifiers, type WarRequest } from "./dice";
import { findForce, type Force } from "./force";
import { acceptFormat1, upgradeBattleEvent } from "./format-1-events";
import { listOpenAttacks } from "./turn";

const LATEST_FIRST_TICK = 6;

const StartSchema = v.strictObject({ combat: IdSchema, hour: integerSchema(0, 23) });
type BattleStart = v.InferOutput<typeof StartSchema>;

const CommandSchema = v.variant("type", [
  /** `action` says which of theirs has ended, so that a second click cannot end the next. */
  v.strictObject({ type: v.literal("done"), actor: IdSchema, action: v.number() }),
  v.strictObject({ type: v.literal("end") }),
]);
export type BattleCommand = v.InferOutput<typeof CommandSchema>;

function listCombatants(world: GameSnapshot, combat: string): readonly CombatantSnapshot[] {
  return world.document(combat)?.combatants ?? [];
}

function findMember({ members }: Pick<Battle, "members">, actor: string): BattleMember | undefined {
  return members.find((member) => member.actor === actor);
}

/** The forces that can still fight. A champion acts through their Unit for as long as it stands. */
export function listStandingForces(battle: Pick<Battle, "combat" | "members">, world: GameSnapshot): Force[] {
  const present = listCombatants(world, battle.combat).filter(({ defeated }) => !defeated);
  const forces = uniq(present.map(({ actor }) => actor))
    .flatMap((actor) => findForce(world, actor) ?? [])
    .filter(({ out }) => !out);
  const commanders = forces.filter(({ isUnit }) => isUnit).map(({ champion }) => champion?.uuid);
  return forces.filter(({ uuid }) => !commanders.includes(uuid) || findMember(battle, uuid));
}

/**
 * Who has won: the last force standing, or all that stand of the players' side or the GM's once the other has fallen or
 * left. The battle stays open until the GM ends it, so that an undo or a rally can carry it on.
 */
export function listVictors(battle: Battle, world: GameSnapshot): Participant[] {
  if (battle.stage !== "fighting") return [];
  const combatants = listCombatants(world, battle.combat);
  const standing = listStandingForces(battle, world).map(({ uuid }) => uuid);
  const survivors = combatants.filter(({ actor }) => actor !== null && standing.includes(actor));
  const [first] = survivors;
  const fallen = battle.members.filter(({ actor }) => !standing.includes(actor));
  if (!first || fallen.length === 0) return [];
  const isAlly = (actor: string): boolean =>
    combatants.some((each) => each.actor === actor && each.friendly === first.friendly);
  const hasSideWon = standing.every(isAlly) && fallen.some(({ actor }) => !isAlly(actor));
  if (standing.length > 1 && !hasSideWon) return [];
  return uniqueByActor(
    survivors.flatMap(({ actor, name, hidden }) => (actor ? { actor, name: truncateName(name), hidden } : [])),
  );
}

function listJoinRolls(battle: Battle, world: GameSnapshot): WarRequest[] {
  if (battle.stage === "over") return [];
  return listStandingForces(battle, world)
    .filter(({ uuid }) => !findMember(battle, uuid))
    .map(({ uuid, join }) => ({ id: uuid, actor: uuid, purpose: "join", pools: [sumModifiers(join)] }));
}

function createMember({ tick, best }: Battle, actor: string, successes: number): BattleMember {
  const next = tick + Math.min(LATEST_FIRST_TICK, Math.max(0, best - successes));
  return { actor, successes, next, acting: false, actions: 0 };
}

function advance(battle: Battle, world: GameSnapshot): BattleEvent[] {
  if (battle.stage === "over") return [];
  const joinRolls = listJoinRolls(battle, world);
  const diceless = joinRolls.find(({ pools }) => pools[0] === 0);
  if (diceless) return [{ type: "joined", members: [createMember(battle, diceless.actor, 0)] }];
  const standing = listStandingForces(battle, world).map(({ uuid }) => uuid);
  const present = battle.members.filter(({ actor }) => standing.includes(actor));
  if (present.length === 0) return [];

  if (battle.stage === "joining") {
    if (joinRolls.length > 0) return [];
    const best = Math.max(...present.map(({ successes }) => successes));
    const members = battle.members.map(({ actor, successes }) => createMember({ ...battle, best }, actor, successes));
    return [{ type: "fightingBegan", best, members }];
  }
  // The clock waits for whoever is acting, and never runs back for one who has rallied.
  const tick = Math.max(battle.tick, Math.min(...present.map(({ next }) => next)));
  const members = present
    .filter(({ acting, next }) => !acting && next <= tick)
    .map((member) => ({ ...member, acting: true, next: tick, actions: member.actions + 1 }));
  return members.length > 0 ? [{ type: "actionsBegan", tick, members }] : [];
}

function decide(battle: Battle, command: BattleCommand, world: GameSnapshot): Decision<BattleEvent> {
  if (battle.stage === "over") return reject("late");
  if (command.type === "end") return [{ type: "ended", victors: listVictors(battle, world) }];
  const force = findForce(world, command.actor);
  const member = findMember(battle, command.actor);
  if (!force || !member?.acting || member.actions !== command.action) return reject("heavenly.notTheirTick");
  const isAttacking = listOpenAttacks(world).some(
    ({ attacker, actionId }) => actionId && attacker.actor === force.uuid,
  );
  if (isAttacking) return reject("heavenly.unsettled");
  return [{ type: "actionEnded", members: [{ ...member, acting: false, next: battle.tick + force.speed }] }];
}

/** So that Charms declared before a battle do not come back after it. */
function endDeclarations({ members }: Battle, batch: UpdateBatch): void {
  for (const { actor } of members) {
    const champion = findForce(batch.world, actor)?.champion;
    if (champion) batch.set(champion.uuid, "system.declarations", []);
  }
}

/** The ticks of one battle, from Join War to its end. */
export const battleWorkflow = combatWorkflow<Battle, BattleEvent, BattleStart, BattleCommand, WarRequest>({
  kind: BATTLE,
  schemas: { start: StartSchema, command: CommandSchema, event: acceptFormat1(BattleEventSchema, upgradeBattleEvent) },
  initial: INITIAL_BATTLE,
  evolve: evolveBattle,

  rejections: { noCombat: "heavenly.noCombat", underWay: "heavenly.underWay" },
  hasEnded: ({ stage }) => stage === "over",
  endEvent: { type: "ended", victors: [] },
  countRoundsPassed: ({ tick, landedTick }) => tick - landedTick,

  open(start, { world }) {
    const isEmpty = listStandingForces({ ...start, members: [] }, world).length === 0;
    return isEmpty ? reject("heavenly.nobody") : [{ type: "opened", ...start }];
  },
  mayAct: (_battle, command) => (command.type === "done" ? { owner: command.actor } : "gm"),
  decide: (battle, command, { world }) => decide(battle, command, world),
  advance: (battle, { world }) => advance(battle, world),

  phase: ({ stage }) => stage,
  isOver: ({ stage, landed }) => stage === "over" && landed,

  rolls: {
    wanted: (battle, world) => listJoinRolls(battle, world).filter(({ pools }) => pools[0] !== 0),
    accept(battle, request, card) {
      const faces = readWarFaces(card, request);
      if (isRejection(faces)) return faces;
      return [{ type: "joined", members: [createMember(battle, request.actor, countSuccesses(faces))] }];
    },
  },

  landing: ({ landed }) => (landed ? null : "now"),
  land(battle, batch) {
    passTime(batch, (battle.tick - battle.landedTick) * TICK_MINUTES * 60);
    if (battle.stage === "over") endDeclarations(battle, batch);
    return [{ type: "landed", tick: battle.tick }];
  },

  rewind: { isCheckpoint: ({ type }) => type === "opened" || type === "landed", arrive: () => [] },
});
