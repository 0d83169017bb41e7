import { openSheet } from "../../support/pages/exchange";
import { api, notice } from "../../support/pages/interface";
import { RANGE, cardOf, dialogOf, press, target } from "../../support/pages/range";
import { expect, test } from "../../support";

test.use({ world: RANGE });

test("the one who is meant acts and is hit, under the name that the players know", async ({ table }) => {
  const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
  const names = () => gm.evaluate(() => canvas.scene.tokens.map(({ name }: any) => name));

  await test.step("the prototype's sheet fires the selected copy's weapon", async () => {
    await target(gm, "Yeyra");
    await gm.evaluate(async () => {
      canvas.scene.tokens.getName("Porter").object.control();
      await game.actors.getName("Secret Abbot").sheet.render({ force: true });
    });
    await gm.locator(".ktb-goon [data-action=useWeapon]").filter({ hasText: "Carbine" }).click();
    await dialogOf(gm).getByRole("button", { name: "Shoot", exact: true }).click();
    await cardOf(yeyra, "shot")
      .getByRole("button", { name: /Dodge.*against Porter/ })
      .click();
    const rounds = () =>
      gm.evaluate(() =>
        [
          game.actors.getName("Secret Abbot"),
          ...["Beggar", "Porter"].map((name) => canvas.scene.tokens.getName(name).actor),
        ].map((actor) => actor.items.getName("Carbine").system.ammo.value),
      );
    await expect.poll(rounds).toEqual([6, 6, 5]);
  });

  await test.step("a macro that names the prototype wounds its selected copy, and nobody if none is", async () => {
    const actors = await gm.evaluate(() => game.actors.getName("Secret Abbot").uuid);
    const wound = { actors, severity: "flesh", part: "leftLeg" };
    await api(gm, "wound", wound);
    await gm.evaluate(() => canvas.tokens.releaseAll());
    expect(await api(gm, "wound", wound)).toContain("Secret Abbot has copies");
    expect(await api(gm, "startExchange", { against: actors })).toContain("Secret Abbot has copies");
    expect(await api(gm, "roll", { actors, skipDialog: true })).toMatchObject([{ actor: actors }]);
    const wounds = await gm.evaluate(() =>
      [
        game.actors.getName("Secret Abbot"),
        ...["Beggar", "Porter"].map((name) => canvas.scene.tokens.getName(name).actor),
      ].map((actor) => actor.system.parts.leftLeg?.wounds ?? []),
    );
    expect(wounds).toEqual([[], [], ["flesh"]]);
  });

  await test.step("copies' sheets have their own titles, and a rename leaves a disguise", async () => {
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Porter").actor.sheet.title)).toContain("Porter");
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Lurker").update({ name: "Secret Abbot 2" });
      await game.actors.getName("Secret Abbot").update({ name: "Hidden Abbot" });
    });
    await expect.poll(names).toEqual(["Yeyra", "Asrajela", "Beggar", "Porter", "Hidden Abbot 2"]);
  });

  await test.step("a hold bears the token's name, and ends with the token", async () => {
    await gm.evaluate(async () => {
      const [beggar, porter] = ["Beggar", "Porter"].map((name) => canvas.scene.tokens.getName(name));
      await beggar.update({ actorLink: true });
      const holds = [beggar, porter].map(({ actor }) => ({ by: actor.uuid, part: "leftArm", pinned: false }));
      await game.actors.getName("Yeyra").update({ "system.holds": holds, "system.conditions.dead": false });
    });
    const sheet = await openSheet(yeyra, "Yeyra");
    await expect(sheet).toContainText("Beggar");
    await expect(sheet).not.toContainText("Abbot");
    const before = await sheet.getByRole("button", { name: "Release" }).count();

    await gm.evaluate(async () => {
      const holds = [{ by: game.actors.getName("Yeyra").uuid, part: "rightArm", pinned: false }];
      await canvas.scene.tokens.getName("Porter").actor.update({ "system.holds": holds });
    });
    await expect(sheet.getByRole("button", { name: "Release" })).toHaveCount(before + 1);
    await sheet.getByRole("button", { name: "Release" }).last().click();
    await expect(cardOf(yeyra, "release")).toContainText("Yeyra lets go of Porter");
    await expect(yeyra.locator("#chat")).not.toContainText(/Hidden Abbot/);
    await gm.evaluate(async () => {
      const ids = ["Beggar", "Porter"].map((name) => canvas.scene.tokens.getName(name).id);
      await canvas.scene.deleteEmbeddedDocuments("Token", ids);
    });
    await expect.poll(() => yeyra.evaluate(() => game.actors.getName("Yeyra").system.holds)).toEqual([]);
    await expect.poll(() => yeyra.evaluate(() => game.actors.getName("Yeyra").statuses.has("held"))).toBe(false);
  });
});

test("a prototype is never offered as a target", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const copies = canvas.scene.tokens.filter(({ name }: any) => name !== "Yeyra");
    await Scene.create({ name: "Yard", tokens: copies.map((token: any) => token.toObject()) });
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      copies.map(({ id }: any) => id),
    );
  });
  await press(gm, "Yeyra", "Carbine");
  await expect(dialogOf(gm)).toContainText("Asrajela");
  await expect(dialogOf(gm)).not.toContainText("Abbot");
});

test("a group is numbered and placed wholly on the map, or refused for want of room", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
    const monk = await Actor.create({ name: "Monk 1", type: "goon", prototypeToken: { width: 3, height: 3 } });
    await monk.sheet.render({ force: true });
  });
  const place = async (count: string) => {
    await gm.getByRole("button", { name: "Place a group" }).click();
    await gm.getByLabel("How many").fill(count);
    await gm.keyboard.press("Enter");
  };
  const listTokens = () => gm.evaluate(() => canvas.scene.tokens.map(({ name, x, y }: any) => ({ name, x, y })));
  await place("3");
  await expect.poll(listTokens).toMatchObject([{ name: "Monk 1" }, { name: "Monk 2" }, { name: "Monk 3" }]);
  expect((await listTokens()).filter(({ x, y }) => x < 0 || y < 0 || x > 900 || y > 400)).toEqual([]);
  await place("6");
  await expect(notice(gm, "room")).toBeVisible();
  expect(await listTokens()).toHaveLength(3);
});
