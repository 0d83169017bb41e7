import { sendCommand, world } from "../../referee";
import { toCharacter } from "../../rules/character/character";
import { canMeetShot, isMeetable, mayStray, shotWorkflow } from "../../rules/shot/workflow";
import { t } from "../../foundry/text";
import { describeApprovalWait, lacksExchange, readPickedActor } from "../attack/card";
import { listCandidates } from "../targeting";
import { ownsActor, identify, type CardContent } from "../chat";
import type { WorkflowDefinition } from "../chat/register-workflow-card";
import { startExchangeFromShot, type ShotRun } from "./fire";

function view(run: ShotRun): Partial<CardContent> {
  const { state } = run;
  if (!state.plan) return {};
  const { shooter, target } = state.plan;
  const near = game.user.isGM && mayStray(state) ? listCandidates(target) : [];
  return {
    waiting: describeApprovalWait(state),
    live: state.stage === "met",
    context: {
      shooter: identify(shooter),
      target: identify(target),
      meetable: isMeetable(state) && ownsActor(target.actor),
      technick: canMeetShot(toCharacter(world.actor(target.actor))),
      bystanders: near.filter(({ who }) => who.actor !== shooter.actor),
      fightOut: lacksExchange(run, [shooter, target]),
    },
  };
}

export const SHOT_CARD: WorkflowDefinition<typeof shotWorkflow> = {
  workflow: shotWorkflow,
  template: "shot/card",
  title: () => t("KTB.check.shoot"),
  parties: ({ plan, stray }) => [plan?.shooter, plan?.target, stray?.bystander],
  attacker: ({ state }) => state.plan?.shooter,
  view,
  clicks: {
    meet: async ({ run }) => (await sendCommand(run, { type: "meet" })) ?? startExchangeFromShot(run),
    fightOut: ({ run }) => startExchangeFromShot(run),
  },
  changes: {
    stray({ run, target }) {
      const bystander = readPickedActor(target, run.state.plan?.target);
      return bystander && sendCommand(run, { type: "stray", bystander });
    },
  },
};
