import { ExchangeWindow } from "../../support/pages/exchange";
import { STREET, amend, muster, rowOf, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

const [street] = STREET.scenes!;
const place = (name: string, x: number, y: number) => ({ ...street.tokens.find((each) => each.name === name), x, y });
const WALLS = [200, 400].map((y) => ({ _id: `Wall${y}`.padEnd(16, "0"), c: [0, y, 1300, y] }));

/** Two Wanderers hold a corridor two squares wide. */
const tokens = [place("Yeyra", 500, 200), place("Asrajela", 500, 300)];
test.use({ world: { ...STREET, scenes: [{ ...street, walls: WALLS, tokens }] } });

const click = (page: Page, name: string | RegExp) => trackerOf(page).getByRole("button", { name }).click();
const listThugs = (page: Page) =>
  page.evaluate(() =>
    canvas.scene.tokens.contents
      .filter(({ name }) => name.startsWith("Thug"))
      .map(({ x, y, hidden }) => `${x / 100},${y / 100}${hidden ? " hidden" : ""}`)
      .sort(),
  );

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation, viewport: { width: 1366, height: 768 } });

    test("a wave is placed with a click, arrives in its Cut, queues in a corridor and is taken back", async ({
      table,
    }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      await muster(gm);
      await player.getByRole("tab", { name: "Combat" }).click();
      await click(gm, "Draw a Sword");

      await gm.getByRole("tab", { name: "Actors" }).click();
      await gm.getByRole("button", { name: "Quick goon" }).click();
      const dialog = gm.locator(".ktb-quick-goon");
      await dialog.getByLabel("How many").fill("6");
      await dialog.getByLabel("On the map").selectOption("reserve");
      await dialog.getByRole("button", { name: "Place with a click" }).click();
      const box = (await gm.locator(".sandbox-token", { hasText: "Yeyra" }).boundingBox())!;
      await gm.mouse.click(box.x + 4.5 * box.width, box.y + 0.9 * box.height);
      const waiting = ["10,2", "10,3", "8,2", "8,3", "9,2", "9,3"];
      await expect.poll(() => listThugs(gm)).toEqual(waiting.map((each) => `${each} hidden`));

      await gm.getByRole("tab", { name: "Combat" }).click();
      await trackerOf(gm).getByLabel("Telegraph as they arrive").fill("Boots on the stairs");
      await trackerOf(gm).getByLabel("In Cut").fill("2");
      await gm.keyboard.press("Enter");
      await expect(trackerOf(gm)).toContainText("2 yet to act");
      await expect(trackerOf(player)).not.toContainText(/Thug|Boots|reserve/);
      await click(gm, "Next Cut");
      await expect(trackerOf(player)).toContainText(/Cut 2 of 4.*Boots on the stairs.*Thug 6.*8 yet to act/s);
      await expect(player.locator("#notifications")).toContainText("Boots on the stairs");

      await test.step("taking the Cut back returns the wave to reserve, and a press brings it in", async () => {
        await click(gm, "Take back a Cut");
        await gm.getByRole("button", { name: "Yes" }).click();
        await expect(trackerOf(player)).toContainText(/Cut 1 of 4.*2 yet to act/s);
        await expect.poll(() => listThugs(player)).toEqual(waiting.map((each) => `${each} hidden`));
        await click(gm, "Arrive now");
        await expect(trackerOf(player)).toContainText(/Cut 1 of 4.*8 yet to act/s);
      });

      await click(gm, "Goons act");
      await expect(rowOf(player, "Thug 6")).toContainText("Closes in on");
      await click(gm, "Next Cut");
      await expect.poll(() => listThugs(player)).toEqual(["6,2", "6,3", "7,2", "7,3", "8,2", "8,3"]);
      await expect(trackerOf(gm).getByText("Blocked")).toHaveCount(4);

      await test.step("the Cut waits for its exchanges, and the rows say on whom", async () => {
        await amend(gm, "Yeyra", { "system.parts.leftArm.wounds": ["dire", "flesh", "flesh"] });
        await table.dice(gm, Array(6).fill(1));
        await click(gm, "Goons act");
        await expect(rowOf(player, "Yeyra")).toContainText(/Morale.*Rolling Waiting for Yeyra/s);
        await expect(rowOf(player, "Yeyra").getByRole("img", { name: "2 Flesh Wounds" })).toBeVisible();
        await expect(rowOf(player, "Asrajela")).not.toContainText("Morale");
        await expect(trackerOf(gm)).toContainText("Waiting for 2 exchanges");
        await click(gm, "Next Cut");
        await table.dice(player, [1, 1, 1]);
        await new ExchangeWindow(player).roll();
        await expect(trackerOf(gm)).toContainText(/Cut 2 of 4.*Waiting for 1 exchange/s);
        await click(gm, "Go on anyway");
        await expect(trackerOf(player)).toContainText("Cut 3 of 4");
      });
    });
  });
}

test("a named foe is linked, and selected tokens are held in reserve", async ({ table }) => {
  const gm = await table.join("gm");
  await muster(gm);
  await gm.getByRole("tab", { name: "Actors" }).click();
  await gm.getByRole("button", { name: "Quick goon" }).click();
  const dialog = gm.locator(".ktb-quick-goon");
  await dialog.getByText("A named foe").click();
  await dialog.getByLabel("Name", { exact: true }).fill("Mad Dog");
  await dialog.getByRole("combobox", { name: /^Control/ }).selectOption("manual");
  await dialog.getByRole("button", { name: "Create" }).click();
  await gm.locator(".sandbox-token", { hasText: "Mad Dog" }).click();
  const made = await gm.evaluate(() => {
    const { actorLink, texture, actor } = canvas.scene.tokens.getName("Mad Dog");
    return [actorLink, actor.system.givesUp, actor.system.control, texture.src.split("/").at(-1)];
  });
  expect(made).toEqual([true, "morale", "manual", "monk-face.svg"]);

  await gm.getByRole("tab", { name: "Combat" }).click();
  // Both buttons enrol the reserves, and the second is pressed before the server has answered the first.
  table.latency(400, "gm");
  await click(gm, "Hold the selected tokens in reserve");
  await gm.waitForFunction(() => canvas.scene.tokens.getName("Mad Dog").hidden);
  await click(gm, "Draw a Sword");
  await expect(trackerOf(gm)).toContainText(/In reserve.*Mad Dog.*2 yet to act/s);
  table.latency(0, "gm");
  expect(await gm.evaluate(() => game.combat.combatants.size)).toBe(3);
  await click(gm, "Arrive now");
  await expect(trackerOf(gm)).toContainText(/Mad Dog arrives.*3 yet to act/s);
  await click(gm, "Take back a Cut");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(trackerOf(gm)).toContainText(/In reserve.*Mad Dog.*2 yet to act/s);
});
