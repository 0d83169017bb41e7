/** What must not get out, and what must not get lost. */
import {
  ASRAJELA,
  DUEL,
  YEYRA,
  arena,
  fighter,
  idOf,
  picture,
  seat,
  token,
  weapon,
  woundsOf,
} from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

test.describe("a duel with no scene", () => {
  test.use({
    world: {
      actors: DUEL.actors!.map((actor) => ({ ...actor, ownership: { ...(actor.ownership as object), default: 1 } })),
    },
  });

  test("keeps selections off the wire until all are Ready, and survives a reload in every phase", async ({ table }) => {
    const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
    const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
    const reloadUnchanged = async ({ page, root }: ExchangeWindow) => {
      const look = () => root.locator(".window-content").ariaSnapshot();
      const before = await look();
      await table.reload(page);
      await expect.poll(look).toBe(before);
    };
    await table.dice(p1, [6, 6, 5, 5, 1]);
    const dialog = await attackWith(p1, YEYRA.name, "Jian");
    await dialog.strike();
    await expect(p1.locator("#notifications")).toContainText("pick whom to fight");
    await dialog.add(ASRAJELA.name);
    await dialog.setGap("far");
    await p1.keyboard.press("Enter");
    await expect(p1.locator("#notifications")).toContainText("“far” is not a number");
    await dialog.setGap(1);
    await dialog.strike();

    await expect(asrajela.status).toHaveText("Waiting for Asrajela");
    await asrajela.root.getByRole("combobox", { name: "Core", exact: true }).selectOption("spirit");
    await expect(asrajela.root.getByRole("status").first()).toContainText("3 dice");
    await reloadUnchanged(asrajela);
    await table.dice(p2, [5, 5, 1]);
    await asrajela.roll();

    table.traffic.length = 0;
    await yeyra.strike("Left Leg");
    await yeyra.root.getByLabel(/^Narration/).pressSequentially("Hams");
    await asrajela.root.getByText("Something else…").click();
    await asrajela.root.getByLabel("Advantage").fill("Blinded");
    await asrajela.root.getByLabel("In your own words").fill("Flings lime");
    await picture(p2, "more");
    await p2.keyboard.press("Enter");
    await expect(asrajela.selection.first()).toContainText("Blinded");
    await asrajela.ready();
    await expect(yeyra.status).toContainText("Waiting for Yeyra You hold");
    await p1.keyboard.type("trung");
    await expect(yeyra.root.getByLabel(/^Narration/)).toHaveValue("Hamstrung");
    await reloadUnchanged(yeyra);
    await reloadUnchanged(asrajela);
    await picture(p2, "sealed");
    await asrajela.press("Take back");
    await asrajela.strike("Right Arm");
    await asrajela.ready();
    await expect(yeyra.status).toContainText("Waiting for Yeyra You hold");
    const secrets = /leftLeg|rightArm|Hamstrung|Flings lime|Blinded/g;
    const onTheWire = () => new Set(JSON.stringify([table.traffic, table.dump().messages]).match(secrets));
    expect(table.traffic.length).toBeGreaterThan(5);
    expect([...onTheWire()]).toEqual([]);
    await yeyra.ready();
    await expect(yeyra.declared).toHaveCount(3);
    expect(onTheWire().size).toBe(5);

    await yeyra.counter("Right Arm", "Critical");
    await yeyra.root.getByLabel("Narration").fill("Under the guard");
    await reloadUnchanged(yeyra);
    await yeyra.strike("Torso");
    await expect(asrajela.declared.last()).toContainText("Under the guard");
    await yeyra.pass();

    // The rest by keyboard alone: the focus follows the fight.
    await yeyra.selecting("Critical");
    await tabTo(p1, /^Head:/);
    await p1.keyboard.press("Enter");
    await expect(yeyra.button("Ready")).toBeFocused();
    await p1.keyboard.press("Enter");
    await expect(asrajela.button("Give up")).toBeVisible();
    await reloadUnchanged(asrajela);
    await tabTo(p2, /^Give up/);
    await p2.keyboard.press("Enter");
    await yeyra.over();
    await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ leftLeg: "dire", torso: "dire", head: "dire" });
    await expect
      .poll(() => gm.evaluate(() => game.actors.getName("Asrajela").system.advantages[0]?.label))
      .toBe("Blinded");
  });
});

async function tabTo(page: Page, name: RegExp) {
  const focused = () =>
    page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent?.trim() ?? "");
  for (let presses = 0; presses < 40 && !name.test(await focused()); presses += 1)
    await page.keyboard.press("Shift+Tab");
  expect(await focused()).toMatch(name);
}

test.describe("hostile names", () => {
  const EVIL = `<img src=x onerror="alert(1)">`;
  const [first, second] = [
    fighter(`A${EVIL}`, "player1", 3, [weapon(EVIL)], "bandit"),
    fighter(`B${EVIL}`, "gm", 3, [weapon(EVIL)], "bandit"),
  ];
  test.use({ generation: 13, world: arena([first, second], [token(first, 4, 3), token(second, 5, 3)]) });

  test("stay text in the dialog, the window, its tooltips and the card", async ({ table }) => {
    const [gm, p1] = await seat(table, "gm", "player1");
    const [master, hero] = [new ExchangeWindow(gm), new ExchangeWindow(p1)];
    const staysText = async (page: Page, where: string) => {
      await expect(page.locator(where).last()).toContainText(EVIL);
      await expect(page.locator("img[src=x]")).toHaveCount(0);
    };
    await table.dice(p1, [5, 5, 1]);
    await table.dice(gm, [5, 1, 1]);
    await target(p1, second.name);
    const dialog = await attackWith(p1, first.name, EVIL);
    await dialog.root.getByLabel("How").fill(EVIL);
    await dialog.root.getByLabel("Why").fill(EVIL);
    await dialog.root.getByText("Improvise a weapon").click();
    await dialog.root.getByLabel("Improvised weapon").fill(`${EVIL}!`);
    await dialog.root.getByRole("button", { name: "Snatch it up" }).click();
    await expect(dialog.root.getByRole("combobox", { name: "Weapon", exact: true })).toHaveValue("improvised");
    await staysText(p1, ".ktb-start");
    await dialog.strike();

    await hero.press("Control");
    await hero.part("Left Arm").hover();
    await staysText(p1, "#tooltip");
    await hero.press(`Disarm: ${EVIL}`);
    await hero.root.getByLabel(/^Narration/).fill(EVIL);
    await hero.ready();
    await staysText(gm, ".ktb-suggestions");
    await master.press("Accept suggestions");
    await staysText(p1, ".ktb-lines");
    await master.hand();
    await staysText(gm, ".ktb-hand");
    await hero.press("Yield");
    await staysText(p1, "dialog");
    await p1.getByRole("button", { name: "Yes" }).click();
    await hero.over();
    for (const page of [gm, p1]) await staysText(page, "#chat .ktb-action");
  });
});

test.describe("a disguised abbot and a hidden assassin", () => {
  const ABBOT = fighter("Abbot Voidheart", "gm", 3, [weapon("Staff")], "meditation", { control: "manual" });
  const ASSASSIN = fighter("Red Assassin", "gm", 3, [weapon("Needle")], "western-hat", { control: "manual" });
  const disguise = { name: "Beggar", texture: { src: ASRAJELA.img } };
  test.use({
    world: arena(
      [YEYRA, ABBOT, ASSASSIN],
      [token(YEYRA, 4, 3), token(ABBOT, 5, 3, disguise), token(ASSASSIN, 3, 3, { hidden: true })],
    ),
  });

  test("give nothing away, in any roll mode, to the roller or a bystander", async ({ table }) => {
    const [gm, p1, bystander] = await seat(table, "gm", "player1", "player2");
    const hero = new ExchangeWindow(p1);
    const shown = (page: Page) =>
      page.locator("#chat, .ktb-exchange").evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join());
    await gm.evaluate(
      ([goons, hero]) => {
        for (const id of goons!) canvas.tokens.get(id).control({ releaseOthers: false });
        canvas.tokens.setTargets(hero);
      },
      [[idOf("Beggar"), ASSASSIN._id], [YEYRA._id]],
    );
    for (const mode of ["public", "gm", "blind", "self"]) {
      await gm.evaluate((mode) => game.settings.set("core", "messageMode", mode).then(Boolean), mode);
      await table.dice(gm, [1, 1, 1, 4, 1, 1]);
      await table.dice(p1, [1, 1, 1, 1, 1]);
      await gm.getByRole("button", { name: /the selected attack the targeted/ }).click();
      await expect(hero.status).toHaveText("Waiting for Yeyra");
      await hero.roll();
      const master = new ExchangeWindow(gm);
      await master.strike("Torso");
      await expect(master.selection).toContainText("Red Assassin strikes");
      await expect(p1.locator("#chat").getByText("The dice are hidden.")).toBeVisible();
      await expect(hero.root).toContainText("Toe to toe");
      await hero.press("Target Someone unseen");
      await expect(hero.root).not.toContainText(/Toe to toe|apart/);
      if (mode === "public") await picture(p1, "unseen");
      expect(await shown(p1)).not.toMatch(/Abbot|Assassin|Needle|meditation|western-hat/);
      await master.ready();
      await hero.over();

      await expect(exchangeCard(gm).root).toContainText("Red Assassin strikes at Yeyra’s Torso");
      await expect(exchangeCard(p1).root).toContainText("Beggar and Someone unseen against Yeyra");
      await expect(bystander.locator("#chat .ktb-strike-card")).toHaveCount(3);
      for (const page of [p1, bystander])
        expect(await shown(page)).not.toMatch(/Abbot|Assassin|Needle|meditation|western-hat/);
      const open = mode === "public";
      await expect(bystander.locator("#chat .ktb-action")).toHaveCount(open ? 1 : 0);
      await expect(bystander.locator("#chat .ktb-tally")).toHaveCount(open ? 2 : 0);
      await expect(p1.locator("#chat .ktb-tally")).toHaveCount(2);
      await expect(gm.locator("#chat .ktb-tally")).toHaveCount(3);
      await expect(bystander.locator(".ktb-exchange")).toHaveCount(0);
      await gm.evaluate(async () => {
        await ChatMessage.deleteDocuments([...game.messages.keys()], { ktbByReferee: true });
        await game.actors.getName("Yeyra").update({ "system.parts.torso.wounds": [] });
      });
      for (const page of [gm, p1]) await expect(page.locator(".ktb-exchange")).toHaveCount(0);
    }
  });
});
