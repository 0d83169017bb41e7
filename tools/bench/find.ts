/** The Find window over a compendium of 5,000 arts. */
import type { Browser } from "@playwright/test";
import { arena } from "../../test/support/pages/arena";
import { atTable, median } from "./bench";

const ENTRIES = 5000;
/** Each leaves a different number of entries, so that each can be seen to have been drawn. */
const SEARCHES = ["sw", "", "sword", "", "burn", "burn wound", "copy 12", "", "zzz", "", "flame"];

export function measureFind(browser: Browser): Promise<Record<string, number>> {
  return atTable(browser, arena([], []), async (table) => {
    const gm = await table.join("gm");
    const { open, keys } = await gm.evaluate(
      async ([count, searches]) => {
        const pack = game.packs.get("kill-the-buddha.sects");
        const arts = (await pack.getDocuments({ type: "technick" })).map((art: { toObject(): object }) =>
          art.toObject(),
        );
        for (let index = 0; index < count; index++) {
          const art = structuredClone(arts[index % arts.length]);
          pack.index.set(`copy${index}`, { ...art, name: `${art.name}, copy ${index}`, uuid: `Item.copy${index}` });
        }
        const readStatus = (): unknown => document.querySelector("#ktb-find [role=status]")?.textContent;
        const time = async (act: () => unknown): Promise<number> => {
          const [before, began] = [readStatus(), performance.now()];
          act();
          while (readStatus() === before) await new Promise(requestAnimationFrame);
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          return performance.now() - began;
        };
        const open = await time(() => game.system.api.find());
        const field = document.querySelector("#ktb-find [name=text]") as HTMLInputElement;
        const keys: number[] = [];
        for (const text of searches) {
          field.value = text;
          keys.push(await time(() => field.dispatchEvent(new Event("input", { bubbles: true }))));
        }
        return { open, keys };
      },
      [ENTRIES, SEARCHES] as const,
    );
    return { findOpenMs: open, findKeyMs: median(keys) };
  });
}
