/** Goons act and a Blast, among many unlinked tokens and among a tenth as many. */
import type { Browser, Locator, Page } from "@playwright/test";
import { fighter, idOf, seat, token, weapon } from "../../test/support/pages/arena";
import { cardOf, clickMapAt, dialogOf, press } from "../../test/support/pages/range";
import { muster, trackerOf } from "../../test/support/pages/street";
import type { Table } from "../../test/support/table";
import type { WorldData } from "../sandbox/common/protocol";
import { atTable, median, watchForClick } from "./bench";

const ROUNDS = 5;
const QUIET_MS = 500;
const GRID = 50;

const PISTOL = weapon("Pistol", {
  core: "motorics",
  cultivation: "handEyeCoordination",
  range: { optimal: 30, max: 60 },
  ammo: { value: 6, max: 6 },
});
/** Nobody meets its Demand, so everyone is wounded and gains statuses. */
const GRENADE = weapon("Grenade", {
  tags: ["thrown"],
  range: { optimal: 30, max: 60 },
  blast: { shape: "circle", radius: 11, fringe: 1, demand: 5 },
});
const YEYRA = fighter("Yeyra", "player1", 5, [GRENADE], "swordwoman");
const GUNMAN = fighter("Gunman", "gm", 3, [PISTOL], "bandit");

/** Yeyra, and goons in ranks of six across the square from her. */
function mobWorld(size: number): WorldData {
  const at = (column: number, row: number): object => ({ x: column * GRID, y: row * GRID });
  const goons = Array.from({ length: size }, (_, i) =>
    token(GUNMAN, 0, 0, { name: `Gunman ${i}.`, _id: idOf(`gunman${i}x`), ...at(14 + Math.floor(i / 6), 4 + (i % 6)) }),
  );
  const tokens = [token(YEYRA, 0, 0, { ...at(1, 6) }), ...goons];
  const grid = { type: 1, size: GRID, distance: 1, units: "m" };
  const scene = { _id: idOf("Square"), name: "Square", active: true, width: 1200, height: 700, padding: 0, grid };
  return { actors: [YEYRA, GUNMAN], scenes: [{ ...scene, tokens }] };
}

/** Resolves to a function that waits until the page is quiet, and gives the time of its paint after the last change. */
async function watchChanges(page: Page): Promise<() => Promise<number>> {
  const watch = await page.evaluateHandle((quietMs) => {
    let painted = Promise.resolve(0);
    const changed = (): void => {
      painted = new Promise((resolve) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now()))),
      );
    };
    const observer = new MutationObserver(changed);
    for (const id of ["chat", "combat"])
      observer.observe(document.getElementById(id) as Node, { childList: true, subtree: true });
    const hooks = ["updateActor", "createActiveEffect"].map((name) => [name, Hooks.on(name, changed)]);
    return async (): Promise<number> => {
      for (let seen; seen !== painted; await new Promise((done) => setTimeout(done, quietMs))) await (seen = painted);
      observer.disconnect();
      for (const [name, id] of hooks) Hooks.off(name, id);
      return painted;
    };
  }, QUIET_MS);
  return () => watch.evaluate((finish) => finish());
}

interface Sample {
  ms: number;
  writes: number;
}

/** From the click until the last page has painted the last of what follows. `isDone` waits for the result. */
async function timeClick(
  table: Table,
  pages: Page[],
  control: Locator,
  isDone: () => Promise<unknown>,
): Promise<Sample> {
  await Promise.all(pages.map(async (page) => (await watchChanges(page))()));
  const watches = await Promise.all(pages.map(watchChanges));
  const getClickTime = await watchForClick(control.page());
  table.traffic.length = 0;
  await control.click();
  await isDone();
  const ends = await Promise.all(watches.map((finish) => finish()));
  const writes = table.traffic.filter(({ direction, event }) => direction === "up" && event === "modifyDocument");
  return { ms: Math.max(...ends) - (await getClickTime()), writes: writes.length };
}

async function repeat(takeSample: () => Promise<Sample>): Promise<Sample> {
  const samples: Sample[] = [];
  for (let round = 0; round < ROUNDS; round++) samples.push(await takeSample());
  return { ms: median(samples.map(({ ms }) => ms)), writes: Math.max(...samples.map(({ writes }) => writes)) };
}

function timeGoonsAct(browser: Browser, size: number): Promise<Sample> {
  return atTable(browser, mobWorld(size), async (table) => {
    const [gm, player] = await seat(table, "gm", "player1");
    await muster(gm);
    await trackerOf(gm).getByRole("button", { name: "Draw a Sword" }).click();
    const shots = player.locator("#chat .ktb-action[data-kind=shot]");
    const button = trackerOf(gm).locator("[data-action=goons]");
    return repeat(async () => {
      const sample = await timeClick(table, [gm, player], button, () => shots.nth(size - 1).waitFor());
      // With their cards gone, the goons have yet to act.
      await gm.evaluate(async () => {
        const cards = game.messages.filter(({ system }: { system: { kind?: string } }) => system.kind === "shot");
        await ChatMessage.deleteDocuments(
          cards.map(({ id }: { id: string }) => id),
          { ktbByReferee: true },
        );
      });
      await shots.first().waitFor({ state: "detached" });
      return sample;
    });
  });
}

export async function measureGoonsAct(browser: Browser): Promise<Record<string, number>> {
  const [few, many] = [await timeGoonsAct(browser, 6), await timeGoonsAct(browser, 60)];
  return { goonsActRatio: many.ms / few.ms, goonsActWrites: many.writes, sixShotsMs: few.ms, sixtyShotsMs: many.ms };
}

function waitForWounded(page: Page, count: number): Promise<unknown> {
  return page.waitForFunction(
    (count) =>
      canvas.scene.tokens.filter(({ actor }: { actor: { statuses: Set<string> } }) => actor.statuses.size > 0)
        .length === count,
    count,
    { polling: 250 },
  );
}

function timeBlast(browser: Browser, size: number): Promise<Sample> {
  return atTable(browser, mobWorld(size), async (table) => {
    const [gm, player] = await seat(table, "gm", "player1");
    return repeat(async () => {
      await press(player, "Yeyra", "Grenade");
      await clickMapAt(player, "Gunman 2.");
      await table.dice(gm, { seed: 1 });
      const button = dialogOf(player).getByRole("button", { name: "Set it off" });
      const sample = await timeClick(table, [gm, player], button, () => waitForWounded(player, size));
      await cardOf(gm, "blast").locator("[data-action=undo]").click();
      await waitForWounded(player, 0);
      return sample;
    });
  });
}

export async function measureBlast(browser: Browser): Promise<Record<string, number>> {
  const [few, many] = [await timeBlast(browser, 5), await timeBlast(browser, 50)];
  return { blastRatio: many.ms / few.ms, blastWrites: many.writes, blastOfFiveMs: few.ms, blastOfFiftyMs: many.ms };
}
