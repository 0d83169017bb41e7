import { compact } from "es-toolkit";
import { plural, t } from "../../foundry/text";
import { sendCommand, world, type WorkflowRun } from "../../referee";
import { awaitsGm, countCutsLeft } from "../../rules/art/charge";
import { listArtRequests } from "../../rules/art/checks";
import { CASTING, canBeIntercepted, getInterceptionKey, type ArtCommand, type ArtPlan } from "../../rules/art/state";
import { artWorkflow } from "../../rules/art/workflow";
import { toCharacter } from "../../rules/character/character";
import { findArt } from "../../rules/effects/offers";
import { findExchange } from "../../rules/exchange/interruptions";
import { toActorRef, type ActorRef } from "../../rules/targeting/actor-ref";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { describeFact, describePayment } from "../art-facts/describe";
import { startExchangeFromAttack } from "../attack/launch";
import {
  prepareDiceContext,
  prepareMoraleContext,
  type CardClick,
  type CardDefinition,
  type DiceView,
  type MoraleView,
} from "../chat";
import { identifyInRun } from "../runs/card-definitions";
import { preparePickerContext, readPickedActor, type PickerView } from "../chat/picker";
import { joinNames, listCandidates, ownsActor } from "../targeting";
import { describeArt } from "../art-facts/describe-art";

type ArtRun = WorkflowRun<typeof artWorkflow>;

interface ArtCardView {
  /** Who uses it, on whom, and what they paid. */
  lead: string;
  cost: string;
  summary: string;
  mantra: string;
  mudra: string;
  dice: DiceView[];
  status: string;
  facts: string[];
  buttons: ButtonView[];
  interceptors: PickerView | null;
  morale: MoraleView;
}

/** The lead tells the first two, and the Wounds are drawn with the Morale Checks. */
function listFacts(run: ArtRun, { user, art }: ArtPlan): string[] {
  return run.state.facts
    .filter(({ key, by, name }) => !(["used", "released"].includes(key) && by === user.actor && name === art.name))
    .filter(({ key, actor }) => key !== "wound" && key !== "soaked" && !identifyInRun(run, actor).unseen)
    .map((fact) => describeFact(fact, (actor) => identifyInRun(run, actor).name));
}

function describeLead(run: ArtRun, { user, verb, magick, targets }: ArtPlan): string {
  const seen = targets.map(({ actor }) => identifyInRun(run, actor)).filter(({ unseen }) => !unseen);
  const names = { user: identifyInRun(run, user.actor).name, targets: joinNames(seen.map(({ name }) => name)) };
  const how = magick ? "cast" : verb;
  return t(seen.length > 0 ? `KTB.art.card.${how}On` : `KTB.art.card.${how}`, names);
}

function describeStatus(run: ArtRun, plan: ArtPlan): string {
  const { stopped, backfires, interceptor, stage } = run.state;
  if (stopped) return t(`KTB.art.card.stopped.${stopped}`);
  if (backfires) return t("KTB.art.card.backfires");
  if (interceptor) return t("KTB.art.card.intercepted", { name: identifyInRun(run, interceptor.actor).name });
  if (awaitsGm(run.state)) return t("KTB.art.card.threatened");
  const cuts = stage === "charging" ? countCutsLeft(plan, world) : 0;
  return cuts > 0 ? plural("KTB.art.card.charging", cuts) : "";
}

function listDice(run: ArtRun, { user }: ArtPlan): DiceView[] {
  return Object.entries(run.state.checks).flatMap(([id, rolled]) => {
    const isTheirs = (actor: string): boolean => id.endsWith(` ${actor.replaceAll(".", "-")}`);
    const actor = id === CASTING ? user.actor : artWorkflow.actors(run.state).find(isTheirs);
    const roller = actor ? identifyInRun(run, actor) : null;
    return roller && !roller.unseen && rolled.faces.length > 0 ? prepareDiceContext(rolled, roller) : [];
  });
}

function listButtons(run: ArtRun, { user }: ArtPlan): ButtonView[] {
  const { state } = run;
  const isCharging = state.stage === "charging";
  const quiet = { cssClass: "ktb-quiet" };
  const unfought = state.interceptor && !findExchange(world, getInterceptionKey(state)) ? state.interceptor : null;
  const forgoes = listArtRequests(state, world)
    .filter(({ id, actor }) => id !== CASTING && ownsActor(actor))
    .map(({ id, actor }) => {
      const label = t("KTB.art.card.forgo", { name: identifyInRun(run, actor).name });
      return createCommandButton<ArtCommand>(label, { type: "forgo", id, actor }, quiet);
    });
  const looseStyle = awaitsGm(state) ? { cssClass: "ktb-primary" } : quiet;
  return compact([
    unfought && ownsActor(unfought.actor) && { label: t("KTB.art.card.fightOut"), action: "fightOut" },
    isCharging &&
      game.user.isGM &&
      createCommandButton<ArtCommand>(t("KTB.art.card.loose"), { type: "loose" }, looseStyle),
    isCharging &&
      ownsActor(user.actor) &&
      createCommandButton<ArtCommand>(t("KTB.art.card.callOff"), { type: "callOff" }, quiet),
    ...forgoes,
  ]);
}

/** What a goon's art says is the GM's to show. */
function summarizeArt({ user, art, verb }: ArtPlan): string {
  const character = toCharacter(world.actor(user.actor));
  const item = findArt(character, art.id);
  return item && verb === "use" && (!character?.goon || ownsActor(user.actor)) ? describeArt(item.system) : "";
}

function prepareArtContext(run: ArtRun, plan: ArtPlan): ArtCardView {
  const payment = run.state.facts.find(({ key }) => key === "used");
  const isOpen = !run.voided;
  const candidates = isOpen && canBeIntercepted(run.state) ? listCandidates(plan.user) : [];
  const owned = candidates.filter(({ who }) => ownsActor(who.actor));
  return {
    lead: describeLead(run, plan),
    cost: payment && plan.verb === "use" ? describePayment(payment) : "",
    summary: summarizeArt(plan),
    mantra: plan.magick?.mantra ?? "",
    mudra: plan.magick?.mudra ?? "",
    dice: listDice(run, plan),
    status: describeStatus(run, plan),
    facts: listFacts(run, plan),
    buttons: isOpen ? listButtons(run, plan) : [],
    interceptors: preparePickerContext(t("KTB.art.card.intercept"), "intercept", owned),
    morale: prepareMoraleContext(run),
  };
}

/** The caster enters the exchange as one who is busy with a Ritual, and so cannot Counter. */
async function fightOut({ whisper, state: { plan } }: ArtRun, by: ActorRef, key: string): Promise<void> {
  if (!plan) return;
  const caster = { ...toActorRef(plan.user), bomb: plan.art.id };
  await startExchangeFromAttack([by, caster], null, { key, private: whisper.length > 0 });
}

async function intercept({ run, target }: CardClick<typeof artWorkflow>): Promise<void> {
  const by = readPickedActor(target, run.state.plan?.user);
  const key = getInterceptionKey({ ...run.state, interceptions: run.state.interceptions + 1 });
  if (by && !(await sendCommand(run, { type: "intercept", by }))) await fightOut(run, by, key);
}

export const ART_CARD: CardDefinition<typeof artWorkflow> = {
  workflow: artWorkflow,
  template: "art/card",
  title: ({ plan }) => plan?.art.name ?? t("TYPES.Item.technick"),
  attacker: ({ state }) => state.plan?.user,
  participants: ({ plan, interceptor }) => (plan ? [plan.user, ...plan.targets, ...plan.others, interceptor] : []),
  view(run) {
    const { plan } = run.state;
    if (!plan) return {};
    return {
      subtitle: t(plan.magick ? "KTB.art.card.magick" : "TYPES.Item.technick"),
      ...(awaitsGm(run.state) && { waiting: [t("KTB.attack.theGm")] }),
      context: prepareArtContext(run, plan),
    };
  },
  clicks: {
    fightOut: ({ run }) =>
      run.state.interceptor && fightOut(run, toActorRef(run.state.interceptor), getInterceptionKey(run.state)),
  },
  changes: { intercept },
};
