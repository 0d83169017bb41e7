/** A firing range: two Wanderers and three goons on a 5 ft grid. */
import type { WorldData } from "../../../tools/sandbox/common/protocol";
import { USERS } from "../../../tools/sandbox/server/users";
import { openSheet } from "./exchange";
import { expect, type Page } from "@playwright/test";

const id = (name: string) => name.replace(/\W/g, "").padEnd(16, "0");
const weapon = (name: string, system: object) => ({ _id: id(name), name, type: "weapon", system });

const CARBINE = weapon("Carbine", {
  core: "motorics",
  cultivation: "handEyeCoordination",
  range: { optimal: 30, max: 60 },
  ammo: { value: 6, max: 6 },
  burst: 4,
  readied: true,
});
const GRENADE = weapon("Grenade", {
  tags: ["thrown"],
  range: { optimal: 10, max: 20 },
  blast: { shape: "circle", radius: 3.75, fringe: 1, demand: 1 },
});
const BREATH = weapon("Dragon Breath", { tags: ["ritual"], blast: { shape: "cone", radius: 9, fringe: 1, demand: 1 } });

function actor(name: string, type: string, owner: string, system: object, items: object[] = []) {
  return { _id: id(name), name, type, system, items, ownership: { default: 0, [owner]: 3 } };
}

function token(name: string, of: string, column: number, row: number, more = {}) {
  return { _id: id(name), name, actorId: id(of), actorLink: name === of, x: column * 100, y: row * 100, ...more };
}

export const RANGE: WorldData = {
  actors: [
    actor("Yeyra", "wanderer", USERS.player1._id, { cores: { motorics: 5 } }, [CARBINE, GRENADE, BREATH]),
    actor("Asrajela", "wanderer", USERS.player2._id, { cores: { wits: 2 } }),
    actor("Secret Abbot", "goon", USERS.gm._id, {}, [CARBINE]),
  ],
  scenes: [
    {
      _id: id("Range"),
      name: "Range",
      active: true,
      width: 1200,
      height: 700,
      padding: 0,
      grid: { type: 1, size: 100, distance: 5, units: "ft" },
      tokens: [
        token("Yeyra", "Yeyra", 4, 3),
        token("Asrajela", "Asrajela", 9, 3),
        token("Beggar", "Secret Abbot", 9, 1),
        token("Porter", "Secret Abbot", 11, 3),
        token("Lurker", "Secret Abbot", 9, 5, { hidden: true }),
      ],
    },
  ],
};

/** The newest card of a kind. */
export const cardOf = (page: Page, kind: string) => page.locator(`#chat .ktb-action[data-kind=${kind}]`).last();
export const dialogOf = (page: Page) => page.locator(".ktb-attack-dialog");

export const target = (page: Page, ...names: string[]) =>
  page.evaluate((ids) => canvas.tokens.setTargets(ids), names.map(id));

/** Presses a button on a token's sheet, and puts the sheet away. */
export async function press(page: Page, name: string, button: string | RegExp): Promise<void> {
  const sheet = await openSheet(page, name);
  await sheet.locator("[data-action=useWeapon], [data-action=runCommand]").filter({ hasText: button }).click();
  await sheet.evaluate(({ id }) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean));
}

/** The Wounds of every token that has any, as `part: severities`, and what Yeyra has left to fight with. */
export function toll(page: Page) {
  return page.evaluate(() => {
    const wounds = canvas.scene.tokens.contents.flatMap(({ name, actor }: any) =>
      Object.entries<any>(actor.system.parts)
        .filter(([, { wounds }]) => wounds.length > 0)
        .map(([part, { wounds }]) => `${name} ${part} ${wounds}`),
    );
    const [carbine, grenade] = ["Carbine", "Grenade"].map(
      (name) => game.actors.getName("Yeyra").items.getName(name).system,
    );
    return { wounds, rounds: carbine.ammo.value, thrown: grenade.ammo.max > 0 };
  });
}

export const UNTOUCHED = { wounds: [], rounds: 6, thrown: false };

export async function undo(gm: Page, kind: string): Promise<void> {
  await cardOf(gm, kind).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => toll(gm)).toEqual(UNTOUCHED);
}

/** Clicks the map where a token stands. */
export async function clickMapAt(page: Page, name: string): Promise<void> {
  const { x, y, width, height } = (await page.locator(".sandbox-token", { hasText: name }).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}
