import { sendCommand, loadFormState, saveFormState, world, type WorkflowRun } from "../../referee";
import type { Participant, ActorRef } from "../../rules/targeting/actor-ref";
import { listRemainingParts } from "../../rules/attack/aim";
import { awaitsRelease, blastWorkflow } from "../../rules/blast/workflow";
import { PARTS_CHOSEN, chooseSafestParts, succeeds } from "../../rules/blast/parts";
import { isInterceptable, isLive, type BlastState, type BlastTarget } from "../../rules/blast/state";
import { PARTS, type Part } from "../../rules/body/parts";
import { toCharacter } from "../../rules/character/character";
import { toActorRef } from "../../rules/shot/plan";
import { t } from "../../foundry/text";
import { describeApprovalWait, lacksExchange, readPickedActor } from "../attack/card";
import { getExchangeKey, startExchangeFromAttack } from "../attack/launch";
import { listCandidates } from "../targeting";
import {
  answersForActor,
  ownsActor,
  identify,
  redrawCards,
  listRollRequests,
  type CardClick,
  type CardContent,
} from "../chat";
import { prepareFigureContext, getFigureState } from "../components/figure";
import type { WorkflowDefinition } from "../chat/register-workflow-card";

type Blast = WorkflowRun<typeof blastWorkflow>;

function partiesOf({ plan, interceptor, targets }: BlastState): Participant[] {
  return [...targets.map(({ party }) => party), plan?.source?.party, interceptor].flatMap((party) => party ?? []);
}

function isChoosing({ rolled, parts }: BlastTarget): boolean {
  return rolled !== null && parts === null;
}

/** The Parts that this user has marked for a target: to begin with, those that can best bear it. */
function marked(run: Blast, index: number): Part[] {
  const { plan, targets } = run.state;
  const character = toCharacter(world.actor(targets[index]?.party.actor ?? ""));
  if (!plan || !character) return [];
  const draft = loadFormState(run, `parts${index}`);
  if (!Array.isArray(draft)) return chooseSafestParts(character, plan.charge.severity);
  return draft.flatMap((each) => listRemainingParts(character).find((part) => part === each) ?? []);
}

function choiceContext(run: Blast, { party }: BlastTarget, index: number): object | null {
  const character = toCharacter(world.actor(party.actor));
  if (!character || !ownsActor(party.actor)) return null;
  const parts = marked(run, index);
  const { name } = identify(party);
  const pick = (part: Part): object =>
    listRemainingParts(character).includes(part)
      ? { selected: parts.includes(part), mark: parts.includes(part) ? "✕" : undefined }
      : { why: t("KTB.rejection.attack.partCleaved") };
  return {
    // A GM can choose for a player too, but is not asked to.
    open: answersForActor(party.actor),
    figure: prepareFigureContext({ ...getFigureState(character), name }, { size: "compact", action: "markPart", pick }),
    command: JSON.stringify({ type: "choose", target: index, parts }),
    parts,
    short: parts.length !== PARTS_CHOSEN,
  };
}

function awaited(run: Blast): string[] {
  const { state } = run;
  if (awaitsRelease(state)) return [t("KTB.attack.theGm")];
  const choosers = isLive(state) ? state.targets.filter(isChoosing).map(({ party }) => party.actor) : [];
  const actors = [...listRollRequests(run).map(({ actor }) => actor), ...choosers];
  const people = actors.map((actor) => identify(partiesOf(state).find((party) => party.actor === actor) ?? { actor }));
  return people.map(({ name, unseen }) => (unseen ? t("KTB.attack.theGm") : name));
}

function view(run: Blast): Partial<CardContent> {
  const { state } = run;
  const { plan, interceptor, targets } = state;
  if (!plan) return {};
  const source = plan.source?.party;
  const going = isLive(state);
  const people = going ? listCandidates(source) : [];
  const rows = targets.map((target, index) => ({
    ...target,
    ...identify(target.party),
    index,
    success: target.rolled && succeeds(target.rolled, plan.charge.demand),
    choice: going && isChoosing(target) && choiceContext(run, target, index),
  }));
  return {
    subtitle: plan.charge.name,
    waiting: describeApprovalWait(state) ?? awaited(run),
    live: interceptor !== null,
    context: {
      going,
      source: source && identify(source),
      targets: rows.filter(({ unseen }) => !unseen && !interceptor),
      held: awaitsRelease(state),
      interceptors: isInterceptable(state) && people.filter(({ who }) => ownsActor(who.actor)),
      uncaught: people.filter(({ who }) => !targets.some(({ party, spared }) => party.actor === who.actor && !spared)),
      unsettled: targets.some(({ parts }) => !parts),
      fightOut: interceptor && source && lacksExchange(run, [source, interceptor]),
    },
  };
}

async function fightOut({ key, whisper, state: { plan } }: Blast, by: ActorRef): Promise<void> {
  if (!plan?.source) return;
  const bomber = { ...toActorRef(plan.source.party), bomb: plan.source.weapon };
  await startExchangeFromAttack([by, bomber], null, { key: getExchangeKey(key), private: whisper.length > 0 });
}

async function intercept({ run, target }: CardClick<typeof blastWorkflow>): Promise<void> {
  const by = readPickedActor(target, run.state.plan?.source?.party);
  if (by && !(await sendCommand(run, { type: "intercept", by }))) await fightOut(run, by);
}

export const BLAST_CARD: WorkflowDefinition<typeof blastWorkflow> = {
  workflow: blastWorkflow,
  attacker: ({ state }) => state.plan?.source?.party,
  template: "blast/card",
  title: () => t("KTB.blast.title"),
  parties: partiesOf,
  view,
  clicks: {
    markPart({ run, data, target }) {
      const index = target.closest<HTMLElement>("[data-target]")?.dataset.target;
      const part = PARTS.find((each) => each === data.part);
      if (!part) return;
      const parts = marked(run, Number(index));
      // A fourth Part takes the place of the one that was marked first.
      const next = parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part].slice(-PARTS_CHOSEN);
      saveFormState(run, `parts${index}`, next);
      redrawCards();
    },
    intercept,
    fightOut: ({ run }) => run.state.interceptor && fightOut(run, toActorRef(run.state.interceptor)),
  },
  changes: {
    intercept,
    catch({ run, target }) {
      const who = readPickedActor(target, run.state.plan?.source?.party);
      return who && sendCommand(run, { type: "catch", who, zone: "core" });
    },
  },
};
