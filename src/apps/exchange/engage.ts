/** The one way into melee: it starts an exchange, or enters the one that is already being fought. */
import { act, actionOf, isVisible, start, world, type Action, type StartOptions } from "../../referee";
import { ongoingExchangeOf } from "../../rules/exchange/chain";
import type { Entrant } from "../../rules/exchange/events";
import { exchange } from "../../rules/exchange/exchange";
import type { ExchangeStart } from "../../rules/exchange/intents";
import { findAbandoned, findApproach, type Approach } from "../../rules/exchange/ongoing";
import { isFighting, type Exchange } from "../../rules/exchange/state";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import { inform, t, warn } from "../../text";
import { ownsActor, personOf } from "../cards";
import { arrival, until } from "../shared/arrival";
import { confirm } from "../shared/confirm";
import { castOf, namesOf } from "./words";

type ExchangeAction = Action<typeof exchange>;

/** In real milliseconds, for tables that never move the world's clock. */
const OLD_CARD = 60 * 60 * 1000;

function nameFighters(state: Exchange): { names: string } {
  return { names: namesOf(state.fighters, castOf(state, personOf)) };
}

function isOld({ messageId }: ExchangeAction): boolean {
  return Date.now() - (game.messages.get(messageId)?.timestamp ?? Date.now()) > OLD_CARD;
}

/** Names each exchange that these fighters left unfinished, and offers to end it if this user may. */
async function offerToEnd(fighters: readonly Entrant[]): Promise<void> {
  const abandoned = findAbandoned(world, fighters).map(({ key }) => key);
  const ongoing = fighters.flatMap(({ actor }) => ongoingExchangeOf(world, actor)?.key ?? []);
  for (const key of new Set([...abandoned, ...ongoing])) {
    const action = actionOf(key, exchange);
    if (!action || !isVisible(action)) continue;
    const seat = action.state.fighters.find(({ actor }) => ownsActor(actor))?.seat;
    const mayEnd = abandoned.includes(key) || (game.user.isGM && isOld(action));
    if (seat === undefined || !mayEnd) continue;
    const question = t("KTB.exchange.unfinished.question", nameFighters(action.state));
    if (!(await confirm("KTB.exchange.unfinished.title", question))) continue;
    const current = actionOf(key, exchange);
    if (!current || (await act(current, game.user.isGM ? { type: "cancel" } : { type: "abandon", seat }))) continue;
    await until(() => !isFighting(actionOf(key, exchange)?.state ?? { ...current.state, phase: "cancelled" }));
  }
}

async function join({ exchange: state, newcomers }: Approach, fighters: Entrant[]): Promise<ExchangeAction | null> {
  const action = actionOf(state.key, exchange);
  if (!action || (newcomers.length > 0 && (await act(action, { type: "attack", fighters })))) return null;
  inform(t("KTB.exchange.joinedOngoing", nameFighters(state)));
  const seats = state.fighters.length + Math.min(newcomers.length, 1);
  await until(() => (actionOf(state.key, exchange)?.state.fighters.length ?? seats) >= seats);
  return actionOf(state.key, exchange);
}

async function enter(opening: ExchangeStart, options: StartOptions): Promise<ExchangeAction | null> {
  const approach = findApproach(world, opening.fighters);
  if (approach?.how === "join") return join(approach, opening.fighters);
  if (approach?.how === "busy") {
    warn(refuse("exchange.finishFirst", nameFighters(approach.exchange)));
    return null;
  }
  const nested = approach ? { ...opening, interrupts: approach.exchange.key } : opening;
  const outcome = await start(exchange, nested, { ...options, quiet: true });
  if (!isRefusal(outcome)) return (await arrival(outcome.key)) as ExchangeAction;
  if (outcome.refused !== "exchange.alreadyFighting") {
    warn(outcome);
    return null;
  }
  // Another attack reached the referee first, and its card may still be on its way here.
  await arrival(String(outcome.data?.key));
  if (findApproach(world, opening.fighters)) return enter(opening, options);
  warn(outcome);
  return null;
}

/** Resolves to the exchange that the fighters are now in, or to null after showing a refusal. */
export async function engage(opening: ExchangeStart, options: StartOptions): Promise<ExchangeAction | null> {
  await offerToEnd(opening.fighters);
  return enter(opening, options);
}
