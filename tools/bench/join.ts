/** Joining a world of finished cards, beside joining one of as many plain messages. */
import type { Browser } from "@playwright/test";
import { DUEL } from "../../test/support/pages/arena";
import type { Table } from "../../test/support/table";
import type { Data } from "../sandbox/common/objects";
import { USERS } from "../sandbox/server/users";
import { atTable, median } from "./bench";
import { copyOf, idFor } from "./cards";

const MESSAGES = 2000;
const ROUNDS = 5;

interface Join {
  milliseconds: number;
  heapBytes: number;
}

/** From a page's first request to the paint that shows the newest message, and its heap after a garbage collection. */
async function measureOneJoin(table: Table, drawn: string): Promise<Join> {
  const page = await table.join("player1", { newDevice: true });
  const milliseconds = await page.evaluate(
    async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now();
    },
    `#chat [data-message-id="${idFor("card", MESSAGES - 1)}"] ${drawn}`,
  );
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await table.leave(page);
  return { milliseconds, heapBytes: usedSize };
}

/** Joins the two worlds in turn, and gives the medians for the first over those for the second. */
function compareJoins(browser: Browser, cards: Data[], others: Data[]): Promise<{ time: number; heap: number }> {
  const users = Object.values(USERS).map((user) => ({ ...user, flags: { "kill-the-buddha": { welcomed: true } } }));
  return atTable(browser, { ...DUEL, users, messages: cards }, (cardsTable) =>
    atTable(browser, { ...DUEL, users, messages: others }, async (othersTable) => {
      // Recording would add the cost of copying the whole world to each join.
      for (const { sandbox } of [cardsTable, othersTable]) sandbox.hub.recording = false;
      const withCards: Join[] = [];
      const withOthers: Join[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        withCards.push(await measureOneJoin(cardsTable, ".ktb-action[data-kind=exchange]"));
        withOthers.push(await measureOneJoin(othersTable, ".message-content"));
      }
      const getRatio = (figure: keyof Join): number =>
        median(withCards.map((join) => join[figure])) / median(withOthers.map((join) => join[figure]));
      return { time: getRatio("milliseconds"), heap: getRatio("heapBytes") };
    }),
  );
}

export async function measureJoin(browser: Browser, duel: Data): Promise<Record<string, number>> {
  const cards = Array.from({ length: MESSAGES }, (_, index) => copyOf(duel, index));
  const plain = cards.map(({ _id, timestamp }) => ({ _id, timestamp, author: USERS.gm._id, content: "Small talk" }));
  // These carry the cards' data in a flag that nothing reads, which leaves the system's own share of the cost.
  const laden = plain.map((message, index) => ({ ...message, flags: { world: { data: cards[index]?.system } } }));
  const overPlain = await compareJoins(browser, cards, plain);
  const overLaden = await compareJoins(browser, cards, laden);
  return {
    joinRatio: overPlain.time,
    joinHeapRatio: overPlain.heap,
    joinRatioOverSameData: overLaden.time,
    joinHeapRatioOverSameData: overLaden.heap,
  };
}
