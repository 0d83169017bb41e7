import { RANGE, UNTOUCHED, cardOf, clickMapAt, dialogOf, press, target, toll, undo } from "../../support/pages/range";
import { expect, test } from "../../support";
import { openSheet } from "../../support/pages/exchange";

test.use({ world: RANGE });

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("only the GM sees the dice and the outcome of a shot rolled blind", async ({ table }) => {
      const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
      await yeyra.evaluate(async () => {
        const v14 = game.release.generation >= 14;
        await game.settings.set("core", v14 ? "messageMode" : "rollMode", v14 ? "blind" : "blindroll");
      });
      await target(yeyra, "Beggar");
      await press(yeyra, "Yeyra", "Carbine");
      await dialogOf(yeyra).getByRole("button", { name: "Shoot", exact: true }).click();
      await expect(cardOf(gm, "shot").locator(".ktb-attack-outcome")).toBeVisible();
      await expect.poll(async () => (await toll(yeyra)).rounds).toBe(5);
      await expect(cardOf(yeyra, "shot")).toContainText("Rolled blind");
      await expect(yeyra.locator("#chat").locator(".ktb-rolled, .ktb-attack-outcome, .ktb-tally")).toHaveCount(0);
    });

    test("a called shot, a Burst and a Blast land, and each is undone", async ({ table }) => {
      const [gm, yeyra, asrajela] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
      const dialog = dialogOf(yeyra);

      await test.step("the defender dodges on their own client", async () => {
        await target(yeyra, "Asrajela");
        await press(yeyra, "Yeyra", "Carbine");
        await expect(dialog.getByLabel("Target").locator("option")).toHaveText([
          /Asrajela \(7\.5 m\)/,
          /Beggar/,
          /Porter/,
        ]);
        await dialog.getByRole("button", { name: /^Left Arm/ }).click();
        await expect(dialog).toContainText("Called shot −3");
        await table.dice(yeyra, [6, 4]);
        const sheet = await openSheet(yeyra, "Yeyra");
        await dialog.getByRole("button", { name: "Shoot", exact: true }).press("Enter");
        // The sheet counts the round as gone while the shot waits for the dodge.
        await expect(sheet.getByRole("button", { name: /^Reload Carbine/ })).toHaveText("5/6");
        await sheet.evaluate(({ id }) =>
          foundry.applications.instances.get(id).close({ animate: false }).then(Boolean),
        );
        await table.dice(asrajela, [5, 1]);
        await cardOf(asrajela, "shot").getByRole("button", { name: /Dodge/ }).click();
        await expect(cardOf(yeyra, "shot")).toContainText("Dire Wound to the Left Arm");
        await expect.poll(() => toll(asrajela)).toEqual({ ...UNTOUCHED, wounds: ["Asrajela leftArm dire"], rounds: 5 });
        await undo(gm, "shot");
      });

      await test.step("a goon meets a Burst with no word from the GM", async () => {
        await target(yeyra, "Beggar");
        await press(yeyra, "Yeyra", "Carbine");
        await dialog.getByLabel("Burst 4").check();
        await table.dice(yeyra, [4, 5, 6, 4, 1]);
        await table.dice(gm, [4, 5, 5, 6, 1]);
        await dialog.getByRole("button", { name: "Fire a Burst" }).click();
        await expect(cardOf(asrajela, "shot")).toContainText("Beggar gives up.");
        const wounds = ["Beggar torso dire,dire", "Beggar head dire"];
        await expect.poll(() => toll(gm)).toEqual({ ...UNTOUCHED, wounds, rounds: 2 });
        await undo(gm, "shot");
      });

      await test.step("a grenade catches three in sight, and one who is hidden", async () => {
        await press(yeyra, "Yeyra", "Grenade");
        await clickMapAt(yeyra, "Asrajela");
        await expect(dialog.getByRole("listitem")).toHaveText([
          /Asrajela\s*Inside/,
          /Beggar\s*Fringe/,
          /Porter\s*Fringe/,
        ]);
        await expect(asrajela.locator(".sandbox-area circle")).toHaveAttribute("r", /^(250|249\.999)/);
        await dialog.getByRole("button", { name: "Set it off" }).click();

        const card = cardOf(asrajela, "blast");
        await table.dice(asrajela, [4, 1]);
        await table.dice(gm, [6, 2, 5, 1]);
        await card.getByRole("button", { name: /Dodge/ }).click();
        await card.getByRole("button", { name: /^Torso/ }).click();
        await expect(card.getByRole("button", { name: /^Torso/ })).toHaveAttribute("aria-pressed", "true");
        await card.getByRole("button", { name: "Take the Wounds there" }).click();
        const wounded = async (name: string) =>
          (await toll(gm)).wounds
            .filter((line: string) => line.startsWith(name))
            .map((line: string) => line.split(" ")[1]);
        await expect.poll(() => wounded("Asrajela")).toEqual(["leftLeg", "rightArm", "torso"]);
        expect([await wounded("Beggar"), (await wounded("Porter")).length, (await toll(gm)).thrown]).toEqual([
          [],
          6,
          true,
        ]);
        await expect(asrajela.locator(".sandbox-area")).toHaveCount(0);
        await expect(cardOf(gm, "blast")).toContainText("Lurker");
        await undo(gm, "blast");
      });

      await expect(asrajela.locator("#chat")).not.toContainText(/Lurker|Abbot/);
    });
  });
}

test("the GM allows an impossible shot, a private one stays private, and a bomb is intercepted", async ({ table }) => {
  const [gm, yeyra, asrajela] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const dialog = dialogOf(yeyra);

  await test.step("full cover", async () => {
    const cover = (value: string) =>
      gm.evaluate(
        (cover) =>
          canvas.scene.tokens
            .getName("Porter")
            .actor.update({ system: { conditions: { cover } } })
            .then(Boolean),
        value,
      );
    await cover("full");
    await target(yeyra, "Porter");
    await press(yeyra, "Yeyra", "Carbine");
    await expect(dialog).toContainText("The target is in full cover.");
    await dialog.getByRole("button", { name: "Ask the GM" }).click();
    await cardOf(gm, "shot").getByRole("button", { name: "Allow it" }).click();
    await table.dice(yeyra, [4, 1, 1, 1, 1]);
    await table.dice(gm, [4]);
    await cardOf(yeyra, "shot")
      .getByRole("button", { name: /Shoot God/ })
      .click();
    await expect(cardOf(asrajela, "shot")).toContainText("Miss");
    await undo(gm, "shot");
    await cover("none");
  });

  await test.step("a card gives one distance, in its facts and in why it asks", async () => {
    const raise = (elevation: number) =>
      gm.evaluate((elevation) => canvas.scene.tokens.getName("Porter").update({ elevation }).then(Boolean), elevation);
    await raise(200.13);
    await press(yeyra, "Yeyra", "Carbine");
    await expect(dialog).toContainText("60.04 m is beyond");
    await dialog.getByRole("button", { name: "Ask the GM" }).click();
    await expect(cardOf(gm, "shot")).toContainText("is beyond");
    expect((await cardOf(gm, "shot").innerText()).match(/[\d.]+ m\b/g)).toEqual(["60.04 m", "60.04 m", "60 m"]);
    await raise(0);
  });

  await test.step("a Surprise Attack in a private roll mode", async () => {
    await yeyra.getByLabel("Roll Mode").selectOption("gm");
    await press(yeyra, "Yeyra", "Surprise Attack");
    await table.dice(yeyra, [4, 6, 1, 1]);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect(cardOf(gm, "blow")).toContainText("Dire Wound to the Torso × 2");
    await expect(cardOf(asrajela, "blow")).toHaveCount(0);
    await undo(gm, "blow");
    await yeyra.getByLabel("Roll Mode").selectOption("public");
  });

  await test.step("an intercepted cone", async () => {
    await target(yeyra, "Asrajela");
    await press(yeyra, "Yeyra", "Dragon Breath");
    await expect(asrajela.locator(".sandbox-area path")).toHaveCount(1);
    await dialog.getByRole("button", { name: "Set it off" }).click();
    await cardOf(asrajela, "blast").getByRole("button", { name: "Intercept with Asrajela" }).click();
    await expect(cardOf(gm, "blast")).toContainText("Asrajela intercepts it");

    await yeyra.locator(".application").getByRole("button", { name: "Roll", exact: true }).click();
    await expect(cardOf(gm, "exchange")).toContainText("Waiting for Asrajela");
    await expect(cardOf(gm, "exchange")).not.toContainText(/Waiting for.*Yeyra/);
    await cardOf(gm, "exchange")
      .getByRole("button", { name: /Open|Watch/ })
      .click();
    await gm.locator(".application").getByText("GM’s hand").click();
    await gm.getByRole("button", { name: "End here" }).click();
    await cardOf(yeyra, "exchange").getByRole("button", { name: "Resolve the Blast" }).click();
    await expect(cardOf(asrajela, "blast").getByRole("button", { name: /Dodge/ })).toBeVisible();
    await expect(cardOf(asrajela, "blast").getByRole("button", { name: /Intercept/ })).toHaveCount(0);
    await expect(cardOf(gm, "exchange").getByRole("button", { name: "Resolve the Blast" })).toHaveCount(0);
  });
});

test("a miss strays, a gun is reloaded, a shot is met, and a Blast needs no map", async ({ table }) => {
  const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
  const dialog = dialogOf(yeyra);
  const shot = cardOf(gm, "shot");

  await test.step("the GM names a bystander", async () => {
    await target(yeyra, "Beggar");
    await press(yeyra, "Yeyra", "Carbine");
    await table.dice(yeyra, [1, 1, 1, 1, 1]);
    await table.dice(gm, [1, 1, 5]);
    await dialog.getByRole("button", { name: "Shoot", exact: true }).click();
    await expect(shot).toContainText("Miss");
    await shot.getByText("GM’s hand").click();
    await shot.getByLabel("Someone stood within 1 m").selectOption({ label: "Porter" });
    await expect(cardOf(yeyra, "shot")).toContainText("The shot strays on a 1, and hits Porter.");
    await expect.poll(() => toll(yeyra)).toEqual({ ...UNTOUCHED, wounds: ["Porter torso dire"], rounds: 5 });
  });

  await test.step("a reload, and a shot that becomes an exchange and costs nothing", async () => {
    await target(yeyra, "Asrajela");
    await press(yeyra, "Yeyra", "Carbine");
    await dialog.getByRole("button", { name: "Reload" }).click();
    await expect(cardOf(gm, "reload")).toContainText("Yeyra loads 1 round into Carbine.");
    await expect(dialog).toContainText("6/6 loaded");
    await dialog.getByRole("button", { name: "Shoot", exact: true }).click();
    await expect(shot).toContainText(/shoots at Asrajela.*\d Strike/s);
    await shot.getByText("GM’s hand").click();
    await shot.getByRole("button", { name: "Meet it in melee" }).click();
    await expect(cardOf(yeyra, "shot")).toContainText("Asrajela meets the shot");
    await expect(cardOf(yeyra, "exchange")).toBeVisible();
    expect((await toll(gm)).rounds).toBe(6);
    await gm.evaluate(() => game.messages.contents.at(-1).delete({ ktbByReferee: true }).then(Boolean));
  });

  await test.step("a fuel tank catches whom the GM names", async () => {
    await press(gm, "Beggar", "Blast");
    await dialogOf(gm).getByLabel("Name who is caught").check();
    await table.dice(gm, [1, 1]);
    await dialogOf(gm).getByRole("button", { name: "Set it off" }).click();
    await expect(cardOf(yeyra, "blast").getByRole("listitem").first()).toContainText(/Beggar\s*Inside\s*Every Part/);
  });
});

test("the shot and Blast dialogs mark who has given up, and leave out whom an effect has killed", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const { actor } = game.scenes.contents[0].tokens.getName("Beggar");
    await actor.update({ "system.conditions.givenUp": true });
    const porter = game.scenes.contents[0].tokens.getName("Porter").actor;
    await porter.createEmbeddedDocuments("ActiveEffect", [{ name: "Slain", statuses: ["dead"] }]);
  });
  await press(gm, "Yeyra", "Carbine");
  await expect(dialogOf(gm).locator("option", { hasText: /given up/i })).toHaveText([/Beggar/]);
  await expect(dialogOf(gm).locator("option", { hasText: "Porter" })).toHaveCount(0);
  await dialogOf(gm).getByLabel("Target").press("Escape");
  await expect(dialogOf(gm)).toHaveCount(0);
  await press(gm, "Yeyra", "Grenade");
  await dialogOf(gm).locator("[name=where][value=list]").check();
  await expect(dialogOf(gm).getByRole("radiogroup", { name: /given up/i })).toHaveText([/Beggar/]);
});
