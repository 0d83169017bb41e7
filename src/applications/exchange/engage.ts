/** The one way into melee: it starts an exchange, or enters the one that is already being fought. */
import { sendCommand, getRun, isVisible, startRun, world, type StartOptions } from "../../referee";
import { ongoingExchangeOf } from "../../rules/exchange/interruptions";
import type { Entrant } from "../../rules/exchange/events";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { ExchangeStart } from "../../rules/exchange/commands";
import { findAbandoned, findApproach, type Approach } from "../../rules/exchange/ongoing";
import { isFighting, type Exchange } from "../../rules/exchange/state";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { inform, t, warn } from "../../foundry/text";
import { ownsActor, identify } from "../chat";
import { waitForRun, waitUntil } from "../api/wait-for-run";
import { confirm } from "../api/confirm";
import { identifyFighters, joinFighterNames } from "./labels";
import type { ExchangeRun } from "./run";

/** Measured in real time, for groups that never move the world's clock. */
const OLD_CARD_MILLISECONDS = 60 * 60 * 1000;

function nameFighters(state: Exchange): { names: string } {
  return { names: joinFighterNames(state.fighters, identifyFighters(state, identify)) };
}

function isOld({ messageId }: ExchangeRun): boolean {
  return Date.now() - (game.messages.get(messageId)?.timestamp ?? Date.now()) > OLD_CARD_MILLISECONDS;
}

/** Names each exchange that these fighters left unfinished, and offers to end it if this user may. */
async function offerToEnd(fighters: readonly Entrant[]): Promise<void> {
  const abandoned = findAbandoned(world, fighters).map(({ key }) => key);
  const ongoing = fighters.flatMap(({ actor }) => ongoingExchangeOf(world, actor)?.key ?? []);
  for (const key of new Set([...abandoned, ...ongoing])) {
    const run = getRun(key, exchangeWorkflow);
    if (!run || !isVisible(run)) continue;
    const seat = run.state.fighters.find(({ actor }) => ownsActor(actor))?.seat;
    const mayEnd = abandoned.includes(key) || (game.user.isGM && isOld(run));
    if (seat === undefined || !mayEnd) continue;
    const question = t("KTB.exchange.unfinished.question", nameFighters(run.state));
    if (!(await confirm("KTB.exchange.unfinished.title", question))) continue;
    const current = getRun(key, exchangeWorkflow);
    if (!current || (await sendCommand(current, game.user.isGM ? { type: "cancel" } : { type: "abandon", seat })))
      continue;
    await waitUntil(
      () => !isFighting(getRun(key, exchangeWorkflow)?.state ?? { ...current.state, phase: "cancelled" }),
    );
  }
}

async function join(
  { exchange: state, newcomers }: Approach,
  fighters: Entrant[],
  key?: string,
): Promise<ExchangeRun | null> {
  const run = getRun(state.key, exchangeWorkflow);
  if (!run) return null;
  const addsSomething = newcomers.length > 0 || (key !== undefined && !state.absorbed.includes(key));
  if (addsSomething && (await sendCommand(run, { type: "attack", fighters, ...(key && { key }) }))) return null;
  inform(t("KTB.exchange.joinedOngoing", nameFighters(state)));
  const seats = state.fighters.length + Math.min(newcomers.length, 1);
  await waitUntil(() => (getRun(state.key, exchangeWorkflow)?.state.fighters.length ?? seats) >= seats);
  return getRun(state.key, exchangeWorkflow);
}

async function enter(start: ExchangeStart, options: StartOptions): Promise<ExchangeRun | null> {
  const approach = findApproach(world, start.fighters);
  if (approach?.how === "join") return join(approach, start.fighters, options.key);
  if (approach?.how === "busy") {
    warn(reject("exchange.finishFirst", nameFighters(approach.exchange)));
    return null;
  }
  const nested = approach ? { ...start, interrupts: approach.exchange.key } : start;
  const outcome = await startRun(exchangeWorkflow, nested, { ...options, quiet: true });
  if (!isRejection(outcome)) return (await waitForRun(outcome.key)) as ExchangeRun;
  if (outcome.refused !== "exchange.alreadyFighting") {
    warn(outcome);
    return null;
  }
  // Another attack reached the referee first, and its card may still be on its way here.
  await waitForRun(String(outcome.data?.key));
  if (findApproach(world, start.fighters)) return enter(start, options);
  warn(outcome);
  return null;
}

/** Resolves to the exchange that the fighters are now in, or to null after showing a rejection. */
export async function engage(start: ExchangeStart, options: StartOptions): Promise<ExchangeRun | null> {
  await offerToEnd(start.fighters);
  return enter(start, options);
}
