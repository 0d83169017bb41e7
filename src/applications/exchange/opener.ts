/** Opens an exchange's window for those who answer for its fighters, and again whenever something new is asked of them. */
import { getRun, isVisible, loadFormState, listOpenRuns, saveFormState, world } from "../../referee";
import { actsAlone, toCharacter } from "../../rules/character/character";
import { findHalt } from "../../rules/exchange/interruptions";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { isExchangeOver, isPresent, getOpenRank } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { listAwaitedFighters, getAwaitedGmCommand } from "../../rules/exchange/waiting";
import { findOpenCut } from "../../rules/sword-state/queries";
import { inform, t } from "../../foundry/text";
import { answersForActor } from "../chat";
import { createCardSource } from "./card-source";
import type { ExchangeRun } from "./run";
import { ExchangeWindow } from "./window";

const windows = new Map<string, ExchangeWindow>();
/** What was last asked of this user in each exchange that has opened for them. */
const asked = new Map<string, string>();

function hasEnded(key: string): boolean {
  const run = getRun(key, exchangeWorkflow);
  return !run || run.voided || isExchangeOver(run.state);
}

function remember(key: string, watching: true | undefined): void {
  const run = getRun(key, exchangeWorkflow);
  if (run && !hasEnded(key)) saveFormState(run, "watching", watching);
}

/** Opens the window of the exchange with this key, or brings it to the front. */
export async function showExchange(key: string): Promise<void> {
  const run = getRun(key, exchangeWorkflow);
  if (!run || run.voided || !isVisible(run)) return;
  let shown = windows.get(key);
  if (!shown) {
    shown = new ExchangeWindow(
      createCardSource(key, showExchange),
      [...windows.keys()].filter((other) => !hasEnded(other)).length,
    );
    windows.set(key, shown);
    shown.addEventListener("close", () => {
      windows.delete(key);
      remember(key, undefined);
      if (!getRun(key)) inform(t("KTB.exchange.deleted"));
      else if (getRun(key)?.voided) inform(t("KTB.exchange.voided"));
    });
    remember(key, true);
  }
  await shown.render({ force: true });
}

function getPromptKey({ state, epoch, phase }: ExchangeRun): string {
  const context = createExchangeContext(state, world);
  const mine =
    !findHalt(state, world) && listAwaitedFighters(context).some(({ fighter }) => answersForActor(fighter.actor));
  const gms = game.user.isActiveGM && getAwaitedGmCommand(context);
  return mine || gms
    ? [
        epoch,
        phase,
        getOpenRank(state)?.declarations.length,
        state.resumed.length,
        gms === "accept" ? "" : gms || "",
      ].join()
    : "";
}

/** A Cut may hold an exchange for every goon, so in a Sword the GM gets a window only when something is asked. */
function isWatchedFor(actor: string): boolean {
  const character = toCharacter(world.actor(actor));
  return answersForActor(actor) && !(character && actsAlone(character) && findOpenCut(world, actor));
}

export function openDueExchanges(): void {
  for (const key of asked.keys()) if (!getRun(key)) asked.delete(key);
  for (const run of listOpenRuns(exchangeWorkflow).filter(isVisible)) {
    const { key, state } = run;
    const ask = getPromptKey(run);
    const first = !asked.has(key);
    const involved = (): boolean => state.fighters.some((fighter) => isPresent(fighter) && isWatchedFor(fighter.actor));
    const due = ask ? ask !== asked.get(key) : first && (involved() || loadFormState(run, "watching") === true);
    if (!due) continue;
    asked.set(key, ask);
    // A new fight takes the place of finished ones.
    if (first) for (const [other, shown] of windows) if (other !== key && hasEnded(other)) void shown.close();
    if (!windows.has(key) || windows.size > 1) void showExchange(key);
  }
}
