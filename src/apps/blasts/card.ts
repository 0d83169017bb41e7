import { act, loadDraft, saveDraft, world, type Action } from "../../referee";
import type { Party, Who } from "../../rules/aftermath/party";
import { partsLeft } from "../../rules/attack/aim";
import { awaitsRelease, blastProcedure } from "../../rules/blasts/blast";
import { PARTS_CHOSEN, safestParts, succeeds } from "../../rules/blasts/parts";
import type { BlastPlan } from "../../rules/blasts/plan";
import { isInterceptable, isLive, type BlastState, type BlastTarget } from "../../rules/blasts/state";
import { PARTS, type Part } from "../../rules/body/parts";
import { characterOf } from "../../rules/character/character";
import { whoOf } from "../../rules/shooting/plan";
import { t } from "../../text";
import {
  AFTERMATH_CHANGES,
  aftermathContext,
  intentButton,
  partsText,
  rolledContext,
  type GmTools,
} from "../aftermath/card";
import { CALL_OFF, awaitingLeave, lacksExchange, leaveContext, pickable, picked } from "../attack/card";
import { exchangeKey, startExchange } from "../attack/launch";
import { candidates, idOf } from "../attack/people";
import { answersForActor, ownsActor, personOf, redrawCards, wantedRolls, type CardKind, type CardView } from "../cards";
import { figureContext, figureState } from "../figure/context";

type Blast = Action<typeof blastProcedure>;

function partiesOf({ plan, interceptor, targets }: BlastState): Party[] {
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
    index,
    name,
    // A GM can choose for a player too, but is not asked to.
    open: answersForActor(party.actor),
    figure: figureContext({ ...figureState(character), name }, { size: "compact", action: "markPart", pick }),
    intent: JSON.stringify({ type: "choose", target: index, parts }),
    parts: partsText(parts),
    short: parts.length !== PARTS_CHOSEN,
  };
}

function targetContext(action: Blast, target: BlastTarget, index: number, { charge }: BlastPlan): object {
  const { party, zone, rolled, parts, spared } = target;
  const success = rolled && succeeds(rolled, charge.demand);
  const result = spared ? "spared" : !rolled ? null : !success ? "failed" : parts?.length === 0 ? "clear" : "partly";
  return {
    name: personOf(party).name,
    zone,
    rolled: rolled && rolledContext(rolled),
    result,
    choice: isLive(action.state) && isChoosing(target) && choiceContext(action, target, index),
  };
}

function gmTools(state: BlastState): GmTools {
  if (!game.user.isGM || !isLive(state)) return {};
  const buttons = state.targets.flatMap(({ party, zone: now, parts }, target) => {
    const [name, zone] = [personOf(party).name, now === "core" ? "fringe" : "core"];
    const move = intentButton(`KTB.blast.moveTo.${zone}`, { type: "zone", target, zone }, name);
    return parts ? [] : [move, intentButton("KTB.blast.spare", { type: "spare", target }, name)];
  });
  const isCaught = (actor: string): boolean =>
    state.targets.some(({ party, spared }) => party.actor === actor && !spared);
  const others = candidates(state.plan?.source?.party).filter(({ who }) => !isCaught(who.actor));
  return {
    buttons: state.stage === "held" ? [...buttons, CALL_OFF] : buttons,
    pickers: [{ label: "KTB.blast.catch", change: "catch", options: pickable(others) }],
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

function view(action: Blast): CardView {
  const { state } = action;
  const { plan, interceptor } = state;
  const title = t("KTB.blast.title");
  if (!plan) return { title, context: {} };
  const source = plan.source?.party;
  const mine = isInterceptable(state) ? candidates(source).filter(({ who }) => ownsActor(who.actor)) : [];
  return {
    title,
    subtitle: plan.charge.name,
    waiting: awaitingLeave(state) ?? awaited(action),
    live: interceptor !== null,
    context: {
      plan,
      source: source && personOf(source),
      leave: leaveContext(state, source),
      targets: (interceptor ? [] : state.targets).flatMap((target, index) =>
        personOf(target.party).unseen ? [] : targetContext(action, target, index, plan),
      ),
      held: awaitsRelease(state),
      interceptors: pickable(mine),
      interceptor: interceptor && personOf(interceptor),
      fightOut: interceptor && source && lacksExchange(action, [source, interceptor]),
      aftermath: aftermathContext(action, partiesOf(state), gmTools(state)),
    },
  };
}

async function fightOut({ key, whisper, state: { plan } }: Blast, by: Who): Promise<void> {
  if (!plan?.source) return;
  const bomber = { ...whoOf(plan.source.party), bomb: plan.source.weapon };
  await startExchange([by, bomber], null, { key: exchangeKey(key), private: whisper.length > 0 });
}

async function intercept(action: Blast, by: Who | undefined): Promise<void> {
  if (by && !(await act(action, { type: "intercept", by }))) await fightOut(action, by);
}

export const BLAST_CARD: CardKind<typeof blastProcedure> = {
  procedure: blastProcedure,
  template: "blasts/card",
  view,
  who: ({ state }, actor) => partiesOf(state).find((party) => party.actor === actor),
  clicks: {
    markPart({ action, data, event }) {
      const clicked = (event.target as Element).closest<HTMLElement>("[data-action]")?.dataset.part;
      const part = PARTS.find((each) => each === clicked);
      if (!part) return;
      const parts = marked(action, Number(data.target));
      // A fourth Part takes the place of the one that was marked first.
      const next = parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part].slice(-PARTS_CHOSEN);
      saveDraft(action, `parts${data.target}`, next);
      redrawCards();
    },
    intercept: ({ action, data }) =>
      intercept(action, candidates(action.state.plan?.source?.party).find(({ who }) => idOf(who) === data.who)?.who),
    fightOut: ({ action }) => action.state.interceptor && fightOut(action, whoOf(action.state.interceptor)),
  },
  changes: {
    ...AFTERMATH_CHANGES,
    intercept: ({ action, target }) => intercept(action, picked(target, action.state.plan?.source?.party)),
    catch({ action, target }) {
      const who = picked(target, action.state.plan?.source?.party);
      return who && act(action, { type: "catch", who, zone: "core" });
    },
  },
};
