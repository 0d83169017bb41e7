import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { getRun, world } from "../../referee";
import type { RollConfig } from "../../rules/checks/pool";
import { buildRepeatStart } from "../../rules/exchange/again";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { ExchangeStart } from "../../rules/exchange/commands";
import { isExchangeOver } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { answersForActor, ownsActor, rollRequest } from "../chat";
import { engage } from "./engage";
import type { ExchangeRun } from "./run";

export interface LaunchOptions {
  /** The starter's pool, in place of the prefilled one. */
  choice?: RollConfig;
  /** By default, any roll mode but public makes it private. */
  private?: boolean;
  key?: string;
}

/** Rolls for the starter, and for all on their side whom this user answers for. */
async function rollFirst(run: ExchangeRun, starter: string | undefined, choice: RollConfig | undefined): Promise<void> {
  const { fighters } = run.state;
  const side = fighters.find(({ actor }) => actor === starter)?.side;
  for (const request of exchangeWorkflow.rolls?.wanted(run.state, world) ?? []) {
    const { actor, seat, kind } = request;
    if (kind !== "melee") continue;
    if (actor === starter) await rollRequest(run, request, { choice });
    else if (fighters[seat]?.side === side && answersForActor(actor)) await rollRequest(run, request);
  }
}

/**
 * Starts or enters an exchange, and rolls for its starter. Resolves to its key, or to null after showing a rejection.
 */
export async function launchExchange(start: ExchangeStart, options: LaunchOptions = {}): Promise<string | null> {
  const run = await engage(start, {
    key: options.key,
    private: options.private ?? getCurrentRollMode() !== "public",
  });
  if (!run) return null;
  void rollFirst(run, start.fighters[0]?.actor, options.choice);
  return run.key;
}

/** Everyone who presses Again on one card names the same new exchange, so that only one starts. */
function getRepeatKey({ messageId }: ExchangeRun): string {
  for (let count = 0; ; count += 1) {
    const key = `${messageId}again${count}`;
    const next = getRun(key, exchangeWorkflow);
    if (!next || !(next.voided || isExchangeOver(next.state))) return key;
  }
}

export async function fightAgain(run: ExchangeRun, seat: number): Promise<void> {
  const start = buildRepeatStart(createExchangeContext(run.state, world), seat);
  if (!start) return warn(reject("exchange.nobodyLeft"));
  if (!ownsActor(start.fighters[0]?.actor ?? "")) return warn(reject("exchange.out"));
  await launchExchange(start, { key: getRepeatKey(run), private: run.whisper.length > 0 });
}
