import { sumBy } from "es-toolkit";
import { t } from "../../foundry/text";
import { world } from "../../referee";
import { buildRepeatStart } from "../../rules/exchange/again";
import { createExchangeContext } from "../../rules/exchange/context";
import { listStandingFighters, type Exchange } from "../../rules/exchange/state";
import type { ButtonView } from "../api/buttons";
import type { CardContent, WoundsView } from "../chat";
import { answersForActor, identify, ownsActor } from "../targeting";
import { createDisplayContext, type DisplayContext } from "./display-context";
import { createActionButton, listAwaitedGmButtons } from "./enabled-buttons";
import { listOwnFightersOutside, mayInterrupt, mayJoin } from "./enter";
import { MAX_FULL_ROWS, prepareFighterView, type FighterView } from "./fighter-view";
import { listFollowUps } from "./follow-ups";
import { getExchangeTitle, joinFighterNames } from "./labels";
import { listLandedRanks, listWoundedFighters, type RankView } from "./landed-ranks";
import type { ExchangeRun } from "./run";
import { listFates, listNotices } from "./notices";

/** With more lines than this, the card sums up the Wounds and folds the lines away. */
const MAX_OPEN_LINES = 8;

/** The context of `exchange/card.hbs`. */
interface ExchangeCardView {
  /** One roster for each side while they fight, and then only their names. */
  rosters: { isCrowded: boolean; fighters: FighterView[] }[];
  sideNames: string[];
  motive: { how: string; why: string } | null;
  isFolded: boolean;
  wounded: WoundsView[];
  ranks: RankView[];
  fates: string[];
  notices: string[];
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

function listRosters(display: DisplayContext): ExchangeCardView["rosters"] {
  return groupBySide(display.present).map((side) => ({
    isCrowded: side.length > MAX_FULL_ROWS,
    fighters: side.map((fighter) => prepareFighterView(display, fighter)),
  }));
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

function prepareCardView(run: ExchangeRun, display: DisplayContext): ExchangeCardView {
  const { exchange, identities, fighting } = display;
  const { how, why } = exchange;
  const ranks = listLandedRanks(identities, exchange);
  const isFolded = sumBy(ranks, ({ lines }) => lines.length) > MAX_OPEN_LINES;
  return {
    rosters: fighting ? listRosters(display) : [],
    sideNames: fighting ? [] : groupBySide(exchange.fighters).map((side) => joinFighterNames(side, identities)),
    motive: how || why ? { how, why } : null,
    isFolded,
    wounded: isFolded ? listWoundedFighters(identities, exchange) : [],
    ranks,
    fates: listFates(display),
    notices: listNotices(display),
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
    context,
  };
}
