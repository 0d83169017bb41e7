import { act, loadDraft, saveDraft, world, type Action } from "../../referee";
import type { Participant, ActorRef } from "../../rules/targeting/actor-ref";
import { partsLeft } from "../../rules/attack/aim";
import { awaitsRelease, blastProcedure } from "../../rules/blasts/blast";
import { PARTS_CHOSEN, safestParts, succeeds } from "../../rules/blasts/parts";
import { isInterceptable, isLive, type BlastState, type BlastTarget } from "../../rules/blasts/state";
import { PARTS, type Part } from "../../rules/body/parts";
import { characterOf } from "../../rules/character/character";
import { whoOf } from "../../rules/shooting/plan";
import { t } from "../../text";
import { awaitingLeave, lacksExchange, picked } from "../attack/card";
import { exchangeKey, startExchange } from "../attack/launch";
import { candidates } from "../targeting";
import {
  answersForActor,
  ownsActor,
  personOf,
  redrawCards,
  wantedRolls,
  type CardClick,
  type CardView,
} from "../cards";
import { figureContext, figureState } from "../figure/context";
import type { ActionKind } from "../shared/action";

type Blast = Action<typeof blastProcedure>;

function partiesOf({ plan, interceptor, targets }: BlastState): Participant[] {
  return [...targets.map(({ party }) => party), plan?.source?.party, interceptor].flatMap((party) => party ?? []);
}

function isChoosing({ rolled, parts }: BlastTarget): boolean {
  return rolled !== null && parts === null;
}

/** The Parts that this user has marked for a target: to begin with, those that can best bear it. */
function marked(action: Blast, index: number): Part[] {
  const { plan, targets } = action.state;
  const character = characterOf(world.actor(targets[index]?.party.actor ?? ""));
  if (!plan || !character) return [];
  const draft = loadDraft(action, `parts${index}`);
  if (!Array.isArray(draft)) return safestParts(character, plan.charge.severity);
  return draft.flatMap((each) => partsLeft(character).find((part) => part === each) ?? []);
}

function choiceContext(action: Blast, { party }: BlastTarget, index: number): object | null {
  const character = characterOf(world.actor(party.actor));
  if (!character || !ownsActor(party.actor)) return null;
  const parts = marked(action, index);
  const { name } = personOf(party);
  const pick = (part: Part): object =>
    partsLeft(character).includes(part)
      ? { selected: parts.includes(part), mark: parts.includes(part) ? "✕" : undefined }
      : { why: t("KTB.refusal.attack.partCleaved") };
  return {
    // A GM can choose for a player too, but is not asked to.
    open: answersForActor(party.actor),
    figure: figureContext({ ...figureState(character), name }, { size: "compact", action: "markPart", pick }),
    intent: JSON.stringify({ type: "choose", target: index, parts }),
    parts,
    short: parts.length !== PARTS_CHOSEN,
  };
}

function awaited(action: Blast): string[] {
  const { state } = action;
  if (awaitsRelease(state)) return [t("KTB.attack.theGm")];
  const choosers = isLive(state) ? state.targets.filter(isChoosing).map(({ party }) => party.actor) : [];
  const actors = [...wantedRolls(action).map(({ actor }) => actor), ...choosers];
  const people = actors.map((actor) => personOf(partiesOf(state).find((party) => party.actor === actor) ?? { actor }));
  return people.map(({ name, unseen }) => (unseen ? t("KTB.attack.theGm") : name));
}

function view(action: Blast): Partial<CardView> {
  const { state } = action;
  const { plan, interceptor, targets } = state;
  if (!plan) return {};
  const source = plan.source?.party;
  const going = isLive(state);
  const people = going ? candidates(source) : [];
  const rows = targets.map((target, index) => ({
    ...target,
    ...personOf(target.party),
    index,
    success: target.rolled && succeeds(target.rolled, plan.charge.demand),
    choice: going && isChoosing(target) && choiceContext(action, target, index),
  }));
  return {
    subtitle: plan.charge.name,
    waiting: awaitingLeave(state) ?? awaited(action),
    live: interceptor !== null,
    context: {
      going,
      source: source && personOf(source),
      targets: rows.filter(({ unseen }) => !unseen && !interceptor),
      held: awaitsRelease(state),
      interceptors: isInterceptable(state) && people.filter(({ who }) => ownsActor(who.actor)),
      uncaught: people.filter(({ who }) => !targets.some(({ party, spared }) => party.actor === who.actor && !spared)),
      unsettled: targets.some(({ parts }) => !parts),
      fightOut: interceptor && source && lacksExchange(action, [source, interceptor]),
    },
  };
}

async function fightOut({ key, whisper, state: { plan } }: Blast, by: ActorRef): Promise<void> {
  if (!plan?.source) return;
  const bomber = { ...whoOf(plan.source.party), bomb: plan.source.weapon };
  await startExchange([by, bomber], null, { key: exchangeKey(key), private: whisper.length > 0 });
}

async function intercept({ action, target }: CardClick<typeof blastProcedure>): Promise<void> {
  const by = picked(target, action.state.plan?.source?.party);
  if (by && !(await act(action, { type: "intercept", by }))) await fightOut(action, by);
}

export const BLAST_ACTION: ActionKind<typeof blastProcedure> = {
  procedure: blastProcedure,
  attacker: ({ state }) => state.plan?.source?.party,
  template: "blasts/card",
  title: () => t("KTB.blast.title"),
  parties: partiesOf,
  view,
  clicks: {
    markPart({ action, data, target }) {
      const index = target.closest<HTMLElement>("[data-target]")?.dataset.target;
      const part = PARTS.find((each) => each === data.part);
      if (!part) return;
      const parts = marked(action, Number(index));
      // A fourth Part takes the place of the one that was marked first.
      const next = parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part].slice(-PARTS_CHOSEN);
      saveDraft(action, `parts${index}`, next);
      redrawCards();
    },
    intercept,
    fightOut: ({ action }) => action.state.interceptor && fightOut(action, whoOf(action.state.interceptor)),
  },
  changes: {
    intercept,
    catch({ action, target }) {
      const who = picked(target, action.state.plan?.source?.party);
      return who && act(action, { type: "catch", who, zone: "core" });
    },
  },
};
