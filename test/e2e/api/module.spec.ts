import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/project";
import { expect, test } from "../../support";
import { YEYRA, arena, seat, token } from "../../support/pages/arena";

const MODULE = join(ROOT, "test/e2e/api/bell-module");

test.use({ world: arena([YEYRA], [token(YEYRA, 4, 3)]) });

test("a module adds a rule set and a workflow, which a player starts and the GM undoes", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  for (const page of [gm, player]) {
    // The sandbox loads no modules, so the module's script is served after the system's, as Foundry orders them.
    await page.route("**/kill-the-buddha.mjs", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${await response.text()}\n;${readFileSync(join(MODULE, "main.mjs"))}` });
    });
    await page.route("**/modules/bell/card.hbs", (route) => route.fulfill({ path: join(MODULE, "card.hbs") }));
    await table.reload(page);
  }
  const readMorale = () => player.evaluate(() => game.actors.getName("Yeyra").system.morale.value);
  const before = await readMorale();
  expect(await gm.evaluate(() => (CONFIG as any).KTB.ruleSets.has("bell"))).toBe(true);
  await gm.evaluate(() => game.settings.set("kill-the-buddha", "bell-cost", 1));

  await player.evaluate((actor) => (globalThis as any).ringBell(actor), `Actor.${YEYRA._id}`);
  await expect.poll(readMorale).toBe(before - 1);
  const card = gm.locator("#chat .chat-message", { hasText: "It costs 1 Morale." });
  await card.getByRole("button", { name: "Undo" }).click();
  await expect.poll(readMorale).toBe(before);
});
