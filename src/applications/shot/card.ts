import { compact } from "es-toolkit";
import { sendCommand, world, type CommandOf } from "../../referee";
import { toCharacter } from "../../rules/character/character";
import type { ShotPlan } from "../../rules/shot/plan";
import { reloadWorkflow } from "../../rules/shot/reload";
import { SIDES, isMeetable, type ShotState } from "../../rules/shot/state";
import { canMeetShot, mayStray, shotWorkflow } from "../../rules/shot/workflow";
import { plural, t } from "../../foundry/text";
import type { ButtonView } from "../api/buttons";
import {
  createCallOffButton,
  describeApprovalWait,
  prepareApprovalNotice,
  prepareExchangeNotice,
  type NoticeView,
} from "../attack/card";
import {
  hidesResults,
  joinParts,
  prepareDiceContext,
  prepareMoraleContext,
  preparePickerContext,
  readPickedActor,
  type CardDefinition,
  type DiceView,
  type MoraleView,
} from "../chat";
import { identify, listCandidates, ownsActor, roundMetresForDisplay } from "../targeting";
import { createDodgeAllButton, dodgeAllShots, listShotsToDodge } from "./dodge-all";
import { startExchangeFromShot, type ShotRun } from "./fire";
import { getPartLabel } from "../../foundry/part-label";
import { findArt } from "../../rules/effects/offers";
import { meetsShot } from "../../rules/shot/reactions";

interface ShotCardView {
  headline: string;
  facts: string[];
  approval: NoticeView | null;
  rolls: DiceView[];
  exchange: NoticeView | null;
  outcome: { text: string; isHit: boolean } | null;
  hint: string | null;
  stray: string | null;
  meet: ButtonView | null;
  dodgeAll: ButtonView | null;
  morale: MoraleView;
}

/** A hidden shooter's weapon, and the distance to anyone hidden, would give them away. */
function listFacts({ shooter, target, weapon, metres, burst, called }: ShotPlan): string[] {
  const seesShooter = !identify(shooter).unseen;
  const seesBoth = seesShooter && !identify(target).unseen;
  return compact([
    seesShooter && weapon.name,
    seesBoth && metres !== null && t("KTB.attack.metres", { metres: roundMetresForDisplay(metres) }),
    burst > 0 && t("KTB.shot.burstOf", { burst }),
    called && t("KTB.shot.called", { part: getPartLabel(called) }),
  ]);
}

function describeStray({ stray }: ShotState): string | null {
  if (!stray) return null;
  const { name, unseen } = identify(stray.bystander);
  if (unseen) return null;
  return t(stray.part ? "KTB.shot.strayHit" : "KTB.shot.strayMissed", { name, face: stray.face });
}

function prepareResults(state: ShotState, plan: ShotPlan): Pick<ShotCardView, "rolls" | "outcome" | "hint" | "stray"> {
  const { stage, parts } = state;
  if (hidesResults(plan.blind)) {
    return { rolls: [], outcome: null, hint: state.rolls.shooter ? t("KTB.contest.blind") : null, stray: null };
  }
  const isHit = parts.length > 0;
  const isResolved = stage !== "met" && stage !== "rolling";
  const isInTheAir = isResolved && isHit && plan.cut !== null && stage !== "landed";
  return {
    rolls: SIDES.flatMap((side) => {
      const result = state.rolls[side];
      return result ? prepareDiceContext(result, identify(plan[side])) : [];
    }),
    outcome: isResolved ? { text: t(isHit ? "KTB.shot.hit" : "KTB.shot.miss"), isHit } : null,
    hint: isInTheAir ? t("KTB.shot.inTheAir", { where: joinParts(parts) }) : null,
    stray: describeStray(state),
  };
}

/** Only the newest of a target's cards has it, since that is the one in view. */
function prepareDodgeAll({ key }: ShotRun, { target }: ShotPlan): ButtonView | null {
  const shots = ownsActor(target.actor) ? listShotsToDodge(target.actor) : [];
  return shots.at(-1)?.key === key ? createDodgeAllButton(shots, "ktb-primary") : null;
}

function prepareShotContext(run: ShotRun, plan: ShotPlan): ShotCardView {
  const { state } = run;
  const { shooter, target } = plan;
  const names = { shooter: identify(shooter).name, target: identify(target).name };
  const mayMeet = isMeetable(state) && ownsActor(target.actor);
  const hasTechnick = canMeetShot(toCharacter(world.actor(target.actor)));
  const meet = { label: t("KTB.shot.meet"), action: "meet" };
  const nearby = game.user.isGM && mayStray(state) ? listCandidates(target) : [];
  const bystanders = nearby.filter(({ who }) => who.actor !== shooter.actor);
  return {
    headline: t(plan.weapon.thrown ? "KTB.shot.throwsAt" : "KTB.shot.shootsAt", names),
    facts: listFacts(plan),
    approval: prepareApprovalNotice(state, shooter),
    ...prepareResults(state, plan),
    exchange:
      state.stage === "met"
        ? prepareExchangeNotice(run, t("KTB.shot.met", { name: names.target }), [shooter, target])
        : null,
    meet: mayMeet && hasTechnick ? { ...meet, icon: "melee" } : null,
    dodgeAll: prepareDodgeAll(run, plan),
    morale: prepareMoraleContext(run, {
      blind: plan.blind,
      gmButtons: compact([
        mayMeet && !hasTechnick && meet,
        state.leave === "given" && state.stage === "rolling" && createCallOffButton(),
      ]),
      gmPicker: preparePickerContext(t("KTB.shot.bystander"), "stray", bystanders),
    }),
  };
}

export const SHOT_CARD: CardDefinition<typeof shotWorkflow> = {
  workflow: shotWorkflow,
  template: "shot/card",
  title: () => t("KTB.check.shoot"),
  participants: ({ plan, stray }) => [plan?.shooter, plan?.target, stray?.bystander],
  attacker: ({ state }) => state.plan?.shooter,
  view(run) {
    const { state } = run;
    if (!state.plan) return {};
    return {
      waiting: describeApprovalWait(state),
      live: state.stage === "met",
      context: prepareShotContext(run, state.plan),
    };
  },
  clicks: {
    /** An art may turn the shot into an exchange, which its user then starts. */
    async send({ run, data }) {
      const command = JSON.parse(data.command ?? "null") as CommandOf<typeof shotWorkflow>;
      const art = command.type === "useArt" && findArt(toCharacter(world.actor(command.actor)), command.art);
      const rejection = await sendCommand(run, command);
      if (!rejection && art && meetsShot(art)) await startExchangeFromShot(run);
    },
    async meet({ run }) {
      const rejection = await sendCommand(run, { type: "meet" });
      if (!rejection) await startExchangeFromShot(run);
    },
    dodgeAll: ({ run }) => run.state.plan && dodgeAllShots(run.state.plan.target.actor),
    fightOut: ({ run }) => startExchangeFromShot(run),
  },
  changes: {
    stray({ run, target }) {
      const bystander = readPickedActor(target, run.state.plan?.target);
      return bystander && sendCommand(run, { type: "stray", bystander });
    },
  },
};

export const RELOAD_CARD: CardDefinition<typeof reloadWorkflow> = {
  workflow: reloadWorkflow,
  template: "shot/reload",
  title: () => t("KTB.shot.reload"),
  view({ state: { begun, rounds } }) {
    if (!begun) return {};
    const { name, unseen } = identify(begun.who);
    const text = unseen || rounds === null ? name : plural("KTB.shot.reloaded", rounds, { name, weapon: begun.name });
    return { context: { text } };
  },
};
