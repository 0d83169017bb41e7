/** Opens an exchange's window for those who answer for its fighters, and again whenever something new is asked of them. */
import { actionOf, isVisible, loadDraft, openActions, saveDraft, world } from "../../referee";
import { actsAlone } from "../../rules/aftermath/morale-checks";
import { characterOf } from "../../rules/character/character";
import { haltOf } from "../../rules/exchange/chain";
import { exchange } from "../../rules/exchange/exchange";
import { isOver, isPresent, openPlay } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { awaited, awaitedOfGm } from "../../rules/exchange/waiting";
import { openCutOf } from "../../rules/swords/cut";
import { inform, t } from "../../text";
import { answersForActor } from "../cards";
import { cardSource } from "./card-source";
import type { ExchangeAction } from "./launch";
import { ExchangeWindow } from "./window";

const windows = new Map<string, ExchangeWindow>();
/** What was last asked of this user in each exchange that has opened for them. */
const asked = new Map<string, string>();

function hasEnded(key: string): boolean {
  const action = actionOf(key, exchange);
  return !action || isOver(action.state);
}

function remember(key: string, watching: true | undefined): void {
  const action = actionOf(key, exchange);
  if (action && !hasEnded(key)) saveDraft(action, "watching", watching);
}

/** Opens the window of the exchange with this key, or brings it to the front. */
export async function showExchange(key: string): Promise<void> {
  const action = actionOf(key, exchange);
  if (!action || !isVisible(action)) return;
  let shown = windows.get(key);
  if (!shown) {
    shown = new ExchangeWindow(
      cardSource(key, showExchange),
      [...windows.keys()].filter((other) => !hasEnded(other)).length,
    );
    windows.set(key, shown);
    shown.addEventListener("close", () => {
      windows.delete(key);
      remember(key, undefined);
      if (!actionOf(key)) inform(t("KTB.exchange.deleted"));
    });
    remember(key, true);
  }
  await shown.render({ force: true });
}

function askOf({ state, epoch, phase }: ExchangeAction): string {
  const table = tableOf(state, world);
  const mine = !haltOf(state, world) && awaited(table).some(({ fighter }) => answersForActor(fighter.actor));
  const gms = game.user.isActiveGM && awaitedOfGm(table);
  return mine || gms
    ? [
        epoch,
        phase,
        openPlay(state)?.declarations.length,
        state.resumed.length,
        gms === "accept" ? "" : gms || "",
      ].join()
    : "";
}

/** A Cut may hold an exchange for every goon, so in a Sword the GM gets a window only when something is asked. */
function isWatchedFor(actor: string): boolean {
  const character = characterOf(world.actor(actor));
  return answersForActor(actor) && !(character && actsAlone(character) && openCutOf(world, actor));
}

export function reviewExchanges(): void {
  for (const key of asked.keys()) if (!actionOf(key)) asked.delete(key);
  for (const action of openActions(exchange).filter(isVisible)) {
    const { key, state } = action;
    const ask = askOf(action);
    const first = !asked.has(key);
    const involved = (): boolean => state.fighters.some((fighter) => isPresent(fighter) && isWatchedFor(fighter.actor));
    const due = ask ? ask !== asked.get(key) : first && (involved() || loadDraft(action, "watching") === true);
    if (!due) continue;
    asked.set(key, ask);
    // A new fight takes the place of finished ones.
    if (first) for (const [other, shown] of windows) if (other !== key && hasEnded(other)) void shown.close();
    if (!windows.has(key) || windows.size > 1) void showExchange(key);
  }
}
