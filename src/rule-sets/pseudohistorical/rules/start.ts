/** How a bout starts. */
import * as v from "valibot";
import {
  ActorRefSchema,
  createParticipant,
  integerSchema,
  isRejection,
  listRuns,
  listStillFighting,
  rangeBetween,
  reject,
  toCombatantRef,
  type ActorRef,
  type Decision,
  type GameSnapshot,
  type Participant,
  type Rejection,
  type RunSnapshot,
} from "../../../api/toolkit/rules";
import { canShoot, getMeleeUse, findPseudoWeapon, getRange, validateWeapon } from "./arms";
import {
  ROUNDS,
  toPseudoFighter,
  findHolder,
  hasBleedingInjury,
  isLiving,
  isStanding,
  type PseudoFighter,
} from "./fighter";
import { getRound } from "./rounds";
import { BOUT, MAX_FIGHTERS, SETUP_FIELDS, type Bout, type BoutEvent, type NewTask } from "./state";

export const BoutStartSchema = v.strictObject({
  ...SETUP_FIELDS,
  /** A round has neither, and only an attack has a target. */
  who: v.optional(ActorRefSchema),
  target: v.optional(ActorRefSchema),
  /** A table's row that has already been drawn. */
  row: v.optional(integerSchema(1, 12)),
  /** A GM shoots beyond the weapon's range. */
  anyway: v.optional(v.boolean()),
});
export type BoutStart = v.InferOutput<typeof BoutStartSchema>;

const MERCY_MODIFIER = 4;

export interface BoutPlan {
  parties: Participant[];
  tasks: NewTask[];
}

/** Someone held at mercy who fights or flees first makes an injury check. */
function listMercyChecks(fighter: PseudoFighter, seat: number, world: GameSnapshot): NewTask[] {
  return findHolder(fighter, "atMercyOf", world) ? [{ type: "check", seat, modifiers: { mercy: MERCY_MODIFIER } }] : [];
}

/** The melee between these two whose rolls are still to come. Two who attack each other fight one, not two. */
export function findOpenMelee(world: GameSnapshot, a: string, b: string): RunSnapshot<Bout> | undefined {
  return listRuns(world, BOUT).find(({ state: { tasks, parties } }) => {
    const isUnrolled = tasks.some(({ type }) => type === "meet" || type === "clash");
    return isUnrolled && [a, b].every((uuid) => parties.some(({ actor }) => actor === uuid));
  });
}

/** With no tokens on one scene to measure between, any range will do. A GM may override it. */
export function validateRange(start: BoutStart, world: GameSnapshot): Rejection | null {
  const attacker = toPseudoFighter(world.actor(start.who?.actor ?? ""));
  const weapon = attacker && findPseudoWeapon(attacker, start.weapon);
  const metres = rangeBetween(world, start.who?.token, start.target?.token);
  if (start.mode !== "shot" || !weapon || metres === null) return null;
  const range = getRange(weapon);
  return metres > range ? reject("pseudo.outOfRange", { name: weapon.name, metres, range }) : null;
}

function validateReadiness({ mode, weapon: id }: BoutStart, attacker: PseudoFighter): Rejection | null {
  if (mode === "melee" && !id) return null;
  const weapon = findPseudoWeapon(attacker, id);
  if (!weapon) return reject("pseudo.notReady");
  const isReady = mode === "shot" ? canShoot(weapon) : getMeleeUse(weapon) !== null;
  return validateWeapon(attacker, weapon) ?? (isReady ? null : reject("pseudo.notReady"));
}

function listAttackTasks({ mode, charge }: BoutStart, foe: PseudoFighter, world: GameSnapshot): NewTask[] {
  if (mode === "shot") return [{ type: "loose", seat: 0 }];
  if (foe.system.state === "down") return [{ type: "finish", seat: 0 }];
  const tasks = listMercyChecks(foe, 1, world);
  if (charge) tasks.push({ type: "charge", seat: 1 });
  return [...tasks, { type: "meet", seat: 0 }];
}

function planAttack(
  start: BoutStart,
  who: ActorRef,
  attacker: PseudoFighter,
  world: GameSnapshot,
): BoutPlan | Rejection {
  const { mode, target } = start;
  if (!target) return reject("attack.noTarget");
  const foe = toPseudoFighter(world.actor(target.actor));
  if (!foe) return reject("pseudo.noFighter");
  if (foe.uuid === attacker.uuid) return reject("attack.self");
  if (!isStanding(attacker)) return reject("pseudo.notStanding");
  if (!isLiving(foe)) return reject("attack.targetDead");
  const rejection = validateReadiness(start, attacker);
  if (rejection) return rejection;
  if (mode === "melee" && findOpenMelee(world, who.actor, foe.uuid)) return reject("pseudo.alreadyFighting");
  return {
    parties: [createParticipant(world, who), createParticipant(world, target)],
    tasks: [...listMercyChecks(attacker, 0, world), ...listAttackTasks(start, foe, world)],
  };
}

/** Each round, everyone who is bleeding saves. */
function planRound({ combat = "", round }: BoutStart, world: GameSnapshot): BoutPlan | Rejection {
  if (world.document(combat)?.type !== ROUNDS) return reject("pseudo.noCombat");
  if (round !== getRound(world, combat) + 1) return reject("late");
  const parties = listStillFighting(world, { combat })
    .filter(({ actor }) => hasBleedingInjury(toPseudoFighter(world.actor(actor))))
    .map((each) => ({ ...createParticipant(world, toCombatantRef(each)), hidden: each.hidden }));
  if (parties.length > MAX_FIGHTERS) return reject("pseudo.tooManyBleeding", { max: MAX_FIGHTERS });
  return { parties, tasks: [{ type: "round", seat: 0 }] };
}

/** Leaves the range to `validateRange`. */
export function planBout(start: BoutStart, world: GameSnapshot): BoutPlan | Rejection {
  const { mode, who, row, bonus = 0 } = start;
  if (mode === "round") return planRound(start, world);
  const fighter = toPseudoFighter(world.actor(who?.actor ?? ""));
  if (!who || !fighter) return reject("pseudo.noFighter");
  if (!isLiving(fighter)) return reject("pseudo.dead");
  const parties = [createParticipant(world, who)];
  switch (mode) {
    case "melee":
    case "shot":
      return planAttack(start, who, fighter, world);
    case "check":
      return { parties, tasks: [{ type: "check", seat: 0, modifiers: { situation: bonus } }] };
    case "flee": {
      const tasks = listMercyChecks(fighter, 0, world);
      return tasks.length > 0 ? { parties, tasks } : reject("pseudo.notAtMercy");
    }
    default:
      return { parties, tasks: [{ type: mode, seat: 0, value: row }] };
  }
}

export function openBout(start: BoutStart, world: GameSnapshot, ignoresRange: boolean): Decision<BoutEvent> {
  const plan = planBout(start, world);
  if (isRejection(plan)) return plan;
  const outOfRange = validateRange(start, world);
  if (outOfRange && !ignoresRange) return outOfRange;
  return [
    { type: "opened", terms: v.parse(v.object(SETUP_FIELDS), start), parties: plan.parties },
    { type: "resolved", done: [], tasks: plan.tasks, lines: [] },
  ];
}
