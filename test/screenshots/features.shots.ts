import { arena } from "../support/pages/arena";
import { openSheet } from "../support/pages/exchange";
import { Find } from "../support/pages/find";
import { forecastButton, selectEveryone } from "../support/pages/forecast";
import { api } from "../support/pages/interface";
import { cast } from "../support/pages/stock";
import { expect, test } from "../support";
import { shoot } from "./shoot";

test.use({ world: arena([], []) });

test("Find", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  const find = new Find(gm);
  await api(gm, "find", { text: "counter" });
  await find.type("Technick");
  await find.rows.nth(1).click();
  await shoot(find.root, "find");
});

test("a body that is not human", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  const name = "The Dragon Behind the Sluice";
  await cast(gm, { [name]: { at: [4, 3], changes: { "system.parts.head.wounds": ["dire", "flesh"] } } });
  await shoot(await openSheet(gm, name), "body");
});

test("a forecast", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  await cast(gm, {
    "Ninth Rain": { at: [3, 2], player: "player1" },
    "Brother Anvil": { at: [3, 3], player: "player2" },
    "Sword Disciple": { at: [5, 2] },
    Bouncer: { at: [5, 3] },
    Thug: { at: [5, 4] },
  });
  await selectEveryone(gm);
  await forecastButton(gm).click();
  const forecast = gm.locator(".ktb-fight-forecast");
  await expect(forecast).toContainText("From 200 fights", { timeout: 60_000 });
  await shoot(forecast, "forecast");
});
