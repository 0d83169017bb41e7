/** Attacks that cross, an exchange left unfinished, and slips of the GM's hand. */
import { arena, fighter, picture, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test } from "../../support";

const LANCER = fighter("Lancer", "player1", 6, [weapon("Spear")], "swordwoman");
const MONK = fighter("Monk", "player2", 3, [weapon("Staff")], "meditation");

test.use({ world: arena([LANCER, MONK], [token(LANCER, 4, 3), token(MONK, 5, 3)]) });

test("two who attack each other share one exchange, which costs no dice once it is abandoned", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const cards = gm.locator("#chat .ktb-action[data-kind=exchange]");
  await table.dice(p1, [4, 4, 4, 5, 5, 5, 4, 1, 1, 1, 1, 1]);
  await table.dice(p2, [4, 1, 1]);
  await target(p1, MONK.name);
  await target(p2, LANCER.name);
  const dialog = await attackWith(p2, MONK.name, "Staff");
  await attackWith(p1, LANCER.name, "Spear", { shift: true });
  await new ExchangeWindow(p2).at("Roll");
  await dialog.root.getByRole("button", { name: "Strike", exact: true }).press("Enter");
  await new ExchangeWindow(p2).selecting("Minor");
  await expect(cards).toHaveCount(1);
  const strikes = new ExchangeWindow(p1).root.locator(".ktb-fighter-strikes").first();
  await expect(strikes.locator(".ktb-strike")).toHaveCount(2);
  await expect(strikes).toHaveText(/3\s*3/);
  await picture(p1, "six-strikes");

  await gm.evaluate(() => game.time.advance(30 * 86_400));
  await p1.waitForFunction(() => game.time.worldTime >= 30 * 86_400);
  await attackWith(p1, LANCER.name, "Spear", { shift: true });
  await expect(p1.getByText("The exchange between Lancer and Monk was never finished")).toBeVisible();
  await p1.getByRole("button", { name: "Yes" }).click();
  await expect(cards).toHaveCount(2);
  await expect(new ExchangeWindow(p2).button("Roll")).toBeVisible();
  await expect(new ExchangeWindow(p2).root).not.toContainText("Already in an exchange");

  await gm.evaluate(() => game.actors.getName("Monk").update({ "system.conditions.givenUp": true }).then(Boolean));
  await expect(new ExchangeWindow(p1).root).toContainText(/Given up/i);
});

test("a double click strikes out one blow, and no key lets a grave Rank land", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [master, lancer] = [new ExchangeWindow(gm), new ExchangeWindow(p1)];
  await table.dice(p1, [6, 6, 6, 6, 6, 6]);
  await table.dice(p2, [1, 1, 1]);
  await target(p1, MONK.name);
  await attackWith(p1, LANCER.name, "Spear", { shift: true });
  await new ExchangeWindow(p2).roll();
  await exchangeCard(gm).press("Open");
  for (let blow = 0; blow < 6; blow += 1) await lancer.choose(/^Head:/);
  await lancer.ready();
  await expect(master.button("Let it land")).toBeVisible();
  await expect(master.button("Let it land")).not.toBeFocused();
  await master.status.press("g");

  const strikeOut = (await master.hand()).getByRole("button", { name: "Strike out" });
  await strikeOut.first().click();
  await expect(strikeOut).toHaveCount(5);
  // The second half of a double click, once the next row has moved under the pointer.
  await strikeOut.first().dispatchEvent("click", { detail: 2 });
  await master.press("Pause");
  await expect(lancer.root).toContainText("The GM has paused");
  await expect(strikeOut).toHaveCount(5);
  expect(await woundsOf(gm, MONK.name)).toEqual({});

  await master.root.locator("[data-action=undo][data-scope=all]").click();
  await expect(lancer.root).toContainText("The GM undid this exchange");
});

test("a double click on Undo takes back one Rank", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [master, lancer] = [new ExchangeWindow(gm), new ExchangeWindow(p1)];
  const woundedParts = async () => Object.keys(await woundsOf(gm, MONK.name)).sort();
  await table.dice(p1, [4, 5, 6, 1, 1, 1]);
  await table.dice(p2, [1, 1, 1]);
  await target(p1, MONK.name);
  await attackWith(p1, LANCER.name, "Spear", { shift: true });
  await new ExchangeWindow(p2).roll();
  await exchangeCard(gm).press("Open");
  await lancer.choose(/^Torso:/);
  await lancer.ready();
  await lancer.selecting("Major");
  await lancer.choose(/^Left Leg:/);
  await lancer.ready();
  await lancer.selecting("Critical");
  await expect.poll(woundedParts).toEqual(["leftLeg", "torso"]);

  const undo = (await master.hand()).locator("[data-action=undo][data-scope=last]");
  await undo.click();
  await lancer.selecting("Major");
  // The second half of a double click, which comes after a quick undo has finished.
  await undo.dispatchEvent("click", { detail: 2 });
  await master.press("Pause");
  await expect(lancer.root).toContainText("The GM has paused");
  expect(await woundedParts()).toEqual(["torso"]);
});
