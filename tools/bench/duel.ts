/** The source's duel, played by clicks, and how it compares with a brawl ten times as long. */
import type { Browser, Page } from "@playwright/test";
import type { CardData, StoredEntry } from "../../src/engine/referee/log";
import { readEntries } from "../../src/engine/referee/packing";
import { DUEL, seat } from "../../test/support/pages/arena";
import { playDuel } from "../../test/support/pages/duel";
import { attackWith, target } from "../../test/support/pages/exchange";
import type { Data } from "../sandbox/common/objects";
import { atTable, median } from "./bench";
import { copyOf, finishedBrawl } from "./cards";

const ROUNDS = 21;

export function playedDuelCard(browser: Browser): Promise<Data> {
  return atTable(browser, DUEL, async (table) => {
    const [gm, first, second] = await seat(table, "gm", "player1", "player2");
    await target(first, "Asrajela");
    await playDuel(first, second, table.dice, () => attackWith(first, "Yeyra", "Jian", { shift: true }));
    await gm.waitForTimeout(500);
    const card = table.dump().messages?.find(({ type }) => type === "action");
    if (!card) throw new Error("The duel left no card.");
    return card;
  });
}

/** Milliseconds, on the watcher's page, from a card's arrival on the socket until it is laid out in the log. */
async function timeToDraw(gm: Page, watcher: Page, card: Data): Promise<number> {
  const timing = await watcher.evaluateHandle(() => ({
    took: new Promise<number>((resolve) => {
      let start = 0;
      const arrived = (): void => void (start ||= performance.now());
      game.socket.prependAny(arrived);
      const observer = new MutationObserver(() => {
        const drawn = document.querySelector("#chat .ktb-action[data-kind=exchange]");
        if (!drawn?.getBoundingClientRect().height) return;
        observer.disconnect();
        game.socket.offAny(arrived);
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { childList: true, subtree: true });
    }),
  }));
  const id = await gm.evaluate((card) => ChatMessage.create(card).then((made: { id: string }) => made.id), card);
  const took = await timing.evaluate(({ took }) => took);
  await gm.evaluate((id) => game.messages.get(id).delete({ ktbByReferee: true }).then(Boolean), id);
  await watcher.locator("#chat .ktb-action[data-kind=exchange]").waitFor({ state: "detached" });
  await watcher.waitForTimeout(100);
  return took;
}

export interface TenfoldFigures {
  tenfoldRatio: number;
  duelEvents: number;
  brawlEvents: number;
  duelMs: number;
  brawlMs: number;
}

export function measureTenfold(browser: Browser, duel: Data): Promise<TenfoldFigures> {
  const entries = Object.values(readEntries(duel.system as CardData)) as StoredEntry[];
  const duelEvents = entries.flatMap(({ e = [] }) => e).length;
  const brawl = finishedBrawl(10 * duelEvents);
  return atTable(browser, { ...DUEL, actors: [...(DUEL.actors ?? []), ...brawl.actors] }, async (table) => {
    const [gm, watcher] = await seat(table, "gm", "player1");
    const times: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0].push(await timeToDraw(gm, watcher, copyOf(duel, 2 * round)));
      times[1].push(await timeToDraw(gm, watcher, copyOf(brawl.card, 2 * round + 1)));
    }
    const [duelMs, brawlMs] = [median(times[0]), median(times[1])];
    return { tenfoldRatio: brawlMs / duelMs, duelEvents, brawlEvents: brawl.events, duelMs, brawlMs };
  });
}
