/** The main flows, for `npm run test:foundry`. `npm test` runs them in the sandbox, which keeps them working. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ASRAJELA, YEYRA, fighter, weapon, woundsOf } from "../support/pages/arena";
import { Creation, pressOnProposal } from "../support/pages/creation";
import { playDuel } from "../support/pages/duel";
import { ExchangeWindow, attackWith, exchangeCard, openSheet } from "../support/pages/exchange";
import { Find } from "../support/pages/find";
import { cardOf, dialogOf } from "../support/pages/range";
import { fixDice, ready, test } from "./guests";

test("every compendium loads, and a sheet of each type opens", async ({ guests: { gm } }) => {
  const opened = await gm.evaluate(async () => {
    const samples = new Map();
    for (const pack of game.packs.filter(({ metadata }: any) => metadata.packageName === game.system.id)) {
      const documents = await pack.getDocuments();
      if (documents.length !== pack.index.size) throw new Error(`${pack.collection} holds an invalid entry.`);
      if (["Actor", "Item"].includes(pack.documentName)) for (const one of documents) samples.set(one.type, one);
    }
    for (const { sheet, name } of samples.values()) {
      await sheet.render({ force: true });
      if (!sheet.element.classList.contains("ktb")) throw new Error(`${name} opens in another system's sheet.`);
      await sheet.close({ animate: false });
    }
    return [...samples.keys()];
  });
  expect(opened).toEqual(expect.arrayContaining(["wanderer", "goon", "weapon", "armor", "technick"]));
});

test("two players fight the duel, a reload keeps its packed card, and the GM undoes it", async ({ guests }) => {
  const { gm, playerOf } = guests;
  const [first, second] = [await playerOf(YEYRA), await playerOf(ASRAJELA)];
  await playDuel(first, second, fixDice, async () => {
    const dialog = await attackWith(first, "Yeyra", "Jian");
    await dialog.add("Asrajela");
    await dialog.strike();
  });
  await expect.poll(() => woundsOf(second, "Asrajela")).toMatchObject({ leftArm: "dire" });
  const countStored = () => {
    const { events, packs } = game.messages.find(({ system }: any) => system.kind === "exchange").toObject().system;
    return { entries: Object.keys(events).length, packs: Object.keys(packs).length };
  };
  await expect.poll(() => gm.evaluate(countStored)).toEqual({ entries: 1, packs: 1 });

  await gm.reload();
  await ready(gm);
  expect(await gm.evaluate(countStored), "as the server stored it").toEqual({ entries: 1, packs: 1 });
  await exchangeCard(gm).press("Undo all");
  await expect.poll(() => woundsOf(second, "Asrajela")).toEqual({});
});

test("a goon from the compendium is shot at, and fights by itself", async ({ guests: { gm, playerOf } }) => {
  const pistol = weapon("Pistol", { range: { optimal: 10, max: 30 }, ammo: { value: 6, max: 6 } });
  const player = await playerOf({ ...YEYRA, items: [...YEYRA.items, pistol] } as typeof YEYRA);
  await gm.evaluate(async () => {
    const [goon] = await game.packs.get("kill-the-buddha.goons").getDocuments();
    const actor = await Actor.create({ ...goon.toObject(), name: "Goon", folder: null });
    await actor.update({ "system.control": "automatic", "ownership.default": 1 });
  });

  await attackWith(player, "Yeyra", "Pistol");
  await Promise.all([fixDice(player, [1, 1, 1, 1, 1]), fixDice(gm, Array(30).fill(1))]);
  await dialogOf(player).getByRole("button", { name: "Shoot", exact: true }).click();
  await expect(cardOf(player, "shot")).toContainText(/miss/i);
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Yeyra").items.getName("Pistol").system.ammo.value))
    .toBe(5);

  await fixDice(player, [4, 1, 1, 1, 1]);
  const dialog = await attackWith(player, "Yeyra", "Jian");
  await dialog.add("Goon");
  await dialog.strike();
  const window = new ExchangeWindow(player);
  await window.press("Shove");
  await window.ready();
  await window.over();
  await expect(exchangeCard(gm).root).toContainText(/shoves/);
});

test("a Wanderer is made, a goon is imported, and Find lists what each user may see", async ({ guests }) => {
  const { gm, newcomer } = guests;
  const player = await newcomer();

  await test.step("creation", async () => {
    const creation = new Creation(player);
    await creation.open();
    await creation.press("Roll everything");
    await creation.press("Send to the GM");
    await pressOnProposal(gm, "Approve");
    const readCharacter = () => {
      const { isOwner, itemTypes } = game.user.character ?? {};
      return { isOwner, sects: itemTypes?.cultivation.length };
    };
    await expect.poll(() => player.evaluate(readCharacter)).toEqual({ isOwner: true, sects: 1 });
  });

  await test.step("import", async () => {
    await gm.evaluate(() => ui.actors.activate());
    await gm.locator("#actors .ktb-import-button").click();
    const window = gm.locator(".ktb-import");
    await window.getByRole("textbox").fill(readFileSync("test/samples/import/tollkeeper.txt", "utf8"));
    await expect(window.getByRole("group", { name: "Mudflat Tollkeeper" })).toBeVisible();
    await window.getByRole("button", { name: "Import", exact: true }).click();
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Mudflat Tollkeeper")?.items.map(({ name }: any) => name)))
      .toEqual(expect.arrayContaining(["Boat Hook", "Flare Pistol", "Oilskin Coat"]));
    await window.getByRole("button", { name: "Undo last import" }).press("Escape");
    await expect(window).toHaveCount(0);
  });

  await test.step("Find", async () => {
    const [ours, theirs] = [new Find(gm), new Find(player)];
    for (const page of [gm, player]) {
      await page.evaluate(() => ui.items.activate());
      await page.locator("#items .ktb-find-button").click();
    }
    // The filter reads a field that only a wider index holds.
    await ours.filter("Body", "serpent");
    await expect(ours.row("The Dragon Behind the Sluice")).toBeVisible();
    await ours.root.getByRole("button", { name: "Clear" }).click();
    for (const name of ["Mudflat Tollkeeper", "The Dragon Behind the Sluice"]) {
      for (const find of [ours, theirs]) await find.field.fill(name);
      await expect(ours.row(name)).toBeVisible();
      await expect(theirs.root.getByRole("heading", { name: "Nothing found" })).toBeVisible();
    }
    await ours.field.fill("saber");
    await ours.row("Saber").dragTo(gm.locator("#items"));
    await expect.poll(() => gm.evaluate(() => game.items.getName("Saber")?.type)).toBe("weapon");
    await expect(ours.row("Saber")).toHaveCount(2);
  });
});

test("a GM's own body plan takes a blow and an art, and each is undone", async ({ guests: { gm, playerOf } }) => {
  const system = { on: "action", cost: { burn: 1 }, then: [{ type: "wound", part: "torso" }] };
  const items = [...YEYRA.items, { name: "Ember Word", type: "technick", system }];
  const player = await playerOf({ ...YEYRA, items } as typeof YEYRA);
  const crab = { ...fighter("Crab", "gm", 3, [], "bandit", { control: "automatic" }), ownership: { default: 1 } };
  await gm.evaluate((crab) => Actor.create(crab).then(Boolean), crab);
  const wounds = () => expect.poll(async () => Object.values(await woundsOf(player, "Crab")));
  const flame = () => expect.poll(() => gm.evaluate(() => game.actors.getName("Yeyra").system.flame.value));

  const sheet = await openSheet(gm, "Crab");
  await sheet.getByRole("button", { name: "Body plan: Humanoid" }).click();
  const editor = gm.locator(".ktb-body-plan");
  await editor.getByRole("button", { name: "Remove Left Arm" }).click();
  await editor.locator("input[value='Right Arm']").fill("Claw");
  await gm.keyboard.press("Tab");
  await editor.getByLabel("Claw: Health Levels").selectOption("5");
  await editor.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByRole("button", { name: /^Claw:/ }).locator(".ktb-wound")).toHaveCount(5);
  await gm.evaluate(() => game.actors.getName("Crab").sheet.close({ animate: false }).then(Boolean));

  await player.evaluate(() => game.system.api.useArt({ art: "Ember Word", targets: game.actors.getName("Crab") }));
  await wounds().toEqual(["dire"]);
  await flame().toBe(2);
  await cardOf(gm, "art").getByRole("button", { name: "Undo" }).click();
  await wounds().toEqual([]);
  await flame().toBe(3);

  await Promise.all([fixDice(player, [5, 1, 1, 1, 1]), fixDice(gm, Array(30).fill(1))]);
  const dialog = await attackWith(player, "Yeyra", "Jian");
  await dialog.add("Crab");
  await dialog.strike();
  const window = new ExchangeWindow(player);
  await window.selecting("Major");
  await window.strike("Claw");
  await window.ready();
  await window.over();
  await wounds().toEqual(["dire"]);
  await exchangeCard(gm).press("Undo all");
  await wounds().toEqual([]);
});
