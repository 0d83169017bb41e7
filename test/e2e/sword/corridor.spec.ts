import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { intersectionBy, isEqual } from "es-toolkit";
import { unzipSync } from "fflate";
import { zip } from "../../../tools/build/build";
import { ROOT, write } from "../../../tools/project";
import { expect, test, type Page, type Table } from "../../support";
import { ExchangeWindow } from "../../support/pages/exchange";
import { muster, rowOf, trackerOf } from "../../support/pages/street";

const HEROES = ["Ninth Rain", "Brother Anvil"];
/** Each Wanderer rolls a Minor and a Major Strike, and one die in three of the goons' is a Minor. */
const HERO_DICE = [4, 5, ...Array(12).fill(1)];
const GOON_DICE = Array(40).fill([4, 1, 1]).flat();
const OPEN = ":not([aria-disabled=true])";

const countInputs = async (table: Table, page: Page) => {
  const { clicks, keys } = await table.inputs(page);
  return clicks + keys;
};

/** Where everyone who is in sight and still fighting stands, in squares. */
const listStanding = (gm: Page) =>
  gm.evaluate(() =>
    canvas.scene.tokens.contents
      .filter(({ hidden, actor }) => !hidden && !actor.statuses.has("givenUp") && !actor.statuses.has("dead"))
      .map(({ name, x, y }) => ({ name, x: x / 100, y: y / 100 })),
  );

async function importCorridor(table: Table, gm: Page) {
  await gm.getByRole("tab", { name: "Compendi" }).click();
  await gm.getByRole("button", { name: "Ready Fights" }).click();
  await gm.getByText("The Corridor").click();
  await gm.getByRole("button", { name: "Import Adventure" }).click();
  await gm.waitForFunction(() => game.scenes.size > 0);
  const owners = { "Ninth Rain": table.ids.player1, "Brother Anvil": table.ids.player2 };
  await gm.evaluate(async (owners) => {
    for (const [name, id] of Object.entries(owners)) await game.actors.getName(name).update({ ownership: { [id]: 3 } });
    await game.settings.set("kill-the-buddha", "revealPause", 0);
    await game.scenes.getName("The Corridor").activate();
    await foundry.applications.instances.get("compendium-kill-the-buddha_adventures").close();
  }, owners);
}

/** Plays a player's exchange to its Done: a blow at the Torso in each Rank, and no Counters. */
async function playExchange(table: Table, player: Page) {
  const window = new ExchangeWindow(player);
  const main = window.root.locator(`footer .ktb-primary${OPEN}`);
  await table.dice(player, HERO_DICE);
  for (let action = ""; action !== "leave";) {
    action = (await main.getAttribute("data-action"))!;
    if (action === "ready") await window.strike("Torso");
    // Ready may follow Ready, but only in another Rank.
    const getStep = () => window.root.locator("[aria-current=step]").allInnerTexts();
    const step = await getStep();
    const button = main.and(player.locator(`[data-action=${action}]`));
    await button.click();
    await expect.poll(async () => (await button.count()) === 0 || !isEqual(await getStep(), step)).toBe(true);
  }
}

/** What the tracker says that each goon does in this Cut, once all of them have declared, and where they stand. */
async function listDeeds(gm: Page) {
  const goons = (await listStanding(gm)).filter(({ name }) => !HEROES.includes(name));
  const readDeed = (name: string) => rowOf(gm, name).locator(".ktb-sword-deeds > span:not(.ktb-hint)").innerText();
  return Promise.all(goons.map(async (goon) => ({ ...goon, deed: (await readDeed(goon.name)).trim() })));
}

/** Its words and its two menus are set without an input that the table counts. */
async function playStunt(table: Table, player: Page, gm: Page) {
  const window = new ExchangeWindow(player);
  await table.dice(player, [4, ...Array(12).fill(1)]);
  await window.roll();
  await window.root.getByText("Something else…").click();
  await window.root.getByLabel("In your own words").fill("Slam his face into the lamp");
  await window.root.getByLabel("Harm to").selectOption("Dire Wound");
  await window.root.getByLabel("Part, if a Wound").selectOption("Head");
  await window.press("Do it");
  await window.ready();
  await new ExchangeWindow(gm).press("Allow the stunt");
  await expect(window.button("Ready")).toHaveCount(0);
}

async function playCorridor({ table }: { table: Table }) {
  test.slow();
  const gm = await table.join("gm");
  await importCorridor(table, gm);
  const players = await Promise.all([table.join("player1"), table.join("player2")]);
  await muster(gm);
  const tracker = trackerOf(gm);
  const goonsAct = tracker.getByRole("button", { name: "Goons act" });
  await tracker.getByRole("button", { name: "Draw a Sword" }).click();
  for (const player of players) await player.getByRole("tab", { name: "Combat" }).click();
  await expect(tracker).toContainText("Cut 1 of 4");

  for (const cut of [1, 2, 3, 4]) {
    const gmInputs = await countInputs(table, gm);
    await table.dice(gm, GOON_DICE);
    await goonsAct.click();
    await expect(goonsAct).toBeDisabled();
    const standing = await listStanding(gm);
    const attackers = (await listDeeds(gm)).filter(({ deed }) => deed.startsWith("Fights"));
    expect(attackers).toHaveLength(2);
    for (const { name, x, y, deed } of attackers) {
      const hero = standing.find((each) => deed.endsWith(each.name))!;
      expect(Math.max(Math.abs(hero.x - x), Math.abs(hero.y - y)), `${name} strikes past nobody`).toBe(1);
    }

    for (const [index, player] of players.entries()) {
      const hero = HEROES[index]!;
      const inputs = await countInputs(table, player);
      if (cut === 1 && hero === "Brother Anvil") await playStunt(table, player, gm);
      if (attackers.some(({ deed }) => deed.endsWith(hero))) await playExchange(table, player);
      expect((await countInputs(table, player)) - inputs, `${hero}'s inputs`).toBeLessThanOrEqual(7);
    }
    await expect(tracker.locator(".ktb-sword-exchange")).toHaveCount(0);

    const deeds = await listDeeds(gm);
    for (const [index, player] of players.entries()) {
      if (!deeds.some(({ deed }) => deed === `Shoots at ${HEROES[index]}`)) continue;
      await table.dice(player, HERO_DICE);
      await rowOf(player, HEROES[index]!).locator("[data-action=roll]").click();
    }
    await tracker.locator("[data-key=close-cut]").click();
    await expect(tracker).toContainText(cut < 4 ? `Cut ${cut + 1} of 4` : "The last Cut has closed");
    expect((await countInputs(table, gm)) - gmInputs, "the GM's inputs").toBeLessThanOrEqual(4);
    await expect(new ExchangeWindow(gm).root).toBeHidden();

    const runners = deeds.filter(({ deed }) => !/^(Fights|Shoots|Reloads|Blocked)/.test(deed));
    const listStuck = async () =>
      intersectionBy(runners, await listStanding(gm), ({ name, x, y }) => `${name} ${x} ${y}`);
    await expect.poll(listStuck, "nobody is stuck without saying so").toEqual([]);
  }

  const outcome = await gm.evaluate(() => ({
    arrived: canvas.scene.tokens.filter(({ hidden }) => !hidden).length,
    stunt: canvas.scene.tokens.getName("Thug 2").actor.system.parts.head.wounds,
  }));
  expect(outcome).toEqual({ arrived: 16, stunt: ["dire"] });
}

/** The package as a user installs it: zipped, and unpacked where nothing of the checkout is in reach. */
test.use({
  dist: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "kill-the-buddha-"));
    const [built, installed] = [join(folder, "dist"), join(folder, "Data/systems/kill-the-buddha")];
    cpSync(join(ROOT, "dist"), built, { recursive: true });
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip(built)))))
      write(join(installed, path), bytes);
    await use(installed);
    rmSync(folder, { recursive: true });
  },
});

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}, from the zip`, () => {
    test.use({ generation });
    test("the corridor is imported, and played over one Sword", playCorridor);
  });
}
