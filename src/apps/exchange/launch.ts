import { currentRollMode } from "../../compat/roll-modes";
import { actionOf, world, type Action } from "../../referee";
import type { Choice } from "../../rules/checks/pool";
import { again } from "../../rules/exchange/again";
import { exchange } from "../../rules/exchange/exchange";
import type { ExchangeStart } from "../../rules/exchange/intents";
import { isOver } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { refuse } from "../../rules/procedure/procedure";
import { warn } from "../../text";
import { answersForActor, ownsActor, rollRequest } from "../cards";
import { engage } from "./engage";

export type ExchangeAction = Action<typeof exchange>;

export interface LaunchOptions {
  /** The starter's pool, in place of the prefilled one. */
  choice?: Choice;
  /** By default, any roll mode but public makes it private. */
  private?: boolean;
  key?: string;
}

/** Rolls for the starter, and for all on their side whom this user answers for. */
async function rollFirst(
  action: ExchangeAction,
  starter: string | undefined,
  choice: Choice | undefined,
): Promise<void> {
  const { fighters } = action.state;
  const side = fighters.find(({ actor }) => actor === starter)?.side;
  for (const request of exchange.rolls?.wanted(action.state, world) ?? []) {
    const { actor, seat, kind } = request;
    if (kind !== "melee") continue;
    if (actor === starter) await rollRequest(action, request, { choice });
    else if (fighters[seat]?.side === side && answersForActor(actor)) await rollRequest(action, request);
  }
}

/** Starts or enters an exchange, and rolls for its starter. Resolves to its key, or to null after showing a refusal. */
export async function launch(opening: ExchangeStart, options: LaunchOptions = {}): Promise<string | null> {
  const action = await engage(opening, {
    key: options.key,
    private: options.private ?? currentRollMode() !== "public",
  });
  if (!action) return null;
  void rollFirst(action, opening.fighters[0]?.actor, options.choice);
  return action.key;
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
