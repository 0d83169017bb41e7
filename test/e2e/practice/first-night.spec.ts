/** What a newcomer meets in an empty world. */
import { picture } from "../../support/pages/arena";
import { ExchangeWindow, StartDialog, exchangeCard, tokenOf } from "../../support/pages/exchange";
import { expect, test } from "../../support";
import { cards, expectAccessible, giveOwnership, tab } from "../../support/pages/interface";

test.use({ newcomers: true });

test("a GM alone is welcomed once, and practises without changing the world", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light", noCanvas: true });
  await expect(cards(gm)).toContainText(["Drag Goons"]);
  await expect(cards(gm).locator(".content-link:not(.broken)")).toHaveText("Read the rules on one page");
  await gm.waitForFunction(() => game.user.getFlag("kill-the-buddha", "welcomed"));
  await expectAccessible(gm, "#chat .ktb-welcome");
  await picture(gm, "welcome");
  await table.reload(gm);
  // The referee notes on its user that it has started, in its own time.
  const stored = () => ({ ...table.dump(), users: [] });
  const before = stored();

  await cards(gm).getByRole("button", { name: "Practise an exchange" }).click();
  const window = new ExchangeWindow(gm);
  const hint = (text: string) => expect(window.root.locator(".is-hint")).toContainText(text);
  await hint("Press Roll");
  await picture(gm, "practice-roll");
  await window.roll();
  await hint("Minor Strikes go first");
  await window.strike("Torso");
  await picture(gm, "practice-select");
  await window.ready();
  await hint("Counter the Thug");
  await expectAccessible(gm, ".ktb-exchange .window-content");
  await gm.emulateMedia({ colorScheme: "dark" });
  await picture(gm, "practice-flurry");
  await expectAccessible(gm, ".ktb-exchange .window-content");
  await window.counter("Pilgrim’s", "Minor");
  await hint("A Major Strike");
  await window.strike("Left Arm");
  await window.ready();
  await hint("Counter the Thug");
  await window.counter("Pilgrim’s", "Major");
  await hint("A Critical Strike");
  await window.strike("Head");
  await window.ready();
  await hint("That was one exchange");
  await expect(window.root).toContainText("Thug’s Head");
  await picture(gm, "practice-over");

  await window.press("Again");
  await hint("knows an art");
  await window.roll();
  await hint("hold the other for the art");
  await window.strike("Left Arm");
  await window.ready();
  await hint("Press Major + Red Footnote");
  await picture(gm, "practice-art");
  await window.press(/Major \+ Red Footnote/);
  await hint("1 of your 3 Flame is burnt");
  await expect(window.root).toContainText(/Thug [^.]*Bleeding,? until the Sword ends/);
  await picture(gm, "practice-art-over");
  await window.press("Done");
  expect(stored()).toEqual(before);

  await tab(gm, "Settings");
  await gm.getByRole("button", { name: "Game Settings" }).click();
  await gm.getByRole("button", { name: "Show the welcome card" }).click();
  await expect(cards(gm)).toHaveCount(2);
  await table.leave(gm);

  const player = await table.join("player1", { noCanvas: true });
  await expect(cards(player)).toHaveText([/Ask your GM/]);
  await cards(player).getByRole("button", { name: "Practise an exchange" }).click();
  await new ExchangeWindow(player).roll();
  await new ExchangeWindow(player).selecting("Minor");
});

test("a GM goes from an empty world to a finished fight by compendium drags and clicks alone", async ({ table }) => {
  const gm = await table.join("gm");
  const press = (name: string) => gm.getByRole("button", { name, exact: true }).click();
  await expect(cards(gm)).toContainText(["Drag Goons"]);

  await tab(gm, "Scenes");
  await press("Create Scene");
  await gm
    .locator("dialog.application")
    .getByRole("button", { name: /Create/ })
    .click();
  await press("Scene");
  await tab(gm, "Compendia");
  for (const [pack, name, x] of [
    ["Ready Wanderers", "Ninth Rain", 750],
    ["Goons", "Thug", 800],
  ] as const) {
    await press(pack);
    const window = gm.locator(".compendium-directory");
    const entry = window.locator(".entry", { has: gm.getByRole("button", { name, exact: true }) });
    await entry.dragTo(gm.locator("#board"), { targetPosition: { x, y: 300 } });
    await window.getByRole("button", { name: "Close Window" }).click();
    await expect(window).toHaveCount(0);
  }

  await tab(gm, "Chat");
  await tokenOf(gm, "Thug").dblclick({ button: "right" });
  await tokenOf(gm, "Ninth Rain").dblclick();
  await gm
    .getByRole("button", { name: /^Attack with/ })
    .first()
    .click();
  // The Thug rolls no Strike, since what rabble do with one is not up to the dice.
  await table.dice(gm, [1, 1, 1, 5, 5, 5, 5, ...Array(30).fill(1)]);
  await new StartDialog(gm).strike();

  const window = new ExchangeWindow(gm);
  await window.selecting("Major");
  await window.choose("Close in 2 m");
  for (let blows = 0; blows < 3; blows++) await window.strike("Torso");
  await window.ready();
  await window.press("Accept suggestions");
  await window.over();
  await expect(exchangeCard(gm).root).toContainText("Thug gives up");
  await picture(gm, "first-fight");
  await window.press("Done");
  expect((await table.inputs(gm)).keys).toBe(0);
  await expect
    .poll(() => gm.evaluate("[...canvas.scene.tokens.getName('Thug').actor.statuses].join()"))
    .toContain("givenUp");

  // The GM hands Ninth Rain to a player, who can then fight with her.
  await giveOwnership(gm, "Ninth Rain", "Player 1");
  const player = await table.join("player1", { noCanvas: true });
  await tab(player, "Actors");
  await player.locator("#sidebar").getByRole("button", { name: "Ninth Rain", exact: true }).click();
  await expect(player.getByRole("button", { name: /^Attack with/ }).first()).toBeEnabled();
});
