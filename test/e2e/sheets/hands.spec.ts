import { expect, test } from "../../support";
import { closeAll, expectAt, makeActor, openSheet } from "./support";

test("a sheet keeps what is typed, holds the keyboard, and takes a double click as one", async ({ table }) => {
  const gm = await table.join("gm");
  const advantages = ["High ground", "Sun behind", "Dry powder"].map((label) => ({ label, dice: 1 }));
  const items = [{ name: "Knife", type: "weapon" }];
  const uuid = await makeActor(gm, { name: "Ash", items, system: { advantages, cores: { physique: 3 } } });
  const sheet = await openSheet(gm, uuid);
  const dialog = gm.locator(".ktb-roll-dialog");
  await expect(sheet).toBeFocused();

  await test.step("a double click removes one advantage and opens one dialog", async () => {
    await sheet.locator("[data-action=removeAdvantage]").first().dblclick();
    const roll = sheet.button("Roll Physique 3");
    await roll.dblclick();
    await expect(dialog.locator("[type=submit]")).toBeFocused();
    await gm.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
    await expect(roll).toBeFocused();
    await expectAt(gm, uuid, "system.advantages").toEqual(advantages.slice(1));
    await gm.keyboard.press("Enter");
    await dialog.locator("[type=submit]").press("Enter");
    await expect(roll).toBeFocused();
  });

  await test.step("Tab reaches a field that has just appeared", async () => {
    const knife = await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].uuid, uuid);
    const item = await openSheet(gm, knife);
    await item.locator("[name='system.range.optimal']").fill("30");
    await gm.keyboard.press("Tab");
    const max = item.locator("[name='system.range.max']");
    await expect(max).toBeFocused();
    await max.fill("10");
    await max.press("Enter");
    await expect(gm.locator("#notifications")).toContainText("30");
    await max.fill("60");
    await gm.keyboard.press("Escape");
    await expectAt(gm, knife, "system.range").toEqual({ optimal: 30, max: 60 });
    await expect(item).toHaveCount(0);
  });

  await test.step("the focus stays in the sheet when an item is deleted", async () => {
    await sheet.button("Edit").click();
    await sheet.locator("[data-action=deleteItem]").first().press("Enter");
    await gm.locator("dialog.ktb").getByRole("button", { name: "Yes" }).press("Enter");
    await expectAt(gm, uuid, "items.size").toBe(0);
    await expect(sheet.locator("[data-action=deleteItem]")).toHaveCount(0);
    await expect(sheet.locator(":focus")).toHaveCount(1);
  });

  await test.step("one text is saved while another is open, and closing saves that one", async () => {
    await sheet.button("Story").click();
    const [biography, notes] = ["biography", "notes"].map((key) => sheet.locator(`[name='system.${key}']`));
    await notes.getByRole("button", { name: "Edit" }).click();
    await gm.keyboard.type("Owes a debt");
    await biography.getByRole("button", { name: "Edit" }).click();
    await gm.keyboard.type("Born in rain");
    await biography.getByRole("button", { name: "Save" }).click();
    await expect(biography).toContainText("Born in rain");
    await sheet.locator("[data-action=close]").click();
    await expectAt(gm, uuid, "system.notes").toContain("Owes a debt");
  });

  await test.step("a change made while the sheet opens is shown", async () => {
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.sheet.close();
      actor.sheet._preFirstRender = () => actor.update({ "system.cores.physique": 4 });
      await actor.sheet.render({ force: true });
    }, uuid);
    await expect(sheet.getByLabel("Physique", { exact: true })).toHaveValue("4");
  });
});

test("a macro and a Check link act for a player's only Wanderer, and a deleted weapon is named in words", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await openSheet(
    player,
    await makeActor(gm, { name: "Ash", system: { cores: { wits: 3 } } }, { [table.ids.player1]: 3 }),
  );
  await player.evaluate(() => game.system.api.useWeapon({ weapon: foundry.utils.randomID() }));
  await expect(player.locator("#notifications")).toContainText("Ash no longer carries that weapon.");

  await closeAll(player);
  await gm.evaluate(() => ChatMessage.create({ content: "[[/check wits]]" }).then(Boolean));
  await player.locator("#chat .ktb-link").click({ modifiers: ["Shift"] });
  const readRoll = () => {
    const { speaker, rolls } = game.messages.contents.at(-1);
    return [speaker.alias, Number.parseInt(rolls[0]?.formula)];
  };
  await expect.poll(() => gm.evaluate(readRoll)).toEqual(["Ash", 3]);
});

test("the focus stays in the sheet after the last Core is rated, and after a Wound is removed", async ({ table }) => {
  const gm = await table.join("gm");
  const system = { cores: { physique: 3, motorics: 3, mind: 2 }, parts: { torso: { wounds: ["dire"] } } };
  const sheet = await openSheet(gm, await makeActor(gm, { name: "Ash", system }));
  await sheet.locator("[data-spread=wits]").press("Enter");
  await expect(sheet.locator(".ktb-spread")).toHaveCount(0);
  await expect(sheet.locator(":focus")).toHaveCount(1);
  await sheet.button("Torso: Dire").press("Enter");
  await sheet.button("Remove a Dire Wound").press("Enter");
  await expect(sheet.button("Torso: unhurt")).toBeVisible();
  await expect(sheet.locator(".ktb-part-editor :focus")).toHaveCount(1);
});
