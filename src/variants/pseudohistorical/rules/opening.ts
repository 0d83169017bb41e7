/** How a bout starts. */
import * as v from "valibot";
import { partyOf } from "../../../rules/aftermath/party";
import { ActorRefSchema, type Participant, type ActorRef } from "../../../rules/targeting/actor-ref";
import { isRefusal, refuse, type Decision, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { integer } from "../../../rules/schemas";
import { stillFighting, whoIs } from "../../../rules/swords/roster";
import { canLoose, meleeUse, weaponOf } from "./arms";
import { ROUNDS, fighterOf, holderOf, isBleeding, isStanding, type Fighter } from "./fighter";
import { roundOf } from "./rounds";
import { MAX_PARTIES, TERMS, type BoutEvent, type NewTask } from "./state";

export const BoutStartSchema = v.strictObject({
  ...TERMS,
  /** A round has neither, and only an attack has a target. */
  who: v.optional(ActorRefSchema),
  target: v.optional(ActorRefSchema),
  /** A table's row that has already been drawn. */
  row: v.optional(integer(1, 12)),
});
export type BoutStart = v.InferOutput<typeof BoutStartSchema>;

const MERCY = 4;

interface Opening {
  parties: Participant[];
  tasks: NewTask[];
}

/** Someone held at mercy who fights or flees first makes an injury check. */
function defiance(fighter: Fighter, seat: number, world: World): NewTask[] {
  return holderOf(fighter, "atMercyOf", world) ? [{ type: "check", seat, modifiers: { mercy: MERCY } }] : [];
}

function attack(start: BoutStart, who: ActorRef, me: Fighter, world: World): Opening | Refusal {
  const { mode, target, charge } = start;
  const foe = fighterOf(world.actor(target?.actor ?? ""));
  if (!target || !foe) return refuse(target ? "pseudo.noFighter" : "attack.noTarget");
  if (foe.uuid === me.uuid) return refuse("attack.self");
  if (!isStanding(me)) return refuse("pseudo.notStanding");
  if (!isStanding(foe)) return refuse("pseudo.targetDown");
  const weapon = weaponOf(me, start.weapon);
  const ready = mode === "shot" ? weapon && canLoose(weapon) : !start.weapon || (weapon && meleeUse(weapon));
  if (!ready) return refuse("pseudo.notReady");
  const steps: NewTask[] =
    mode === "shot"
      ? [{ type: "loose", seat: 0 }]
      : [
          ...defiance(foe, 1, world),
          ...(charge ? [{ type: "charge", seat: 1 } as const] : []),
          { type: "meet", seat: 0 },
        ];
  return { parties: [partyOf(world, who), partyOf(world, target)], tasks: [...defiance(me, 0, world), ...steps] };
}

/** Each round, everyone who is bleeding saves. */
function round({ combat = "", round }: BoutStart, world: World): Opening | Refusal {
  if (world.document(combat)?.type !== ROUNDS) return refuse("pseudo.noCombat");
  if (round !== roundOf(world, combat) + 1) return refuse("late");
  const parties = stillFighting(world, { combat })
    .filter(({ actor }) => isBleeding(fighterOf(world.actor(actor))))
    .slice(0, MAX_PARTIES)
    .map((each) => ({ ...partyOf(world, whoIs(each)), hidden: each.hidden }));
  return { parties, tasks: [{ type: "round", seat: 0 }] };
}

export function planBout(start: BoutStart, world: World): Opening | Refusal {
  const { mode, who, row, bonus = 0 } = start;
  if (mode === "round") return round(start, world);
  const me = fighterOf(world.actor(who?.actor ?? ""));
  if (!who || !me) return refuse("pseudo.noFighter");
  if (me.system.state === "dead") return refuse("pseudo.dead");
  if (mode === "melee" || mode === "shot") return attack(start, who, me, world);
  const given = mode === "check" ? { modifiers: { situation: bonus } } : row && { value: row };
  const tasks: NewTask[] = mode === "flee" ? defiance(me, 0, world) : [{ type: mode, seat: 0, ...given }];
  return tasks.length > 0 ? { parties: [partyOf(world, who)], tasks } : refuse("pseudo.notAtMercy");
}

export function openBout(start: BoutStart, world: World): Decision<BoutEvent> {
  const plan = planBout(start, world);
  if (isRefusal(plan)) return plan;
  const terms = v.parse(v.object(TERMS), start);
  return [
    { type: "opened", terms, parties: plan.parties },
    { type: "resolved", done: [], tasks: plan.tasks, lines: [] },
  ];
}
