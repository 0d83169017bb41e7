import { compact } from "es-toolkit";
import type { CommandOf } from "../../referee";
import { succeeds } from "../../rules/blast/parts";
import type { BlastPlan } from "../../rules/blast/plan";
import { isInterceptable, isLive, type BlastState, type BlastTarget } from "../../rules/blast/state";
import { awaitsRelease, type blastWorkflow } from "../../rules/blast/workflow";
import { t } from "../../foundry/text";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { createCallOffButton, prepareApprovalNotice, prepareExchangeNotice, type NoticeView } from "../attack/card";
import {
  prepareDiceContext,
  prepareMoraleContext,
  preparePickerContext,
  hidesResults,
  type DiceView,
  type MoraleView,
  type PickerView,
} from "../chat";
import { getRefId, identify, listCandidates, ownsActor, type Candidate } from "../targeting";
import { describeCharge } from "./labels";
import { preparePartChoice, type BlastRun, type PartChoiceView } from "./part-choice";

type BlastCommand = CommandOf<typeof blastWorkflow>;

interface TargetView {
  name: string;
  zone: string;
  inCore: boolean;
  result: { text: string; isGood: boolean } | null;
  dice: DiceView | null;
}

export interface BlastCardView {
  headline: string | null;
  charge: string[];
  approval: NoticeView | null;
  targets: TargetView[];
  exchange: NoticeView | null;
  buttons: ButtonView[];
  interceptors: PickerView | null;
  morale: MoraleView;
  choices: PartChoiceView[];
}

function describeResult({ spared, rolled, parts }: BlastTarget, demand: number): TargetView["result"] {
  if (spared) return { text: t("KTB.blast.result.spared"), isGood: true };
  if (!rolled) return null;
  if (!succeeds(rolled, demand)) return { text: t("KTB.blast.result.failed"), isGood: false };
  return { text: t(parts?.length === 0 ? "KTB.blast.result.clear" : "KTB.blast.result.partly"), isGood: true };
}

function prepareTarget(target: BlastTarget, demand: number, hidesRolls: boolean): TargetView {
  const rolled = hidesRolls ? null : target.rolled;
  return {
    name: identify(target.party).name,
    zone: t(`KTB.blast.zone.${target.zone}`),
    inCore: target.zone === "core",
    result: describeResult({ ...target, rolled }, demand),
    dice: rolled ? prepareDiceContext(rolled) : null,
  };
}

function listGmButtons(state: BlastState): ButtonView[] {
  if (!isLive(state)) return [];
  const buttons = state.targets.flatMap(({ party, parts, zone }, target) => {
    if (parts) return [];
    const { name } = identify(party);
    const other = zone === "core" ? "fringe" : "core";
    return [
      createCommandButton<BlastCommand>(t(`KTB.blast.moveTo.${other}`, { name }), {
        type: "zone",
        target,
        zone: other,
      }),
      createCommandButton<BlastCommand>(t("KTB.blast.spare", { name }), { type: "spare", target }),
    ];
  });
  return state.stage === "held" ? [...buttons, createCallOffButton()] : buttons;
}

function createInterceptButton({ who, name }: Candidate): ButtonView {
  return {
    label: t("KTB.blast.interceptAs", { name }),
    action: "intercept",
    icon: "melee",
    data: { picked: getRefId(who) },
  };
}

export function prepareBlastContext(run: BlastRun, { source, charge, blind }: BlastPlan): BlastCardView {
  const { state } = run;
  const { interceptor, targets } = state;
  const nearby = isLive(state) ? listCandidates(source?.party) : [];
  const uncaught = nearby.filter(
    ({ who }) => !targets.some(({ party, spared }) => party.actor === who.actor && !spared),
  );
  const interceptors = isInterceptable(state) ? nearby.filter(({ who }) => ownsActor(who.actor)) : [];
  const shown = interceptor ? [] : targets.filter(({ party }) => !identify(party).unseen);
  const buttons = interceptors.length === 1 ? interceptors.map(createInterceptButton) : [];
  if (game.user.isGM && awaitsRelease(state)) {
    buttons.unshift(
      createCommandButton<BlastCommand>(t("KTB.blast.letGo"), { type: "loose" }, { cssClass: "ktb-primary" }),
    );
  }
  return {
    headline:
      source && t(source.thrown ? "KTB.blast.throws" : "KTB.blast.looses", { name: identify(source.party).name }),
    charge: describeCharge(charge),
    approval: prepareApprovalNotice(state, source?.party),
    targets: shown.map((target) => prepareTarget(target, charge.demand, hidesResults(blind))),
    exchange:
      interceptor &&
      source &&
      prepareExchangeNotice(run, t("KTB.blast.intercepted", { name: identify(interceptor).name }), [
        source.party,
        interceptor,
      ]),
    buttons,
    interceptors:
      interceptors.length > 1 ? preparePickerContext(t("KTB.blast.intercept"), "intercept", interceptors) : null,
    morale: prepareMoraleContext(run, {
      gmButtons: listGmButtons(state),
      gmPicker: preparePickerContext(t("KTB.blast.catch"), "catch", uncaught),
      blind,
    }),
    choices: isLive(state) ? compact(targets.map((target, index) => preparePartChoice(run, target, index))) : [],
  };
}
