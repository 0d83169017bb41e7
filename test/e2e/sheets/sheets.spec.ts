import { expect, test } from "../../support";
import { HOSTILE, closeAll, expectAt, expectStatuses, makeActor, openSheet, update } from "./support";

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a player builds a Wanderer, rolls, and is wounded, while the GM looks on", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      const items = [
        {
          name: HOSTILE,
          type: "weapon",
          system: { readied: true, range: { optimal: 30 }, ammo: { value: 1, max: 6, reserve: 3 } },
        },
        { name: "Knife", type: "weapon", sort: 1 },
      ];
      const uuid = await makeActor(gm, { name: HOSTILE, items }, { [table.ids.player1]: 3 });
      const sheet = await openSheet(player, uuid);
      const at = (path: string) => expectAt(gm, uuid, path);
      const notices = player.locator("#notifications");

      await test.step("the guide spreads the Cores", async () => {
        for (const core of ["Physique", "Spirit", "Wits", "Mind"])
          await sheet.locator(".ktb-spread").getByRole("button", { name: core }).click();
        await at("system.cores").toEqual({ physique: 3, motorics: 1, mind: 2, wits: 2, voice: 1, spirit: 3 });
        await at("system.morale").toMatchObject({ value: 3, max: 3 });
        await at("prototypeToken.actorLink").toBe(true);
        await expect(sheet.locator(".ktb-spread")).toHaveCount(0);
      });

      await test.step("edit mode shows stored values, and reads numbers as they were meant", async () => {
        await gm.evaluate(
          async ([uuid, generation]) => {
            const change = { key: "system.cores.physique", value: "1" };
            const changes =
              generation === 13
                ? { changes: [{ ...change, mode: 2 }] }
                : { system: { changes: [{ ...change, type: "add" }] } };
            await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Elixir", ...changes }]);
          },
          [uuid, generation],
        );
        await expect(sheet.button("Roll Physique 4")).toBeVisible();
        await sheet.button("Edit").click();
        await sheet.button("Cultivations").click();
        await expect(sheet.getByLabel("Physique")).toHaveValue("3");
        const type = async (label: string, text: string) => {
          await sheet.getByLabel(label, { exact: true }).fill(text);
          await player.keyboard.press("Enter");
        };
        await type("Beast Shrine", " +2 ");
        await at("system.cultivations.beastShrine").toBe(2);
        await type("Move", "2,5");
        await at("system.movement.max").toBe(2.5);
        await type("Beast Shrine", "9");
        await expect(notices).toContainText("Beast Shrine: “9” is above the most allowed, 5.");
        await expect(sheet.getByLabel("Beast Shrine")).toHaveValue("2");
        await at("_source.system.cores.physique").toBe(3);
      });

      await test.step("typing survives another client's update", async () => {
        const name = sheet.getByLabel("Name", { exact: true });
        await name.fill("Asjela");
        for (let left = 0; left < 4; left++) await player.keyboard.press("ArrowLeft");
        await update(gm, uuid, { "system.cultivations.stillness": 1 });
        await expect(sheet.getByLabel("Stillness")).toHaveValue("1");
        await player.keyboard.type("ra");
        await update(gm, uuid, { "system.cultivations.stillness": 2 });
        await expect(sheet.getByLabel("Stillness")).toHaveValue("2");
        await expect(name).toBeFocused();
        await expect(name).toHaveValue("Asrajela");
        await at("name").toBe(HOSTILE);
        await sheet.button("Story").click();
        await at("name").toBe("Asrajela");

        const editor = sheet.locator("prose-mirror").first();
        await editor.getByRole("button", { name: "Edit" }).click();
        await player.keyboard.type("Born in rain");
        await update(gm, uuid, { name: HOSTILE });
        await expect(name).toHaveValue(HOSTILE);
        await editor.getByRole("button", { name: "Save" }).click();
        await at("system.biography").toContain("Born in rain");
        await sheet.button("Edit").first().click();
        await sheet.button("Violence").click();
      });

      await test.step("the dialog shows the odds, and the card the Strikes", async () => {
        await sheet.button("Bleeding").click();
        await sheet.button("Add an advantage").click();
        await sheet.getByLabel("Advantage", { exact: true }).fill(HOSTILE);
        await sheet.button("Roll Beast Shrine 2").click();
        const dialog = player.locator(".ktb-roll-dialog");
        await expect(dialog).toContainText("Bleeding −2");
        await dialog.getByLabel(`${HOSTILE} +1`).check();
        await dialog.getByLabel("Demand").fill("3x");
        await player.keyboard.press("Enter");
        await expect(notices).toContainText("Demand: “3x” is not a number.");
        await dialog.getByLabel("Demand").fill("3");
        await player.keyboard.press("Tab");
        await expect(dialog.getByRole("status")).toHaveText(/5\s+dice\s+Meets Demand 3\s+50%/);
        await table.dice(player, [4, 6, 1, 6, 3]);
        await dialog.getByRole("button", { name: "Roll" }).click();
        await at("system.advantages").toEqual([]);
        await table.reload(gm);
        const card = gm.locator(".chat-log .ktb-strike-card").first();
        await expect(card).toContainText(/1 Minor\s+0 Major\s+2 Critical\s+3 Strikes against Demand 3\s+Success/);
        await expect(card).toContainText(`${HOSTILE} +1`);
      });

      await test.step("Shift skips the dialog, and a blind roll of no dice is the GM's to see", async () => {
        const [setting, blind] = generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
        await player.evaluate(([setting, blind]) => game.settings.set("core", setting, blind), [setting, blind]);
        await table.dice(player, [6, 5]);
        await sheet.button("Roll Motorics 1").click({ modifiers: ["Shift"] });
        await expect(gm.locator(".chat-log .ktb-strike-card").nth(1)).toContainText(
          /lower of two counts.\s+0 Minor\s+1 Major\s+0 Critical/,
        );
        await expect(player.locator(".chat-log .ktb-strike-card").nth(1)).toHaveText(/^\s*\?The dice are hidden.\s*$/);
      });

      await test.step("Wounds drop a weapon and set statuses", async () => {
        await sheet.button(/^Reload/).click();
        await at("items.contents.0.system.ammo").toEqual({ value: 4, max: 6, reserve: 0 });
        await expect(gm.locator("#chat [data-kind=reload]").getByRole("button", { name: "Undo" })).toBeVisible();
        await sheet.button(/^Right Arm: unhurt/).press("Enter");
        await sheet.button("Add a Dire Wound").click({ clickCount: 3 });
        await expect(sheet.button("Right Arm: Dire, Dire, Dire; Disabled")).toBeVisible();
        await expectStatuses(gm, uuid).toEqual(["bleeding", "disabled"]);
        await at("system.vitality").toEqual({ value: 15, max: 18 });
        await sheet.button(`${HOSTILE}: Pick up`).click();
        await expect(sheet.button(`${HOSTILE}: Left hand`)).toBeVisible();
        await sheet.button("Remove a Dire Wound").first().click();
        await gm.evaluate(
          (uuid) =>
            fromUuidSync(uuid)
              .toggleStatusEffect("bleeding")
              .then(() => null),
          uuid,
        );
        await at("system.conditions.bleeding").toBe(false);
        await expectStatuses(player, uuid).toEqual([]);
      });

      await test.step("rows sort by dragging, and a Core drags as a Check", async () => {
        const rows = sheet.locator("[data-item-id]");
        await rows.last().dragTo(rows.first());
        await expect(rows.first()).toContainText("Knife");
        const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
        await sheet.button("Roll Wits 2").dispatchEvent("dragstart", { dataTransfer });
        expect(JSON.parse(await dataTransfer.evaluate((data) => data.getData("text/plain")))).toEqual({
          type: "KillTheBuddhaCheck",
          actorUuid: uuid,
          core: "wits",
          cultivation: null,
        });
      });

      await test.step("a holder lets go of someone whose sheet they barely see", async () => {
        const system = { holds: [{ by: uuid, part: "leftArm" }], biography: "Tall.", notes: "A spy." };
        const goon = await makeActor(gm, { name: "Guard", type: "goon", system }, { default: 1 });
        await expectStatuses(gm, goon).toEqual(["held"]);
        await sheet.button("Release").click();
        await expectStatuses(gm, goon).toEqual([]);
        await expect(sheet.button("Release")).toHaveCount(0);
        await expect((await openSheet(player, goon)).locator(".window-content")).toHaveText(
          /^\s*Guard\s+Biography\s+Tall.\s*$/,
        );
      });

      for (const page of [gm, player]) await expect(page.locator("img[src=x]")).toHaveCount(0);
    });

    test("a Wound removed on the sheet can be put back, with no GM online", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      const system = { parts: { torso: { wounds: ["dire"] } } };
      const uuid = await makeActor(gm, { name: "Yeyra", system }, { [table.ids.player1]: 3 });
      await table.leave(gm);
      const sheet = await openSheet(player, uuid);
      const torso = () => expectAt(player, uuid, "system.parts.torso.wounds");
      await sheet.button(/^Torso: Dire/).press("Enter");
      await sheet.button("Remove a Dire Wound").click();
      await torso().toEqual([]);
      await update(player, uuid, { "system.parts.torso.wounds": ["flesh"] });
      await sheet.button("Undo last edit").click();
      await torso().toEqual(["dire", "flesh"]);
      await expect(sheet.button("Undo last edit")).toHaveCount(0);
    });

    test("only a GM may mark a Mortal Wound as treated", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      const system = { parts: { torso: { wounds: ["mortal"] } } };
      const uuid = await makeActor(gm, { name: "Ember", system }, { [table.ids.player1]: 3 });
      const [theirs, own] = [await openSheet(gm, uuid), await openSheet(player, uuid)];
      for (const sheet of [theirs, own]) await sheet.button(/^Torso/).click();
      await expect(own.getByLabel("Treated")).toBeDisabled();
      await expect(theirs.getByLabel("Treated")).toBeEnabled();
      await theirs.getByText("Treated", { exact: true }).click();
      await expectAt(player, uuid, "system.parts.torso.treated").toBe(true);
    });

    test("a GM makes a group of goons, arms one and builds a Technick", async ({ table }) => {
      const gm = await table.join("gm");
      await gm.evaluate(() => Scene.create({ name: "Alley", active: true }).then(() => null));
      await gm.waitForFunction(() => canvas.ready);
      await gm.getByRole("tab", { name: "Actors" }).click();
      await gm.getByRole("button", { name: "Quick goon" }).click();
      const dialog = gm.locator(".ktb-quick-goon");
      await dialog.getByLabel("Dice pool").fill("5");
      await dialog.getByLabel("Weapon").selectOption({ label: "Spear" });
      await dialog.getByLabel("How many").fill("3");
      await gm.keyboard.press("Enter");
      await expect(gm.locator(".sandbox-token")).toHaveText([/Thug 1/, /Thug 2/, /Thug 3/]);

      const [first, second] = await gm.evaluate(() => canvas.scene.tokens.contents.map((token) => token.actor.uuid));
      const sheet = await openSheet(gm, first);
      await expect(sheet.button("Attack with Spear: 5 dice")).toBeVisible();
      await sheet.button("Knocked down").click();
      await expect(sheet.button("Attack with Spear: 3 dice")).toBeVisible();
      await sheet.getByText("Cover and ground").click();
      await sheet.getByRole("combobox", { name: /^Cover/ }).selectOption("light");
      await sheet.button("Head").click();
      await expect(sheet.button("Head: unhurt; behind cover")).toBeVisible();
      await expectStatuses(gm, first).toEqual(["cover", "knockedDown"]);
      await expectStatuses(gm, second).toEqual([]);
      const bars = await gm.evaluate(() =>
        ["bar1", "bar2"].map((bar) => canvas.scene.tokens.contents[0].getBarAttribute(bar)),
      );
      expect(bars).toMatchObject([
        { attribute: "vitality", value: 18, max: 18 },
        { attribute: "morale", value: 3, max: 3 },
      ]);

      const technick = await gm.evaluate(
        async () => (await Item.create({ name: "Iron Skull", type: "technick" })).uuid,
      );
      const builder = await openSheet(gm, technick);
      await builder.getByText("Add a result").click();
      await builder.button("Soak").click();
      await builder.getByRole("combobox", { name: /^Part/ }).selectOption("head");
      await expect(builder).toContainText("Always: gain 1 Soak on the Head.");
      await builder.getByLabel("Amount").fill("2");
      await gm.keyboard.press("Enter");
      await expect(builder).toContainText("Always: gain 2 Soak on the Head.");
      await closeAll(gm);

      await gm.getByRole("tab", { name: "Items" }).click();
      await gm
        .locator(".directory-item.entry", { hasText: "Iron Skull" })
        .dragTo((await openSheet(gm, second)).locator(".ktb-sheet-header"));
      await expectAt(gm, second, "system.parts.head.soak").toEqual({ value: 2, max: 2 });
      await closeAll(gm);

      await test.step("a goon of the world is dressed, pictured, given an effect, and placed as a group", async () => {
        const vest = { name: "Vest", type: "armor", system: { worn: false, soak: { torso: 2 } } };
        const uuid = await makeActor(gm, { name: "Guard", type: "goon", items: [vest] });
        const guard = await openSheet(gm, uuid);
        const at = (path: string) => expectAt(gm, uuid, path);
        await guard.button("Vest: Worn").click();
        await at("system.parts.torso.soak.max").toBe(2);
        await guard.button("Place a group").click();
        await dialog.getByLabel("How many").fill(" +2");
        await gm.keyboard.press("Enter");
        await expect(gm.locator(".sandbox-token", { hasText: "Guard" })).toHaveText([/Guard 1/, /Guard 2/]);

        await guard.button("Edit").first().click();
        await guard.button("Change the picture").click();
        await gm.getByLabel("File path").fill("systems/kill-the-buddha/portraits/farmer.svg");
        await gm.getByRole("button", { name: "Select File" }).click();
        await expect(guard.locator(".ktb-face img")).toHaveAttribute("src", /farmer/);
        await guard.button("Add an Active Effect").click();
        await guard.button("New effect: Active").press("Enter");
        await at("effects.contents.0.disabled").toBe(true);
        await guard.button("Delete New effect").press("Shift+Enter");
        await at("effects.size").toBe(0);
      });
    });
  });
}
