/** The main flows, for `npm run test:foundry`. `npm test` runs them in the sandbox, which keeps them working. */
import { expect } from "@playwright/test";
import { ASRAJELA, YEYRA, weapon, woundsOf } from "../support/pages/arena";
import { playDuel } from "../support/pages/duel";
import { ExchangeWindow, attackWith, exchangeCard } from "../support/pages/exchange";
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

test("two players fight the duel, a reload keeps its card, and the GM undoes it", async ({ guests }) => {
  const { gm, playerOf } = guests;
  const [first, second] = [await playerOf(YEYRA), await playerOf(ASRAJELA)];
  await playDuel(first, second, fixDice, async () => {
    const dialog = await attackWith(first, "Yeyra", "Jian");
    await dialog.add("Asrajela");
    await dialog.strike();
  });
  await expect.poll(() => woundsOf(second, "Asrajela")).toMatchObject({ leftArm: "dire" });

  await gm.reload();
  await ready(gm);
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
