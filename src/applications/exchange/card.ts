import { world } from "../../referee";
import { buildRepeatStart } from "../../rules/exchange/again";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { listStandingFighters, type Exchange } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { t } from "../../foundry/text";
import { listPendingBlasts, resolveBlast } from "../blast/after-exchange";
import { answersForActor, ownsActor, identify, type CardDefinition, type CardContent } from "../chat";
import { summarizeWounds } from "./account";
import { listAwaitedGmButtons } from "./enabled-buttons";
import { mayInterrupt, mayJoin, listOwnFightersOutside, promptInterrupt, promptJoin } from "./enter";
import { fightAgain, type ExchangeRun } from "./launch";
import { showExchange } from "./opener";
import { createDisplayContext, type DisplayContext } from "./display-context";
import { joinFighterNames, getExchangeTitle } from "./labels";

/** An account with more lines than this is summed up, and its lines are folded away. */
const SHORT = 8;

function describeStage({ play, fighting, over }: DisplayContext): string {
  if (!play) return over ? "" : t(fighting ? "KTB.exchange.step.roll" : "KTB.exchange.step.aftermath");
  return t(play.revealed ? "KTB.exchange.flurryTitle" : "KTB.exchange.rankTitle", { rank: t(`KTB.rank.${play.rank}`) });
}

function findStarter(state: Exchange): number | undefined {
  const owned = listStandingFighters(state).filter(({ actor }) => ownsActor(actor));
  return (owned.find(({ actor }) => answersForActor(actor)) ?? owned[0])?.seat;
}

function view(run: ExchangeRun): CardContent {
  const { state } = run;
  const display = createDisplayContext(createExchangeContext(state, world), identify);
  const { fighting, over, present, blows, identities, waiting } = display;
  const outsider = fighting && listOwnFightersOutside(run)[0];
  const sides = [...Map.groupBy(fighting ? present : state.fighters, ({ side }) => side).values()];
  const blasts = listPendingBlasts(run);
  // While Ranks are being played, the GM decides in the window, where the Options can be seen.
  const asksGm = game.user.isGM && !over && (display.halt !== null || !fighting);
  return {
    live: blasts.length > 0,
    title: getExchangeTitle(state),
    subtitle: describeStage(display),
    waiting,
    // Rolls are made in the window, which shows the pool.
    rolls: false,
    context: {
      ...display,
      sides: fighting ? sides : sides.map((side) => joinFighterNames(side, identities)),
      blasts,
      gmButtons: asksGm ? listAwaitedGmButtons(display, { primary: true }) : [],
      harms: blows > SHORT && state.fighters.map(({ seat }) => summarizeWounds(state, seat)),
      open: state.phase !== "cancelled" && (!over || game.user.isGM),
      fights: state.fighters.some(({ actor }) => ownsActor(actor)),
      join: outsider && mayJoin(run, outsider),
      interrupt: outsider && mayInterrupt(run, outsider),
      again: over && findStarter(state) !== undefined && buildRepeatStart(display),
    },
  };
}

export const EXCHANGE_CARD: CardDefinition<typeof exchangeWorkflow> = {
  workflow: exchangeWorkflow,
  template: "exchange/card",
  view,
  who: ({ state }, actor) => state.fighters.findLast((fighter) => fighter.actor === actor),
  clicks: {
    open: ({ run }) => showExchange(run.key),
    join: ({ run }) => promptJoin(run),
    interrupt: ({ run }) => promptInterrupt(run),
    blast: ({ run, data }) => resolveBlast(run, Number(data.seat)),
    again: ({ run }) => fightAgain(run, findStarter(run.state) ?? 0),
  },
};
