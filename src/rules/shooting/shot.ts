import { wound } from "../aftermath/aftermath";
import { actsAlone } from "../aftermath/morale-checks";
import { partyOf } from "../aftermath/party";
import { withAftermath } from "../aftermath/with-aftermath";
import { askedRolls, rolledAlone } from "../attack/checks";
import { CALLED_OFF, attempt, decideLeave, mayLeave } from "../attack/leave";
import { expend } from "../attack/weapon-use";
import { characterOf, type Character } from "../character/character";
import { landCheck } from "../character/morale";
import { effectsOf } from "../character/technicks";
import { bestChoice } from "../checks/pool";
import type { CheckRequest } from "../checks/request";
import { refuse, type Context, type Decision, type SenderContext } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { isCutOpen } from "../swords/cut";
import { SHOT, isSuperseded, isUnderWay, lacksRounds, moraleTime, outsetIn, waitsForOthers } from "./cut";
import { canBeHit, resolve, stray, woundsDealt } from "./outcome";
import { relief } from "./outset";
import { ShotStartSchema, planShot, roundsOf, type ShotStart } from "./plan";
import {
  NO_SHOT,
  SIDES,
  ShotEventSchema,
  ShotIntentSchema,
  evolveShot,
  victimOf,
  type ShotEvent,
  type ShotIntent,
  type ShotState,
  type Side,
} from "./state";

export function canMeetShot(character: Character | null): boolean {
  return character !== null && effectsOf(character, "meetShot").length > 0;
}

function isRolling({ leave, stage }: ShotState): boolean {
  return leave === "given" && stage === "rolling";
}

/** Whether the target may still turn the shot into an exchange. */
export function isMeetable(state: ShotState): boolean {
  return state.leave !== "calledOff" && state.stage === "rolling" && !state.rolls.target;
}

/** Whether the GM may still name a bystander for a miss. */
export function mayStray({ stage, parts, stray }: ShotState): boolean {
  return (stage === "paid" || stage === "landed") && parts.length === 0 && !stray;
}

function unrolled(state: ShotState, world: World): (CheckRequest & { id: Side })[] {
  const { plan, rolls } = state;
  const target = plan && characterOf(world.actor(plan.target.actor));
  if (!target || !isRolling(state)) return [];
  const requests: (CheckRequest & { id: Side })[] = [
    { id: "shooter", actor: plan.shooter.actor, kind: "shoot", choice: plan.choice, imposed: plan.imposed },
    { id: "target", actor: target.uuid, kind: "dodge", choice: bestChoice(target, "dodge"), imposed: [] },
  ];
  return requests.flatMap((request) => {
    const character = rolls[request.id] ? null : characterOf(world.actor(request.actor));
    const regained = character && relief(character, outsetIn(world, plan.cut, request.actor), request);
    return regained ? { ...request, imposed: [...request.imposed, ...regained] } : [];
  });
}

function advance(state: ShotState, context: Context): ShotEvent[] {
  const { plan, rolls, leave, stage } = state;
  if (!plan || leave === "calledOff" || stage !== "rolling") return [];
  const [shooter, target] = SIDES.map((side) => characterOf(context.world.actor(plan[side].actor)));
  if (!shooter || !target) return [{ ...CALLED_OFF, objection: refuse("attack.fighterGone") }];
  if (leave === "asked") return [];
  if (rolls.shooter && rolls.target ? lacksRounds(state, context.world) : isSuperseded(state, context.world))
    return [{ ...CALLED_OFF, objection: refuse("sword.superseded") }];
  if (rolls.shooter && rolls.target)
    return resolve(plan, target, woundsDealt(plan, rolls.shooter, rolls.target), context);
  if (isMeetable(state) && actsAlone(target) && canMeetShot(target)) return [{ type: "met" }];
  // Only the first: a goon dodges after the shot, so that the shooter never chooses dice knowing what to beat.
  const [request] = unrolled(state, context.world);
  const rolled = request && rolledAlone(request, context);
  return rolled ? [{ type: "rolled", side: request.id, rolled }] : [];
}

function decide(state: ShotState, intent: ShotIntent, { world, die, gm }: SenderContext): Decision<ShotEvent> {
  const { plan } = state;
  if (!plan) return refuse("late");
  if (intent.type === "meet") {
    if (!isMeetable(state)) return refuse("late");
    return gm || canMeetShot(characterOf(world.actor(plan.target.actor)))
      ? [{ type: "met" }]
      : refuse("attack.cannotMeet");
  }
  if (intent.type !== "stray") return decideLeave(state, intent, state.stage !== "rolling");
  if (!mayStray(state)) return refuse("late");
  const character = characterOf(world.actor(intent.bystander.actor));
  const isParty = SIDES.some((side) => plan[side].actor === intent.bystander.actor);
  if (isParty || !canBeHit(character)) return refuse("attack.noBystander");
  return [stray(partyOf(world, intent.bystander), character, die)];
}

/** SHOOT GOD IN THE HEAD: the shooter's Check against the target's dodge. */
export const shotProcedure = withAftermath<ShotState, ShotEvent, ShotStart, ShotIntent>({
  kind: SHOT,
  schemas: { start: ShotStartSchema, intent: ShotIntentSchema, event: ShotEventSchema },
  initial: NO_SHOT,
  evolve: evolveShot,

  mayOpen: ({ shooter }) => ({ owner: shooter.actor }),
  open(start, { world, gm }) {
    if (start.cut && !isCutOpen(world, start.cut)) return refuse("attack.cutClosed");
    return attempt(planShot(start, world), start.anyway, gm);
  },
  mayAct({ plan, rolls }, intent) {
    if (intent.type === "meet") return plan ? { owner: plan.target.actor } : "gm";
    return intent.type === "stray" ? "gm" : mayLeave(intent, plan?.shooter.actor, Object.keys(rolls).length > 0);
  },
  decide,
  advance,

  phase: ({ stage }) => (stage === "rolling" ? stage : "fired"),
  isOver: (state) => state.leave !== "asked" && !isUnderWay(state),
  actors: ({ plan, stray }) => [
    ...(plan ? [plan.shooter.actor, plan.target.actor] : []),
    ...(stray?.part ? [stray.bystander.actor] : []),
  ],
  moraleTime,

  rolls: askedRolls(unrolled, (rolled, { id }) => ({ type: "rolled", side: id, rolled })),

  landing(state, world) {
    if (state.stage !== "paid") return state.stage === "resolved" ? "now" : null;
    const cut = state.plan?.cut;
    return cut && (isCutOpen(world, cut) || waitsForOthers(state, world)) ? null : "now";
  },
  land(state, draft) {
    const { plan, rolls, stage } = state;
    if (plan && stage === "resolved") {
      expend(draft, plan.shooter.actor, plan.weapon.id, roundsOf(plan), plan.weapon.thrown);
      for (const side of SIDES) if (rolls[side]) landCheck(draft, plan[side].actor, rolls[side]);
      if (plan.cut) return [{ type: "paid" }];
    }
    const victim = victimOf(state);
    if (!plan || !victim) return [{ type: "landed" }];
    const wounds = victim.parts.map((part) => ({ part, severity: plan.weapon.severity }));
    return [wound(draft, victim.party.actor, wounds), { type: "landed" }];
  },
});
