/** The buttons that offer arts, and the arts' part of any run's card. */
import { compact, uniq } from "es-toolkit";
import { isOpen } from "../../engine/referee/run";
import { t } from "../../foundry/text";
import { world, type WorkflowRun } from "../../referee";
import type { Art } from "../../rules/effects/kinds";
import type { ReactingWorkflow } from "../../rules/reactions/add-reactions";
import type { ArtOffer } from "../../rules/reactions/offers";
import type { Moment } from "../../rules/reactions/plan";
import { isImmediate, type ReactionCommand, type Reactions } from "../../rules/reactions/state";
import { cachePerObject } from "../../rules/cache";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { describeArt } from "../art-facts/describe-art";
import { identifyInRun } from "../runs/card-definitions";
import { ownsActor } from "../targeting";
import { listArtLines, prepareArtName, type ArtLineView } from "./account";
import { getPartLabel } from "../../foundry/part-label";

/** What one fighter is asked. */
interface QuestionView {
  text: string;
  buttons: ButtonView[];
}

/** The context of `{{> ktb-arts}}`. */
export interface ArtsView {
  lines: ArtLineView[];
  questions: QuestionView[];
}

/** The art's name with its price, as "Red Reply · 1 Flame". */
export function labelArt({ name, system: { cost } }: Art): string {
  const flame = cost.burn + cost.install;
  return compact([
    name,
    flame > 0 && t("KTB.reaction.flame", { amount: flame }),
    cost.morale > 0 && t("KTB.reaction.morale", { amount: cost.morale }),
    cost.strike && t("KTB.reaction.strike", { rank: t(`KTB.rank.${cost.strike}`) }),
  ]).join(" · ");
}

export const getArtButtonLook = cachePerObject((art: Art): Pick<ButtonView, "cssClass" | "tooltip"> => ({
  cssClass: "ktb-art-offer",
  tooltip: describeArt(art.system),
}));

export function createOfferButton({ art, moment }: ArtOffer): ButtonView {
  const command: ReactionCommand = {
    type: "useArt",
    actor: moment.situation.user.actor,
    art: art.id,
    moment: moment.id,
  };
  return createCommandButton(labelArt(art), command, getArtButtonLook(art));
}

/** The arts that a run asks their owners about now. */
export function listRunOffers(run: WorkflowRun): ArtOffer[] {
  const { listArtOffers } = run.workflow as Partial<ReactingWorkflow<unknown, unknown, unknown, unknown>>;
  const offers = listArtOffers && isOpen(run) && !run.voided ? listArtOffers(run.state as never, world) : [];
  return offers.filter(({ asks }) => asks);
}

/** The names of those without whose answer nothing lands. */
export function listAwaitedForArts(run: WorkflowRun, offers: readonly ArtOffer[]): string[] {
  const actors = uniq(offers.filter(({ moment }) => moment.waits).map(({ moment }) => moment.situation.user.actor));
  return actors.map((actor) => identifyInRun(run, actor).name);
}

export function describeMoment({ situation, isForeseen }: Moment, getName: (actor: string) => string): string {
  const { user, foe, trigger, part, severity } = situation;
  return t(isForeseen ? `KTB.reaction.foresee.${trigger}` : `KTB.reaction.ask.${trigger}`, {
    name: getName(user.actor),
    foe: foe ? getName(foe.actor) : "",
    part: getPartLabel(part ?? ""),
    severity: severity ? t(`KTB.severity.${severity}`) : "",
  });
}

function prepareQuestion(run: WorkflowRun, offers: readonly ArtOffer[], isBlind: boolean): QuestionView[] {
  const moment = offers[0]?.moment;
  if (!moment) return [];
  const getName = (actor: string): string => identifyInRun(run, actor).name;
  const text = isBlind
    ? t("KTB.reaction.ask.blind", { name: getName(moment.situation.user.actor) })
    : describeMoment(moment, getName);
  return [{ text, buttons: offers.map(createOfferButton) }];
}

/** One button lets all of a fighter's moments pass. It goes with their last question. */
export function listQuestions(run: WorkflowRun, offers: readonly ArtOffer[], isBlind = false): QuestionView[] {
  const own = offers.filter(({ moment }) => ownsActor(moment.situation.user.actor));
  return [...Map.groupBy(own, ({ moment }) => moment.situation.user.actor)].flatMap(([actor, theirs]) => {
    const byMoment = [...Map.groupBy(theirs, ({ moment }) => moment.id).values()];
    const questions = byMoment.flatMap((each) => prepareQuestion(run, each, isBlind));
    const decline = createCommandButton<ReactionCommand>(t("KTB.reaction.decline"), { type: "declineArts", actor });
    if (theirs.some(({ moment }) => moment.waits)) questions.at(-1)?.buttons.push(decline);
    return questions;
  });
}

/** Null for a run in which no art has a part. `isBlind` keeps results from this user. */
export function prepareArtsContext(run: WorkflowRun, offers: readonly ArtOffer[], isBlind = false): ArtsView | null {
  const { arts } = run.state as { arts?: Reactions };
  if (!arts?.facts) return null;
  const landed = isBlind ? [] : listArtLines(arts.facts, (actor) => identifyInRun(run, actor));
  // A shot's Wounds may hang in the air until its Cut closes.
  const isPending = isOpen(run) && !isBlind;
  const pending = arts.chosen.flatMap((use) => {
    const { name, unseen } = identifyInRun(run, use.situation.user.actor);
    const hasLanded = isImmediate(use) || arts.facts.some(({ art }) => art === use.uuid);
    if (!isPending || hasLanded || unseen) return [];
    return { ...prepareArtName(use, use.situation.user.actor), text: t("KTB.reaction.pending", { user: name }) };
  });
  const view = { lines: [...landed, ...pending], questions: listQuestions(run, offers, isBlind) };
  return view.lines.length + view.questions.length > 0 ? view : null;
}
