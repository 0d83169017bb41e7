/** Follows both guides from an empty world, so it also fails when a control that they name is gone. */
import { tab } from "../support/pages/interface";
import { ExchangeWindow, exchangeCard, target, tokenOf } from "../support/pages/exchange";
import { cardOf, dialogOf } from "../support/pages/range";
import { rowOf, trackerOf } from "../support/pages/street";
import { expect, test, type Page } from "../support";
import { shoot } from "./shoot";

test.use({ newcomers: true });

const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

async function select(gm: Page, ...names: string[]) {
  for (const [index, name] of names.entries()) await tokenOf(gm, name).click({ modifiers: index ? ["Shift"] : [] });
}

/** The sandbox has no dialog for ownership, and a token is easier put on a square than dragged to one. */
function arrange(gm: Page, owner: string, squares: Record<string, number[]>) {
  return gm.evaluate(
    async ([owner, squares]) => {
      const { size } = canvas.scene.grid;
      const { x, y } = canvas.scene.tokens.getName("Thug 1");
      for (const [name, [column, row]] of Object.entries(squares)) {
        const token = canvas.scene.tokens.getName(name);
        await token.update({ x: x + column! * size, y: y + row! * size });
        if (token.actorLink) await token.actor.update({ [`ownership.${owner}`]: 3 });
      }
    },
    [owner, squares] as const,
  );
}

test("a first night, for both guides", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "light" })]);
  const [master, hero] = [new ExchangeWindow(gm), new ExchangeWindow(player)];

  await test.step("a scene, heroes and foes", async () => {
    await tab(gm, "Scenes");
    await press(gm, "Create Scene");
    await press(gm.locator("dialog.application"), /Create/);
    await press(gm, "Scene");
    await gm.evaluate(() => canvas.scene.activate().then(Boolean));
    await tab(gm, "Compendia");
    for (const [pack, name, x] of [
      ["Ready Wanderers", "Brother Anvil", 750],
      ["Ready Wanderers", "Six Bells", 820],
      ["Goons", "Bouncer", 890],
    ] as const) {
      await press(gm, pack);
      const window = gm.locator(".compendium-directory");
      const entry = window.locator(".entry", { has: gm.getByRole("button", { name, exact: true }) });
      await entry.dragTo(gm.locator("#board"), { targetPosition: { x, y: 200 } });
      await press(window, "Close Window");
      await expect(window).toHaveCount(0);
    }
    await tab(gm, "Actors");
    await press(gm, "Quick goon");
    await gm.getByLabel("Weapon").selectOption({ label: "Club" });
    await gm.getByLabel("How many").fill("2");
    await press(gm.locator(".ktb-quick-goon"), "Create");
    await tokenOf(gm, "Thug 2").waitFor();
    await arrange(gm, table.ids.player1, { "Brother Anvil": [0, 1], Bouncer: [1, 1], "Six Bells": [-5, 0] });
    await tab(gm, "Chat");
  });

  await test.step("a melee", async () => {
    await table.dice(gm, [4, 4, 2, 4, 5, 1, 4, 5, 6, 3]);
    await table.dice(player, [4, 4, 5, 6, 2, 1]);
    await select(gm, "Thug 1", "Thug 2", "Bouncer");
    await target(gm, "Brother Anvil");
    await gm.keyboard.press("k");
    await hero.button("Roll").waitFor();
    await player.keyboard.press("g");
    await master.button("Accept suggestions").waitFor();
    await shoot(master.root, "suggestions");
    await gm.keyboard.press("g");
    await hero.choose(/^Torso:/);
    await player.keyboard.press("g");
    await hero.counter("Thug 1", "Minor");
    await expect(master.declared.filter({ hasText: "Countered" })).toHaveCount(1);
    await master.hand();
    await shoot(master.root, "hand");
    await master.hand();
    await press(hero.root, "Close Window");
    await expect(hero.root).toHaveCount(0);
    await player.keyboard.press("x");
    await hero.pass();
    await master.at("Major");
    await master.hand();
    await master.press("End here");
    await master.over();
    for (const each of [master, hero]) await each.press("Done");
    await expect(exchangeCard(gm).button("Undo all")).toBeVisible();
  });

  await test.step("the sheet and a shot", async () => {
    await tokenOf(player, "Brother Anvil").dblclick();
    const sheet = player.locator(".ktb-wanderer");
    await shoot(sheet, "sheet");
    await press(sheet, "Close Window");
    await expect(sheet).toHaveCount(0);
    await target(player, "Thug 1");
    await tokenOf(player, "Six Bells").dblclick();
    await press(sheet, /^Attack with Revolver/);
    await press(dialogOf(player), /^Right Arm/);
    await expect(dialogOf(player)).toContainText("Called shot");
    await shoot(dialogOf(player), "shot");
    await table.dice(player, [2, 1, 3]);
    await table.dice(gm, { seed: 1 });
    await press(dialogOf(player), "Shoot");
    await expect(cardOf(player, "shot")).toContainText("Miss");
    await press(sheet, "Close Window");
  });

  await test.step("a Sword", async () => {
    await select(gm, "Thug 1", "Bouncer", "Brother Anvil", "Six Bells");
    await tokenOf(gm, "Bouncer").click({ button: "right" });
    await press(gm, "Toggle Combat");
    for (const page of [gm, player]) await tab(page, "Combat");
    await trackerOf(gm).getByLabel("Anchor").fill("The ferry casts off");
    await press(gm, "Draw a Sword");
    await trackerOf(gm).getByLabel("Telegraph").fill("A deckhand lifts the rope");
    await gm.keyboard.press("Enter");
    await rowOf(player, "Six Bells").getByLabel("What Six Bells does").fill("Runs for the gangway");
    await player.keyboard.press("Enter");
    await expect(trackerOf(gm)).toContainText("Runs for the gangway");
    await gm.setViewportSize({ width: 1366, height: 612 });
    await shoot(trackerOf(gm), "tracker");
    await press(gm, "Goons act");
    await hero.button("Roll").waitFor();
  });

  await test.step("a new Wanderer", async () => {
    await press(hero.root, "Close Window");
    const id = table.ids.player1;
    await gm.evaluate(
      (id) => Actor.create({ name: "Ember", type: "wanderer", ownership: { [id]: 3 } }).then(Boolean),
      id,
    );
    await tab(player, "Actors");
    await press(player.locator("#actors"), "Ember");
    const sheet = player.locator(".ktb-wanderer");
    const spread = sheet.getByRole("region", { name: "Spread your Cores" });
    for (const core of ["Physique", "Wits", "Spirit", "Mind"]) await press(spread, core);
    await sheet.locator("[data-view=mode]").click();
    await press(sheet, "Cultivations");
    await sheet.getByLabel("Beast Shrine").fill("2");
    await player.keyboard.press("Enter");
    await sheet.locator("[data-view=mode]").click();
    await tab(player, "Compendia");
    await press(player, "Weapons");
    await player
      .locator(".compendium-directory .entry", { hasText: "Saber" })
      .dragTo(sheet, { targetPosition: { x: 600, y: 400 } });
    await press(sheet, "Violence");
    await expect(sheet.getByRole("button", { name: /^Attack with Saber/ })).toContainText("5d6");
  });
});
