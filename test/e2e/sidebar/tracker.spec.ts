import { STREET, muster, rowOf, snapshot, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

test.use({ world: STREET, generation: 14 });

const click = (page: Page, name: string) => trackerOf(page).getByRole("button", { name }).click();

async function drawSword(table): Promise<Page> {
  const gm = await table.join("gm");
  await muster(gm);
  await click(gm, "Draw a Sword");
  await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(1);
  return gm;
}

async function closeCut(gm: Page, number: number) {
  await click(gm, "Next Cut");
  await expect(trackerOf(gm)).toContainText(`Cut ${number + 1} of 4`);
}

/** What Yeyra's ruler would draw for waypoints at these costs: the colours of each, and its label. */
function drawRuler(page: Page, costs: number[]) {
  return page.evaluate((costs) => {
    const ruler = new (CONFIG as any).Token.rulerClass(canvas.scene.tokens.getName("Yeyra").object);
    const pendingWaypoints = costs.map((cost) => ({ measurement: { cost }, actionConfig: { teleport: false } }));
    ruler.refresh({ passedWaypoints: [], pendingWaypoints, plannedMovement: {} });
    return ruler.drawn.map(({ segment, space, label }) => [segment.color, space.color, label?.cost.total]);
  }, costs);
}

test("a token's ruler shows its owners how far it may move, and its trail lasts one Cut", async ({ table }) => {
  const [gm, stranger] = await Promise.all([drawSword(table), table.join("player2")]);
  const [green, red] = [0x4fc27a, 0xe5483a];
  expect(await drawRuler(gm, [0, 15, 16])).toEqual([
    [green, green, undefined],
    [green, green, "15 of 15"],
    [red, red, "16 of 15"],
  ]);
  await expect.poll(() => stranger.evaluate(() => game.combat?.round)).toBe(1);
  expect((await drawRuler(stranger, [0, 16]))[1]).toEqual([0, 0, "16"]);
  await gm.evaluate(() => canvas.scene.update({ grid: { distance: 5, units: "ft" } }).then(Boolean));
  await expect.poll(() => drawRuler(gm, [0, 45]).catch(() => [])).toContainEqual([green, green, "45 of 50"]);

  const countWaypoints = () => gm.evaluate(() => canvas.scene.tokens.getName("Yeyra").movementHistory.length);
  await gm.evaluate(() => canvas.scene.tokens.getName("Yeyra").move({ x: 300, y: 100 }));
  expect(await countWaypoints()).toBe(1);
  await closeCut(gm, 1);
  await expect.poll(countWaypoints).toBe(0);
});

test("effects of two rounds and of six seconds both end after two Cuts", async ({ table }) => {
  const gm = await drawSword(table);
  await gm.evaluate(async () => {
    await game.actors.getName("Yeyra").createEmbeddedDocuments("ActiveEffect", [
      { name: "Rounds", duration: { value: 2, units: "rounds" } },
      { name: "Seconds", duration: { value: 6, units: "seconds" } },
    ]);
  });
  const listActive = () => gm.evaluate(() => game.actors.getName("Yeyra").appliedEffects.map(({ name }) => name));
  await closeCut(gm, 1);
  expect(await listActive()).toEqual(["Rounds", "Seconds"]);
  await closeCut(gm, 2);
  await expect.poll(listActive).toEqual([]);
});

test("a module's buttons for turns and initiative cannot bypass the Cut", async ({ table }) => {
  const gm = await drawSword(table);
  const call = (method: string) => gm.evaluate((method) => game.combat[method]().then(Boolean), method);
  const readCombat = () =>
    gm.evaluate(() => {
      const { round, turn, combatants } = game.combat;
      return { round, turn, rolled: combatants.some(({ initiative }) => initiative !== null) };
    });
  for (const method of ["nextTurn", "previousTurn", "rollAll", "resetAll", "startCombat"]) {
    await call(method);
    expect(await readCombat(), method).toEqual({ round: 1, turn: null, rolled: false });
  }
  await expect(gm.locator("#notifications")).toContainText("Use the buttons in the Combat tab");

  await call("nextRound");
  await expect(trackerOf(gm)).toContainText("Cut 2 of 4");
  await expect.poll(readCombat).toMatchObject({ round: 2 });
  await expect.poll(async () => (await snapshot(gm)).time).toBe(3);

  await Promise.all([call("previousRound"), gm.getByRole("button", { name: "Yes" }).click()]);
  await expect(trackerOf(gm)).toContainText("Cut 1 of 4");
  await expect.poll(async () => [(await readCombat()).round, (await snapshot(gm)).time]).toEqual([1, 0]);
});

test("pointing at a token marks its row", async ({ table }) => {
  const gm = await drawSword(table);
  await gm.evaluate(() => canvas.scene.tokens.getName("Guard").object._onHoverIn());
  await expect(rowOf(gm, "Guard")).toHaveClass(/\bhover\b/);
  await gm.evaluate(() => canvas.scene.tokens.getName("Guard").object._onHoverOut());
  await expect(rowOf(gm, "Guard")).not.toHaveClass(/\bhover\b/);
});

test("a double click in a row's field selects its word, and only one on the row opens the sheet", async ({ table }) => {
  const gm = await drawSword(table);
  const field = rowOf(gm, "Yeyra").getByLabel("What Yeyra does");
  await field.fill("Hides");
  await field.dblclick({ position: { x: 16, y: 10 } });
  expect(await field.evaluate((input: HTMLInputElement) => [input.selectionStart, input.selectionEnd])).toEqual([0, 5]);
  await rowOf(gm, "Lakan").locator("img").first().dblclick();
  const listOpenSheets = () =>
    gm.evaluate(() => game.actors.filter(({ sheet }) => sheet.rendered).map(({ name }) => name));
  await expect.poll(listOpenSheets).toEqual(["Lakan"]);
});

test("the X asks before it ends a Sword, and the focus stays in the tracker", async ({ table }) => {
  const gm = await drawSword(table);
  await click(gm, "End the Sword early");
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await closeCut(gm, 1);
  await click(gm, "End the Sword early");
  await gm.getByRole("button", { name: "Yes" }).click();
  await trackerOf(gm).getByRole("button", { name: "Draw another Sword" }).press("Enter");
  await expect(trackerOf(gm)).toContainText("Cut 1 of 4");
  await expect(trackerOf(gm).locator(":focus")).toHaveCount(1);
});
