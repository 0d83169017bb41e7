import { partition, sumBy } from "es-toolkit";
import { joinLabel, joinWithCommas, t } from "../../foundry/text";
import { world } from "../../referee";
import { buildRepeatStart } from "../../rules/exchange/again";
import { listBystanderOffers } from "../../rules/exchange/art-moments";
import { createExchangeContext } from "../../rules/exchange/context";
import { listStandingFighters, type Exchange } from "../../rules/exchange/state";
import type { ButtonView } from "../api/buttons";
import { prepareDiceContext, type CardContent, type DiceView, type WoundsView } from "../chat";
import { answersForActor, identify, ownsActor } from "../targeting";
import { createDisplayContext, type DisplayContext, type FighterRow } from "./display-context";
import { createActionButton, listAwaitedGmButtons } from "./enabled-buttons";
import { listOwnFightersOutside, mayInterrupt, mayJoin } from "./enter";
import { MAX_FULL_ROWS, prepareFighterView, type FighterView } from "./fighter-view";
import { listFollowUps } from "./follow-ups";
import { getExchangeTitle, joinFighterNames } from "./labels";
import { listLandedRanks, listOtherEffects, listWoundedFighters, type RankView } from "./landed-ranks";
import type { ExchangeRun } from "./run";
import { listFates, listNotices } from "./notices";
import type { ArtLineView } from "../reactions/account";
import { listQuestions, type ArtsView } from "../reactions/offers";
import { listArtsOutsideRanks } from "./arts";

/** The card sums up the outcome and folds its lines away once the Ranks are over, or once it has more than this. */
const MAX_OPEN_LINES = 8;

interface RosterView {
  isCrowded: boolean;
  fighters: FighterView[];
  /** Those of a crowded side who share one line, because their rows would hold only their names. */
  spentNames: string | null;
}

/** The context of `exchange/card.hbs`. */
interface ExchangeCardView {
  /** One roster for each side while they fight, and then only their names. */
  rosters: RosterView[];
  sideNames: string[];
  motive: { how: string; why: string } | null;
  /** The outcome so far, and what is folded away under it. Null while the lines are shown in full. */
  summary: {
    wounded: WoundsView[];
    effects: string[];
    arts: ArtLineView[];
    foldLabel: string | null;
    dice: DiceView[];
  } | null;
  ranks: RankView[];
  fates: string[];
  notices: string[];
  /** Fighters are asked about their arts in the window, and anyone else here. */
  bystanders: ArtsView | null;
  gmButtons: ButtonView[];
  followUps: ButtonView[];
  buttons: ButtonView[];
}

function describeStage({ openRank, fighting, over }: DisplayContext): string {
  if (over) return "";
  if (!openRank) return t(fighting ? "KTB.exchange.step.roll" : "KTB.exchange.step.aftermath");
  const rank = t(`KTB.rank.${openRank.rank}`);
  return t(openRank.revealed ? "KTB.exchange.flurryTitle" : "KTB.exchange.rankTitle", { rank });
}

function groupBySide<T extends { side: number }>(fighters: readonly T[]): T[][] {
  return [...Map.groupBy(fighters, ({ side }) => side).values()];
}

function hasNothingToShow(fighter: FighterRow, { hasNoStrikes, wounds, conditions, notes }: FighterView): boolean {
  return hasNoStrikes && !fighter.need && !fighter.absent && !wounds && conditions.length + notes.length === 0;
}

function prepareRoster(display: DisplayContext, side: readonly FighterRow[]): RosterView {
  const isCrowded = side.length > MAX_FULL_ROWS;
  const rows = side.map((fighter) => ({ fighter, view: prepareFighterView(display, fighter) }));
  const [spent, listed] = partition(rows, ({ fighter, view }) => isCrowded && hasNothingToShow(fighter, view));
  const names = joinWithCommas(spent.map(({ view }) => view.name));
  return {
    isCrowded,
    fighters: listed.map(({ view }) => view),
    spentNames: names ? joinLabel(t("KTB.exchange.noStrikes"), names) : null,
  };
}

/** The index of the fighter who starts the next exchange when this user presses Again. */
export function findRepeatStarter(exchange: Exchange): number | undefined {
  const owned = listStandingFighters(exchange).filter(({ actor }) => ownsActor(actor));
  return (owned.find(({ actor }) => answersForActor(actor)) ?? owned[0])?.seat;
}

function listButtons(run: ExchangeRun, display: DisplayContext): ButtonView[] {
  const { exchange, fighting, over } = display;
  const buttons: ButtonView[] = [];
  if (exchange.phase !== "cancelled" && (!over || game.user.isGM)) {
    const isInvolved = exchange.fighters.some(({ actor }) => ownsActor(actor));
    buttons.push({ label: t(isInvolved ? "KTB.exchange.open" : "KTB.exchange.watch"), action: "open" });
  }
  const [outsider] = fighting ? listOwnFightersOutside(run) : [];
  if (outsider && mayJoin(run, outsider)) buttons.push({ label: t("KTB.exchange.join"), action: "join" });
  if (outsider && mayInterrupt(run, outsider))
    buttons.push({ label: t("KTB.exchange.interrupt"), action: "interrupt" });
  if (over && findRepeatStarter(exchange) !== undefined && buildRepeatStart(display)) {
    buttons.push(createActionButton("again", { icon: "melee" }));
  }
  return buttons;
}

/** While Ranks are being played, the GM decides in the window, where the Options can be seen. */
function listGmButtons(display: DisplayContext): ButtonView[] {
  const { over, halt, fighting } = display;
  const isAsked = game.user.isGM && !over && (halt !== null || !fighting);
  return isAsked ? listAwaitedGmButtons(display, { primary: true }) : [];
}

/** Every roll of a finished exchange. Until then each has its own Strike card in the log. */
function listDice({ exchange, identities, over }: DisplayContext): DiceView[] {
  if (!over) return [];
  const melee = exchange.fighters.map(({ seat, rolled }) => ({ ...identities(seat), rolled }));
  const morale = exchange.morale.map(({ seat, result }) => {
    const { name, unseen } = identities(seat);
    return { name: t("KTB.exchange.moraleDice", { name }), unseen, rolled: result?.rolled };
  });
  return [...melee, ...morale].flatMap(({ name, unseen, rolled }) =>
    rolled && !unseen ? prepareDiceContext(rolled, { name }) : [],
  );
}

function prepareSummary(display: DisplayContext, ranks: readonly RankView[]): ExchangeCardView["summary"] {
  const { identities, exchange } = display;
  const wounded = listWoundedFighters(identities, exchange);
  const effects = listOtherEffects(identities, exchange);
  const arts = ranks.flatMap((rank) => rank.arts);
  if (wounded.length === 0 && arts.length === 0 && ranks.some(({ lines }) => lines.length > 0))
    effects.push(t("KTB.exchange.allStopped"));
  const dice = listDice(display);
  const blowsLabel = t(dice.length > 0 ? "KTB.exchange.blowsAndDice" : "KTB.exchange.blowByBlow");
  const diceLabel = dice.length > 0 ? t("KTB.exchange.dice") : null;
  return {
    wounded,
    effects,
    arts: [...listArtsOutsideRanks(exchange, identities), ...arts],
    dice,
    foldLabel: ranks.length > 0 ? blowsLabel : diceLabel,
  };
}

function prepareCardView(run: ExchangeRun, display: DisplayContext): ExchangeCardView {
  const { exchange, identities, fighting } = display;
  const { how, why } = exchange;
  const ranks = listLandedRanks(identities, exchange);
  const isFolded = !fighting || sumBy(ranks, ({ lines }) => lines.length) > MAX_OPEN_LINES;
  const questions = run.voided ? [] : listQuestions(run, listBystanderOffers(display));
  return {
    rosters: fighting ? groupBySide(display.present).map((side) => prepareRoster(display, side)) : [],
    sideNames: fighting ? [] : groupBySide(exchange.fighters).map((side) => joinFighterNames(side, identities)),
    motive: how || why ? { how, why } : null,
    summary: isFolded ? prepareSummary(display, ranks) : null,
    ranks,
    fates: listFates(display),
    notices: listNotices(display),
    bystanders: questions.length > 0 ? { lines: [], questions } : null,
    gmButtons: listGmButtons(display),
    followUps: listFollowUps(run).map(({ id, label }) => ({
      label,
      action: "followUp",
      data: { id },
      cssClass: "ktb-primary",
    })),
    buttons: listButtons(run, display),
  };
}

export function prepareCardContent(run: ExchangeRun): CardContent {
  const display = createDisplayContext(createExchangeContext(run.state, world), identify);
  const context = prepareCardView(run, display);
  return {
    live: context.followUps.length > 0,
    title: getExchangeTitle(run.state),
    subtitle: describeStage(display),
    waiting: display.waiting,
    // Rolls are made in the window, which shows the pool.
    rolls: false,
    arts: false,
    context,
  };
}
