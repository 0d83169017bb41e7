/** A GM and some players in the Foundry at `FOUNDRY_URL`, or in the sandbox without one. They use only Foundry's API. */
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { ROOT } from "../../tools/project";
import { startSandbox } from "../../tools/sandbox/server/index";
import { USERS } from "../../tools/sandbox/server/users";

const { FOUNDRY_URL, FOUNDRY_USER = "Gamemaster", FOUNDRY_PASSWORD = "", GENERATION } = process.env;
const SYSTEM = "kill-the-buddha";
/** The collections of `game` that a test may add to, in the order in which its additions are deleted. */
const COLLECTIONS = ["messages", "combats", "scenes", "actors", "items", "journal", "folders", "users"];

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
  /** Makes a player who has no actor, and logs them in. */
  newcomer(): Promise<Page>;
  /** Makes a player who owns this actor, and logs them in. */
  playerOf(actor: { name: string }): Promise<Page>;
  /** Lets the pages log errors that match. */
  allowErrors(pattern: RegExp): void;
}

export const test = base.extend<{ guests: Guests; gmHasCanvas: boolean }>({
  // The canvas needs WebGL, which a headless browser draws very slowly.
  gmHasCanvas: [false, { option: true }],

  guests: async ({ browser, gmHasCanvas }, use) => {
    const generation = GENERATION === "13" ? 13 : 14;
    const sandbox = FOUNDRY_URL ? null : await startSandbox({ dist: join(ROOT, "dist"), generation, world: {} });
    const [pages, errors] = [[] as Page[], [] as string[]];
    // Foundry complains of any headless browser.
    const allowed = [/hardware acceleration/i];

    async function enter(guest: Guest, hasCanvas = false) {
      const page = await browser.newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(`${guest.name}: ${error.stack}`));
      page.on("console", (line) => line.type() === "error" && errors.push(`${guest.name}: ${line.text()}`));
      await page.addInitScript((isOff) => localStorage.setItem("core.noCanvas", String(isOff)), !hasCanvas);
      if (sandbox) await page.goto(sandbox.urlFor(guest.id ?? USERS.gm._id));
      else await logIn(page, FOUNDRY_URL!, guest);
      await ready(page);
      return page;
    }

    async function addPlayer(name: string, source?: object) {
      const id = await gm.evaluate(
        async ([name, source]) => {
          const user = await User.create({ name, role: 1 });
          const actor = source && (await Actor.create({ ...source, ownership: { default: 1, [user.id]: 3 } }));
          if (actor) await user.update({ character: actor.id });
          return user.id as string;
        },
        [name, source] as const,
      );
      return enter({ id, name });
    }

    const gm = await enter({ name: FOUNDRY_USER, password: FOUNDRY_PASSWORD }, gmHasCanvas);
    const world = await gm.evaluate(() => ({ system: game.system.id, actors: game.actors.size }));
    expect(world, "the world must be of this system, with no actors").toEqual({ system: SYSTEM, actors: 0 });
    const earlier = await gm.evaluate((names) => names.map((name) => [name, [...game[name].keys()]]), COLLECTIONS);

    await use({
      gm,
      newcomer: () => addPlayer(`Newcomer ${pages.length}`),
      playerOf: (source) => addPlayer(`Player of ${source.name}`, source),
      allowErrors: (pattern) => void allowed.push(pattern),
    });

    await Promise.all(pages.slice(1).map((page) => page.context().close()));
    await gm.evaluate(async (earlier) => {
      for (const [name, kept] of earlier) {
        const added = [...game[name].keys()].filter((id) => !kept.includes(id));
        const { documentClass } = CONFIG[game[name].documentName];
        if (added.length > 0) await documentClass.deleteDocuments(added, { ktbByReferee: true });
      }
    }, earlier);
    await gm.context().close();
    await sandbox?.close();
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, "errors in the pages").toEqual([]);
  },
});
