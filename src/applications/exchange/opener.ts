/** Gives an exchange a tab in the window for those who answer for its fighters, and again when it asks anything new. */
import { getRun, isVisible, loadFormState, listOpenRuns, saveFormState, world } from "../../referee";
import { actsAlone, toCharacter } from "../../rules/character/character";
import { findHalt } from "../../rules/exchange/interruptions";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { isExchangeOver, isPresent, getOpenRank } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { listAwaitedFighters, getAwaitedGmCommand } from "../../rules/exchange/waiting";
import { findOpenCut } from "../../rules/sword-state/queries";
import { inform, t } from "../../foundry/text";
import { onGameChange } from "../chat";
import { answersForActor, identify } from "../targeting";
import { createCardSession } from "./card-session";
import { identifyFighters, joinFighterNames } from "./labels";
import type { ExchangeRun } from "./run";
import type { ExchangeSession } from "./source";
import { ExchangeTabs } from "./tabs";
import { ExchangeWindow } from "./window";

const tabs = new ExchangeTabs(isAsking);
let sharedWindow: ExchangeWindow | null = null;
/** What was last asked of this user in each exchange that has opened for them. */
const asked = new Map<string, string>();
let lastWorldTime: number | undefined;

function findShowableRun(key: string): ExchangeRun | null {
  const run = getRun(key, exchangeWorkflow);
  return run && !run.voided && isVisible(run) ? run : null;
}

function hasEnded(key: string): boolean {
  const run = findShowableRun(key);
  return !run || isExchangeOver(run.state);
}

function isAsking(key: string): boolean {
  const run = findShowableRun(key);
  return run !== null && getPromptKey(run) !== "";
}

/** An onlooker's tab comes back after a reload. */
function saveWatching(key: string, watching: true | undefined): void {
  const run = findShowableRun(key);
  if (run && !hasEnded(key)) saveFormState(run, "watching", watching);
}

function removeTab(key: string): void {
  tabs.remove(key);
  saveWatching(key, undefined);
}

function closeTab(key: string): void {
  removeTab(key);
  if (tabs.current === null) closeWindow();
  else sharedWindow?.refresh();
}

/** Forgets the window at once, so that an exchange that opens while it is still closing gets a new one. */
function closeWindow(): void {
  void sharedWindow?.close();
  sharedWindow = null;
}

function listTabs(): ExchangeSession["tabs"] {
  return tabs.keys.flatMap((key) => {
    const exchange = findShowableRun(key)?.state;
    if (!exchange) return [];
    const names = joinFighterNames(exchange.fighters.filter(isPresent), identifyFighters(exchange, identify));
    return { key, names, isAsking: isAsking(key) };
  });
}

function readSession(): ExchangeSession | null {
  const run = findShowableRun(tabs.current ?? "");
  return run && { ...createCardSession(run), tabs: listTabs(), show: showExchange, closeTab: () => closeTab(run.key) };
}

function createWindow(): ExchangeWindow {
  const created = new ExchangeWindow({ read: readSession, watch: onGameChange });
  created.addEventListener("close", () => {
    if (sharedWindow !== created) return;
    sharedWindow = null;
    for (const key of tabs.keys) removeTab(key);
  });
  return created;
}

/** Brings the exchange with this key into view, and the window to the front. */
export async function showExchange(key: string): Promise<void> {
  if (!findShowableRun(key)) return;
  tabs.select(key);
  saveWatching(key, true);
  sharedWindow ??= createWindow();
  await sharedWindow.render({ force: true });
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

function removeLostTabs(): void {
  for (const key of tabs.keys.filter((each) => !findShowableRun(each))) {
    removeTab(key);
    if (!getRun(key)) inform(t("KTB.exchange.deleted"));
    else if (getRun(key)?.voided) inform(t("KTB.exchange.voided"));
  }
}

/** A new Cut gives the GM the map back. A player's tab stays, since their exchange may have ended only just now. */
function removePastTabs(): void {
  const hasTimePassed = world.time > (lastWorldTime ?? Infinity);
  lastWorldTime = world.time;
  if (hasTimePassed && game.user.isGM) for (const key of tabs.keys.filter(hasEnded)) removeTab(key);
}

function queueIfDue(run: ExchangeRun): void {
  const { key, state } = run;
  const prompt = getPromptKey(run);
  const isNew = !asked.has(key);
  const isInvolved = (): boolean => state.fighters.some((each) => isPresent(each) && isWatchedFor(each.actor));
  const isDue = prompt ? prompt !== asked.get(key) : isNew && (isInvolved() || loadFormState(run, "watching") === true);
  if (!isDue) return;
  asked.set(key, prompt);
  // A new fight takes the place of finished ones.
  if (isNew) for (const ended of tabs.keys.filter(hasEnded)) removeTab(ended);
  if (!tabs.keys.includes(key)) saveWatching(key, true);
  tabs.queue(key);
}

/** Runs after every change in the game, before the window redraws. */
export function openDueExchanges(): void {
  for (const key of asked.keys()) if (!getRun(key)) asked.delete(key);
  const before = tabs.current;
  removeLostTabs();
  removePastTabs();
  for (const run of listOpenRuns(exchangeWorkflow).filter(isVisible)) queueIfDue(run);
  tabs.advance();
  if (tabs.current === null) return closeWindow();
  if (sharedWindow && tabs.current === before) return;
  sharedWindow ??= createWindow();
  void sharedWindow.render({ force: true });
}
