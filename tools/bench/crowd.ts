/** A world of 500 cards and 500 actors: what a Counter redraws there, and how long the log takes to open. */
import type { Browser, Page } from "@playwright/test";
import { DUEL } from "../../test/support/pages/arena";
import { openSheet } from "../../test/support/pages/exchange";
import type { Data } from "../sandbox/common/objects";
import type { WorldData } from "../sandbox/common/protocol";
import { atTable } from "./bench";
import { LIMITS } from "../../src/rules/limits";
import { brawlWorld, cast, copyOf, idFor } from "./cards";
import { ANSWERS, openFlurry, quiet } from "./counters";

const SIZE = 500;
const COMMANDS = 10;

/** The brawl, after 499 finished duels. */
export function crowdedWorld(duel: Data): WorldData {
  const { actors = [], messages = [] } = brawlWorld(LIMITS.fighters);
  const known = [...actors, ...(DUEL.actors ?? [])];
  const extras = Array.from({ length: SIZE - known.length }, (_, i) => cast(1000 + i, "player1").source);
  const duels = Array.from({ length: SIZE - 1 }, (_, i) => copyOf(duel, i + 1));
  return {
    actors: [...known, ...extras],
    messages: [...duels, ...messages.map((card) => ({ ...card, timestamp: SIZE }))],
  };
}

/** Counts every render of another message or of a sheet, and every other change inside one. */
async function watchOthers(page: Page): Promise<() => Promise<number>> {
  const tally = await page.evaluateHandle(
    (own) => {
      const tally = { count: 0 };
      Hooks.on("renderChatMessageHTML", ({ id }: { id: string }) => void (id !== own && tally.count++));
      Hooks.on("renderDocumentSheetV2", () => void tally.count++);
      const observer = new MutationObserver((records) => void (tally.count += records.length));
      const others = document.querySelectorAll(`.chat-message:not([data-message-id="${own}"]), .sheet .window-content`);
      if (others.length < 3) throw new Error("There are no other cards and sheets to watch.");
      for (const other of others) observer.observe(other, { childList: true, subtree: true, characterData: true });
      return tally;
    },
    idFor("card", 0),
  );
  return () => tally.evaluate(({ count }) => count);
}

export function measureCrowd(
  browser: Browser,
  duel: Data,
): Promise<{ unrelatedRenders: number; crowdedJoinMs: number }> {
  return atTable(browser, crowdedWorld(duel), async (table) => {
    const started = performance.now();
    const first = await table.join("player4");
    await first.locator("#chat .ktb-action[data-kind=exchange]").last().waitFor();
    const crowdedJoinMs = performance.now() - started;
    await table.leave(first);

    const { pages, gm, watcher, nextCounter } = await openFlurry(table, LIMITS.fighters);
    for (const name of ["Fighter 0", "Fighter 1000"]) await openSheet(gm, name);
    await openSheet(watcher, "Fighter 1");
    await quiet(pages);
    const tallies = await Promise.all(pages.map(watchOthers));
    for (let count = 0; count < COMMANDS; count++) {
      await nextCounter.click();
      await watcher.locator(ANSWERS).nth(count).waitFor({ state: "attached" });
      await quiet(pages);
    }
    const counts = await Promise.all(tallies.map((read) => read()));
    return { unrelatedRenders: counts.reduce((sum, count) => sum + count, 0) / COMMANDS, crowdedJoinMs };
  });
}
