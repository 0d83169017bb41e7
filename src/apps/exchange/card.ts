import { world } from "../../referee";
import { again } from "../../rules/exchange/again";
import { exchange } from "../../rules/exchange/exchange";
import { standing, type Exchange } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { t } from "../../text";
import { pendingBlasts, resolveBlast } from "../blasts/after-exchange";
import { answersForActor, ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { harmTo } from "./account";
import { mayInterrupt, mayJoin, outsiders, promptInterrupt, promptJoin } from "./enter";
import { fightAgain, type ExchangeAction } from "./launch";
import { showExchange } from "./opener";
import { storyOf, type Story } from "./story";
import { namesOf, titleOf } from "./words";

/** An account with more lines than this is summed up, and its lines are folded away. */
const SHORT = 8;

function stageOf({ play, fighting, over }: Story): string {
  if (!play) return over ? "" : t(fighting ? "KTB.exchange.step.roll" : "KTB.exchange.step.aftermath");
  return t(play.revealed ? "KTB.exchange.flurryTitle" : "KTB.exchange.rankTitle", { rank: t(`KTB.rank.${play.rank}`) });
}

function starterOf(state: Exchange): number | undefined {
  const owned = standing(state).filter(({ actor }) => ownsActor(actor));
  return (owned.find(({ actor }) => answersForActor(actor)) ?? owned[0])?.seat;
}

function view(action: ExchangeAction): CardView {
  const { state } = action;
  const story = storyOf(tableOf(state, world), personOf);
  const { fighting, over, present, blows, cast, waiting } = story;
  const outsider = fighting && outsiders(action)[0];
  const sides = [...Map.groupBy(fighting ? present : state.fighters, ({ side }) => side).values()];
  const blasts = pendingBlasts(action);
  return {
    live: blasts.length > 0,
    title: titleOf(state),
    subtitle: stageOf(story),
    waiting,
    // Rolls are made in the window, which shows the pool.
    rolls: false,
    context: {
      ...story,
      sides: fighting ? sides : sides.map((side) => namesOf(side, cast)),
      blasts,
      harms: blows > SHORT && state.fighters.map(({ seat }) => harmTo(state, seat)),
      open: state.phase !== "cancelled" && (!over || game.user.isGM),
      fights: state.fighters.some(({ actor }) => ownsActor(actor)),
      join: outsider && mayJoin(action, outsider),
      interrupt: outsider && mayInterrupt(action, outsider),
      again: over && starterOf(state) !== undefined && again(story),
    },
  };
}

export const EXCHANGE_CARD: CardKind<typeof exchange> = {
  procedure: exchange,
  template: "exchange/card",
  view,
  who: ({ state }, actor) => state.fighters.findLast((fighter) => fighter.actor === actor),
  clicks: {
    open: ({ action }) => showExchange(action.key),
    join: ({ action }) => promptJoin(action),
    interrupt: ({ action }) => promptInterrupt(action),
    blast: ({ action, data }) => resolveBlast(action, Number(data.seat)),
    again: ({ action }) => fightAgain(action, starterOf(action.state) ?? 0),
  },
};
