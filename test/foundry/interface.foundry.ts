/** Where the system meets Foundry's own interface. docs/foundry-api.md gives the source of each selector. */
import { expect, type Page } from "@playwright/test";
import { ASRAJELA, YEYRA, woundsOf } from "../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, openSheet } from "../support/pages/exchange";
import { fixDice, ready, test } from "./guests";

/** Yeyra and Asrajela each roll one Minor Strike. */
async function startDuel(first: Page, second: Page) {
  await Promise.all([fixDice(first, [4, 1, 1, 1, 1]), fixDice(second, [4, 1, 1, 1])]);
  const dialog = await attackWith(first, "Yeyra", "Jian");
  await dialog.add("Asrajela");
  await dialog.strike();
  const windows = [new ExchangeWindow(first), new ExchangeWindow(second)] as const;
  await windows[1].roll();
  await Promise.all(windows.map((window) => window.selecting("Minor")));
  return windows;
}

async function expectBothWounded(gm: Page, windows: readonly ExchangeWindow[]) {
  await Promise.all(windows.map((window) => window.over()));
  for (const name of ["Yeyra", "Asrajela"]) await expect.poll(() => woundsOf(gm, name)).toEqual({ torso: "dire" });
}

test("an open text editor outlasts a redraw and Escape, and closing the sheet saves it", async ({ guests }) => {
  const { gm, playerOf } = guests;
  const player = await playerOf(YEYRA);
  const sheet = await openSheet(player, "Yeyra");
  await sheet.getByRole("button", { name: "Story", exact: true }).click();
  const editor = sheet.locator("prose-mirror[name='system.biography']");
  await editor.hover();
  await editor.locator("button.toggle").click();
  const text = editor.locator("[contenteditable=true]");
  await text.click();
  await player.keyboard.type("Born in rain");

  await gm.evaluate(() => game.actors.getName("Yeyra").update({ name: "Yeyra the Wet" }).then(Boolean));
  await expect(sheet.locator(".ktb-name")).toHaveText("Yeyra the Wet");
  await expect(text).toBeFocused();
  await player.keyboard.type(", at night");
  await player.keyboard.press("Escape");
  await expect(text).toHaveText("Born in rain, at night");

  await sheet.locator(".window-header [data-action=close]").click();
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Yeyra the Wet").system.biography))
    .toContain("Born in rain, at night");
});

test("a private action shows only to those in it and the GM", async ({ guests: { gm, playerOf } }) => {
  const [roller, bystander] = [await playerOf(YEYRA), await playerOf(ASRAJELA)];
  await roller.evaluate(async () => {
    const [key, mode] = game.release.generation >= 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
    await game.settings.set("core", key, mode);
    await game.system.api.roll({ core: "physique", cultivation: null, skipDialog: true });
    await game.system.api.wound({ severity: "flesh", part: "torso", reason: "A secret shame" });
  });
  const diceOn = (page: Page) => page.locator("#chat .ktb-strike-card .ktb-die[role=img]");
  for (const page of [gm, roller]) {
    await expect(diceOn(page)).toHaveCount(3);
    await expect(page.locator("#chat .ktb-action")).toContainText("A secret shame");
  }

  // What comes later is drawn later.
  await gm.evaluate(() => ChatMessage.create({ content: "Small talk" }).then(Boolean));
  const expectNothingShown = async () => {
    await expect(bystander.locator("#chat")).toContainText("Small talk");
    await expect(diceOn(bystander)).toHaveCount(0);
    await expect(bystander.locator("body")).not.toContainText("A secret shame");
  };
  await expectNothingShown();
  await bystander.reload();
  await ready(bystander);
  await expectNothingShown();
});

test("Clear Chat Log keeps an open exchange", async ({ guests: { gm, playerOf } }) => {
  const [first, second] = [await playerOf(YEYRA), await playerOf(ASRAJELA)];
  const windows = await startDuel(first, second);
  await gm.evaluate(() => ChatMessage.create({ content: "Small talk" }).then(Boolean));
  await gm.locator("button[data-action=flush]").click();
  await gm.locator("dialog button[data-action=yes]").click();
  await expect(first.locator("#chat")).not.toContainText("Small talk");
  await gm.reload();
  await ready(gm);
  await expect(exchangeCard(gm).root).toBeVisible();

  for (const window of windows) {
    await window.strike("Torso");
    await window.ready();
  }
  await expectBothWounded(gm, windows);
});

test("a page that reconnects plays on if it missed nothing, and reloads if it did", async ({ guests }) => {
  const { gm, playerOf, allowErrors } = guests;
  allowErrors(/connection/i);
  const [first, second] = [await playerOf(YEYRA), await playerOf(ASRAJELA)];
  const [yeyra, asrajela] = await startDuel(first, second);
  // A browser's offline mode leaves an open WebSocket alone.
  const drop = async () => {
    await first.evaluate(() => void game.socket.disconnect());
    await expect(yeyra.root).toContainText("The connection dropped");
  };
  const restore = () => first.evaluate(() => void game.socket.connect());

  await yeyra.strike("Torso");
  await first.evaluate("globalThis.isSamePage = true");
  await drop();
  await restore();
  await expect(yeyra.button("Ready")).toBeEnabled();
  await expect(yeyra.root).not.toContainText("The connection dropped");
  expect(await first.evaluate("globalThis.isSamePage")).toBe(true);

  await drop();
  await asrajela.strike("Torso");
  await asrajela.ready();
  await gm.evaluate(() => ChatMessage.create({ content: "Small talk" }).then(Boolean));
  await Promise.all([first.waitForEvent("load"), restore()]);
  await ready(first);
  await expect(first.locator("#chat")).toContainText("Small talk");
  await yeyra.ready();
  await expectBothWounded(gm, [yeyra, asrajela]);
});

test("an old card is drawn when it is scrolled to, in Foundry's own log", async ({ guests: { gm, playerOf } }) => {
  const player = await playerOf(YEYRA);
  await gm.evaluate(async () => {
    const actors = game.actors.getName("Yeyra");
    await game.system.api.wound({ actors, severity: "flesh", part: "torso", reason: "An old cut" });
    await ChatMessage.createDocuments(Array.from({ length: 60 }, (_, index) => ({ content: `Remark ${index}.` })));
  });
  await player.reload();
  await ready(player);
  const card = player.locator("#chat .chat-message", { has: player.locator(".ktb-undrawn") });
  await card.scrollIntoViewIfNeeded();
  await expect(player.locator("#chat .ktb-action")).toContainText("An old cut");
});

test("no key of the system is one of Foundry's own", { tag: "@foundry-only" }, async ({ guests: { gm } }) => {
  const [ours, core] = await gm.evaluate(() =>
    [game.system.id, "core"].map((owner) =>
      [...game.keybindings.bindings]
        .filter(([action]) => action.startsWith(`${owner}.`))
        .flatMap(([, keys]) => keys.map(({ key, modifiers = [] }: any) => [...modifiers, key].join("+"))),
    ),
  );
  expect(ours).toContain("KeyK");
  expect(ours.filter((key: string) => core.includes(key))).toEqual([]);
});
