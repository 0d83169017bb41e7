import { readFileSync } from "node:fs";
import { expect, test } from "../../support";
import { YEYRA, arena, picture, seat, token, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, target } from "../../support/pages/exchange";
import { api, tab } from "../../support/pages/interface";
import { closeAll } from "../sheets/support";

const path = (name: string) => `test/samples/import/${name}`;
const TEXT = ["tollkeeper", "kite-serpent", "arts"].map((name) => readFileSync(path(`${name}.txt`), "utf8")).join("\n");

test.use({ world: arena([YEYRA], [token(YEYRA, 4, 3)]) });

test("the samples are previewed, imported, updated and undone, and fight", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const listNames = () => gm.evaluate(() => [...game.actors, ...game.items].map(({ name }) => name).sort());
  await tab(gm, "Actors");
  await gm.locator(".ktb-import-button").click();
  const window = gm.locator(".ktb-import");
  const press = (name: string) => window.getByRole("button", { name, exact: true }).click();
  const [download] = await Promise.all([gm.waitForEvent("download"), press("Download a template")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("type,name,");

  await window.getByRole("textbox").fill(TEXT);
  await window.locator("input[type=file]").setInputFiles(path("peer-foe.json"));
  await expect(window.getByRole("group", { name: "Kite Serpent" })).toContainText("Matched in Weapons");
  await expect(window.getByRole("group", { name: "Lock Warden" })).toContainText(
    "“Gatekeeper (job)” was not understood",
  );
  await picture(gm, "import");
  await press("Sidhi 3");
  expect(await listNames()).toEqual(["Yeyra"]);
  await press("Import");
  await expect(window.getByRole("status")).toHaveText("Imported 6 entries.");
  await picture(gm, "imported");
  const imported = await listNames();

  // Importing again changes what the text changes, and keeps the GM's own work.
  await gm.evaluate(() =>
    game.items
      .getName("Ninth Rung")
      .update({ "system.then": [{ type: "disarm" }] })
      .then(Boolean),
  );
  const read = () =>
    gm.evaluate(() => {
      const { system, items } = game.actors.getName("Mudflat Tollkeeper").toObject();
      const art = game.items.getName("Ninth Rung").toObject().system;
      return {
        mind: system.cores.mind,
        items: items.map(({ name }) => name).sort(),
        burn: art.cost.burn,
        then: art.then,
      };
    });
  const before = await read();
  const text = TEXT.replace("MND 1", "MND 4").replace("BOAT HOOK", "OAR").replace("✹✹", "✹");
  const result = await gm.evaluate(async (text) => {
    const { documents, warnings } = await game.system.api.importText({ text });
    return { types: documents.map(({ type }) => type), warnings };
  }, text);
  expect(result).toEqual({ types: ["goon", "goon", "technick", "technick"], warnings: [] });
  expect(await listNames()).toEqual(imported);
  expect(await read()).toEqual({
    mind: 4,
    items: ["Flare Pistol", "Oar", "Oilskin Coat"],
    burn: 1,
    then: [{ type: "disarm" }],
  });
  // An import that changes nothing is not the one to undo.
  await gm.evaluate((text) => game.system.api.importText({ text }).then(Boolean), text);
  await press("Undo last import");
  await expect.poll(read).toEqual(before);
  expect(await api(player, "importText", { text })).toEqual({ documents: [], warnings: ["Only a GM can import."] });

  await gm.evaluate(async () => {
    for (const [name, x] of [
      ["Mudflat Tollkeeper", 500],
      ["Kite Serpent", 300],
    ]) {
      const actor = game.actors.getName(name);
      await actor.update({ "system.control": "manual" });
      await canvas.scene.createEmbeddedDocuments("Token", [{ name, actorId: actor.id, actorLink: true, x, y: 300 }]);
    }
  });
  await press("Undo last import");
  await expect(window.getByRole("status")).toContainText("Mudflat Tollkeeper, Kite Serpent, and Ninth Rung");
  expect(await listNames()).toEqual(["Kite Serpent", "Mudflat Tollkeeper", "Ninth Rung", "Yeyra"]);
  await gm.keyboard.press("Escape");
  await expect(window).toHaveCount(0);

  await target(gm, "Yeyra");
  const [ours, theirs] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  for (const [goon, weapon, part, wounds] of [
    ["Mudflat Tollkeeper", "Boat Hook", "Left Leg", { leftLeg: "dire" }],
    ["Kite Serpent", "Fangs", "Right Leg", { leftLeg: "dire", rightLeg: "dire" }],
  ] as const) {
    // The Strike is on the last of the five dice that each is printed with.
    await table.dice(gm, [1, 1, 1, 1, 5]);
    await table.dice(player, [1, 1, 1, 1, 1]);
    await attackWith(gm, goon, weapon, { shift: true });
    await theirs.roll();
    await ours.selecting("Major");
    await ours.strike(part);
    await ours.ready();
    await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual(wounds);
    await ours.over();
    for (const page of [gm, player]) await closeAll(page);
  }
});

test("an export and a spreadsheet, saved on Windows, are dropped on the window and fight", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  await tab(gm, "Actors");
  await gm.locator(".ktb-import-button").click();
  const window = gm.locator(".ktb-import");
  const files = {
    "warden.json": readFileSync(path("peer-foe.json"), "utf8"),
    "guards.csv": "Harbour watch\n\nType;Name;Physique;Beast Shrine;Weapons\ngoon;Dock Guard;3;2;Club\n",
    "map.png": "\u0089PNG",
  };
  const dataTransfer = await gm.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      transfer.items.add(new File([`\ufeff${text.replaceAll("\n", "\r\n")}`], name));
    return transfer;
  }, files);
  await window.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await expect(window.getByRole("group", { name: "Dock Guard" })).toContainText("Matched in Weapons");
  await expect(window).toContainText("map.png:");
  await window.getByRole("button", { name: "Import", exact: true }).click();
  await expect(window.getByRole("status")).toHaveText("Imported 2 entries.");
  await closeAll(gm);

  await gm.evaluate(async () => {
    for (const [index, name] of ["Dock Guard", "Lock Warden"].entries()) {
      const actor = game.actors.getName(name);
      await actor.update({ "system.control": "manual" });
      const token = { name, actorId: actor.id, actorLink: true, x: 300 + 200 * index, y: 300 };
      await canvas.scene.createEmbeddedDocuments("Token", [token]);
    }
  });
  await target(gm, "Yeyra");
  const [ours, theirs] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  await table.dice(gm, [1, 1, 1, 1, 5]);
  await table.dice(player, [1, 1, 1, 1, 1]);
  await attackWith(gm, "Dock Guard", "Club", { shift: true });
  await theirs.roll();
  await ours.selecting("Major");
  await ours.strike("Left Leg");
  await ours.ready();
  await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual({ leftLeg: "dire" });
  await ours.over();
  for (const page of [gm, player]) await closeAll(page);

  await target(player, "Lock Warden");
  await table.dice(player, [1, 1, 1, 1, 5]);
  await table.dice(gm, Array(12).fill(1));
  await attackWith(player, "Yeyra", "Jian", { shift: true });
  await ours.roll();
  await theirs.selecting("Major");
  await theirs.strike("Left Arm");
  await theirs.ready();
  // The Wounds that it came with, and the new one.
  await expect
    .poll(() => woundsOf(gm, "Lock Warden"))
    .toEqual({ leftArm: "dire", rightArm: "dire", leftLeg: "dire,dire,dire" });
});

test("a spreadsheet that is imported again changes only what its cells state", async ({ table }) => {
  const gm = await table.join("gm");
  const importGuard = (text: string) =>
    gm.evaluate(async (text) => {
      const [{ system, items }] = (await game.system.api.importText({ text })).documents;
      const { morale, flame } = system;
      return { morale: [morale.value, morale.max], flame: flame.max, items: items.map(({ name }) => name).sort() };
    }, text);
  const first = { morale: [3, 3], flame: 5, items: ["Bandages", "Club"] };
  expect(await importGuard("name,spirit,sidhi,weapons,gear\nGuard,3,2,Club,Bandages")).toEqual(first);
  expect(await importGuard("name,physique,weapons\nGuard,4,")).toEqual(first);
  expect(await importGuard("name,morale,flame,weapons\nGuard,5,6,Spear")).toEqual({
    morale: [5, 5],
    flame: 6,
    items: ["Bandages", "Spear"],
  });
});
