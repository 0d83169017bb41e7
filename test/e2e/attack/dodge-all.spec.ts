import { arena, fighter, seat, sheetOf, token, weapon, woundsOf, picture } from "../../support/pages/arena";
import { cardOf } from "../../support/pages/range";
import { muster, rowOf, trackerOf } from "../../support/pages/street";
import { expect, test } from "../../support";

const PISTOL = weapon("Pistol", { severity: "flesh", core: "motorics", range: { optimal: 30, max: 60 } });
const YEYRA = fighter("Yeyra", "player1", 5, [], "swordwoman", {
  cores: { wits: 2 },
  conditions: { offBalance: true },
});
const GUNMAN = fighter("Gunman", "gm", 3, [PISTOL], "bandit");
const GUNMEN = [1, 3, 5].map((row) => token(GUNMAN, 9, row, { name: `Gunman ${row}` }));

test.use({ world: arena([YEYRA, GUNMAN], [token(YEYRA, 1, 3), ...GUNMEN]) });

test("one button dodges all the shots at a fighter, once each, and is off balance for only the first", async ({
  table,
}) => {
  const [gm, player] = await seat(table, "gm", "player1");
  await muster(gm);
  await trackerOf(gm).getByRole("button", { name: "Draw a Sword" }).click();
  await table.dice(gm, [6, 6, 6]);
  await trackerOf(gm).getByRole("button", { name: "Goons act" }).click();

  const onCard = player.locator("#chat").getByRole("button", { name: "Dodge all 3 shots" });
  await expect(onCard).toHaveCount(1);
  await expect(cardOf(player, "shot")).toContainText("Dodge all 3 shots");
  await picture(player, "dodge-all-card");
  await player.getByRole("tab", { name: "Combat" }).click();
  await expect(rowOf(player, "Yeyra").getByRole("button", { name: /Dodge/ })).toHaveText(["Dodge all 3 shots"]);
  await picture(player, "dodge-all-row");

  await table.dice(player, [6, 1, 6, 1, 1]);
  await table.dice(gm, [6]);
  await player.locator("[data-action=dodgeAll]").evaluateAll((buttons: HTMLElement[]) => {
    for (const button of [...buttons, ...buttons]) button.click();
  });
  await expect(trackerOf(gm)).toContainText("1 yet to act");
  await expect(gm.locator("#chat .ktb-attack-outcome")).toHaveText(["Miss", "Miss", "Hit"]);
  await trackerOf(gm).getByRole("button", { name: "Next Cut" }).click();
  await expect.poll(async () => Object.values(await woundsOf(player, "Yeyra"))).toEqual(["flesh"]);

  const pools = await gm.evaluate(() =>
    game.messages.filter(({ type }: any) => type === "check").map(({ rolls }: any) => rolls[0].dice[0].results.length),
  );
  expect(pools).toEqual([1, 2, 2]);
  expect((await sheetOf(gm, "Yeyra")).conditions.offBalance).toBe(false);
});
