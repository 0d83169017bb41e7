/** The system, driven through the windows that Foundry itself supplies. */
import { readFileSync } from "node:fs";
import { expect, test, type Page } from "../../support";
import { tokenOf } from "../../support/pages/exchange";
import { chooseFromMenu, giveOwnership, tab } from "../../support/pages/interface";
import { RANGE } from "../../support/pages/range";
import { expectAt, expectStatuses, makeActor, openSheet } from "../sheets/support";

const { actors } = JSON.parse(readFileSync("test/worlds/0.1.0.json", "utf8"));

const readActor = (page: Page, uuid: string) =>
  page.evaluate((uuid) => {
    const { name, system, items } = fromUuidSync(uuid).toObject();
    return { name, system, items };
  }, uuid);

test.describe("a world of 0.1.0's actors", () => {
  test.use({ world: { actors } });

  test("each imports whole over a blank actor, and survives another export", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    for (const saved of actors) {
      const uuid = await makeActor(gm, { name: "Blank", type: saved.type });
      await gm.evaluate(
        ([uuid, json]) => fromUuidSync(uuid).importFromJSON(json).then(Boolean),
        [uuid, JSON.stringify(saved)],
      );
      const [imported, opened] = [await readActor(gm, uuid), await readActor(gm, `Actor.${saved._id}`)];
      expect(imported.system, saved.name).toEqual(opened.system);
      expect(imported.items.map(({ name, system }) => ({ name, system }))).toEqual(
        opened.items.map(({ name, system }) => ({ name, system })),
      );
    }

    const original = await gm.evaluate(async () => {
      const actor = game.actors.getName("Ninth Rain");
      await actor.update({ name: "Tenth Rain" });
      await actor.toggleStatusEffect("bleeding");
      return actor.uuid;
    });
    const copy = await makeActor(gm, { name: "Blank", items: [{ name: "Stick", type: "weapon" }] });
    const sheet = await openSheet(gm, copy);
    await tab(gm, "Actors");
    const download = gm.waitForEvent("download");
    await chooseFromMenu(gm, "Tenth Rain", "Export Data");
    await chooseFromMenu(gm, "Blank", "Import Data");
    await gm.getByLabel("Source Data").setInputFiles(await (await download).path());
    await gm.locator("dialog").getByRole("button", { name: "Import", exact: true }).click();
    await expect(sheet).toContainText("Tenth Rain");
    await table.reload(gm);
    expect(await readActor(gm, copy)).toEqual(await readActor(gm, original));
    await expectStatuses(gm, copy).toEqual(["bleeding"]);
  });
});

test.describe("the firing range", () => {
  test.use({ world: RANGE, generation: 13 });

  test("a player is given an actor, takes it as their character, and edits an effect and a bar", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player3")]);
    const uuid = "Actor.Yeyra00000000000";
    await gm.evaluate(
      (uuid) => fromUuidSync(uuid).update({ "system.cores.spirit": 3, "system.morale.value": 3 }).then(Boolean),
      uuid,
    );
    await giveOwnership(gm, "Yeyra", "Player 3", "Observer");
    await expectAt(player, uuid, "visible").toBe(true);
    const sheet = await openSheet(player, uuid);
    await expect(sheet.button("Spend 1 Morale").and(player.locator(":enabled"))).toHaveCount(0);
    await giveOwnership(gm, "Yeyra", "Player 3", "Owner");
    await expect(sheet.button("Spend 1 Morale")).toBeEnabled();

    await sheet.button("Effects").click();
    await sheet.button("Add an Active Effect").click();
    await player.getByRole("button", { name: "Add Change" }).click();
    await player.getByLabel("Attribute Key").fill("system.morale.value");
    await player.getByLabel("Effect Value").fill("-1");
    await player.getByRole("button", { name: "Submit Changes" }).click();
    await expect(sheet.getByRole("group", { name: "Morale" })).toContainText("2/3");
    await sheet.getByRole("button", { name: "Close Window" }).click();

    await player.locator("#players .player", { hasText: "Player 3" }).click({ button: "right" });
    await player.getByRole("menuitem", { name: "User Configuration" }).click();
    await player.getByLabel("Player Character").selectOption("Yeyra");
    await player.getByRole("button", { name: "Save Player Configuration" }).click();
    await expect(gm.locator("#players")).toContainText("Yeyra");

    await tokenOf(player, "Yeyra").click({ button: "right" });
    await expect(player.getByLabel("Bar 1"), "Vitality follows from Wounds").toBeDisabled();
    const morale = player.getByLabel("Bar 2");
    // The effect's 1 is never stored, so the bar shows what was typed.
    for (const [typed, shown] of [
      ["-1", 1],
      ["2", 2],
    ] as const) {
      await morale.fill(typed);
      await morale.press("Enter");
      await expectAt(gm, uuid, "_source.system.morale.value").toBe(shown + 1);
      await expect(morale).toHaveValue(String(shown));
    }
  });
});
