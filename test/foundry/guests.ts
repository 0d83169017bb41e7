/** A GM and two players in the Foundry at `FOUNDRY_URL`, or in the sandbox without one. They use only Foundry's API. */
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { ROOT } from "../../tools/project";
import { startSandbox } from "../../tools/sandbox/server/index";
import { USERS } from "../../tools/sandbox/server/users";

const { FOUNDRY_URL, FOUNDRY_USER = "Gamemaster", FOUNDRY_PASSWORD = "" } = process.env;
const SYSTEM = "kill-the-buddha";

interface Guest {
  id?: string;
  name: string;
  password?: string;
}

export async function logIn(page: Page, url: string, { name, password = "" }: Guest) {
  await page.goto(`${url.replace(/\/+$/, "")}/join`);
  // From 14.366 the name is typed; before that it is picked.
  const [typed, picked] = [page.locator("#join-username"), page.locator("select[name=userid]")];
  await expect(typed.or(picked), `Foundry's login form at ${url}: is a world launched?`).toBeVisible();
  if (await typed.isVisible()) await typed.fill(name);
  else await picked.selectOption({ label: name });
  await page.locator("input[name=password]").fill(password);
  await page.locator("button[name=join]").click();
}

export async function ready(page: Page) {
  await page.waitForFunction("globalThis.game?.ready", undefined, { timeout: 90_000 });
  // Foundry starts with its sidebar folded away.
  await page.evaluate(() => void ui.sidebar.expand());
}

/** Fixes the next faces that this page rolls on six-sided dice. */
export async function fixDice(page: Page, faces: number[]) {
  await page.evaluate(async (faces) => {
    CONFIG.Dice.randomUniform = () => 0.01;
    const descends = (await new Roll("1d6").evaluate()).total === 6;
    const draws = faces.map((face) => ((descends ? 7 - face : face) - 0.5) / 6);
    CONFIG.Dice.randomUniform = () => draws.shift() ?? Math.random();
  }, faces);
}

interface Guests {
  gm: Page;
  /** Makes a player who owns this actor, and logs them in. */
  playerOf(actor: { name: string }): Promise<Page>;
}

export const test = base.extend<{ guests: Guests }>({
  guests: async ({ browser }, use) => {
    const sandbox = FOUNDRY_URL ? null : await startSandbox({ dist: join(ROOT, "dist"), generation: 14, world: {} });
    const [pages, errors, players] = [[] as Page[], [] as string[], [] as string[]];

    async function enter(guest: Guest) {
      const page = await browser.newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(`${guest.name}: ${error.stack}`));
      page.on("console", (line) => line.type() === "error" && errors.push(`${guest.name}: ${line.text()}`));
      // The map would need WebGL, which a headless browser draws very slowly.
      await page.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
      if (sandbox) await page.goto(sandbox.urlFor(guest.id ?? USERS.gm._id));
      else await logIn(page, FOUNDRY_URL!, guest);
      await ready(page);
      return page;
    }

    async function playerOf(source: { name: string }) {
      const name = `Player of ${source.name}`;
      const id = await gm.evaluate(
        async ([name, source]) => {
          const { id } = await User.create({ name, role: 1 });
          const actor = await Actor.create({ ...source, ownership: { default: 1, [id]: 3 } });
          await game.users.get(id).update({ character: actor.id });
          return id as string;
        },
        [name, source] as const,
      );
      players.push(id);
      return enter({ id, name });
    }

    const gm = await enter({ name: FOUNDRY_USER, password: FOUNDRY_PASSWORD });
    const world = await gm.evaluate(() => ({ system: game.system.id, actors: game.actors.size }));
    expect(world, "the world must be of this system, with no actors").toEqual({ system: SYSTEM, actors: 0 });
    const earlier = await gm.evaluate(() => [...game.messages.keys()]);

    await use({ gm, playerOf });

    await Promise.all(pages.slice(1).map((page) => page.context().close()));
    await gm.evaluate(
      async ([earlier, players]) => {
        await ChatMessage.deleteDocuments(
          [...game.messages.keys()].filter((id) => !earlier.includes(id)),
          { ktbByReferee: true },
        );
        await Actor.deleteDocuments([...game.actors.keys()]);
        await User.deleteDocuments(players);
      },
      [earlier, players] as const,
    );
    await gm.context().close();
    await sandbox?.close();
    // Foundry complains of any headless browser.
    expect(
      errors.filter((error) => !/hardware acceleration/i.test(error)),
      "errors in the pages",
    ).toEqual([]);
  },
});
