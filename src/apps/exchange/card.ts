import { world } from "../../referee";
import { again } from "../../rules/exchange/again";
import { haltOf } from "../../rules/exchange/chain";
import { exchange } from "../../rules/exchange/exchange";
import { isFighting, isOver, isPresent, openPlay, standing, type Exchange } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { t } from "../../text";
import { pendingBlasts, resolveBlast } from "../blasts/after-exchange";
import { answersForActor, ownsActor, personOf, type CardKind, type CardView } from "../cards";
import { fates, harms, landedRanks, rechosenText } from "./account";
import { gmCommands } from "./bars";
import { mayInterrupt, mayJoin, outsiders, promptInterrupt, promptJoin } from "./enter";
import { fightAgain, type ExchangeAction } from "./launch";
import { showExchange } from "./opener";
import { awaitedNames, rosterOf } from "./roster";
import { castOf, namesOf } from "./words";

/** An account with more lines than this is summed up, and its lines are folded away. */
const SHORT = 8;

function stageOf(state: Exchange): string {
  const play = openPlay(state);
  if (play)
    return t(play.revealed ? "KTB.exchange.flurryTitle" : "KTB.exchange.rankTitle", {
      rank: t(`KTB.rank.${play.rank}`),
    });
  return isOver(state) ? "" : t(isFighting(state) ? "KTB.exchange.step.roll" : "KTB.exchange.step.aftermath");
}

function starterOf(state: Exchange): number | undefined {
  const owned = standing(state).filter(({ actor }) => ownsActor(actor));
  return (owned.find(({ actor }) => answersForActor(actor)) ?? owned[0])?.seat;
}

function view(action: ExchangeAction): CardView {
  const { state } = action;
  const table = tableOf(state, world);
  const cast = castOf(state, personOf);
  const fighting = isFighting(state);
  const over = isOver(state);
  const play = openPlay(state);
  const halt = haltOf(state, world);
  const ranks = landedRanks(cast, state);
  const long = ranks.flatMap(({ lines }) => lines).length > SHORT;
  const outsider = fighting ? outsiders(action)[0] : undefined;
  const roster = fighting ? rosterOf(table, cast) : [];
  const listed = fighting ? state.fighters.filter(isPresent) : state.fighters;
  const sides = [...Map.groupBy(listed, ({ side }) => side).values()];
  const blasts = pendingBlasts(action);
  return {
    live: blasts.length > 0,
    title: state.depth > 1 ? t("KTB.exchange.nestedTitle", { depth: state.depth }) : t("KTB.check.melee"),
    subtitle: stageOf(state),
    waiting: awaitedNames(table, cast),
    // Rolls are made in the window, which shows the pool.
    rolls: false,
    context: {
      exchange: state,
      sides: sides.map((side) => (fighting ? side.map(({ seat }) => roster[seat]) : namesOf(side, cast))),
      fighting,
      notices: [...(halt ? [t(`KTB.refusal.exchange.${halt}`)] : []), ...(play ? rechosenText(cast, play) : [])],
      blasts,
      ranks,
      long,
      harms: long && harms(cast, state),
      fates: fates(cast, state),
      commands: game.user.isGM && (halt || !fighting) && !over ? gmCommands({ table, cast }) : [],
      open: state.phase !== "cancelled" && (!over || game.user.isGM),
      fights: over || state.fighters.some(({ actor }) => ownsActor(actor)),
      join: outsider && mayJoin(action, outsider),
      interrupt: outsider && mayInterrupt(action, outsider),
      again: over && starterOf(state) !== undefined && again(table),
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
