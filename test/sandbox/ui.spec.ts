import { fileURLToPath } from "node:url";
import { type Page, expect, test } from "../support";

const HERO = "hero000000000000";
const hero = (_id: string, name: string, ownership: object) => ({ _id, name, type: "hero", ownership });
const token = (name: string, actorId: string, x: number) => ({
  _id: name.padEnd(16, "0"),
  name,
  actorId,
  actorLink: true,
  x,
  y: 300,
  bar1: { attribute: "health" },
});

test.use({
  dist: fileURLToPath(new URL("ui-fixture", import.meta.url)),
  world: {
    actors: [hero(HERO, "Ash", { default: 3 }), hero("foe0000000000000", "Birch", { default: 2 })],
    items: [{ _id: "rope000000000000", name: "Rope", type: "gear" }],
    scenes: [
      {
        _id: "yard000000000000",
        name: "Yard",
        active: true,
        width: 1000,
        height: 700,
        padding: 0,
        tokens: [token("Ash", HERO, 300), token("Birch", "foe0000000000000", 600)],
        walls: [{ _id: "wall000000000000", c: [200, 100, 800, 100] }],
      },
    ],
  },
});

const seen = (page: Page) => page.evaluate<string[]>("seen.splice(0)");
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const tokenOf = (page: Page, name: string) => page.locator("#board").getByRole("button", { name });

test("a sheet saves, keeps its tab and focus, takes drops, and detaches", async ({ table }) => {
  const gm = await table.join("gm");
  await tokenOf(gm, "Ash").dblclick();
  const sheet = gm.locator("form.application.sheet.hero");
  await sheet.getByLabel("Might").fill("4");
  await sheet.getByLabel("Name").click();
  await gm.waitForFunction(() => game.actors.getName("Ash").system.might === 4);
  await expect(sheet.getByLabel("Might")).toHaveAttribute("value", "4");
  await expect(sheet.getByLabel("Name")).toBeFocused();

  await sheet.getByLabel("Name").fill("Half typed");
  await gm.evaluate(() =>
    game.actors
      .getName("Ash")
      .sheet.render({ parts: ["tabs"] })
      .then(() => null),
  );
  await expect(sheet.getByLabel("Name")).toHaveValue("Half typed");
  await sheet.getByLabel("Name").fill("<b>Ash</b>");
  await gm.keyboard.press("Tab");
  await expect(sheet.locator(".window-title")).toHaveText("Hero: <b>Ash</b>");

  await button(gm, "Edit").click();
  await gm.keyboard.type("Tall");
  await button(gm, "Save").click();
  await expect.poll(() => gm.evaluate((id) => game.actors.get(id).system.notes, HERO)).toBe("Tall");

  await sheet.getByText("Gear").click();
  await tab(gm, "Items");
  await gm.locator("#items .entry").dragTo(sheet);
  await expect(sheet.getByText("Rope")).toBeVisible();
  await sheet.getByText("Stats").click();

  await button(gm, "Toggle Controls").click();
  const [popup] = await Promise.all([gm.waitForEvent("popup"), button(gm, "Detach").click()]);
  await button(popup, "Flex").click();
  expect(await seen(gm)).toEqual(["<b>Ash</b> flexes"]);
  await popup.close({ runBeforeUnload: true });
  await gm.waitForFunction((id) => !game.actors.get(id).sheet.rendered, HERO);
});

test("a new actor's window moves, resizes, minimises and sorts its items", async ({ table }) => {
  const gm = await table.join("gm");
  await tab(gm, "Actors");
  await button(gm, "Create Actor").click();
  await gm.keyboard.type("Cedar");
  await gm.keyboard.press("Enter");
  const sheet = gm.locator(".sheet.hero");
  const title = sheet.locator(".window-title");
  await expect(title).toHaveText("Hero: Cedar");

  const before = (await sheet.boundingBox())!;
  const drag = async (x: number, y: number, dx: number) => {
    await gm.mouse.move(x, y);
    await gm.mouse.down();
    await gm.mouse.move(x + dx, y);
    await gm.mouse.up();
  };
  await drag(before.x + before.width - 4, before.y + before.height - 6, 40);
  await drag(before.x + 50, before.y + 15, -100);
  expect(await sheet.boundingBox()).toMatchObject({ x: before.x - 100, width: before.width + 40 });
  await title.dblclick();
  await expect(sheet.getByLabel("Might")).toBeHidden();
  await title.dblclick();

  await gm.evaluate(async () => {
    await game.actors.getName("Cedar").createEmbeddedDocuments(
      "Item",
      ["Cup", "Fan"].map((name, sort) => ({ name, sort, type: "gear" })),
    );
  });
  await sheet.getByText("Gear").click();
  await sheet.getByText("Fan").dragTo(sheet.getByText("Cup"));
  await gm.waitForFunction(() => {
    const { items } = game.actors.getName("Cedar");
    return items.size === 2 && items.getName("Fan").sort < items.getName("Cup").sort;
  });

  await title.evaluate((element) => (element.dataset.tooltip = "<b>Bold</b>"));
  await title.hover();
  await expect(gm.locator("#tooltip b")).toHaveText("Bold");
  const linked = await gm.evaluate(
    (id) => foundry.applications.ux.TextEditor.implementation.enrichHTML(`See @UUID[Actor.${id}].`),
    HERO,
  );
  expect(linked).toMatch(/^See <a class="content-link".*>Ash<\/a>\.$/);
});

test("templates and dialogs are no kinder than Foundry's", async ({ table }) => {
  const page = await table.join("player1", { noCanvas: true });
  expect(await page.evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);
  const twoRoots = page.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const App = HandlebarsApplicationMixin(ApplicationV2);
    App.PARTS = { body: { template: "systems/fixture/two-roots.hbs" } };
    return new App().render(true);
  });
  await expect(twoRoots).rejects.toThrow(/must render a single HTML element/);
  expect(await page.evaluate(`try { Handlebars.compile("{{add 1 2}}")({}) } catch (error) { error.message }`)).toMatch(
    /Missing helper/,
  );

  const content = `<svg></svg><input type="number" name="a.n" value="2"><input type="checkbox" name="on" onclick="x()">`;
  const answer = page.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);
  await page.getByRole("checkbox").check();
  await expect(page.locator("dialog svg")).toHaveCount(0);
  await button(page, "Confirm").click();
  expect(await answer).toEqual({ "a.n": 2, on: true });
  const dismissed = page.evaluate(() => foundry.applications.api.DialogV2.confirm());
  await button(page, "No").press("Escape");
  expect(await dismissed).toBeNull();

  await tab(page, "Actors");
  await button(page, "Birch").click();
  await expect(button(page, "Flex")).toBeDisabled();
});

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("two users share the chat log, the canvas and the tracker", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { theme: "light" })]);
      const say = async (text: string) => {
        await gm.getByLabel("Chat Message").fill(text);
        await gm.keyboard.press("Enter");
      };
      await say("Hello");
      await expect.poll(() => player.evaluate("seen")).toEqual(["render Hello", "render Hello"]);
      await table.dice(gm, [3, 4]);
      await gm.getByLabel("Roll Mode").selectOption("Private to GM");
      await say("/r 2d6");
      await expect(gm.locator(".dice-total")).toHaveText("7");
      await expect(player.locator(".dice-total")).toHaveText("?");
      await button(gm, "Clear Chat Log").click();
      await button(gm, "Yes").click();
      await expect(player.locator(".chat-message")).toHaveCount(0);
      await seen(gm);

      await tokenOf(player, "Ash").click();
      await tokenOf(player, "Birch").hover();
      await player.keyboard.press("t");
      await expect.poll(() => gm.evaluate("seen")).toEqual(["Player 1 targets Birch"]);
      expect(await player.evaluate(() => canvas.tokens.controlled.map((each: any) => each.name))).toEqual(["Ash"]);
      const { width } = (await tokenOf(player, "Ash").boundingBox())!;
      await tokenOf(player, "Ash").dragTo(tokenOf(player, "Ash"), {
        targetPosition: { x: 1.6 * width, y: width / 2 },
        force: true,
      });
      await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Ash").x)).toBe(400);

      await tokenOf(gm, "Birch").click({ button: "right" });
      await button(gm, "Prone").click();
      await expect(tokenOf(player, "Birch").getByAltText("Prone")).toBeVisible();
      await button(gm, "Toggle Combat").click();
      await tab(player, "Combat");
      await expect(player.locator(".combatant .name")).toHaveText("Brave Birch");
      await button(gm, "Hide Token").click();
      await expect(tokenOf(player, "Birch")).toBeHidden();

      await tab(gm, "Actors");
      await gm
        .locator("#actors .entry")
        .first()
        .dragTo(gm.locator("#board"), { targetPosition: { x: 400, y: 250 } });
      await expect(tokenOf(player, "Ash")).toHaveCount(2);
      await gm.locator("#actors .entry").first().dragTo(gm.locator("#hotbar [data-slot='1']"));
      await button(gm, "Display Ash").click();
      await button(gm, "Close Window").click();

      if (generation === 13) {
        await gm.evaluate(() =>
          canvas.scene
            .createEmbeddedDocuments("MeasuredTemplate", [{ t: "circle", x: 500, y: 300, distance: 3 }])
            .then(() => null),
        );
      } else {
        await gm.evaluate(
          () =>
            void canvas.regions.placeRegion({
              name: "Blast",
              levels: [canvas.level.id],
              visibility: CONST.REGION_VISIBILITY.ALWAYS,
              shapes: [{ type: "circle", x: 0, y: 0, radius: 150 }],
            }),
        );
        await gm.locator("#board").click();
      }
      await expect(player.locator(".sandbox-area circle")).toHaveAttribute("r", "150");

      await tab(gm, "Settings");
      await button(gm, "Game Settings").click();
      await gm.getByLabel("Pace").fill("3");
      await button(gm, "Save Changes").click();
      await player.waitForFunction(() => game.settings.get("fixture", "pace") === 3);
      await gm.getByLabel("Theme").selectOption("Light");
      await expect(gm.locator("body")).toHaveClass(/theme-light/);
    });
  });
}
