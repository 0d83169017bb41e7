/** Worlds to fight in. */
import type { WorldData } from "../../../tools/sandbox/common/protocol";
import { USERS, type UserName } from "../../../tools/sandbox/server/users";
import type { Page } from "@playwright/test";
import type { Table } from "../table";

export const idOf = (name: string) =>
  name
    .replace(/[^a-z0-9]/gi, "")
    .slice(0, 16)
    .padEnd(16, "0");
const portrait = (name: string) => `systems/kill-the-buddha/portraits/${name}.svg`;

export function weapon(name: string, system: object = {}) {
  return { _id: idOf(name), name, type: "weapon", system: { severity: "dire", reach: 1, readied: true, ...system } };
}

/** A fighter who rolls so many dice in melee. The GM's are goons. */
export function fighter(
  name: string,
  owner: UserName,
  dice: number,
  items: object[],
  img: string,
  system: object = {},
) {
  const pool = { cores: { physique: 3, spirit: 2 }, cultivations: { beastShrine: dice - 3 }, morale: { value: 2 } };
  return {
    _id: idOf(name),
    name,
    type: owner === "gm" ? "goon" : "wanderer",
    img: portrait(img),
    system: { ...pool, ...system },
    items,
    ownership: { default: 0, [USERS[owner]._id]: 3 },
  };
}

type Fighter = ReturnType<typeof fighter>;

export function token(of: Fighter, column: number, row: number, more: { name?: string; [key: string]: unknown } = {}) {
  const { name = of.name } = more;
  const place = { x: column * 100, y: row * 100 };
  return {
    _id: idOf(name),
    name,
    actorId: of._id,
    actorLink: of.type === "wanderer",
    texture: { src: of.img },
    ...place,
    ...more,
  };
}

export const GRIDS = { "5 ft": { distance: 5, units: "ft" }, "1 m": { distance: 1, units: "m" } };

export function arena(actors: Fighter[], tokens: object[], grid = GRIDS["1 m"]): WorldData {
  const size = { width: 1000, height: 700, padding: 0, grid: { type: 1, size: 100, ...grid } };
  const scenes = [
    { _id: idOf("Courtyard"), name: "Courtyard", active: true, ...size, tokens },
    { _id: idOf("Elsewhere"), name: "Elsewhere", ...size },
  ];
  return { actors, scenes };
}

export const YEYRA = fighter("Yeyra", "player1", 5, [weapon("Jian")], "swordwoman");
export const ASRAJELA = fighter("Asrajela", "player2", 4, [weapon("Broken bottle")], "farmer");

/** Yeyra (player1) and Asrajela (player2), side by side. */
export const DUEL = arena([YEYRA, ASRAJELA], [token(YEYRA, 4, 3), token(ASRAJELA, 5, 3)]);

/** Seats these users, with no pause after a reveal. The first must be the GM. */
export async function seat(table: Table, ...users: UserName[]) {
  const pages = await Promise.all(
    users.map((user, index) => table.join(user, { theme: index % 2 ? "dark" : "light" })),
  );
  await pages[0]!.evaluate(() => game.settings.set("kill-the-buddha", "revealPause", 0).then(Boolean));
  return pages as [Page, Page, Page, Page, Page];
}

/** The wounded Parts of a token on the active scene, or of a world actor. */
export function woundsOf(page: Page, name: string) {
  return page.evaluate((name) => {
    const { system } = game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);
    const parts = Object.entries<any>(system.parts).filter(([, { wounds }]) => wounds.length > 0);
    return Object.fromEntries(parts.map(([part, { wounds }]) => [part, wounds.join()]));
  }, name);
}

export async function inputsOf(table: Table, ...pages: Page[]) {
  const counts = await Promise.all(pages.map((page) => table.inputs(page)));
  return counts.reduce((sum, { clicks, keys }) => sum + clicks + keys, 0);
}

/** Saves a picture of the page in each theme, into the folder that `SCREENSHOTS` names, if it names one. */
export async function picture(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await page.mouse.move(0, 0);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`body.theme-${colorScheme}`).waitFor();
    await page.screenshot({ path: `${folder}/${name}-${colorScheme}.png`, animations: "disabled" });
  }
}

/** The `system` data of a world actor, and of its items by name. */
export function sheetOf(page: Page, name: string) {
  return page.evaluate((name) => {
    const { system, items } = game.actors.getName(name).toObject();
    return { ...system, ...Object.fromEntries(items.map((item: any) => [item.name, item.system])) };
  }, name);
}
