/** What every part of the tour uses. */
import { closeAll } from "../sheets/support";
import { expect, type Page, type Table } from "../../support";
import type { Inspector } from "./inspector";

export interface Tour {
  table: Table;
  gm: Page;
  player: Page;
  inspect: Inspector["inspect"];
}

type Within = Pick<Page, "getByRole">;
export const button = (within: Within, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).last();
export const press = (within: Within, name: string | RegExp) => button(within, name).click();

export const target = (page: Page, name: string) =>
  page.evaluate((name) => canvas.tokens.setTargets([canvas.scene.tokens.getName(name).id]), name);

export const amend = (gm: Page, name: string, changes: object) =>
  gm.evaluate(([name, changes]) => canvas.scene.tokens.getName(name).actor.update(changes).then(Boolean), [
    name,
    changes,
  ] as const);

export const select = (gm: Page, ...names: string[]) =>
  gm.evaluate((names) => {
    canvas.tokens.releaseAll();
    for (const name of names) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  }, names);

/** Cards that lie out of sight cannot be measured, and each makes axe slower. */
export async function clear(gm: Page, player: Page) {
  await gm.evaluate(() => ChatMessage.deleteDocuments([...game.messages.keys()], { ktbByReferee: true }).then(Boolean));
  for (const page of [gm, player]) {
    await expect(page.locator("#chat .chat-message")).toHaveCount(0);
    await closeAll(page);
  }
}
