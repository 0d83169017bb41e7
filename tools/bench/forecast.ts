/** From the click that asks for a forecast to the paint of its chart. */
import type { Browser } from "@playwright/test";
import { STANDOFF, forecastButton, selectEveryone } from "../../test/support/pages/forecast";
import { atTable, median } from "./bench";

const ROUNDS = 3;

export function measureForecast(browser: Browser): Promise<Record<string, number>> {
  return atTable(browser, STANDOFF, async (table) => {
    const gm = await table.join("gm");
    await selectEveryone(gm);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const milliseconds = await forecastButton(gm).evaluate(async (button: HTMLElement) => {
        const chart = ".ktb-forecast-lengths";
        const earlier = document.querySelector(chart);
        const began = performance.now();
        button.click();
        while ([null, earlier].includes(document.querySelector(chart))) await new Promise(requestAnimationFrame);
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - began;
      });
      times.push(milliseconds);
    }
    return { forecastMs: median(times) };
  });
}
