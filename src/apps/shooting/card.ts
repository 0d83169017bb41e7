import { act, world } from "../../referee";
import { characterOf } from "../../rules/character/character";
import { isUnderWay } from "../../rules/shooting/cut";
import type { ShotPlan } from "../../rules/shooting/plan";
import { reloadProcedure } from "../../rules/shooting/reload";
import { canMeetShot, isMeetable, mayStray, shotProcedure } from "../../rules/shooting/shot";
import { SIDES, type ShotState } from "../../rules/shooting/state";
import { plural, t } from "../../text";
import { AFTERMATH_CHANGES, aftermathContext, partsText } from "../aftermath/card";
import { CALL_OFF, awaitingLeave, lacksExchange, leaveContext, pickable, picked, rolledBy } from "../attack/card";
import { candidates, shownMetres } from "../attack/people";
import { ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { fightOut, type Shot } from "./fire";

function partiesOf({ plan, stray }: ShotState): ShotPlan["shooter"][] {
  return [...(plan ? [plan.shooter, plan.target] : []), ...(stray ? [stray.bystander] : [])];
}

function view(action: Shot): CardView {
  const { state } = action;
  const { plan, rolls, stage, stray, parts } = state;
  const title = t("KTB.check.shoot");
  if (!plan) return { title, context: {} };
  const gm = game.user.isGM;
  const parties = partiesOf(state);
  const meetable = isMeetable(state) && ownsActor(plan.target.actor);
  const technick = meetable && canMeetShot(characterOf(world.actor(plan.target.actor)));
  const isOther = (actor: string): boolean => actor !== plan.shooter.actor;
  const near = gm && mayStray(state) ? candidates(plan.target).filter(({ who }) => isOther(who.actor)) : [];
  const tools = {
    buttons: isUnderWay(state) && stage === "rolling" ? [CALL_OFF] : [],
    pickers: [{ label: "KTB.shot.bystander", change: "stray", options: pickable(near) }],
  };
  if (meetable && !technick) tools.buttons.unshift({ label: "KTB.shot.meet", click: "meet" });
  return {
    title,
    waiting: awaitingLeave(state),
    live: stage === "met",
    context: {
      plan,
      shooter: personOf(plan.shooter),
      target: personOf(plan.target),
      metres: plan.metres !== null && String(shownMetres(plan.metres)),
      leave: leaveContext(state, plan.shooter),
      rolls: SIDES.flatMap((side) => (rolls[side] ? rolledBy(plan[side], rolls[side]) : [])),
      stage,
      hits: partsText(new Set(parts)),
      stray: stray && { ...stray, ...personOf(stray.bystander) },
      technick,
      fightOut: stage === "met" && lacksExchange(action, parties),
      aftermath: aftermathContext(action, parties, tools),
    },
  };
}

export const SHOT_CARD: CardKind<typeof shotProcedure> = {
  procedure: shotProcedure,
  template: "shooting/card",
  view,
  who: ({ state }, actor) => partiesOf(state).find((party) => party.actor === actor),
  clicks: {
    meet: async ({ action }) => (await act(action, { type: "meet" })) ?? fightOut(action),
    fightOut: ({ action }) => fightOut(action),
  },
  changes: {
    ...AFTERMATH_CHANGES,
    stray({ action, target }) {
      const bystander = picked(target, action.state.plan?.target);
      return bystander && act(action, { type: "stray", bystander });
    },
  },
};

export const RELOAD_CARD: CardKind<typeof reloadProcedure> = {
  procedure: reloadProcedure,
  template: "shooting/reload",
  view({ state: { begun, rounds } }) {
    const { name, unseen } = begun ? personOf(begun.who) : { name: "", unseen: true };
    const told = begun && !unseen && rounds !== null;
    const line = told ? plural("KTB.shot.reloaded", rounds, { name, weapon: begun.name }) : name;
    return { title: t("KTB.shot.reload"), context: { line } };
  },
};
