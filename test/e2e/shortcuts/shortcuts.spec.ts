import { ASRAJELA, DUEL, YEYRA, picture, seat, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, StartDialog, openSheet, target, tokenOf } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";
import { api, cards, expectAccessible, notice, tab, watchSigns } from "../../support/pages/interface";

const LINKS =
  "<p>Leap: [[/check PHYSIQUE Beast Shrine demand=2]], [[/check wits +1]]{Look &lt;b&gt;out} or [[/check man]].</p>";
const journal = [
  {
    _id: "Rooftops00000000",
    name: "Rooftops",
    ownership: { default: 2 },
    pages: [{ _id: "Gap0000000000000", name: "Gap", type: "text", text: { content: LINKS } }],
  },
];

test.use({ world: { ...DUEL, actors: [{ ...YEYRA, prototypeToken: { actorLink: true } }, ASRAJELA], journal } });

const slot = (page: Page, number: number) => page.locator(`#hotbar [data-slot="${number}"]`);

test.describe("V13", () => {
  test.use({ generation: 13 });

  test("links and hotbar macros roll Checks and attack", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    const dialog = player.locator(".ktb-roll-dialog");

    await test.step("a link in a journal rolls for the selected token, or says what is wrong with it", async () => {
      await tokenOf(player, "Yeyra").click();
      await tab(player, "Journal");
      await player.getByRole("button", { name: "Rooftops" }).click();
      const links = player.locator(".application .ktb-link");
      await expect(links).toHaveText(["Physique + Beast Shrine, Demand 2", "Look <b>out", "[[/check man]]"]);
      await expectAccessible(player, ".ktb-link");
      await links.last().click();
      await expect(notice(player, "“man” could be any of: Mandate of Heaven, Manual Labor.")).toBeVisible();
      await picture(player, "links-journal");
      await links.first().press("Enter");
      await expect(dialog.getByLabel("Demand", { exact: true })).toHaveValue("2");
      await table.dice(player, [6, 6, 1, 1, 1]);
      await dialog.getByRole("button", { name: "Roll" }).click();
      await expect(cards(gm)).toContainText([/Beast Shrine[^]*Success/]);
      await player.getByRole("button", { name: "Close Window" }).last().click();
    });

    await test.step("a link in chat lets a GM with nobody selected ask the players", async () => {
      await gm.getByLabel("Chat Message").fill("Listen! [[/check wits espionage demand=3]]");
      await gm.keyboard.press("Enter");
      await cards(gm).getByRole("button", { name: "Wits + Espionage, Demand 3" }).click();
      await expect(gm.locator(".ktb.application").getByLabel("Demand")).toHaveValue("3");
      await picture(gm, "links-chat");
      await expectAccessible(gm, ".ktb-link");
    });

    await test.step("a Core, a weapon and Empty Hand drag to the hotbar", async () => {
      await target(player, ASRAJELA.name);
      const sheet = await openSheet(player, YEYRA.name);
      const drop = async (from, number: number) => {
        const dataTransfer = await player.evaluateHandle(() => new DataTransfer());
        await from.dispatchEvent("dragstart", { dataTransfer });
        await slot(player, number).dispatchEvent("drop", { dataTransfer });
        await expect(slot(player, number)).not.toHaveAccessibleName(/Empty slot/);
      };
      const sources = ["[data-core=physique]", "li[data-item-id]", 'li[data-weapon=""]', "[data-core=physique]"];
      for (const [index, selector] of sources.entries()) await drop(sheet.locator(selector).first(), index + 1);
      expect(await player.evaluate("game.macros.map(({ name }) => name).sort()")).toEqual([
        "Empty Hand",
        "Jian",
        "Physique",
      ]);
      await sheet.getByRole("button", { name: "Close Window" }).click();

      await table.dice(player, [4, 4, 4]);
      await slot(player, 1).click({ modifiers: ["Shift"] });
      await expect(cards(gm).last()).toContainText(/Physique 3[^]*3 Minor/);
      await player.evaluate("game.actors.getName('Yeyra').items.contents[0].update({ name: 'Dao' }).then(Boolean)");
      await slot(player, 2).click();
      await new StartDialog(player).strike();
      await expect(cards(gm).filter({ hasText: "Dao" }).first()).toBeVisible();
    });
  });
});

async function detach(page: Page, window) {
  await window.getByRole("button", { name: "Toggle Controls" }).click();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByRole("button", { name: "Detach" }).click()]);
  return popup;
}

test("the table calls whoever it waits for, who answers by key and in detached windows", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [byGm, byAsrajela] = await Promise.all([watchSigns(gm), watchSigns(p2)]);
  const [yeyra, asrajela] = [`Actor.${YEYRA._id}`, `Actor.${ASRAJELA._id}`];

  await test.step("a card's request sounds and flashes once, as the setting says", async () => {
    await api(gm, "requestCheck", { actors: asrajela, core: "wits", skipDialog: true });
    await byAsrajela("flashes").toEqual(["The table waits for you"]);
    await byAsrajela("sounds").toHaveLength(1);
    await p2.evaluate(() => game.settings.set("kill-the-buddha", "beckon", "flash"));
    await table.dice(p1, [6, 5, 4, 1, 1]);
    await api(p1, "startExchange", { actors: yeyra, against: asrajela, skipDialog: true });
    await byAsrajela("flashes").toHaveLength(2);
    await byAsrajela("sounds").toHaveLength(1);
  });

  await test.step("G rolls, on a card as in the window, and X opens the window again", async () => {
    const window = new ExchangeWindow(p2);
    await table.dice(p2, [4, 1, 1, 1, 6]);
    await expect(window.button("Roll")).toBeFocused();
    await p2.keyboard.press("g");
    await window.selecting("Minor");
    await window.press("Close Window");
    await expect(window.root).toHaveCount(0);
    await p2.keyboard.press("g");
    await expect(cards(gm).first()).not.toContainText("Waiting");
    await p2.keyboard.press("x");
    await window.selecting("Minor");
    await window.root.locator("[data-key=more] summary").click();
    await window.root.locator("[name=text]").pressSequentially("gxg");
    await expect(window.root.locator("[name=text]")).toHaveValue("gxg");
    await expect(window.button("Ready")).toBeVisible();
    await window.part("Torso").press("g");
    await expect(window.button("Take back")).toBeVisible();
  });

  await test.step("a fighter in the window lights up their token", async () => {
    const lit = () =>
      expect.poll(() => p1.evaluate("canvas.tokens.placeables.filter((t) => t.hover).map((t) => t.name)"));
    await new ExchangeWindow(p1).root.locator(".ktb-fighter", { hasText: "Asrajela" }).hover();
    await lit().toEqual(["Asrajela"]);
    await p1.getByLabel("Chat Message").hover();
    await lit().toEqual([]);
  });

  await test.step("an exchange is finished in a detached window", async () => {
    const popup = await detach(p1, new ExchangeWindow(p1).root);
    const window = new ExchangeWindow(popup);
    await expect(async () => {
      // Whoever has just clicked is not called.
      await api(gm, "requestCheck", { actors: yeyra, core: "wits", skipDialog: true });
      await expect(popup.getByRole("alert")).toHaveText("The table waits for you", { timeout: 2000 });
    }).toPass();
    await window.strike("Torso");
    await expect(window.selection).toHaveCount(1);
    await popup.keyboard.press("g");
    await new ExchangeWindow(p2).flurry("Minor");
    await p2.keyboard.press("g");
    for (const [rank, part] of [
      ["Major", "Left Arm"],
      ["Critical", "Left Leg"],
    ] as const) {
      await window.selecting(rank);
      await window.strike(part);
      await window.ready();
    }
    await window.at("Aftermath");
    expect(Object.keys(await woundsOf(gm, ASRAJELA.name)).sort()).toEqual(["leftArm", "leftLeg", "torso"]);
    await popup.close({ runBeforeUnload: true });
    await byGm("flashes").toEqual([]);
  });

  await test.step("a detached sheet rolls, saves, and follows the actor", async () => {
    const popup = await detach(p1, await openSheet(p1, YEYRA.name));
    await table.dice(p1, [6, 6, 6]);
    await popup.getByRole("button", { name: "Roll Physique 3" }).click({ modifiers: ["Shift"] });
    await expect(cards(gm).last()).toContainText(/Physique 3[^]*3 Critical/);
    await popup.getByRole("button", { name: "Edit", exact: true }).first().click();
    await popup.getByLabel("Move", { exact: true }).fill("2,5");
    await popup.keyboard.press("Enter");
    await gm.waitForFunction((uuid) => fromUuidSync(uuid).system.movement.base === 2.5, yeyra);
    await popup.getByRole("button", { name: "Edit", exact: true }).first().click();
    await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.cores.physique": 4 }).then(Boolean), yeyra);
    await expect(popup.getByRole("button", { name: "Roll Physique 4" })).toBeVisible();
  });
});
