/** One art for each mechanism, built from the item sheet's menus alone and then played. */
import type { Locator } from "@playwright/test";
import { expect, test, type Page } from "../../support";
import { arena, fighter, idOf, picture, seat, sheetOf, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, openSheet, target } from "../../support/pages/exchange";
import { cardOf } from "../../support/pages/range";
import { closeAll, openSheet as openByUuid } from "../sheets/support";

/** A field's label and what to choose or type, or `+` and what to add from the first menu of that name. */
type Step = [string, string];
const result = (name: string): Step => ["+Add a result", name];
const condition = (name: string): Step => ["+Add a condition", name];
const ACTION: Step = ["Trigger", "As an action"];
const BURN: Step = ["Burn Flame", "1"];

const YEYRAS: Record<string, Step[]> = {
  Dice: [["Trigger", "Before your roll"], BURN, result("Dice"), ["Amount", "sidhi / 3"]],
  Rider: [["Trigger", "When you deal a Wound"], result("Disarm")],
  Stance: [["Trigger", "While installed (a stance)"], ["Install Flame", "1"], result("Soak"), ["Part", "Head"]],
  Mark: [ACTION, result("Mark"), ["Name of the mark", "Hunted"], ["Lasts", "Until a rest"]],
  Area: [ACTION, ["Area", "Circle"], ["Extent (m)", "3"], result("Condition"), ["Condition", "Braced"]],
  Fiction: [ACTION, result("Text"), ["Text", "A crane lands."]],
};
const ASRAJELAS: Record<string, Step[]> = {
  Example: [
    ["Trigger", "When you Counter"],
    condition("Strike is at least"),
    ["Strike is at least", "Major"],
    condition("Fighting with"),
    ["Fighting with", "A weapon"],
    BURN,
    ["Uses", "1"],
    result("Condition"),
    ["Lasts", "This Sword"],
  ],
  Defence: [["Trigger", "When you take a Wound"], result("Turn a Wound aside"), ["How", "One step milder"]],
  Healing: [ACTION, BURN, result("Heal")],
  Social: [ACTION, result("Ask a Check"), ["+On a failure", "Morale"], ["Who", "The foe"], ["Amount", "−1"]],
  Bolt: [["Kind", "Magick"], ["Demand", "0"], ["Charge (Cuts)", "0"], BURN, result("Wound"), ["Part", "Torso"]],
};

const blanks = (arts: object) => Object.keys(arts).map((name) => ({ _id: idOf(name), name, type: "technick" }));
const YEYRA = fighter("Yeyra", "player1", 3, [weapon("Jian"), ...blanks(YEYRAS)], "swordwoman", { sidhi: 3 });
const ASRAJELA = fighter("Asrajela", "player2", 3, [weapon("Sickle"), ...blanks(ASRAJELAS)], "farmer");

test.use({ world: arena([YEYRA, ASRAJELA], [token(YEYRA, 4, 3), token(ASRAJELA, 5, 3)]) });

async function takeStep(sheet: Locator, [label, value]: Step) {
  if (label.startsWith("+")) {
    const name = label.slice(1);
    const menu = name.startsWith("Add")
      ? sheet.locator("details", { hasText: name }).first()
      : sheet.getByRole("region", { name }).locator("details");
    await menu.locator("summary").click();
    return menu.getByRole("button", { name: value, exact: true }).click();
  }
  const named = { name: label, exact: true };
  const field = sheet.getByRole("combobox", named).or(sheet.getByRole("textbox", named)).last();
  if (await field.evaluate((element) => element.matches("select"))) return field.selectOption({ label: value });
  await field.fill(value);
  await field.press("Enter");
}

async function build(page: Page, owner: { _id: string }, arts: Record<string, Step[]>) {
  for (const [name, steps] of Object.entries(arts)) {
    const sheet = await openByUuid(page, `Actor.${owner._id}.Item.${idOf(name)}`);
    const sentence = sheet.getByRole("status");
    for (const step of steps) {
      const before = await sentence.innerText();
      await takeStep(sheet, step);
      await expect(sentence, `${name}: ${step}`).not.toHaveText(before);
    }
    await expect(sheet.getByRole("alert")).toHaveCount(0);
    await closeAll(page);
  }
}

test("two players build arts from the menus, play them, and the GM undoes it all", async ({ table }) => {
  test.slow();
  const [gm, first, second] = await seat(table, "gm", "player1", "player2");
  await Promise.all([build(first, YEYRA, YEYRAS), build(second, ASRAJELA, ASRAJELAS)]);
  const press = async (page: Page, name: string, label: string) => {
    await (await openSheet(page, name)).getByRole("button", { name: label, exact: true }).click();
    await closeAll(page);
  };

  await test.step("nonsense is refused with its cause", async () => {
    const sheet = await openByUuid(first, `Actor.${YEYRA._id}.Item.${idOf("Dice")}`);
    await takeStep(sheet, ["Amount", "1d6"]);
    await expect(first.locator("#notifications")).toContainText("“1d6” cannot be read at “d”");
    await expect(sheet.getByLabel("Amount")).toHaveValue("sidhi / 3");
    await closeAll(first);
  });

  await press(first, "Yeyra", "Rider: Always");
  await press(second, "Asrajela", "Defence: Always");
  const world = () => Promise.all([sheetOf(gm, "Yeyra"), sheetOf(gm, "Asrajela")]);
  await expect.poll(world).toMatchObject([{ Rider: { reaction: "always" } }, { Defence: { reaction: "always" } }]);
  const before = await world();

  await test.step("an exchange", async () => {
    const [yeyra, asrajela] = [new ExchangeWindow(first), new ExchangeWindow(second)];
    await Promise.all([target(first, "Asrajela"), target(second, "Yeyra")]);
    const start = await attackWith(first, "Yeyra", "Jian");
    await start.root.getByLabel("Dice · 1 Flame").check();
    // The second Major is the art's die.
    await table.dice(first, [5, 1, 1, 5]);
    await start.strike();
    await table.dice(second, [5, 1, 1]);
    await asrajela.roll();
    await yeyra.selecting("Major");
    await yeyra.strike("Left Arm");
    await yeyra.strike("Left Leg");
    await yeyra.ready();
    await asrajela.selecting("Major");
    await asrajela.ready();
    const line = asrajela.declared.filter({ hasText: "Left Arm" });
    await line.getByRole("button", { name: /Major \+ Example/ }).click();
    await asrajela.over();
    await expect.poll(world).toMatchObject([
      { flame: { burnt: 1 }, conditions: { bleeding: true } },
      { flame: { burnt: 1 }, Sickle: { lost: true }, parts: { leftLeg: { wounds: ["flesh"] } } },
    ]);
    await Promise.all([yeyra.press("Done"), asrajela.press("Done")]);
  });

  await test.step("actions, from the sheets", async () => {
    const cards = gm.locator("#chat .ktb-action[data-kind=art]");
    const use = async (page: Page, name: string, label: string) => {
      const count = await cards.count();
      await press(page, name, label);
      await expect(cards).toHaveCount(count + 1);
    };
    for (const label of ["Stance: Install", "Mark: Use", "Area: Use", "Fiction: Use"]) await use(first, "Yeyra", label);
    await expect(cardOf(second, "art")).toContainText("A crane lands.");
    for (const label of ["Healing: Use", "Bolt: Cast", "Social: Use"]) await use(second, "Asrajela", label);
    await table.dice(first, [1, 1, 1]);
    await cardOf(first, "art").locator("[data-action=rollNow]").click();
    await expect.poll(world).toMatchObject([
      { morale: { value: 1 }, Stance: { installed: true } },
      { flame: { burnt: 3 }, conditions: { braced: true }, marks: [{ label: "Hunted" }] },
    ]);
    expect([await woundsOf(gm, "Yeyra"), await woundsOf(gm, "Asrajela")]).toEqual([{ torso: "dire" }, {}]);

    const sheet = await openSheet(second, "Asrajela");
    await expect(sheet.getByRole("list", { name: "Marks" })).toContainText("Hunted Yeyra · Until a rest");
    await expect(sheet.getByRole("group", { name: "Flame" })).toContainText("0/3");
    await expect(sheet).toContainText("0 uses left");
    await picture(second, "arts-played");

    for (const card of (await cards.all()).toReversed()) {
      await card.getByRole("button", { name: "Undo" }).click();
      await expect(card.getByRole("button", { name: "Undo" })).toHaveCount(0);
    }
  });

  await exchangeCard(gm).press("Undo all");
  await expect.poll(world).toEqual(before);
});

test("a Sect offers its arts and weapons once each, and none above its rating", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  await player.evaluate(async () => {
    const pack = game.packs.get("kill-the-buddha.sects");
    const sect = await pack.getDocument(pack.index.getName("Sword Dialectics")._id);
    await game.actors.getName("Yeyra").createEmbeddedDocuments("Item", [sect.toObject()]);
  });
  await (await openSheet(player, "Yeyra")).getByRole("button", { name: "Sword Dialectics: Arts" }).click();
  const button = (name: string) => player.locator(".ktb-item").getByRole("button", { name, exact: true });
  await expect(button("Withdraw the Premise: Learn")).toBeDisabled();
  await button("Red Footnote: Learn").dblclick();
  await button("Saber: Take").click();
  await expect(button("Saber: Carried")).toBeVisible();
  const names = await player.evaluate(() => game.actors.getName("Yeyra").items.map(({ name }) => name));
  expect(names.filter((name) => ["Red Footnote", "Saber"].includes(name))).toEqual(["Red Footnote", "Saber"]);

  await test.step("a GM's own Sect keeps its arts when it is renamed", async () => {
    const uuid = await gm.evaluate(async () => {
      await Item.create({ name: "Low Bow", type: "technick", system: { sect: "Reeds" } });
      return (await Item.create({ name: "Reeds", type: "cultivation" })).uuid;
    });
    const sheet = await openByUuid(gm, uuid);
    await takeStep(sheet, ["Name", "Rushes"]);
    await expect(sheet.getByRole("heading", { level: 2 })).toHaveText("Rushes");
    await expect(sheet).toContainText("Low Bow");
  });
});
