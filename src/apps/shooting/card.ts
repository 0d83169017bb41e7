import { act, world } from "../../referee";
import { characterOf } from "../../rules/character/character";
import { canMeetShot, isMeetable, mayStray, shotProcedure } from "../../rules/shooting/shot";
import { t } from "../../text";
import { awaitingLeave, lacksExchange, picked } from "../attack/card";
import { candidates } from "../targeting";
import { ownsActor, personOf, type CardView } from "../cards";
import type { ActionKind } from "../shared/action";
import { fightOut, type Shot } from "./fire";

function view(action: Shot): Partial<CardView> {
  const { state } = action;
  if (!state.plan) return {};
  const { shooter, target } = state.plan;
  const near = game.user.isGM && mayStray(state) ? candidates(target) : [];
  return {
    waiting: awaitingLeave(state),
    live: state.stage === "met",
    context: {
      shooter: personOf(shooter),
      target: personOf(target),
      meetable: isMeetable(state) && ownsActor(target.actor),
      technick: canMeetShot(characterOf(world.actor(target.actor))),
      bystanders: near.filter(({ who }) => who.actor !== shooter.actor),
      fightOut: lacksExchange(action, [shooter, target]),
    },
  };
}

export const SHOT_ACTION: ActionKind<typeof shotProcedure> = {
  procedure: shotProcedure,
  template: "shooting/card",
  title: () => t("KTB.check.shoot"),
  parties: ({ plan, stray }) => [plan?.shooter, plan?.target, stray?.bystander],
  attacker: ({ state }) => state.plan?.shooter,
  view,
  clicks: {
    meet: async ({ action }) => (await act(action, { type: "meet" })) ?? fightOut(action),
    fightOut: ({ action }) => fightOut(action),
  },
  changes: {
    stray({ action, target }) {
      const bystander = picked(target, action.state.plan?.target);
      return bystander && act(action, { type: "stray", bystander });
    },
  },
};
