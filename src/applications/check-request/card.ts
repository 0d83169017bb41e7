import { compact, sortBy, uniq } from "es-toolkit";
import type { StateOf } from "../../referee";
import { countRolledStrikes } from "../../rules/checks/request";
import { moraleCallWorkflow } from "../../rules/check-request/morale-call";
import { checkRequestWorkflow, isAllRolled, getStanding } from "../../rules/check-request/workflow";
import { t } from "../../foundry/text";
import { createCommandButton, type ButtonView } from "../api/buttons";
import {
  hidesResults,
  listRollRequests,
  prepareDiceContext,
  prepareMoraleContext,
  type CardDefinition,
  type DiceView,
} from "../chat";
import { identify, joinNames, ownsActor } from "../targeting";

type State = StateOf<typeof checkRequestWorkflow>;
type Roller = State["rollers"][number];

interface RollerView {
  name: string;
  traits: string | null;
  result: { label: string; cssClass: string } | null;
  forgo: ButtonView | null;
  dice: DiceView | null;
  rolledBlind: boolean;
}

interface CheckRequestCardView {
  reason: string | undefined;
  sharedTraits: string | undefined;
  rollers: RollerView[];
  winners: string | null;
}

function describeTraits({ core, cultivation }: Roller): string {
  return compact([t(`KTB.core.${core}`), cultivation && t(`KTB.cultivation.${cultivation}`)]).join(" + ");
}

function describeResult({ against, blind }: State, { rolled }: Roller): RollerView["result"] {
  if (rolled === null) return { label: t("KTB.contest.forgone"), cssClass: "" };
  if (!rolled || typeof against !== "number" || hidesResults(blind)) return null;
  if (countRolledStrikes(rolled) >= against) return { label: t("KTB.common.success"), cssClass: "is-good" };
  return { label: t("KTB.common.failure"), cssClass: "is-bad" };
}

/** A hidden rival has to be shown, but nobody need know that a hidden fighter was asked too. */
function listShownRollers({ against, rollers }: State): Roller[] {
  return rollers.filter(({ who }) => against === "eachOther" || !identify(who).unseen);
}

function prepareCheckRequestContext(state: State): CheckRequestCardView {
  const hidden = hidesResults(state.blind);
  const isRanked = !hidden && state.against === "eachOther" && isAllRolled(state);
  const getPlace = (roller: Roller): number => (isRanked ? getStanding(state, roller) : 0);
  const shown = sortBy(listShownRollers(state), [getPlace]);
  const traits = uniq(shown.map(describeTraits));
  const rollers = shown.map((roller): RollerView => {
    const { name, unseen } = identify(roller.who);
    const result = unseen ? null : roller.rolled;
    const command = { type: "forgo", place: state.rollers.indexOf(roller) };
    const mayForgo = roller.rolled === undefined && ownsActor(roller.who.actor);
    return {
      name: isRanked && shown.length > 2 ? t("KTB.contest.placed", { place: getPlace(roller), name }) : name,
      traits: traits.length > 1 && !unseen ? describeTraits(roller) : null,
      result: describeResult(state, roller),
      forgo: mayForgo ? createCommandButton(t("KTB.contest.forgo"), command, { cssClass: "ktb-quiet" }) : null,
      dice: result && !hidden ? prepareDiceContext(result) : null,
      rolledBlind: !!result && hidden,
    };
  });
  const winners = shown
    .filter((roller) => roller.rolled && getPlace(roller) === 1)
    .map(({ who }) => identify(who).name);
  const verdict = t(winners.length > 1 ? "KTB.contest.tie" : "KTB.contest.wins", { names: joinNames(winners) });
  return {
    reason: state.reason,
    sharedTraits: traits.length === 1 ? traits[0] : undefined,
    rollers,
    winners: winners.length > 0 ? verdict : null,
  };
}

export const CHECK_REQUEST_CARD: CardDefinition<typeof checkRequestWorkflow> = {
  workflow: checkRequestWorkflow,
  template: "check-request/card",
  title: ({ against }) => t(against === "eachOther" ? "KTB.contest.mode.opposed" : "KTB.check.plain"),
  participants: ({ rollers }) => rollers.map(({ who }) => who),
  view(run) {
    const { state } = run;
    const requests = listRollRequests(run);
    const awaited = listShownRollers(state).filter(({ who }) => requests.some(({ actor }) => actor === who.actor));
    return {
      subtitle: typeof state.against === "number" ? t("KTB.common.demandOf", { demand: state.against }) : undefined,
      context: prepareCheckRequestContext(state),
      waiting: awaited.map(({ who }) => identify(who).name),
    };
  },
};

export const MORALE_CALL_CARD: CardDefinition<typeof moraleCallWorkflow> = {
  workflow: moraleCallWorkflow,
  template: "chat/morale",
  title: () => t("KTB.check.morale"),
  participants: ({ party }) => party,
  view: (run) => ({ context: prepareMoraleContext(run, { blind: run.state.blind }) }),
};
