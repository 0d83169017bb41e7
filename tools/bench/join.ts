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

export interface JoinFigures {
  joinRatio: number;
  joinHeapRatio: number;
  cardsJoinMs: number;
  plainJoinMs: number;
  cardsHeapKb: number;
  plainHeapKb: number;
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

export function measureJoin(browser: Browser, duel: Data): Promise<JoinFigures> {
  const finished = Array.from({ length: MESSAGES }, (_, index) => copyOf(duel, index));
  const plain = finished.map(({ _id, timestamp }) => ({ _id, timestamp, author: USERS.gm._id, content: "Small talk" }));
  const users = Object.values(USERS).map((user) => ({ ...user, flags: { "kill-the-buddha": { welcomed: true } } }));
  return atTable(browser, { ...DUEL, users, messages: finished }, (cardsTable) =>
    atTable(browser, { ...DUEL, users, messages: plain }, async (plainTable) => {
      // Recording would add the cost of copying the whole world to each join.
      for (const { sandbox } of [cardsTable, plainTable]) sandbox.hub.recording = false;
      const withCards: Join[] = [];
      const withPlain: Join[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        withCards.push(await measureOneJoin(cardsTable, ".ktb-action[data-kind=exchange]"));
        withPlain.push(await measureOneJoin(plainTable, ".message-content"));
      }
      const getMedian = (joins: Join[], figure: keyof Join): number => median(joins.map((join) => join[figure]));
      const [cardsJoinMs, plainJoinMs] = [getMedian(withCards, "milliseconds"), getMedian(withPlain, "milliseconds")];
      const cardsHeapKb = getMedian(withCards, "heapBytes") / 1024;
      const plainHeapKb = getMedian(withPlain, "heapBytes") / 1024;
      const ratios = { joinRatio: cardsJoinMs / plainJoinMs, joinHeapRatio: cardsHeapKb / plainHeapKb };
      return { ...ratios, cardsJoinMs, plainJoinMs, cardsHeapKb, plainHeapKb };
    }),
  );
}
