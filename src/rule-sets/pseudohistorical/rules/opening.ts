/** How a bout starts. */
import * as v from "valibot";
import { createParticipant } from "../../../rules/targeting/participant";
import { ActorRefSchema, type Participant, type ActorRef } from "../../../rules/targeting/actor-ref";
import { isRejection, reject, type Decision, type Rejection } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { integerSchema } from "../../../rules/schemas";
import { listStillFighting, toCombatantRef } from "../../../rules/sword/roster";
import { canLoose, getMeleeUse, findPseudoWeapon } from "./arms";
import { ROUNDS, toPseudoFighter, findHolder, hasBleedingInjury, isStanding, type PseudoFighter } from "./fighter";
import { getRound } from "./rounds";
import { MAX_PARTIES, TERMS, type BoutEvent, type NewTask } from "./state";

export const BoutStartSchema = v.strictObject({
  ...TERMS,
  /** A round has neither, and only an attack has a target. */
  who: v.optional(ActorRefSchema),
  target: v.optional(ActorRefSchema),
  /** A table's row that has already been drawn. */
  row: v.optional(integerSchema(1, 12)),
});
export type BoutStart = v.InferOutput<typeof BoutStartSchema>;

const MERCY = 4;

interface Opening {
  parties: Participant[];
  tasks: NewTask[];
}

/** Someone held at mercy who fights or flees first makes an injury check. */
function defiance(fighter: PseudoFighter, seat: number, world: GameSnapshot): NewTask[] {
  return findHolder(fighter, "atMercyOf", world) ? [{ type: "check", seat, modifiers: { mercy: MERCY } }] : [];
}

function attack(start: BoutStart, who: ActorRef, me: PseudoFighter, world: GameSnapshot): Opening | Rejection {
  const { mode, target, charge } = start;
  const foe = toPseudoFighter(world.actor(target?.actor ?? ""));
  if (!target || !foe) return reject(target ? "pseudo.noFighter" : "attack.noTarget");
  if (foe.uuid === me.uuid) return reject("attack.self");
  if (!isStanding(me)) return reject("pseudo.notStanding");
  if (!isStanding(foe)) return reject("pseudo.targetDown");
  const weapon = findPseudoWeapon(me, start.weapon);
  const ready = mode === "shot" ? weapon && canLoose(weapon) : !start.weapon || (weapon && getMeleeUse(weapon));
  if (!ready) return reject("pseudo.notReady");
  const steps: NewTask[] =
    mode === "shot"
      ? [{ type: "loose", seat: 0 }]
      : [
          ...defiance(foe, 1, world),
          ...(charge ? [{ type: "charge", seat: 1 } as const] : []),
          { type: "meet", seat: 0 },
        ];
  return {
    parties: [createParticipant(world, who), createParticipant(world, target)],
    tasks: [...defiance(me, 0, world), ...steps],
  };
}

/** Each round, everyone who is bleeding saves. */
function round({ combat = "", round }: BoutStart, world: GameSnapshot): Opening | Rejection {
  if (world.document(combat)?.type !== ROUNDS) return reject("pseudo.noCombat");
  if (round !== getRound(world, combat) + 1) return reject("late");
  const parties = listStillFighting(world, { combat })
    .filter(({ actor }) => hasBleedingInjury(toPseudoFighter(world.actor(actor))))
    .slice(0, MAX_PARTIES)
    .map((each) => ({ ...createParticipant(world, toCombatantRef(each)), hidden: each.hidden }));
  return { parties, tasks: [{ type: "round", seat: 0 }] };
}

export function planBout(start: BoutStart, world: GameSnapshot): Opening | Rejection {
  const { mode, who, row, bonus = 0 } = start;
  if (mode === "round") return round(start, world);
  const me = toPseudoFighter(world.actor(who?.actor ?? ""));
  if (!who || !me) return reject("pseudo.noFighter");
  if (me.system.state === "dead") return reject("pseudo.dead");
  if (mode === "melee" || mode === "shot") return attack(start, who, me, world);
  const given = mode === "check" ? { modifiers: { situation: bonus } } : row && { value: row };
  const tasks: NewTask[] = mode === "flee" ? defiance(me, 0, world) : [{ type: mode, seat: 0, ...given }];
  return tasks.length > 0 ? { parties: [createParticipant(world, who)], tasks } : reject("pseudo.notAtMercy");
}

export function openBout(start: BoutStart, world: GameSnapshot): Decision<BoutEvent> {
  const plan = planBout(start, world);
  if (isRejection(plan)) return plan;
  const terms = v.parse(v.object(TERMS), start);
  return [
    { type: "opened", terms, parties: plan.parties },
    { type: "resolved", done: [], tasks: plan.tasks, lines: [] },
  ];
}
