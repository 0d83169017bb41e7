/** What one Counter costs in a brawl: time, writes and bytes. */
import type { Browser, Locator, Page } from "@playwright/test";
import { seat } from "../../test/support/pages/arena";
import { ExchangeWindow } from "../../test/support/pages/exchange";
import type { Table } from "../../test/support/table";
import { atTable, median, watchForClick } from "./bench";
import type { Pack } from "../sandbox/server/packs";
import type { WorldData } from "../sandbox/common/protocol";
import { LIMITS } from "../../src/rules/limits";
import { brawlWorld, woundsAmong } from "./cards";

const LATENCY = 50;
const SOCKET = "system.kill-the-buddha";
/** One for each moment of a Flurry: an Option, a Counter, being Countered, dealing a Wound and taking one. */
const ARTS = ["Write the Name", "Step to the Next Stone", "Concede the Point", "Venom", "The Anvil Does Not Flinch"];

/** Milliseconds from a click on one page to the paint, on another, that first shows `count` of `selector`. */
async function clickToPaint(control: Locator, watcher: Page, selector: string, count: number): Promise<number> {
  const getClickTime = await watchForClick(control.page());
  const painted = await watcher.evaluateHandle(
    ({ selector, count }) => ({
      at: new Promise<number>((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelectorAll(selector).length < count) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
    }),
    { selector, count },
  );
  await control.click();
  return (await painted.evaluate(({ at }) => at)) - (await getClickTime());
}

/** The least that any system could do: a button that emits, and a GM who then updates a plain message. */
async function addBareRelay(gm: Page, player: Page): Promise<Locator> {
  await gm.evaluate(async (socket) => {
    const message = await ChatMessage.create({ content: "Bare" });
    let count = 0;
    game.socket.on(
      socket,
      ({ bare }: { bare?: true }) =>
        bare && message.update({ content: '<b class="bare"></b>'.repeat(++count) + count }),
    );
  }, SOCKET);
  await player.evaluate((socket) => {
    const button = Object.assign(document.createElement("button"), { textContent: "Bare" });
    button.style.cssText = "position: fixed; right: 0; top: 0; z-index: 99999";
    button.addEventListener("click", () => game.socket.emit(socket, { bare: true }));
    document.body.append(button);
  }, SOCKET);
  return player.getByRole("button", { name: "Bare", exact: true });
}

/** Seats the brawl's users and reveals its Wounds. */
export async function openFlurry(
  table: Table,
  size: number,
): Promise<{ pages: Page[]; gm: Page; player: Page; watcher: Page; nextCounter: Locator }> {
  const [gm, player, watcher] = await seat(table, "gm", "player1", "player2");
  await player.locator(".ktb-exchange [data-key=main]").click();
  for (const page of [player, watcher]) await new ExchangeWindow(page).declared.nth(woundsAmong(size) - 1).waitFor();
  const nextCounter = player.locator(".ktb-exchange .ktb-counters .is-minor").first();
  return { pages: [gm, player, watcher], gm, player, watcher, nextCounter };
}

export const ANSWERS = ".ktb-exchange .ktb-line.is-answer";

/** Lets every page finish drawing, and every message arrive. */
export async function quiet(pages: readonly Page[]): Promise<void> {
  await Promise.all(
    pages.map((page) => page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), 6 * LATENCY)),
  );
}

export interface CounterFigures {
  latencyRatio: number;
  writesPerIntent: number;
  updateBytesRatio: number;
  counterMs: number;
  bareMs: number;
}

function brawlWithArts(packs: Pack[]): WorldData {
  const entries = packs.flatMap(({ documents }) => documents);
  const arts = ARTS.map((name) => {
    const art = entries.find((entry) => entry.type === "technick" && entry.name === name);
    if (!art) throw new Error(`The compendia have no art called "${name}".`);
    return { ...art, folder: null };
  });
  return brawlWorld(LIMITS.fighters, arts);
}

export function measureCounters(browser: Browser): Promise<CounterFigures> {
  const size = LIMITS.fighters;
  return atTable(browser, brawlWithArts, async (table) => {
    const { pages, gm, player, watcher, nextCounter } = await openFlurry(table, size);
    const bareButton = await addBareRelay(gm, player);
    table.latency(LATENCY);
    const samples: { ours: number; bare: number; writes: number; bytes: number }[] = [];
    // The last Wound is left standing, so that nothing lands.
    for (let count = 1; count < woundsAmong(size); count++) {
      const bare = await clickToPaint(bareButton, watcher, "#chat .bare", count);
      await quiet(pages);
      table.traffic.length = 0;
      const ours = await clickToPaint(nextCounter, watcher, ANSWERS, count);
      await quiet(pages);
      const writes = table.traffic.filter(({ direction, event }) => direction === "up" && event === "modifyDocument");
      samples.push({
        ours,
        bare,
        writes: writes.length,
        bytes: table.traffic.reduce((sum, { bytes }) => sum + bytes, 0),
      });
    }
    const [counterMs, bareMs] = [median(samples.map(({ ours }) => ours)), median(samples.map(({ bare }) => bare))];
    return {
      latencyRatio: counterMs / bareMs,
      writesPerIntent: samples.reduce((sum, { writes }) => sum + writes, 0) / samples.length,
      updateBytesRatio: (samples.at(-1)?.bytes ?? NaN) / (samples[0]?.bytes ?? NaN),
      counterMs,
      bareMs,
    };
  });
}
