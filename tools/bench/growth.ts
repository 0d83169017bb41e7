/** Whether a page keeps anything from exchanges that are over and whose cards are deleted. */
import type { Browser, CDPSession, Page } from "@playwright/test";
import { seat } from "../../test/support/pages/arena";
import { ExchangeWindow, attackWith } from "../../test/support/pages/exchange";
import { atTable } from "./bench";
import { cast } from "./cards";

const WARM_UP = 40;
const EXCHANGES = 200;
/** The chat is cleared this often, as a long campaign's would be. */
const BATCH = 20;

export interface Holdings {
  listeners: number;
  hooks: number;
  windows: number;
  nodes: number;
  heapKb: number;
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The engine's compiled code and the browser's own objects grow as a page warms up, whatever the page keeps. */
const NOT_DATA = ["code", "hidden", "object shape", "native", "synthetic"];

/** The bytes of live JavaScript data: objects, arrays, strings and closures. */
async function dataBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as HeapSnapshot;
  const { node_fields: fields, node_types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_DATA.includes(node_types[0][nodes[at + type] ?? 0] ?? "")) bytes += nodes[at + size] ?? 0;
  return bytes;
}

async function holdingsOf(page: Page): Promise<Holdings> {
  await page.mouse.move(0, 0);
  // Notifications go by themselves.
  await page.waitForTimeout(6000);
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  const heapKb = Math.round((await dataBytes(session)) / 1024);
  const { hooks, windows } = await page.evaluate(() => ({
    hooks: Object.values<unknown[]>(Hooks.events).flat().length,
    windows: foundry.applications.instances.size as number,
  }));
  return { listeners: jsEventListeners, hooks, windows, nodes, heapKb };
}

/** In each exchange a player rolls, seals a shove and sees it land on an automatic goon. */
export function measureGrowth(browser: Browser): Promise<Record<string, Holdings>> {
  const actors = [
    cast(0, "player1").source,
    { ...cast(1, "gm", { control: "automatic" }).source, ownership: { default: 1 } },
  ];
  return atTable(browser, { actors }, async (table) => {
    const [gm, player] = await seat(table, "gm", "player1");
    const window = new ExchangeWindow(player);
    const play = async (count: number): Promise<void> => {
      for (let played = 0; played < count; played++) {
        await Promise.all([table.dice(player, [4]), table.dice(gm, [1])]);
        if (played % BATCH > 0) await window.press("Again");
        else {
          const dialog = await attackWith(player, "Fighter 0", "Sword");
          await dialog.add("Fighter 1");
          await dialog.strike();
        }
        await window.press("Shove");
        await window.ready();
        await window.over();
        if ((played + 1) % BATCH > 0) continue;
        await gm.evaluate(() => ChatMessage.deleteDocuments([...game.messages.keys()]).then(Boolean));
        await window.root.waitFor({ state: "detached" });
      }
    };
    await play(WARM_UP);
    const before = await Promise.all([gm, player].map(holdingsOf));
    await play(EXCHANGES);
    const after = await Promise.all([gm, player].map(holdingsOf));
    const rows = ["GM", "player"].flatMap((who, i) => [
      [`${who}, before`, before[i]],
      [`${who}, after ${EXCHANGES}`, after[i]],
    ]);
    return Object.fromEntries(rows) as Record<string, Holdings>;
  });
}
