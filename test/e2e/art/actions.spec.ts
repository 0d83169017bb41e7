import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/project";
import { expect, test, type Page } from "../../support";
import { arena, fighter, idOf, seat, token, woundsOf } from "../../support/pages/arena";
import { cardOf } from "../../support/pages/range";

const art = (name: string, system: object) => ({ _id: idOf(name), name, type: "technick", system });
const SCORCH = [
  { type: "wound", part: "torso" },
  { type: "condition", id: "impaired", until: "swordEnd" },
];
const ARTS = [
  art("Ember Word", {
    on: "action",
    cost: { burn: 1 },
    uses: { max: 1, per: "rest" },
    magick: { mantra: "Wake, coal.", demand: 1 },
    then: [{ type: "check", demand: "1 + potency", fail: SCORCH }],
  }),
  art("Bell Stance", { on: "installed", cost: { install: 2 }, then: [{ type: "soak", part: "torso" }] }),
  art("Cinder Fan", {
    on: "action",
    target: { area: "cone", radius: 4 },
    description: "<p>A breath over the coals.</p>",
    then: [{ type: "check", fail: SCORCH }],
  }),
  art("Hungry Wick", { on: "action", then: [{ type: "consume", amount: "1 + sidhi" }] }),
];
const CANDLES = { _id: idOf("Candles"), name: "candles", type: "gear", system: { quantity: 5 } };
const YEYRA = fighter("Yeyra", "player1", 5, ARTS, "swordwoman", { sidhi: 1 });
const ASRAJELA = fighter("Asrajela", "player2", 4, [CANDLES], "farmer");

const GUARD = fighter("Guard", "gm", 3, [], "bandit");

test.use({ world: arena([YEYRA, ASRAJELA, GUARD], [token(YEYRA, 2, 3), token(ASRAJELA, 5, 3), token(GUARD, 8, 5)]) });

const useArt = (page: Page, options: object) =>
  page.evaluate((options) => (game.system as any).api.useArt(options), options);
const flameOf = (page: Page) => page.evaluate(() => game.actors.getName("Yeyra").system.flame.value);
const sheets = (page: Page) =>
  page.evaluate(() => game.actors.map((actor) => [actor, ...actor.items].map(({ system }) => system.toObject())));

test("a Magick is cast, resisted and undone, and a stance is taken and released", async ({ table }) => {
  const [gm, yeyra, asrajela] = await seat(table, "gm", "player1", "player2");
  await gm.evaluate(
    () => void Hooks.on("kill-the-buddha.useArt", ({ name }) => ((globalThis as any).used ??= []).push(name)),
  );
  const before = await sheets(gm);

  await table.dice(yeyra, [5, 1]);
  await useArt(yeyra, { art: "ember word" });
  const dialog = yeyra.locator("form.application", { hasText: "Choose one target." });
  await dialog.getByText("Asrajela").click();

  await dialog.getByRole("button", { name: "Use" }).click();
  await table.dice(asrajela, [4, 1, 1]);

  await cardOf(asrajela, "art").locator("[data-action=rollNow]").click();
  await expect.poll(() => woundsOf(gm, "Asrajela")).toEqual({ torso: "dire" });
  await expect(cardOf(yeyra, "art")).toContainText(
    "Asrajela gains the condition Impaired senses, until the Sword ends.",
  );
  expect(await flameOf(yeyra)).toBe(3);
  await useArt(yeyra, { art: "Ember Word" });
  await expect(yeyra.locator("#notifications")).toContainText("no uses left");
  await cardOf(gm, "art").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => sheets(gm)).toEqual(before);

  await useArt(yeyra, { art: "Bell Stance" });
  await expect.poll(() => flameOf(yeyra)).toBe(2);
  await useArt(yeyra, { art: "Bell Stance", release: true });
  await expect.poll(() => flameOf(yeyra)).toBe(4);
  await yeyra.evaluate(() => game.actors.getName("Yeyra").modifyTokenAttribute("flame", -3, true).then(Boolean));
  expect(await flameOf(yeyra)).toBe(1);
  expect(await gm.evaluate(() => (globalThis as any).used)).toEqual(["Ember Word", "Bell Stance"]);
});

test("an art is posted for nothing, shows its area until it lands, and its condition ends by the clock", async ({
  table,
}) => {
  const [gm, yeyra, asrajela] = await seat(table, "gm", "player1", "player2");
  const before = await sheets(gm);
  await yeyra.evaluate(() => game.actors.getName("Yeyra").sheet.render({ force: true }).then(Boolean));
  await yeyra.getByRole("button", { name: "Show Cinder Fan in the chat" }).click();
  await expect(asrajela.locator(".ktb-posted-art").first()).toContainText(/Cinder Fan.*A breath over the coals/s);
  expect(await sheets(gm)).toEqual(before);

  const countAreas = () =>
    asrajela.evaluate(() => (game.release.generation >= 14 ? canvas.scene.regions : canvas.scene.templates).size);
  await useArt(yeyra, { art: "Cinder Fan", targets: `Scene.${idOf("Courtyard")}.Token.${idOf("Asrajela")}` });
  await expect.poll(countAreas).toBe(1);
  await cardOf(asrajela, "art").getByRole("button", { name: "Asrajela does not resist" }).click();
  await expect.poll(countAreas).toBe(0);

  const isImpaired = () => asrajela.evaluate(() => game.actors.getName("Asrajela").system.conditions.impaired);
  await gm.evaluate(() => game.time.advance(11).then(Boolean));
  await expect.poll(() => asrajela.evaluate(() => game.time.worldTime)).toBe(11);
  expect(await isImpaired()).toBe(true);
  await gm.evaluate(() => game.time.advance(1).then(Boolean));
  await expect.poll(isImpaired).toBe(false);
});

test("undo leaves no trace of the Soak that a serpent's coils spent", async ({ table }) => {
  const [gm, yeyra] = await seat(table, "gm", "player1");
  await gm.evaluate(async () => {
    const actor = game.actors.getName("Asrajela");
    await actor.update({ "system.plan": "serpent" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Scales", type: "armor", system: { soak: { torso: 1 } } }]);
  });
  const spent = () =>
    yeyra.evaluate(() => game.actors.getName("Asrajela").items.getName("Scales")?._source.system.spent);
  await expect.poll(spent).toBeDefined();
  const before = await spent();
  await useArt(yeyra, { art: "Cinder Fan", targets: `Scene.${idOf("Courtyard")}.Token.${idOf("Asrajela")}` });
  await cardOf(gm, "art").getByRole("button", { name: "Asrajela does not resist" }).click();
  await expect.poll(spent).toEqual({ ...before, coils: 1 });
  await cardOf(gm, "art").getByRole("button", { name: "Undo" }).click();
  await expect.poll(spent).toEqual(before);
});

test("a module adds a kind of result, which lands and is undone", async ({ table }) => {
  const [gm, yeyra] = await seat(table, "gm", "player1");
  const script = readFileSync(join(ROOT, "test/e2e/art/candle-module/main.mjs"));
  for (const page of [gm, yeyra]) {
    // The sandbox loads no modules, so the module's script is served after the system's, as Foundry orders them.
    await page.route("**/kill-the-buddha.mjs", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${await response.text()}\n;${script}` });
    });
    await table.reload(page);
  }
  const candles = () => gm.evaluate(() => game.actors.getName("Asrajela").items.getName("candles").system.quantity);
  await useArt(yeyra, { art: "Hungry Wick", targets: `Actor.${ASRAJELA._id}` });
  await expect(cardOf(yeyra, "art")).toContainText("2 of Asrajela’s candles burn away.");
  await expect.poll(candles).toBe(3);
  await cardOf(gm, "art").getByRole("button", { name: "Undo" }).click();
  await expect.poll(candles).toBe(5);
});

test("a Magick waits for a foe in reach, who intercepts it, and it takes effect when its caster holds out", async ({
  table,
}) => {
  const [gm, yeyra] = await seat(table, "gm", "player1");
  await gm.evaluate(() => canvas.scene.tokens.getName("Guard").update({ x: 300, y: 300 }).then(Boolean));
  await table.dice(yeyra, [5, 6]);
  await useArt(yeyra, { art: "Ember Word", targets: `Scene.${idOf("Courtyard")}.Token.${idOf("Guard")}` });
  await expect(cardOf(gm, "art")).toContainText("A foe is near enough to intercept it.");
  await expect(cardOf(gm, "art")).toContainText("2 Strikes");

  await cardOf(gm, "art").getByLabel("Intercept with…").selectOption({ label: "Guard" });
  await expect(cardOf(yeyra, "art")).toContainText("Guard intercepts it.");
  await gm.locator(".ktb-exchange").waitFor();
  await table.dice(gm, [1, 1, 1]);
  await gm.locator(".ktb-exchange").getByText("GM’s hand").click();
  await gm.getByRole("button", { name: "End here" }).click();
  await expect.poll(() => woundsOf(gm, "Guard")).toEqual({ torso: "dire" });
  await expect(cardOf(gm, "exchange").getByRole("button", { name: "Resolve the Blast" })).toHaveCount(0);
});
