import { arena, picture, seat, woundsOf } from "../../support/pages/arena";
import { Creation, pressOnProposal, proposalOf } from "../../support/pages/creation";
import { ExchangeWindow, openSheet } from "../../support/pages/exchange";
import { tab } from "../../support/pages/interface";
import { cardOf, dialogOf } from "../../support/pages/range";
import { expect, test, type Page } from "../../support";
import { closeAll } from "../sheets/support";

test.use({ world: arena([], []), newcomers: true });

const press = (within: Pick<Page, "getByRole">, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

const read = (page: Page) =>
  page.evaluate(() => {
    const { system, items } = game.user.character;
    return { ...system.toObject(), flame: system.flame.max, items: items.map((item: any) => item.name) };
  });

test("an evening: create, fight, loot, hand over, rest, award, buy, reload and take back", async ({ table }) => {
  test.slow();
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");

  await test.step("create", async () => {
    for (const [page, name] of [
      [p1, "Ash"],
      [p2, "Reed"],
    ] as const) {
      const creation = new Creation(page);
      await table.dice(page, { seed: 1 });
      await creation.open();
      await creation.root.getByLabel("Name", { exact: true }).fill(name);
      await creation.press("Roll everything");
      await creation.press("Send to the GM");
      await pressOnProposal(gm, "Approve", name);
      await expect(proposalOf(page)).toContainText("Ready to play");
    }
    await expect(proposalOf(p1)).toHaveCount(1);
    expect(await gm.evaluate(() => canvas.scene.tokens.map((token: any) => token.name))).toEqual(["Ash", "Reed"]);
  });

  await test.step("fight", async () => {
    await table.dice(gm, Array(40).fill(1));
    await table.dice(p1, [4, ...Array(20).fill(1)]);
    await pressOnProposal(gm, "Send in a Thug", "Ash");
    const [master, ash] = [new ExchangeWindow(gm), new ExchangeWindow(p1)];
    await ash.roll();
    await ash.selecting("Minor");
    await ash.strike("Torso");
    await ash.ready();
    await expect
      .poll(() => gm.evaluate("canvas.scene.tokens.contents[2].actor.system.parts.torso.wounds"))
      .not.toEqual([]);
    await picture(p1, "evening-fight");
    await master.over();
    await gm.evaluate(() =>
      canvas.scene.tokens.contents[2].actor.toggleStatusEffect("givenUp", { active: true }).then(Boolean),
    );
    for (const page of [gm, p1, p2]) await closeAll(page);
  });

  const sheet = await openSheet(p1, "Ash");
  await test.step("loot and hand over", async () => {
    await press(sheet, "Gear");
    await press(sheet, "Loot…");
    await press(p1.locator(".ktb-loot-piles"), "Take Club");
    await expect.poll(async () => (await read(p1)).items).toContain("Club");
    await press(p1.locator(".application:has(.ktb-loot-piles)"), "Close Window");
    await press(sheet, "Hand over…");
    await p1.getByLabel("What").selectOption({ label: "Club" });
    await p1.locator("select[name=to]").selectOption({ label: "Reed" });
    await press(p1, "Hand over");
    await expect.poll(async () => (await read(p2)).items).toContain("Club");
    await expect.poll(async () => (await read(p1)).items).not.toContain("Club");
  });

  await test.step("rest and award", async () => {
    await gm.evaluate(() =>
      game.system.api.wound({ actors: game.actors.getName("Ash"), part: "leftLeg", severity: "flesh" }),
    );
    await expect.poll(() => woundsOf(p1, "Ash")).toEqual({ leftLeg: "flesh" });
    await gm.evaluate(() => game.settings.set("kill-the-buddha", "campaign", { sidhi1: 20 }).then(Boolean));
    await tab(gm, "Actors");
    await press(gm, "The party");
    const party = gm.locator("#ktb-party-window");
    await press(party, "Rest");
    await press(dialogOf(gm), /^Rest for/);
    await expect.poll(() => woundsOf(p1, "Ash")).toEqual({});
    await press(party, "Award XP");
    await dialogOf(gm).getByLabel("XP each").fill("30");
    await dialogOf(gm).getByLabel("Reason").fill("Mercy to a Thug");
    await picture(gm, "award");
    await press(dialogOf(gm), "Award XP");
    await expect(cardOf(p2, "growth")).toContainText("Reed gains 30 XP");
  });

  const before = await read(p1);
  await test.step("buy", async () => {
    await press(sheet, "XP");
    await press(sheet.locator(".ktb-sheet-pane"), "Spend XP");
    const shop = p1.locator(".ktb-growth");
    await shop
      .getByRole("button", { name: /^Buy (Physique|Motorics) for 20 XP/ })
      .first()
      .dblclick();
    await expect(shop).toContainText("Needs 15 more XP.");
    await picture(p1, "spend-cores");
    await press(shop, "Arts");
    await shop
      .getByRole("button", { name: /for 10 XP/ })
      .first()
      .waitFor();
    await picture(p1, "spend-arts");
    await shop
      .getByRole("button", { name: /for 10 XP/ })
      .first()
      .click();
    await expect.poll(() => read(p1)).toMatchObject({ xp: 0, foundation: 30, sidhi: 1, flame: 4 });
    await expect.poll(async () => (await read(p1)).items.length).toBe(before.items.length + 1);
  });

  await test.step("reload, and take the Core back", async () => {
    await table.reload(p1);
    const again = await openSheet(p1, "Ash");
    await press(again, "XP");
    await expect(again.locator(".ktb-xp-log li")).toHaveText([/−10/, /−20/, /\+30\s+Mercy to a Thug/]);
    await picture(p1, "xp-log");
    await press(again, /^(Physique|Motorics)\s4\W+Take back/);
    await expect
      .poll(() => read(p1))
      .toMatchObject({ xp: 20, foundation: 10, sidhi: 0, flame: 3, cores: before.cores });
    expect(await read(p2)).toMatchObject({ xp: 30, foundation: 0 });
  });
});
