import { currentRollMode } from "../../compat/roll-modes";
import { actionOf, start, world, type Action } from "../../referee";
import type { Choice } from "../../rules/checks/pool";
import { again } from "../../rules/exchange/again";
import { exchange } from "../../rules/exchange/exchange";
import type { ExchangeStart } from "../../rules/exchange/intents";
import { isOver } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import { warn } from "../../text";
import { answersForActor, ownsActor, rollRequest } from "../cards";
import { arrival } from "../shared/arrival";

export type ExchangeAction = Action<typeof exchange>;

export interface LaunchOptions {
  /** The starter's pool, in place of the prefilled one. */
  choice?: Choice;
  /** By default, any roll mode but public makes it private. */
  private?: boolean;
  key?: string;
}

/** Rolls for the starter, and for all on their side whom this user answers for. */
async function rollFirst(key: string, starter: string | undefined, choice: Choice | undefined): Promise<void> {
  const action = (await arrival(key)) as ExchangeAction;
  const { fighters } = action.state;
  const side = fighters.find(({ actor }) => actor === starter)?.side;
  for (const request of exchange.rolls?.wanted(action.state, world) ?? []) {
    const { actor, seat, kind } = request;
    if (kind !== "melee") continue;
    if (actor === starter) await rollRequest(action, request, { choice });
    else if (fighters[seat]?.side === side && answersForActor(actor)) await rollRequest(action, request);
  }
}

/** Starts an exchange and rolls for its starter. Resolves to its key, or to null after showing a refusal. */
export async function launch(opening: ExchangeStart, options: LaunchOptions = {}): Promise<string | null> {
  const outcome = await start(exchange, opening, {
    key: options.key,
    private: options.private ?? currentRollMode() !== "public",
  });
  if (isRefusal(outcome)) return null;
  void rollFirst(outcome.key, opening.fighters[0]?.actor, options.choice);
  return outcome.key;
}

/** Everyone who presses Again on one card names the same new exchange, so that only one starts. */
function sequelKey({ messageId }: ExchangeAction): string {
  for (let count = 0; ; count += 1) {
    const key = `${messageId}again${count}`;
    const sequel = actionOf(key, exchange);
    if (!sequel || !isOver(sequel.state)) return key;
  }
}

export async function fightAgain(action: ExchangeAction, seat: number): Promise<void> {
  const opening = again(tableOf(action.state, world), seat);
  if (!opening) return warn(refuse("exchange.nobodyLeft"));
  if (!ownsActor(opening.fighters[0]?.actor ?? "")) return warn(refuse("exchange.out"));
  await launch(opening, { key: sequelKey(action), private: action.whisper.length > 0 });
}
