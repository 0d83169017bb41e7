/** The system on Foundry's own canvas. */
import { expect, type Page } from "@playwright/test";
import { fighter, woundsOf } from "../support/pages/arena";
import { openSheet } from "../support/pages/exchange";
import { cardOf, dialogOf, press } from "../support/pages/range";
import { test } from "./guests";

test.use({ gmHasCanvas: true });

const ROWS = ["Wall", "Shut door", "Open door"];

/**
 * A scene 8 m wide, with padding. Each row has an unlinked goon in its second space, named after what stands 3 m to
 * their right. Returns the x of the scene's left edge.
 */
async function setScene(gm: Page): Promise<number> {
  const goon = { ...fighter("Goon", "gm", 3, [], "bandit"), ownership: { default: 0 } };
  const left = await gm.evaluate(
    async ([goon, rows]) => {
      const actor = await Actor.create(goon);
      const grid = { type: CONST.GRID_TYPES.SQUARE, size: 100, distance: 1, units: "m" };
      const size = { width: 800, height: 600, padding: 0.25 };
      const scene = await Scene.create({ name: "Yard", tokenVision: false, grid, ...size });
      const { x, y } = scene.dimensions.sceneRect;
      const { DOOR } = CONST.WALL_DOOR_TYPES;
      const kinds = [{}, { door: DOOR }, { door: DOOR, ds: CONST.WALL_DOOR_STATES.OPEN }];
      const walls = kinds.map((kind, row) => ({ ...kind, c: [x + 500, y + row * 200, x + 500, y + row * 200 + 100] }));
      const tokens = rows.map((name, row) => ({ name, actorId: actor.id, x: x + 100, y: y + row * 200 }));
      await scene.createEmbeddedDocuments("Wall", walls);
      await scene.createEmbeddedDocuments("Token", tokens);
      await scene.activate();
      return x as number;
    },
    [goon, ROWS] as const,
  );
  const isDrawn = () => canvas.ready && canvas.scene?.name === "Yard" && canvas.tokens.placeables.length === 3;
  await gm.waitForFunction(isDrawn, undefined, { timeout: 90_000 });
  return left;
}

test("a Knockback stops at a wall, a shut door and the scene's edge, and is undone", async ({ guests: { gm } }) => {
  const left = await setScene(gm);
  const stops = { Wall: 400, "Shut door": 400, "Open door": 700 };
  for (const [name, stop] of Object.entries(stops)) {
    const place = () => expect.poll(() => gm.evaluate((name) => canvas.scene.tokens.getName(name)._source.x, name));
    await press(gm, name, "Fall or Knockback");
    const dialog = dialogOf(gm);
    await dialog.getByLabel("Knockback", { exact: true }).check();
    await dialog.getByLabel("Distance").fill("9");
    await dialog.getByLabel("Right", { exact: true }).check();
    await dialog.getByRole("button", { name: "Knock back", exact: true }).click();
    await place().toBe(left + stop);
    if (name !== "Open door") await expect.poll(() => woundsOf(gm, name)).toHaveProperty("torso");
    await cardOf(gm, "hazard").getByRole("button", { name: "Undo" }).click();
    await place().toBe(left + 100);
    await expect.poll(() => woundsOf(gm, name)).toEqual({});
  }
});

test("Foundry itself stops a token at the same walls", { tag: "@foundry-only" }, async ({ guests: { gm } }) => {
  await setScene(gm);
  const collides = (name: string) => {
    const token = canvas.scene.tokens.getName(name).object;
    return token.checkCollision({ x: token.center.x + 600, y: token.center.y });
  };
  expect(await Promise.all(ROWS.map((name) => gm.evaluate(collides, name)))).toEqual([true, true, false]);
});

test("unlinked tokens that are wounded at once each keep their own Wound", async ({ guests: { gm, newcomer } }) => {
  await setScene(gm);
  await gm.evaluate(() =>
    game.system.api.wound({ actors: canvas.scene.tokens.contents, severity: "flesh", part: "torso" }),
  );
  // A page that joins now has what the server stored.
  const player = await newcomer();
  for (const name of ROWS) expect(await woundsOf(player, name)).toEqual({ torso: "flesh" });
  expect(await woundsOf(player, "Goon")).toEqual({});
  await cardOf(gm, "decree").getByRole("button", { name: "Undo" }).click();
  for (const name of ROWS) await expect.poll(() => woundsOf(player, name)).toEqual({});
});

test("Tab and Escape serve the window that has the focus, and not the canvas", async ({ guests: { gm } }) => {
  await setScene(gm);
  const [behind, sheet] = [await openSheet(gm, "Shut door"), await openSheet(gm, "Open door")];
  await gm.evaluate(() => void canvas.scene.tokens.getName("Wall").object.control());
  const listSelected = () => gm.evaluate(() => canvas.tokens.controlled.map(({ document }: any) => document.name));

  await sheet.focus();
  const reached = new Set();
  for (let presses = 0; presses < 8; presses++) {
    await gm.keyboard.press("Tab");
    reached.add(await sheet.locator(":focus").evaluate(({ outerHTML }) => outerHTML));
  }
  expect(reached.size).toBe(8);
  expect(await listSelected()).toEqual(["Wall"]);

  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
  await expect(behind).toBeVisible();
  expect(await listSelected()).toEqual(["Wall"]);
});

test("The Corridor is imported with its picture and walls", { tag: "@foundry-only" }, async ({ guests: { gm } }) => {
  const corridor = await gm.evaluate(async () => {
    const adventures = await game.packs.get("kill-the-buddha.adventures").getDocuments();
    const adventure = adventures.find(({ name }: any) => name === "The Corridor");
    await adventure.import({ dialog: false });
    const scene = game.scenes.get([...adventure.scenes][0].id);
    const { background } = game.release.generation >= 14 ? scene.levels.contents[0] : scene;
    return { picture: background.src, hasWalls: scene.walls.size > 0 };
  });
  expect(corridor).toEqual({ picture: expect.stringContaining("kill-the-buddha/maps/"), hasWalls: true });
});
