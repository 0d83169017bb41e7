import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { Table } from "../../test/support/table";
import { ROOT } from "../project";
import { startSandbox, type SandboxOptions } from "../sandbox/server/index";

export const DIST = join(ROOT, "dist");

/** Takes a measure at a table of its own. A figure from a page that threw an error would mean nothing, so that throws. */
export async function atTable<T>(
  browser: Browser,
  world: SandboxOptions["world"],
  measure: (table: Table) => Promise<T>,
): Promise<T> {
  const table = new Table(browser, await startSandbox({ dist: DIST, generation: 14, world }));
  const [result] = await Promise.allSettled([measure(table)]);
  const errors = await table.close();
  if (errors.length > 0) throw new Error(errors.join("\n"));
  if (result.status === "rejected") throw result.reason;
  return result.value;
}

/** Resolves to a function that gives the time of the page's next click. Playwright's own work before it is left out. */
export async function watchForClick(page: Page): Promise<() => Promise<number>> {
  const clicked = await page.evaluateHandle(() => ({
    at: new Promise<number>((resolve) =>
      addEventListener("click", () => resolve(performance.timeOrigin + performance.now()), {
        capture: true,
        once: true,
      }),
    ),
  }));
  return () => clicked.evaluate(({ at }) => at);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}
