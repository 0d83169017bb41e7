/** An art used as an action, in a fight or out of one, or released. */
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import {
  isRejection,
  reject,
  type Authority,
  type Decision,
  type SenderContext,
  type WorkflowContext,
} from "../../engine/workflow/workflow";
import { defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { isLiving } from "../blast/plan";
import { countRolledStrikes } from "../checks/request";
import { applyArt, payForArt, releaseArt } from "../effects/apply";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { landCheck } from "../morale/roll";
import type { WoundedEvent } from "../morale/state";
import type { WithArts } from "../reactions/add-reactions";
import { applyWithAnswers, type PendingResults } from "../reactions/art-wounds";
import { listArtOffers } from "../reactions/offers";
import { NO_STRIKES } from "../strikes/strikes";
import { createParticipant } from "../targeting/participant";
import { advanceCharge } from "./charge";
import { getSituation, listArtRequests, listTargetRequests } from "./checks";
import { planArt } from "./plan";
import {
  ART,
  ArtCommandSchema,
  ArtEventSchema,
  ArtStartSchema,
  CASTING,
  NO_ART,
  canBeIntercepted,
  evolveArt,
  getInterceptionKey,
  type ArtCommand,
  type ArtEvent,
  type ArtPlan,
  type ArtStart,
  type ArtState,
} from "./state";

function getAuthority({ plan }: ArtState, command: ArtCommand): Authority {
  if (command.type === "intercept") return { owner: command.by.actor };
  if (command.type === "forgo") return { owner: command.actor };
  return command.type === "callOff" && plan ? { owner: plan.user.actor } : "gm";
}

function decide(state: ArtState, command: ArtCommand, { world }: SenderContext): Decision<ArtEvent> {
  if (command.type === "forgo") {
    const { id } = command;
    const isAsked = listArtRequests(state, world).some((each) => each.id === id && each.actor === command.actor);
    return isAsked ? [{ type: "rolled", id, rolled: { faces: [], strikes: NO_STRIKES } }] : reject("late");
  }
  if (command.type === "intercept") {
    if (!canBeIntercepted(state)) return reject("late");
    if (command.by.actor === state.plan?.user.actor) return reject("attack.self");
    if (!isLiving(world, command.by.actor)) return reject("attack.attackerDead");
    return [{ type: "intercepted", by: createParticipant(world, command.by) }];
  }
  if (state.stage !== "charging") return reject("late");
  return [command.type === "loose" ? { type: "loosed" } : { type: "stopped", why: "calledOff" }];
}

function advance(state: ArtState, context: WorkflowContext): ArtEvent[] {
  const { plan, stage, stopped, checks } = state;
  if (!plan || stopped || stage === "begun" || stage === "landed") return [];
  const casting = checks[CASTING];
  if (casting && countRolledStrikes(casting) < (plan.magick?.demand ?? 0)) return [{ type: "stopped", why: "failed" }];
  const rolls = listArtRequests(state, context.world).flatMap((request): ArtEvent[] => {
    const rolled = rollIfAutomatic(request, context);
    return rolled ? [{ type: "rolled", id: request.id, rolled }] : [];
  });
  return rolls.length === 0 && stage === "charging" ? advanceCharge(state, plan, context.world) : rolls;
}

function getPendingResults(state: ArtState, plan: ArtPlan): PendingResults {
  const apply = plan.verb === "release" ? releaseArt : applyArt;
  return {
    id: ART,
    situation: getSituation(state, plan),
    apply: (batch, situation, die) => apply(batch, plan.art.id, situation, die),
  };
}

function landResults(
  state: WithArts<ArtState>,
  plan: ArtPlan,
  batch: UpdateBatch,
  { die }: WorkflowContext,
): (ArtEvent | WoundedEvent)[] {
  const casting = state.checks[CASTING];
  if (casting) landCheck(batch, plan.user.actor, casting);
  if (state.stopped) {
    // A Magick that came to nothing holds no Flame.
    const art = state.facts.find(({ key }) => key === "used")?.art;
    if (art) batch.set(art, "system.installed", false);
    return [{ type: "landed", facts: [] }];
  }
  const { facts, wounded } = applyWithAnswers(getPendingResults(state, plan), state.arts.chosen, batch, die);
  return [...wounded, { type: "landed", facts }];
}

/** Pays. An art that waits for nothing takes effect in the same landing. */
function landPayment(
  state: WithArts<ArtState>,
  plan: ArtPlan,
  batch: UpdateBatch,
  context: WorkflowContext,
): (ArtEvent | WoundedEvent)[] {
  const payment = plan.verb === "use" ? payForArt(batch, plan.art.id, getSituation(state, plan)) : { facts: [] };
  if (isRejection(payment)) {
    return [
      { type: "stopped", why: "unpaid" },
      { type: "landed", facts: [] },
    ];
  }
  const paid: ArtEvent = { type: "paid", facts: payment.facts };
  const answers = listArtOffers(context.world, state.arts, (moments) =>
    moments.foresee(getPendingResults(state, plan)),
  );
  const waits = plan.magick || plan.cut || answers.length + listTargetRequests(state, context.world).length > 0;
  return waits ? [paid] : [paid, ...landResults(state, plan, batch, context)];
}

export const artWorkflow = addMoraleChecks<ArtState, ArtEvent, ArtStart, ArtCommand>({
  kind: ART,
  schemas: { start: ArtStartSchema, command: ArtCommandSchema, event: ArtEventSchema },
  initial: NO_ART,
  evolve: evolveArt,

  mayOpen: ({ user }) => ({ owner: user.actor }),
  open(start, { world, gm, key }) {
    const plan = planArt(start, world, gm);
    return isRejection(plan) ? plan : [{ type: "begun", key, plan }];
  },
  mayAct: getAuthority,
  decide,
  advance,

  // Each command is judged on the stage at which it arrives.
  phase: () => ART,
  isOver: ({ stage }) => stage === "landed",
  needsRun: (state, { key }) => key === getInterceptionKey(state) || key === state.plan?.cut?.sword,
  actors: ({ plan, interceptor }) => {
    const everyone = plan ? [plan.user, ...plan.targets, ...plan.others, ...(interceptor ? [interceptor] : [])] : [];
    return [...new Set(everyone.map(({ actor }) => actor))];
  },

  reactions: {
    openMoments(state, moments) {
      const isDue =
        state.stage === "loosed" && !state.stopped && listArtRequests(state, moments.batch.world).length === 0;
      if (state.plan && isDue) moments.foresee(getPendingResults(state, state.plan));
    },
  },
  rolls: defineCheckRolls(listArtRequests, (rolled, { id }) => ({ type: "rolled", id, rolled })),

  landing(state, world) {
    const isDue = state.stage === "begun" || (state.stage === "loosed" && listArtRequests(state, world).length === 0);
    return state.plan && isDue ? "now" : null;
  },
  land(state, batch, context) {
    if (!state.plan) return [{ type: "landed", facts: [] }];
    return (state.stage === "begun" ? landPayment : landResults)(state, state.plan, batch, context);
  },
});
