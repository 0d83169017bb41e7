import { createParticipant } from "../targeting/participant";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { CALLED_OFF, decideAttempt, decideApproval, getApprovalAuthority } from "../attack/gm-approval";
import { spendAmmunition } from "../attack/weapon-use";
import { actsAlone, toCharacter, type Character } from "../character/character";
import { landCheck } from "../morale/roll";
import { listTechnickEffects } from "../character/technicks";
import { chooseBestRollConfig } from "../checks/pool";
import type { CheckRequest } from "../checks/request";
import { reject, type WorkflowContext, type Decision, type SenderContext } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isCutOpen } from "../sword-state/queries";
import { SHOT, isSuperseded, isUnderWay, lacksRounds, getMoraleTiming, findCutSnapshot, waitsForOthers } from "./cut";
import { canBeHit, resolveShot, rollStrayShot, countWoundsDealt } from "./outcome";
import { listCutReliefModifiers } from "../sword-state/cut-snapshot";
import { ShotStartSchema, planShot, countRounds, type ShotStart } from "./plan";
import {
  NO_SHOT,
  SIDES,
  ShotEventSchema,
  ShotCommandSchema,
  evolveShot,
  isMeetable,
  type ShotEvent,
  type ShotCommand,
  type ShotState,
  type ShotSide,
} from "./state";
import { ArtPlan } from "../reactions/plan";
import { landHits } from "../reactions/blows";
import { SHOT_REACTIONS, listShotHits } from "./reactions";
import { toActorRef } from "../targeting/actor-ref";

export function canMeetShot(character: Character | null): boolean {
  return character !== null && listTechnickEffects(character, "meetShot").length > 0;
}

function isRolling({ leave, stage }: ShotState): boolean {
  return leave === "given" && stage === "rolling";
}

/** Whether the GM may still name a bystander for a miss. */
export function mayStray({ stage, parts, stray }: ShotState): boolean {
  return (stage === "paid" || stage === "landed") && parts.length === 0 && !stray;
}

function listDueChecks(state: ShotState, world: GameSnapshot): (CheckRequest & { id: ShotSide })[] {
  const { plan, rolls } = state;
  const target = plan && toCharacter(world.actor(plan.target.actor));
  if (!target || !isRolling(state)) return [];
  const requests: (CheckRequest & { id: ShotSide })[] = [
    { id: "shooter", actor: plan.shooter.actor, kind: "shoot", choice: plan.choice, imposed: plan.imposed },
    { id: "target", actor: target.uuid, kind: "dodge", choice: chooseBestRollConfig(target, "dodge"), imposed: [] },
  ];
  const getSituation = (side: ShotSide): CheckRequest["situation"] => ({
    user: toActorRef(plan[side]),
    foe: toActorRef(side === "shooter" ? plan.target : plan.shooter),
    exchange: state.arts.key,
  });
  return requests.flatMap((request) => {
    const character = rolls[request.id] ? null : toCharacter(world.actor(request.actor));
    const regained =
      character && listCutReliefModifiers(character, findCutSnapshot(world, plan.cut, request.actor), request);
    return regained
      ? { ...request, situation: getSituation(request.id), imposed: [...request.imposed, ...regained] }
      : [];
  });
}

function advance(state: ShotState, context: WorkflowContext): ShotEvent[] {
  const { plan, rolls, leave, stage } = state;
  if (!plan || leave === "calledOff" || stage !== "rolling") return [];
  const [shooter, target] = SIDES.map((side) => toCharacter(context.world.actor(plan[side].actor)));
  if (!shooter || !target) return [{ ...CALLED_OFF, objection: reject("attack.fighterGone") }];
  if (leave === "asked") return [];
  if (rolls.shooter && rolls.target ? lacksRounds(state, context.world) : isSuperseded(state, context.world))
    return [{ ...CALLED_OFF, objection: reject("sword.superseded") }];
  if (rolls.shooter && rolls.target)
    return resolveShot(plan, target, countWoundsDealt(plan, rolls.shooter, rolls.target), context);
  if (isMeetable(state) && actsAlone(target) && canMeetShot(target)) return [{ type: "met" }];
  // Only the first: a goon dodges after the shot, so that the shooter never chooses dice knowing what to beat.
  const [request] = listDueChecks(state, context.world);
  const rolled = request && rollIfAutomatic(request, context);
  return rolled ? [{ type: "rolled", side: request.id, rolled }] : [];
}

function decide(state: ShotState, command: ShotCommand, { world, die, gm }: SenderContext): Decision<ShotEvent> {
  const { plan } = state;
  if (!plan) return reject("late");
  if (command.type === "meet") {
    if (!isMeetable(state)) return reject("late");
    return gm || canMeetShot(toCharacter(world.actor(plan.target.actor)))
      ? [{ type: "met" }]
      : reject("attack.cannotMeet");
  }
  if (command.type !== "stray") return decideApproval(state, command, state.stage !== "rolling");
  if (!mayStray(state)) return reject("late");
  const character = toCharacter(world.actor(command.bystander.actor));
  const isParty = SIDES.some((side) => plan[side].actor === command.bystander.actor);
  if (isParty || !canBeHit(character)) return reject("attack.noBystander");
  return [rollStrayShot(createParticipant(world, command.bystander), character, die)];
}

/** SHOOT GOD IN THE HEAD: the shooter's Check against the target's dodge. */
export const shotWorkflow = addMoraleChecks<ShotState, ShotEvent, ShotStart, ShotCommand>({
  kind: SHOT,
  schemas: { start: ShotStartSchema, command: ShotCommandSchema, event: ShotEventSchema },
  initial: NO_SHOT,
  evolve: evolveShot,

  mayOpen: ({ shooter }) => ({ owner: shooter.actor }),
  open(start, { world, gm }) {
    if (start.cut && !isCutOpen(world, start.cut)) return reject("attack.cutClosed");
    if (start.clearLine && !gm) return reject("gmWaivesCover");
    return decideAttempt(planShot(start, world), start.anyway, gm);
  },
  mayAct({ plan, rolls }, command) {
    if (command.type === "meet") return plan ? { owner: plan.target.actor } : "gm";
    return command.type === "stray"
      ? "gm"
      : getApprovalAuthority(command, plan?.shooter.actor, Object.keys(rolls).length > 0);
  },
  decide,
  advance,

  phase: ({ stage }) => (stage === "rolling" ? stage : "fired"),
  isOver: (state) => state.leave !== "asked" && !isUnderWay(state),
  actors: ({ plan, stray }) => [
    ...(plan ? [plan.shooter.actor, plan.target.actor] : []),
    ...(stray?.part ? [stray.bystander.actor] : []),
  ],
  moraleTime: getMoraleTiming,

  isBlind: ({ plan }) => plan?.blind,
  reactions: SHOT_REACTIONS,
  rolls: defineCheckRolls(listDueChecks, (rolled, { id }) => ({ type: "rolled", side: id, rolled })),

  landing(state, world) {
    if (state.stage !== "paid") return state.stage === "resolved" ? "now" : null;
    const cut = state.plan?.cut;
    return cut && (isCutOpen(world, cut) || waitsForOthers(state, world)) ? null : "now";
  },
  land(state, batch, { die }) {
    const { plan, rolls, stage } = state;
    if (plan && stage === "resolved") {
      spendAmmunition(
        batch,
        plan.shooter.actor,
        plan.weapon.id,
        countRounds(plan),
        plan.weapon.thrown ? plan.target : null,
      );
      for (const side of SIDES) if (rolls[side]) landCheck(batch, plan[side].actor, rolls[side]);
      if (plan.cut) return [{ type: "paid" }];
    }
    return [...landHits(new ArtPlan(batch, state.arts.chosen), listShotHits(state), die), { type: "landed" }];
  },
});
