import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/project";
import { expect, test, type Page } from "../../support";
import { arena, fighter, idOf, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, exchangeCard, tokenOf } from "../../support/pages/exchange";
import { api } from "../../support/pages/interface";
import { cardOf, clickMapAt, dialogOf, press, target } from "../../support/pages/range";
import { HOSTILE } from "../sheets/support";

const FOLDER = join(ROOT, "test/stand-ins");
const STAND_INS = readdirSync(FOLDER).map((name) => `{${readFileSync(join(FOLDER, name, "main.mjs"))}}`);

const item = (type: string, name: string, system: object) => ({ _id: idOf(name), name, type, system });
const GUN = { range: { optimal: 30, max: 60 }, ammo: { value: 4, max: 6, reserve: 2 }, price: 5 };
const KIT = [
  weapon("Jian"),
  weapon("Pistol", { ...GUN, hand: "leftArm", severity: "flesh" }),
  item("technick", "Fire Bolt", { on: "action", then: [{ type: "text", text: "Sparks fly." }] }),
  item("technick", "Iron Skin", { on: "wounded", reaction: "never", then: [{ type: "turnAside" }] }),
  item("gear", "Candles", { quantity: 2 }),
];
const LOOT = [
  weapon("Zip Gun", GUN),
  weapon("Fangs", { natural: true, hand: "head" }),
  item("armor", "Vest", { worn: true, soak: { leftLeg: 2 }, spent: { leftLeg: 1 } }),
  item("technick", "Howl", { on: "action" }),
  { ...item("gear", "More", { quantity: 3 }), name: "Candles" },
];
const YEYRA = fighter("Yeyra", "player1", 5, KIT, "swordwoman", { purse: 10 });
const THUG = fighter("Thug", "gm", 3, LOOT, "bandit", { purse: 7 });
const SHOP = { ...fighter("Shop", "gm", 3, [], "farmer"), type: "stash", system: {} };
const TOKENS = [token(YEYRA, 4, 3), token(THUG, 5, 3), token(THUG, 8, 3, { name: "Lurker", hidden: true })];
const [yeyra, thug] = [`Actor.${YEYRA._id}`, `Scene.${idOf("Courtyard")}.Token.${idOf("Thug")}.Actor.${THUG._id}`];

test.use({
  world: arena(
    [YEYRA, THUG, { ...SHOP, flags: { "item-piles": { data: { enabled: true } } } } as any],
    [...TOKENS, token(SHOP as any, 1, 1, { actorLink: true })],
  ),
});

/** Notes each of the system's hooks in `heard`, by the actor's name. */
function listen() {
  const heard = ((window as any).heard = []);
  const nameOf = (uuid) => fromUuidSync(uuid).name;
  Hooks.on("kill-the-buddha.roll", ({ kind, actor, faces, success }) =>
    heard.push(`roll ${kind} ${nameOf(actor)} ${faces.join("")} ${success}`),
  );
  Hooks.on("kill-the-buddha.useArt", ({ name }) => heard.push(`useArt ${name}`));
  for (const hook of ["exchangeStart", "exchangeEnd"]) {
    Hooks.on(`kill-the-buddha.${hook}`, ({ fighters, cancelled }) => {
      const wounds = fromUuidSync(fighters[1].actor).system.parts.torso.wounds.length;
      heard.push(
        `${hook} ${fighters.map(({ actor }) => nameOf(actor))} ${cancelled ? "cancelled" : `${wounds} Wounds`}`,
      );
    });
  }
}

/** The sandbox loads no modules. Served first, they see `init` before the system does, as a library module would. */
async function seatWithModules(table, ...users) {
  const pages = await seat(table, ...users);
  const install = async (page: Page) => {
    await page.route("**/kill-the-buddha.mjs", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: [...STAND_INS, `(${listen})();`, await response.text()].join("\n") });
    });
    await table.reload(page);
  };
  await Promise.all(pages.slice(0, users.length).map(install));
  return pages;
}

/** Waits for exactly these entries, and empties the list. */
async function expectNew(page: Page, list: "heard" | "animations", entries: unknown[]) {
  await expect.poll(() => page.evaluate(list), { intervals: [50] }).toEqual(entries);
  await page.evaluate(`${list}.length = 0`);
}

const clickHud = (page: Page, name: string, keys = {}) =>
  page.evaluate(([name, keys]) => (game as any).tokenActionHud.click(name, keys), [name, keys] as const);

test("a Check, a blow, a shot and an art from the HUD fire their hooks and animations once", async ({ table }) => {
  const [gm, player] = await seatWithModules(table, "gm", "player1");
  await tokenOf(player, "Yeyra").click();
  await target(player, "Thug");
  expect(await player.evaluate("game.tokenActionHud.build()")).toEqual({
    Weapons: ["Jian 5d", "Pistol 1d 4/6", "Empty Hand 5d"],
    Cores: ["Physique 3", "Motorics 1", "Mind 1", "Wits 1", "Voice 1", "Spirit 2"],
    Cultivations: ["Beast Shrine 2"],
    Technicks: ["Fire Bolt Use"],
  });

  await test.step("a Check", async () => {
    await table.dice(player, [6, 1, 4, 2]);
    await clickHud(player, "Spirit", { isShift: true });
    await api(player, "roll", { core: "spirit", demand: 2, skipDialog: true });
    await expectNew(gm, "heard", ["roll null Yeyra 61 null", "roll null Yeyra 42 false"]);
  });

  await test.step("a blow", async () => {
    await table.dice(gm, [1, 1, 1]);
    await table.dice(player, [4, 1, 1, 1, 1]);
    await clickHud(player, "Jian", { isShift: true });
    const window = new ExchangeWindow(player);
    await window.selecting("Minor");
    await window.strike("Torso");
    await window.ready();
    await expectNew(gm, "animations", ["Yeyra: sword hits Thug"]);
    await expectNew(gm, "heard", [
      "exchangeStart Yeyra,Thug 0 Wounds",
      "roll exchange Thug 111 null",
      "roll exchange Yeyra 41111 null",
      "exchangeEnd Yeyra,Thug 1 Wounds",
    ]);
    await exchangeCard(gm).press("Undo all");
    await expect.poll(() => woundsOf(gm, "Thug")).toEqual({});
    await exchangeCard(gm).press("Cancel action");
    await gm.getByRole("button", { name: "Yes" }).click();
    await expectNew(gm, "heard", ["exchangeEnd Yeyra,Thug cancelled"]);
  });

  await test.step("a shot that misses, and an art that changes nothing", async () => {
    await gm.evaluate(() => canvas.scene.tokens.getName("Thug").update({ x: 900, y: 600 }).then(Boolean));
    await player.waitForFunction(() => canvas.scene.tokens.getName("Thug").x === 900);
    await table.dice(player, [1]);
    await table.dice(gm, [2]);
    await clickHud(player, "Pistol", { isShift: true });
    await expectNew(gm, "animations", ["Yeyra: crossbow misses Thug"]);
    await clickHud(player, "Fire Bolt");
    await expectNew(gm, "animations", ["Yeyra: firebolt hits Thug"]);
    await expectNew(gm, "heard", ["roll shot Yeyra 1 null", "roll shot Thug 2 null", "useArt Fire Bolt"]);
  });

  await test.step("nothing is shown of a private or blind action, or of a hidden token", async () => {
    for (const label of ["Only to Self", "Private to GM", "Blind to GM"]) {
      await player.getByLabel("Roll Mode").selectOption({ label });
      await table.dice(player, [1]);
      await table.dice(gm, [2]);
      const isShot = label !== "Only to Self";
      await clickHud(player, isShot ? "Pistol" : "Wits", { isShift: true });
      if (isShot) await expectNew(gm, "heard", ["roll shot Yeyra 1 null", "roll shot Thug 2 null"]);
    }
    await api(gm, "useArt", { actors: yeyra, art: "Fire Bolt", targets: thug.replace(/Thug0+\..*/, idOf("Lurker")) });
    await expect(cardOf(gm, "art")).toContainText("Lurker");
    await expectNew(gm, "animations", ["Yeyra: firebolt "]);
    await expectNew(gm, "heard", ["useArt Fire Bolt"]);
    expect(await player.evaluate("[heard, animations]")).toEqual([[], []]);
  });

  await table.reload(gm);
  await api(gm, "useArt", { actors: yeyra, art: "Fire Bolt", targets: thug });
  await expectNew(gm, "heard", ["useArt Fire Bolt"]);
  await expectNew(gm, "animations", ["Yeyra: firebolt hits Thug"]);

  await test.step("an area's animation does not play on whatever area is newest", async () => {
    await gm.evaluate(async () => {
      const art = {
        name: "Fireball",
        type: "technick",
        system: { on: "action", then: [{ type: "text", text: "Boom." }] },
      };
      await game.actors.getName("Yeyra").createEmbeddedDocuments("Item", [art]);
    });
    await api(gm, "useArt", { actors: yeyra, art: "Fireball", targets: thug });
    await expectNew(gm, "heard", ["useArt Fireball"]);
    await api(gm, "useArt", { actors: yeyra, art: "Fire Bolt", targets: thug });
    await expectNew(gm, "animations", ["Yeyra: firebolt hits Thug"]);
  });

  await test.step("the HUD escapes a name but draws the text beside it as HTML, so that holds no user's words", async () => {
    const shown = await player.evaluate(async (name) => {
      const magick = { on: "action", magick: { mantra: name, mudra: name } };
      await game.actors.getName("Yeyra").createEmbeddedDocuments("Item", [{ name, type: "technick", system: magick }]);
      return Object.values(await (game as any).tokenActionHud.build()).flat();
    }, HOSTILE);
    expect(shown).toContain(`${HOSTILE} Cast`);
  });
});

test("a Blast's animation plays on its own area", async ({ table }) => {
  const [gm, player] = await seatWithModules(table, "gm", "player1");
  const blast = { shape: "circle", radius: 1, fringe: 0, demand: 1 };
  const bomb = weapon("Fireball Pot", { tags: ["thrown"], range: { optimal: 30, max: 60 }, blast });
  await player.evaluate(
    (bomb) => game.actors.getName("Yeyra").createEmbeddedDocuments("Item", [bomb]).then(Boolean),
    bomb,
  );
  await press(player, "Yeyra", "Fireball Pot");
  await expect(dialogOf(player)).toBeVisible();
  await clickMapAt(player, "Shop");
  await dialogOf(player).getByRole("button", { name: "Set it off" }).click();
  await gm.waitForFunction(() => canvas.scene.regions.size === 1);
  await cardOf(gm, "blast").getByRole("button", { name: "Nobody intercepts it" }).click();
  await expectNew(gm, "animations", ["fireball on Fireball Pot"]);
});

test("Item Piles loots and buys, and the book is matched to translated compendia", async ({ table }) => {
  const [gm] = await seatWithModules(table, "gm");
  const inventoryOf = (uuid: string) =>
    gm.evaluate((uuid) => {
      const { items, system } = fromUuidSync(uuid).toObject();
      return { purse: system.purse, items: items.map(({ name, system }) => ({ name, ...system })) };
    }, uuid);

  await gm.evaluate(
    async (uuids) => {
      const [yeyra, thug] = uuids.map((uuid) => fromUuidSync(uuid));
      const { API } = (game as any).itempiles;
      await API.transferEverything(thug, yeyra);
      await API.tradeItems(game.actors.getName("Shop"), yeyra, [{ item: yeyra.items.getName("Pistol"), quantity: 3 }]);
      await API.addItems(thug, [{ item: yeyra.items.getName("Vest"), quantity: 2 }]);
    },
    [yeyra, thug],
  );
  const stowed = { readied: false, ammo: GUN.ammo };
  const vest = { name: "Vest", worn: false, spent: { leftLeg: 1 } };
  expect(await inventoryOf(thug)).toMatchObject({ purse: 0, items: [{ name: "Fangs" }, { name: "Howl" }, vest, vest] });
  expect(await inventoryOf(yeyra)).toMatchObject({
    purse: 2,
    items: [
      ...["Jian", "Pistol", "Fire Bolt", "Iron Skin"].map((name) => ({ name })),
      { name: "Candles", quantity: 5 },
      { name: "Zip Gun", ...stowed },
      vest,
      ...Array(3).fill({ name: "Pistol", ...stowed }),
    ],
  });

  await test.step("a drop on a merchant is the module's, and one on a fighter is the system's", async () => {
    const [onShop, onThug] = ["Candles", "Jian"].map((name) => `${yeyra}.Item.${idOf(name)}`);
    const drops = await gm.evaluate(
      (all) => {
        for (const data of all) Hooks.call("dropCanvasData", canvas, { type: "Item", ...data }, new DragEvent("drop"));
        return (game as any).itempiles.drops;
      },
      [
        { uuid: onShop, x: 150, y: 150 },
        { uuid: onThug, x: 550, y: 350 },
      ],
    );
    expect(drops).toEqual([onShop]);
    await expect.poll(async () => (await inventoryOf(thug)).items.at(-1).name).toBe("Jian");
    expect((await inventoryOf(`Actor.${SHOP._id}`)).items).toEqual([]);
  });

  await test.step("Babele", async () => {
    const images = await gm.evaluate(async () => {
      const entry = (await game.packs.get("kill-the-buddha.weapons").getIndex()).getName("Bolo");
      Object.assign(entry, (game as any).babele.translate("Item", { name: entry.name }, { name: "Machette" }));
      const { documents } = await game.system.api.importText({ text: "type,name,price\nweapon,Bolo,9" });
      return { name: entry.name, isMatched: documents[0].img === entry.img };
    });
    expect(images).toEqual({ name: "Machette", isMatched: true });
  });
});
