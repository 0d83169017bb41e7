import { ExchangeWindow } from "../../support/pages/exchange";
import { cardOf, clickMapAt, dialogOf, press, target } from "../../support/pages/range";
import { STREET, amend, muster, rowOf, snapshot, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

test.use({ world: STREET });

const click = (page: Page, name: string | RegExp) => trackerOf(page).getByRole("button", { name }).click();
const clickFor = (page: Page, row: string, name: string | RegExp) =>
  rowOf(page, row).getByRole("button", { name }).click();

async function type(page: Page, label: string, text: string) {
  await trackerOf(page).getByLabel(label).click();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("four Wanderers fight a whole Sword against four goons, and it is undone", async ({ table }) => {
      const [gm, one, two] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
      await muster(gm);
      for (const name of ["Yeyra", "Sniper"]) await amend(gm, name, { "system.parts.head.wounds": ["dire", "dire"] });
      for (const page of [one, two]) await page.getByRole("tab", { name: "Combat" }).click();
      const before = await snapshot(gm);

      /** Plays one Cut, and counts what the GM does in it. A typed sentence counts as a click and Enter. */
      async function cut(number: number, play: () => Promise<void>) {
        await expect(trackerOf(two)).toContainText(`Cut ${number} of 4`);
        const start = await table.inputs(gm);
        await test.step(`Cut ${number}`, play);
        const end = await table.inputs(gm);
        const inputs = end.clicks + end.keys - start.clicks - start.keys;
        test.info().annotations.push({ type: `GM inputs in Cut ${number}`, description: String(inputs) });
        expect(inputs).toBeLessThanOrEqual(6);
      }

      async function dodge(page: Page, name: string, face: number) {
        await table.dice(page, [face]);
        await clickFor(page, name, "Dodge");
        await expect(rowOf(page, name).getByRole("button", { name: "Dodge" })).toBeHidden();
      }

      await test.step("a bad number says why, and what was typed is kept", async () => {
        await trackerOf(gm).getByLabel("Anchor").fill("The <b>train</b> leaves");
        await trackerOf(gm).getByLabel("Cuts").fill("four");
        await click(gm, "Draw a Sword");
        await expect(gm.locator("#notifications")).toContainText(/Cuts.*four|four.*Cuts/);
        await amend(gm, "Guard", { "system.notes": "Redraws the tracker." });
        await trackerOf(gm).getByLabel("Cuts").fill(" 4 ");
        await click(gm, "Draw a Sword");
      });

      await cut(1, async () => {
        await type(gm, "Telegraph", "They fan out.");
        await expect(trackerOf(one)).toContainText("They fan out.");
        await expect(trackerOf(one)).toContainText("8 yet to act");
        await table.dice(gm, [6, 1, 1]);
        await click(gm, "Goons act");
        await expect(rowOf(one, "Bruiser")).toContainText("Closes in on Dumakulem");

        await table.dice(gm, [6]);
        await dodge(one, "Yeyra", 1);
        await target(one, "Sniper");
        await clickFor(one, "Yeyra", "Pistol");
        await table.dice(one, [6, 6, 6]);
        await table.dice(gm, [1, 6]);
        await dialogOf(one).getByRole("button", { name: "Shoot", exact: true }).click();
        await expect(cardOf(gm, "shot")).toContainText("3 Strikes");

        await table.dice(gm, Array(9).fill(2));
        await target(two, "Gunman");
        await table.dice(two, [1, 1, 1]);
        await rowOf(two, "Asrajela")
          .getByRole("button", { name: "Pistol" })
          .click({ modifiers: ["Shift"] });
        await expect(cardOf(gm, "shot")).toContainText(/Asrajela.*0 Strikes.*0 Strikes/s);
        await type(two, "What Lakan does", "Picks the lock");
        await expect(trackerOf(gm)).toContainText("2 yet to act");
        await dodge(two, "Asrajela", 4);

        await click(gm, "Next Cut");
        await expect(trackerOf(one)).toContainText("Waiting for");
        expect((await snapshot(gm)).tokens).toEqual(before.tokens);
        await dodge(two, "Dumakulem", 4);
      });

      await test.step("two shooters have killed each other", async () => {
        for (const name of ["Yeyra", "Sniper"]) await expect(rowOf(two, name)).toContainText("Dead");
      });

      await cut(2, async () => {
        await table.dice(gm, Array(9).fill(2));
        await table.dice(two, [1, 1, 1]);
        const shots = gm.locator("#chat .ktb-action[data-kind=shot]");
        const fired = await shots.count();
        await clickFor(two, "Asrajela", "Again: Shoots at Gunman");
        await expect(shots).toHaveCount(fired + 1);
        await expect(cardOf(gm, "shot")).toContainText(/Asrajela.*0 Strikes.*0 Strikes/s);
        await clickFor(two, "Lakan", "Again: Picks the lock");
        await expect(rowOf(gm, "Lakan")).toContainText("Picks the lock");

        await table.dice(gm, [1, 1, 4, 2, 2, 2]);
        await click(gm, "Goons act");
        const window = new ExchangeWindow(two);
        await table.dice(two, [1, 1, 1]);
        await window.roll();
        await window.over();
        await two.keyboard.press("Escape");
        for (const name of ["Asrajela", "Dumakulem"]) await dodge(two, name, 4);
        await click(gm, "Next Cut");
      });

      await cut(3, async () => {
        await click(gm, "Dispute");
        for (const name of ["Lakan", "Guard"])
          await dialogOf(gm).getByLabel(name, { exact: true }).and(gm.locator("input")).check();
        await dialogOf(gm).getByRole("button", { name: "Call for it" }).click();
        await table.dice(two, [4, 5, 1]);
        await table.dice(gm, [6]);
        await clickFor(two, "Lakan", "Check");
        await expect(cardOf(one, "contest")).toContainText("Lakan wins");
        await click(gm, "Next Cut");
      });
      await cut(4, () => click(gm, "Close last Cut"));

      await test.step("the anchor is announced, and nothing gave the hidden goon away", async () => {
        await expect(one.locator("#notifications")).toContainText("Time is up: The <b>train</b> leaves");
        await expect(trackerOf(gm).getByRole("button", { name: "Draw another Sword" })).toBeVisible();
        expect(await one.locator("#combat .ktb-tracker, #chat").allTextContents()).not.toContainEqual(
          expect.stringContaining("Lurker"),
        );
        await expect
          .poll(() => snapshot(two))
          .toMatchObject({ time: 12, tokens: { Dumakulem: { wounds: ["torso flesh"] } } });
      });

      await gm.getByRole("tab", { name: "Chat" }).click();
      await cardOf(gm, "sword").locator("[data-action=undo][data-scope=all]").click();
      await gm.getByRole("button", { name: "Yes" }).click();
      await expect.poll(() => snapshot(two)).toEqual(before);
      await expect(trackerOf(two)).toContainText(/Cut 1 of 4.*8 yet to act/s);
    });
  });
}

test("a base Combat keeps Foundry's tracker", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.getByRole("tab", { name: "Combat" }).click();
  await gm.evaluate(() => CONFIG.Combat.documentClass.create({ type: "base", active: true }).then(Boolean));
  await expect(gm.getByRole("button", { name: "Begin Combat" })).toBeVisible();
  await expect(trackerOf(gm)).toBeHidden();
});

test("taking back a Cut revives whoever bled out in it", async ({ table }) => {
  const gm = await table.join("gm");
  await muster(gm);
  await amend(gm, "Yeyra", { "system.conditions.bleeding": true, "system.conditions.bleedsOutAt": 2 });
  const before = await snapshot(gm);
  await click(gm, "Draw a Sword");
  await click(gm, "Next Cut");
  await expect(rowOf(gm, "Yeyra")).toContainText("Dead");
  await click(gm, "Take back a Cut");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(rowOf(gm, "Yeyra")).toContainText("Yet to act");
  await expect.poll(() => snapshot(gm)).toEqual(before);
});

test("Again takes up the last Cut's bomb, and throws another where it is aimed", async ({ table }) => {
  const gm = await table.join("gm");
  await muster(gm);
  await gm.evaluate(async () => {
    const blast = { shape: "circle", radius: 1, fringe: 0, demand: 1 };
    const system = { tags: ["thrown"], range: { optimal: 10, max: 20 }, ammo: { value: 3, max: 3 }, blast };
    await game.actors.getName("Yeyra").createEmbeddedDocuments("Item", [{ name: "Grenade", type: "weapon", system }]);
  });
  const throwAt = async (name: string) => {
    await expect(dialogOf(gm)).toBeVisible();
    await clickMapAt(gm, name);
    await table.dice(gm, Array(12).fill(1));
    await dialogOf(gm).getByRole("button", { name: "Set it off" }).click();
    await expect.poll(async () => (await snapshot(gm)).tokens[name].wounds.length).toBe(6);
  };
  await click(gm, "Draw a Sword");
  await press(gm, "Yeyra", "Grenade");
  await throwAt("Sniper");
  await click(gm, "Next Cut");
  await rowOf(gm, "Yeyra").locator("[data-action=repeat]").click();
  await throwAt("Gunman");
  expect(await gm.evaluate(() => game.actors.getName("Yeyra").items.getName("Grenade").system.ammo.value)).toBe(1);
});
