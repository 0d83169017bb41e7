/** Holds for every rule set: whatever `system.json` declares beyond the main game's, and every string that only they use. */
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "../../../tools/project";
import { closeAll, makeActor, openSheet } from "../sheets/support";
import { expect, test, type Page } from "../../support";
import { tab } from "./support";

const MAIN_TYPES = {
  Actor: ["wanderer", "goon", "stash"],
  Item: ["weapon", "armor", "cultivation", "technick", "gear"],
  Combat: ["sword"],
};

const manifest = readManifest(ROOT);
const ids = readdirSync(join(ROOT, "src/rule-sets"));
const isTheirs = (name: string) => ids.some((id) => name.startsWith(`${id}-`));
const packs = manifest.packs.map(({ name }) => name).sort();
const allTypes = (name: string) => Object.keys(manifest.documentTypes[name]);
const theirTypes = Object.entries(MAIN_TYPES).flatMap(([name, main]) =>
  allTypes(name).flatMap((type) => (main.includes(type) ? [] : [[name, type]])),
);

/** The strings under each `KTB.name` that rule sets use and the main game's code does not. */
function theirWords(): string[] {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((f) => f.endsWith(".ts"));
  const source = (theirs: boolean) =>
    files
      .flatMap((f) => (f.startsWith("rule-sets") === theirs ? readFileSync(join(ROOT, "src", f), "utf8") : []))
      .join();
  const [theirs, main] = [source(true), source(false).replaceAll(/^\s*\*.*/gm, "")];
  const leaves = (tree) => (typeof tree === "string" ? [tree] : Object.values(tree).flatMap(leaves));
  const groups = Object.entries(JSON.parse(readFileSync(join(ROOT, "dist/lang/en.json"), "utf8")).KTB);
  const isOwn = ([name]: [string, unknown]) => theirs.includes(`KTB.${name}.`) && !main.includes(`KTB.${name}.`);
  const shared = new Set(leaves(groups.filter((group) => !isOwn(group)).map(([, tree]) => tree)));
  return leaves(groups.filter(isOwn).map(([, tree]) => tree)).filter((text) => !shared.has(text));
}

async function switchAll(table, gm: Page, on: boolean) {
  await gm.evaluate(async (on) => {
    const switches = [...game.settings.settings.values()].filter(({ key }) => key.startsWith("ruleSet-"));
    for (const { namespace, key } of switches) await game.settings.set(namespace, key, on);
  }, on);
  await table.reload(gm);
}

/** All that the GM is offered: types, packs, settings, and the rule sets' words on the sidebar and a Wanderer's sheet. */
async function offered(gm: Page, wanderer: string) {
  const types = {};
  for (const name of ["Actor", "Item"]) {
    await gm.evaluate((name) => void CONFIG[name].documentClass.createDialog(), name);
    const select = gm.locator("dialog select[name=type]");
    types[name] = await select.evaluate(({ options }: HTMLSelectElement) => [...options].map(({ value }) => value));
    await gm.keyboard.press("Escape");
    await expect(select).toBeHidden();
  }
  for (const name of ["Actors", "Items", "Compendia"]) await tab(gm, name);
  await expect(gm.locator("[data-pack]").first()).toBeVisible();
  await openSheet(gm, wanderer);
  const shown = await gm.evaluate(() => ({
    packs: [...document.querySelectorAll<HTMLElement>("[data-pack]")].map(({ dataset }) => dataset.pack.split(".")[1]),
    settings: [...game.settings.settings.values()].filter(({ config }) => config).map(({ key }) => key),
    controls: [...document.querySelectorAll("#actors button, #items button, .ktb-sheet button")].map((each) =>
      (each.ariaLabel ?? each.textContent).trim(),
    ),
  }));
  await closeAll(gm);
  const words = theirWords().filter((text) => shown.controls.includes(text));
  return { types, packs: shown.packs.sort(), settings: shown.settings.filter(isTheirs), words };
}

test("rule sets show nothing while they are off, and what they stored still opens", async ({ table }) => {
  const gm = await table.join("gm");
  const wanderer = await makeActor(gm, { name: "Yeyra" });
  const NOTHING = {
    types: { Actor: MAIN_TYPES.Actor, Item: MAIN_TYPES.Item },
    ...{ packs: packs.filter((name) => !isTheirs(name)), settings: [], words: [] },
  };

  await test.step("all are off in a new world", async () => {
    expect(await offered(gm, wanderer)).toEqual(NOTHING);
  });

  const stored = await test.step("turned on, they offer everything", async () => {
    await switchAll(table, gm, true);
    const on = await offered(gm, wanderer);
    expect(on).toMatchObject({ types: { Actor: allTypes("Actor"), Item: allTypes("Item") }, packs });
    expect(Math.min(on.settings.length, on.words.length)).toBeGreaterThan(0);
    const make = async (types) => {
      const made = [];
      for (const [name, type] of types) made.push((await CONFIG[name].documentClass.create({ name: type, type })).uuid);
      return made;
    };
    const uuids = await gm.evaluate(make, theirTypes);
    const sheet = await openSheet(gm, uuids[theirTypes.findIndex(([, type]) => type === "pseudoFighter")]);
    await table.dice(gm, [1, 3]);
    await sheet.getByRole("button", { name: /^Injury check/ }).click();
    await expect(gm.locator("#chat .ktb-action")).toContainText("Concussed");
    return uuids;
  });

  await switchAll(table, gm, false);
  expect(await offered(gm, wanderer)).toEqual(NOTHING);

  await test.step("their documents and cards still open", async () => {
    await expect(gm.locator("#chat .ktb-action")).toContainText("Concussed");
    await tab(gm, "Combat");
    for (const [index, [name, type]] of theirTypes.entries()) {
      if (name === "Combat") {
        await gm.evaluate((uuid) => fromUuidSync(uuid).activate().then(Boolean), stored[index]);
        await expect(gm.locator(`#combat [data-timing=${type}] > *`).first()).toBeVisible();
      } else {
        await expect((await openSheet(gm, stored[index])).and(gm.locator(".ktb"))).toBeVisible();
        await closeAll(gm);
      }
    }
  });

  await test.step("a new Combat is a Sword, with nothing asked", async () => {
    await gm.getByRole("button", { name: "Create Encounter" }).click();
    await expect.poll(() => gm.evaluate(() => game.combats.contents.at(-1).type)).toBe("sword");
  });
});
