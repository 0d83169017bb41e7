import { ASRAJELA, DUEL, YEYRA, seat, woundsOf } from "../../support/pages/arena";
import { clearChatAndReload } from "../../support/pages/chat-log";
import { ExchangeWindow, attackWith, exchangeCard, openSheet, target } from "../../support/pages/exchange";
import { beginCombat, ruleSetsOn } from "../rule-sets/support";
import { cardOf, dialogOf } from "../../support/pages/range";
import { STREET, muster, rowOf, snapshot, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

test.describe("an exchange", () => {
  test.use({ world: DUEL });

  test("outlasts a five-second drop in mid-selection, and a cleared chat in mid-Flurry", async ({ table }) => {
    const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
    const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
    await table.dice(p1, [5, 4, 1, 1, 1]);
    await table.dice(p2, [5, 4, 1, 1]);
    await target(p1, ASRAJELA.name);
    await attackWith(p1, YEYRA.name, "Jian", { shift: true });
    await asrajela.roll();

    await test.step("nothing changed during the drop, so the page plays on without a reload", async () => {
      await yeyra.strike("Torso");
      await p1.evaluate("globalThis.isSamePage = true");
      await table.drop(p1);
      await expect(yeyra.root).toContainText("The connection dropped");
      await p1.waitForTimeout(5000);
      await table.restore(p1);
      await expect(yeyra.root).not.toContainText("The connection dropped");
      expect(await p1.evaluate("globalThis.isSamePage")).toBe(true);
    });

    await test.step("something changed during the drop, so it reloads, with its sheet and its choice", async () => {
      await openSheet(p1, YEYRA.name);
      await table.drop(p1);
      await asrajela.strike("Torso");
      await asrajela.ready();
      await expect(asrajela.status).toContainText("Waiting for Yeyra");
      await Promise.all([p1.waitForEvent("load"), table.restore(p1)]);
      await table.ready(p1);
      await p1.waitForFunction((name) => game.actors.getName(name).sheet.rendered, YEYRA.name);
      await p1.evaluate((name) => game.actors.getName(name).sheet.close().then(Boolean), YEYRA.name);
      await yeyra.ready();
    });

    await Promise.all([yeyra.flurry("Minor"), asrajela.flurry("Minor")]);
    await clearChatAndReload(table, [gm, p1, p2]);
    await expect(exchangeCard(gm).root.getByRole("button", { name: "Cancel action" })).toBeVisible();
    await Promise.all([yeyra.pass(), asrajela.pass()]);
    await Promise.all([yeyra.selecting("Major"), asrajela.selecting("Major")]);
    await Promise.all([yeyra.strike("Left Arm"), asrajela.strike("Right Leg")]);
    await Promise.all([yeyra.ready(), asrajela.ready()]);
    await asrajela.over();
    await expect.poll(() => woundsOf(gm, YEYRA.name)).toEqual({ torso: "dire", rightLeg: "dire" });
    await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "dire", leftArm: "dire" });

    await test.step("cancelling the next exchange closes its windows, and frees its fighters", async () => {
      await Promise.all([p1, p2].map((page) => table.reload(page)));
      await target(p1, ASRAJELA.name);
      await attackWith(p1, YEYRA.name, "Jian", { shift: true });
      await expect(asrajela.root).toBeVisible();
      await exchangeCard(gm).press("Cancel action");
      await gm.getByRole("button", { name: "Yes" }).click();
      await expect(p2.locator("#notifications")).toContainText("The GM cancelled the exchange.");
      await expect(asrajela.root).toBeHidden();
      await expect(exchangeCard(p2).root.getByRole("button")).toHaveCount(0);
      await attackWith(p1, YEYRA.name, "Jian", { shift: true });
      await expect(asrajela.root).toBeVisible();
    });
  });
});

test.describe("a Sword", () => {
  test.use({ world: STREET, generation: 13 });
  const click = (page: Page, name: string) => trackerOf(page).getByRole("button", { name }).click();

  test("outlasts a cleared chat in mid-Cut, and its card goes once it is cancelled", async ({ table }) => {
    const [gm, one] = await Promise.all([table.join("gm"), table.join("player1")]);
    await muster(gm);
    await click(gm, "Draw a Sword");
    await table.dice(gm, [6, 1, 1]);
    await click(gm, "Goons act");
    await one.getByRole("tab", { name: "Combat" }).click();
    await table.dice(gm, [6]);
    await table.dice(one, [1]);
    await rowOf(one, "Yeyra").getByRole("button", { name: "Dodge" }).click();
    await expect(rowOf(one, "Yeyra").getByRole("button", { name: "Dodge" })).toBeHidden();

    await clearChatAndReload(table, [gm, one], "Combat");
    for (const name of ["Asrajela", "Dumakulem"]) {
      await table.dice(gm, [6, 6]);
      await rowOf(gm, name).getByRole("button", { name: "Dodge" }).click();
      await expect(rowOf(gm, name).getByRole("button", { name: "Dodge" })).toBeHidden();
    }
    await click(gm, "Next Cut");
    await expect(trackerOf(one)).toContainText("Cut 2 of");
    await expect.poll(async () => (await snapshot(one)).tokens.Yeyra.wounds).toHaveLength(1);

    await gm.getByRole("tab", { name: "Chat" }).click();
    await cardOf(gm, "sword").getByRole("button", { name: "Cancel action" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(cardOf(gm, "sword")).toHaveClass(/is-void/);
    const deleteSword = () => game.messages.find(({ system }: any) => system.kind === "sword").delete();
    await gm.evaluate(`(${deleteSword})().then(Boolean)`);
    await expect(cardOf(one, "sword")).toHaveCount(0);
  });
});

test.describe("a Bhakashal fight", () => {
  const road = { _id: "Road".padEnd(16, "0"), name: "Road", active: true, width: 1000, height: 600, padding: 0 };
  test.use({ world: { settings: ruleSetsOn("bhakashal"), scenes: [road] } });

  test("outlasts a cleared chat, and lands the blow that was owed", async ({ table }) => {
    const [gm, one] = await Promise.all([table.join("gm"), table.join("player1")]);
    await gm.evaluate(async (player) => {
      const entries = await game.packs.get("kill-the-buddha.bhakashal-fighters").getDocuments();
      for (const [index, name] of ["Mharal", "Borgam"].entries()) {
        const data = entries.find((entry: any) => entry.name.startsWith(name)).toObject();
        const actor = await Actor.create({ ...data, name, ownership: index === 0 ? { [player]: 3 } : {} });
        const token = await actor.getTokenDocument({ name, x: 100 + 500 * index, y: 100 });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    }, table.ids.player1);
    const hitPoints = () => one.evaluate(() => canvas.scene.tokens.getName("Mharal").actor.system.hp.value);
    const answer = (page: Page, name: string) =>
      cardOf(page, "bhakashalDeed").getByRole("button", { name }).first().click();
    await beginCombat(gm, "Bhakashal Segments", ["Mharal", "Borgam"]);
    await trackerOf(gm).getByLabel("Party surprised").selectOption("3");
    await trackerOf(gm).getByLabel("Foes surprised").selectOption("0");
    await table.dice(gm, [2, 3]);
    await trackerOf(gm).getByRole("button", { name: "Begin", exact: true }).click();
    await rowOf(gm, "Borgam").getByLabel("Target").selectOption({ label: "Mharal" });
    await expect(rowOf(gm, "Borgam").getByLabel("Target").locator("option[selected]")).toHaveText("Mharal");
    await rowOf(gm, "Borgam").getByRole("button", { name: "Attack" }).click();
    await dialogOf(gm).getByLabel("From behind").check();
    await table.dice(gm, [7, 3]);
    await dialogOf(gm).getByRole("button", { name: "Roll" }).click();
    await expect(cardOf(one, "bhakashalDeed")).toHaveCount(1);

    await clearChatAndReload(table, [gm, one]);
    await answer(gm, "Let it stand");
    await answer(one, "2 HP: Half");
    await answer(one, "Take the blow");
    await expect.poll(hitPoints).toBe(15);
    await gm.getByRole("tab", { name: "Combat" }).click();
    await expect(trackerOf(gm)).toContainText("The party is surprised");
  });
});
