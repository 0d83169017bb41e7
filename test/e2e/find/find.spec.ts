import { expect, test } from "../../support";
import { YEYRA, arena, picture, seat, sheetOf } from "../../support/pages/arena";
import { Creation } from "../../support/pages/creation";
import { Find } from "../../support/pages/find";
import { api, tab } from "../../support/pages/interface";
import { HOSTILE, closeAll, makeActor, openSheet, update } from "../sheets/support";

test.use({ world: arena([YEYRA], []) });

test("Find filters, follows the world, keeps secrets and drags", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const [ours, theirs] = [new Find(gm), new Find(player)];
  // What a module's pack may hold: a Technick of format 1, and nonsense.
  await gm.evaluate(() => {
    const { index } = game.packs.get("kill-the-buddha.sects");
    const old = { format: 1, effects: [{ type: "extraStrike", check: "shoot", rank: "major", amount: 1 }] };
    index.set("old", { uuid: "Item.old", name: "Old Way", type: "technick", system: old });
    index.set("odd", { uuid: "Item.odd", name: "Odd One", type: "weapon", system: { range: 5, tags: "x" } });
    index.set("bare", { uuid: "Item.bare", type: "constructor" });
  });
  await tab(gm, "Compendia");
  await gm.locator("#compendium .ktb-find-button").click();
  await expect(ours.field).toBeFocused();
  await picture(gm, "find");
  expect(await ours.rows.count()).toBeLessThan(50);
  await ours.root.getByRole("listbox").press("End");
  await expect(ours.rows.last()).toHaveAttribute("aria-selected", "true");
  await expect(ours.rows.last()).toBeInViewport();
  await gm.keyboard.type("old way");
  await expect(ours.row("Old Way")).toContainText("Major Strike");
  await gm.evaluate(() => {
    const pack = game.packs.get("kill-the-buddha.sects");
    pack.index.delete("old");
    Hooks.callAll("updateCompendium", pack, [], {}, game.user.id);
  });
  await expect(ours.row("Old Way")).toHaveCount(0);
  await ours.field.fill("");
  await ours.type("Technick");
  await ours.filter("Sect", "Gun Sutra");
  await picture(gm, "find-arts");
  await ours.filter("Cost", "burn");
  await ours.filter("Trigger", "beforeRoll");
  await expect(ours.names).toHaveText(["Held Breath"]);
  await ours.root.getByRole("button", { name: "Clear" }).click();
  await ours.filter("Body", "serpent");
  await ours.filter("Threat", "deadly");
  await expect(ours.names).toHaveText(["The Dragon Behind the Sluice"]);
  await picture(gm, "find-goon");

  await ours.moveAside();
  await ours.rows.dragTo(gm.locator("#board"), { targetPosition: { x: 600, y: 300 } });
  await expect
    .poll(() => gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.plan)))
    .toEqual(["serpent"]);
  await expect(ours.rows).toHaveCount(2);
  await api(gm, "find", { text: "SABER", type: "weapon" });
  await tab(gm, "Items");
  await ours.row("Saber").dragTo(gm.locator("#items"));
  await expect(ours.row("Saber")).toHaveCount(2);
  await picture(gm, "find-narrow");
  await ours.field.press("Escape");
  await expect(ours.root).toHaveCount(0);

  await tab(player, "Items");
  await player.locator("#items .ktb-find-button").click();
  await theirs.field.fill("dragon sluice");
  await expect(theirs.root.getByRole("heading", { name: "Nothing found" })).toBeVisible();
  await picture(player, "find-empty");
  await theirs.field.fill("zoe");
  const biography = `<p>A ferrywoman.</p><section class="secret"><p>A traitor.</p></section>`;
  const name = `Zoë ${HOSTILE}`;
  const zoe = await makeActor(gm, { name, type: "goon", system: { biography, notes: "A traitor.", plan: "serpent" } });
  await update(gm, zoe, { "ownership.default": 1 });
  await expect(theirs.names).toHaveText([name]);
  await expect(theirs.root).not.toContainText(/Serpent|Low threat/);
  await update(gm, zoe, { "ownership.default": 2 });
  await expect(theirs.preview).toContainText("A ferrywoman.");
  await expect(theirs.preview).toContainText("Serpent");
  await expect(theirs.root).not.toContainText("traitor");
  await theirs.field.fill("zoe traitor");
  await expect(theirs.status).toHaveText("0 entries");
  await theirs.field.fill("zoe");
  await theirs.field.press("Enter");
  await expect(player.locator(".ktb-goon")).toBeFocused();
  await update(gm, zoe, { "ownership.default": 0 });
  await expect(theirs.status).toHaveText("0 entries");
});

test("a player picks from Find on a sheet and in creation", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const find = new Find(player);
  const sheet = await openSheet(player, `Actor.${YEYRA._id}`);
  await sheet.button("Find a weapon").press("Enter");
  await expect(find.field).toBeFocused();
  await picture(player, "find-pick");
  await player.keyboard.type("club");
  await player.keyboard.press("Shift+Enter");
  await expect(find.status).toHaveText("Added Club");
  await find.field.fill("");
  await expect(find.status).toContainText("entries");
  const second = await find.names.nth(1).innerText();
  await player.keyboard.press("ArrowDown");
  await player.keyboard.press("Enter");
  await expect(find.root).toHaveCount(0);
  await expect(sheet.button("Find a weapon")).toBeFocused();
  expect(await sheetOf(player, "Yeyra")).toMatchObject({ Club: { readied: false }, [second]: { readied: false } });
  await picture(player, "find-sheet");

  await api(player, "find", { text: "bandages" });
  // The window covers the sheet, and gives way once the drag has left it.
  await find.row("Bandages").hover();
  await player.mouse.down();
  await player.mouse.move(1200, 400, { steps: 4 });
  await player.mouse.move(800, 400, { steps: 4 });
  await player.mouse.up();
  await expect(find.root).toHaveCSS("opacity", "1");
  await expect.poll(() => sheetOf(player, "Yeyra")).toHaveProperty("Bandages");
  await closeAll(player);

  const creation = new Creation(player);
  const description = `<p>A quiet school.</p><section class="secret"><p>Run by demons.</p></section>`;
  const sect = { name: "Still Pond", type: "cultivation", system: { description }, ownership: { default: 2 } };
  await gm.evaluate((sect) => Item.create(sect).then(Boolean), sect);
  await player.waitForFunction(() => game.items.size > 0);
  await tab(player, "Actors");
  await player.locator(".ktb-creation-button").click();
  await creation.press("Sect");
  await expect(creation.choice("Still Pond").locator("small")).toHaveText("A quiet school.");
  await creation.press("Find");
  await find.row("Gun Sutra").dblclick();
  await expect(creation.choice("Gun Sutra")).toHaveAttribute("aria-pressed", "true");
  await creation.press("Find");
  await expect(find.row("Held Breath")).toBeVisible();
  // It needs more Stars than a new Wanderer has.
  await expect(find.row("Answered Prayer")).toHaveCount(0);
  await find.row("Held Breath").locator("[data-action=pick]").click();
  await expect(creation.choice("Held Breath")).toHaveAttribute("aria-pressed", "true");
  await expect(find.root).toHaveCount(0);
});
