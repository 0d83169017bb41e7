import { act, world } from "../../referee";
import { characterOf } from "../../rules/character/character";
import { isUnderWay } from "../../rules/shooting/cut";
import type { ShotPlan } from "../../rules/shooting/plan";
import { reloadProcedure } from "../../rules/shooting/reload";
import { canMeetShot, isMeetable, mayStray, shotProcedure } from "../../rules/shooting/shot";
import { SIDES, type ShotState } from "../../rules/shooting/state";
import { plural, t } from "../../text";
import { AFTERMATH_CHANGES, aftermathContext, intentButton, rolledContext } from "../aftermath/card";
import { CALL_OFF, awaitingLeave, lacksExchange, leaveContext, pickable, picked } from "../attack/card";
import { candidates, shownMetres } from "../attack/people";
import { joinNames, ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { fightOut, type Shot } from "./fire";

function partiesOf({ plan, stray }: ShotState): ShotPlan["shooter"][] {
  return [...(plan ? [plan.shooter, plan.target] : []), ...(stray ? [stray.bystander] : [])];
}

function facts({ shooter, target, weapon, metres, called, burst }: ShotPlan): unknown[] {
  const secret = personOf(shooter).unseen || personOf(target).unseen;
  return [
    !personOf(shooter).unseen && weapon.name,
    !secret && metres !== null && t("KTB.attack.metres", { metres: shownMetres(metres) }),
    burst > 0 && t("KTB.shot.burstOf", { burst }),
    called && t("KTB.shot.called", { part: t(`KTB.part.${called}`) }),
  ].filter(Boolean);
}

function outcome({ stage, parts, plan }: ShotState): object | null {
  if (stage === "rolling" || stage === "met") return null;
  const hit = parts.length > 0;
  const where = joinNames([...new Set(parts)].map((part) => t(`KTB.part.${part}`)));
  return {
    hit,
    label: t(hit ? "KTB.shot.hit" : "KTB.shot.miss"),
    note: hit && plan?.cut && stage !== "landed" && t("KTB.shot.inTheAir", { where }),
  };
}

function strayText({ stray }: ShotState): string | null {
  const { name, unseen } = stray ? personOf(stray.bystander) : { name: "", unseen: true };
  return stray && !unseen
    ? t(stray.part ? "KTB.shot.strayHit" : "KTB.shot.strayMissed", { name, face: stray.face })
    : null;
}

function view(action: Shot): CardView {
  const { state } = action;
  const { plan, rolls, stage } = state;
  const title = t("KTB.check.shoot");
  if (!plan) return { title, context: {} };
  const gm = game.user.isGM;
  const parties = partiesOf(state);
  const meetable = isMeetable(state) && ownsActor(plan.target.actor);
  const technick = meetable && canMeetShot(characterOf(world.actor(plan.target.actor)));
  const isOther = (actor: string): boolean => actor !== plan.shooter.actor;
  const near = gm && mayStray(state) ? candidates(plan.target).filter(({ who }) => isOther(who.actor)) : [];
  const tools = {
    buttons: isUnderWay(state) && stage === "rolling" ? [intentButton(t("KTB.attack.callOff"), CALL_OFF)] : [],
    pickers: [{ label: t("KTB.shot.bystander"), change: "stray", options: pickable(near) }],
  };
  if (meetable && !technick) tools.buttons.unshift({ label: t("KTB.shot.meet"), click: "meet" });
  return {
    title,
    waiting: awaitingLeave(state),
    live: stage === "met",
    context: {
      line: t(plan.weapon.thrown ? "KTB.shot.throwsAt" : "KTB.shot.shootsAt", {
        shooter: personOf(plan.shooter).name,
        target: personOf(plan.target).name,
      }),
      facts: facts(plan),
      leave: leaveContext(state, plan.shooter),
      rolls: SIDES.flatMap((side) => {
        const [rolled, { name, unseen }] = [rolls[side], personOf(plan[side])];
        return rolled ? { name, ...rolledContext(rolled), ...(unseen && { modifiers: "" }) } : [];
      }),
      outcome: outcome(state),
      stray: strayText(state),
      technick,
      met: stage === "met" && t("KTB.shot.met", { name: personOf(plan.target).name }),
      fightOut: stage === "met" && lacksExchange(action, parties),
      aftermath: aftermathContext(action, parties, tools),
    },
  };
}

export const SHOT_CARD: CardKind<typeof shotProcedure> = {
  procedure: shotProcedure,
  template: "attack/card",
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
