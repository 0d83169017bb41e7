import { isDeepStrictEqual as same } from "node:util";
import { dropRightWhile } from "es-toolkit";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { CLOCK } from "../../../src/engine/workflow/snapshot";
import { cardHistories, eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { checkCuts } from "./oracle-cuts";
import { checkFlame } from "./oracle-flame";
import { checkHitPoints } from "./oracle-hit-points";
import { checkTotals } from "./oracle-totals";
import { checkValues } from "./oracle-values";
import { checkWounds } from "./oracle-wounds";
import { checkXp } from "./oracle-xp";
import type { Asked } from "./user";
import { checkThings } from "./oracle-things";

function* checkCards(cards: readonly CardHistory[]): Generator<string> {
  for (const card of cards) {
    const { id, key, entries, chain, deleted } = card;
    if (new Set(entries.map(({ seq, term }) => `${seq} ${term}`)).size < entries.length) yield `${id} reuses a key`;
    if (chain[0]?.seq !== 0) yield `${id} has a broken chain`;
    if (entries.some((each) => each.timely && !chain.includes(each))) yield `${id} lost an entry that came in time`;
    if (deleted === "byReferee" && entries.some(({ timely }) => timely)) yield `${id} was in play, and was deleted`;
    const others = cards.filter((other) => other !== card);
    if (!deleted && others.some((other) => !other.deleted && other.key === key)) yield `${key} has two cards`;
    const twins = others.filter((other) => other.chain[0]?.entry.i === chain[0]?.entry.i);
    if (inPlay(card) && twins.some((twin) => inPlay(twin) || !twin.deleted)) yield `${key} was started twice`;
  }
}

function* checkIsFinished(network: Network, card: CardHistory): Generator<string> {
  const workflow = network.workflows.get(card.kind);
  const state = eventsOf(card).reduce((last, event) => workflow?.evolve(last, event), workflow?.initial);
  if (!isVoid(card) && !workflow?.isOver(state)) yield `${card.id} was deleted while it was running`;
  const lastStep = card.chain.findLast(({ entry }) => entry.c?.length || entry.l);
  if (lastStep && !lastStep.entry.l) yield `${card.id} was deleted during a landing`;
}

/** A card that a GM deleted must have been over, with every change written and every conflict decided. */
function* checkDeletions(network: Network, cards: readonly CardHistory[]): Generator<string> {
  for (const card of cards.filter(({ deleted }) => deleted === "byHand")) {
    network.count("finished cards deleted");
    // A last entry that came after a takeover was never acknowledged, and the deletion may outrank it as a fence would.
    const inTime = { ...card, chain: dropRightWhile(card.chain, ({ timely }) => !timely) };
    if ([...checkIsFinished(network, inTime)].length > 0) yield* checkIsFinished(network, card);
  }
}

function inPlay({ entries }: CardHistory): boolean {
  return entries.some(({ timely }) => timely);
}

function* checkCommands(cards: readonly CardHistory[], asked: readonly Asked[]): Generator<string> {
  const idsOn = (kept: CardHistory[]): string[] =>
    kept.flatMap(({ chain }) => chain.flatMap(({ entry }) => entry.i ?? []));
  const standing = idsOn(cards.filter(({ deleted }) => !deleted));
  const ever = idsOn([...cards]);
  const twice = standing.find((id, index) => standing.indexOf(id) !== index);
  if (twice) yield `${twice} was carried out twice`;
  for (const { id, answer, leaves } of asked) {
    if (id === undefined) continue;
    const isItsEntry = (entry: string): boolean => (leaves === "batch" ? entry.startsWith(`${id}o`) : entry === id);
    if (answer === null && leaves !== "shared" && !ever.some(isItsEntry)) yield `${id} was acknowledged, and lost`;
    if (answer && answer.refused !== "stale" && standing.some(isItsEntry)) yield `${id} was refused, and carried out`;
  }
}

function* checkTabs(network: Network, cards: readonly CardHistory[]): Generator<string> {
  for (const page of network.pages) {
    const { runStore } = page.tab;
    for (const card of cards) {
      const run = runStore.getRun(card.key);
      if (card.deleted) {
        if (run?.messageId === card.id) yield `${page.user} still shows ${card.id}`;
      } else if (run?.messageId !== card.id || !same(run.events, eventsOf(card))) {
        yield `${page.user} does not agree with the server about ${card.id}`;
      }
    }
  }
  // A tab that has followed every update must hold what one that has only just loaded does.
  const newcomer = network.open("newcomer");
  for (const { key } of cards) {
    const fresh = newcomer.tab.runStore.getRun(key);
    const odd = network.pages.find(({ tab }) => !same(tab.runStore.getRun(key), fresh));
    if (odd) yield `${odd.user} does not agree with a newcomer about ${key}`;
  }
  newcomer.close();
}

function* checkReceipts(network: Network): Generator<string> {
  const world = new MemoryWorld(network.world.data);
  for (const [uuid, receipts] of network.world.receipts) {
    // An item that has been handed on has no values left to repair.
    const paths = Object.keys(receipts)
      .map((name) => (name.split("@")[0] ?? "").replaceAll(":", "."))
      .filter((path) => world.stored(uuid, path) !== undefined);
    if (new Set(paths).size < paths.length) yield `${uuid} has a late write that nobody repaired`;
  }
}

function tally(network: Network, cards: readonly CardHistory[]): void {
  const changed = new Map<string, string>();
  for (const card of cards) {
    if (card.deleted === "byReferee") network.count("duplicate cards removed");
    else network.count("actions");
    for (const each of card.entries) if (!each.timely) network.count("entries that came after a takeover");
    for (const { entry } of card.chain) {
      if (entry.i) network.count("intents and rolls taken");
      if (entry.u !== undefined) network.count("undos");
      if (entry.u !== undefined && entry.c?.some(([uuid]) => uuid === CLOCK.uuid)) network.count("undos of time");
      if (entry.e?.some((event) => same(event, { type: "hurried" }))) network.count("Cuts forced on");
      if (entry.r) network.count("conflicts decided");
      for (const [uuid, path] of entry.c ?? []) {
        network.count("consequences");
        if ((changed.get(`${uuid} ${path}`) ?? card.id) !== card.id) network.count("values changed by two actions");
        changed.set(`${uuid} ${path}`, card.id);
      }
    }
  }
}

/** Everything that is wrong with a world that has come to rest. */
export function audit(network: Network, asked: readonly Asked[]): string[] {
  const cards = cardHistories(network.journal);
  tally(network, cards);
  return [
    ...network.errors.map((error) => `A tab reported: ${error instanceof Error ? error.stack : String(error)}`),
    ...checkCards(cards),
    ...checkDeletions(network, cards),
    ...checkCommands(cards, asked),
    ...checkValues(network, cards),
    ...checkWounds(network, cards),
    ...checkTotals(network, cards),
    ...checkCuts(network, cards),
    ...checkThings(network, cards),
    ...checkXp(network, cards),
    ...checkHitPoints(cards),
    ...checkFlame(network, cards),
    ...checkReceipts(network),
    ...checkTabs(network, cards),
  ];
}
