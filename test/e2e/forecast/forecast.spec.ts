import { expect, test } from "../../support";
import { picture } from "../../support/pages/arena";
import { STANDOFF, forecastButton, selectEveryone } from "../../support/pages/forecast";

test.use({ world: STANDOFF });

test("the GM forecasts a fight, which can be cancelled and changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const readWorld = () =>
    gm.evaluate(() => [game.actors, game.scenes, game.messages].map((all) => all.map((each: any) => each.toObject())));
  const before = await readWorld();
  const forecast = gm.locator(".ktb-fight-forecast");

  await forecastButton(gm).click();
  await expect(gm.getByText("Select tokens of both sides")).toBeVisible();

  await selectEveryone(gm);
  // Within the page, so that Cancel is pressed before the fights are over however quick they are.
  await forecastButton(gm).evaluate(async (button: HTMLElement) => {
    const cancel = ".ktb-fight-forecast:has(progress) [data-action=cancel]";
    button.click();
    while (!document.querySelector(cancel)) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector<HTMLElement>(cancel)!.click();
  });
  await expect(forecast).toHaveCount(0);

  await forecastButton(gm).click();
  await expect(forecast).toContainText("From 200 fights", { timeout: 60_000 });
  await expect(forecast.locator(".ktb-forecast-row")).toHaveCount(12);
  await expect(forecast.getByRole("img", { name: /The party wins: \d+%.*Their foes win: \d+%/ })).toBeVisible();
  await expect(forecast.getByText("Left out: distance")).toBeInViewport();
  await picture(gm, "forecast");
  expect(await readWorld()).toEqual(before);
});
