/** Worlds cast from the compendia. */
import { USERS, type UserName } from "../../../tools/sandbox/server/users";
import type { Page } from "@playwright/test";

interface Role {
  /** The column and row of its token on the active scene. */
  at: [number, number];
  player?: UserName;
  changes?: object;
}

/** Imports these Wanderers and goons by name, each with a token. */
export async function cast(gm: Page, roles: Record<string, Role>) {
  const list = Object.entries(roles).map(([name, role]) => ({ ...role, name, owner: USERS[role.player ?? "gm"]._id }));
  await gm.evaluate(async (list) => {
    const packs = ["wanderers", "goons"].map((name) => game.packs.get(`kill-the-buddha.${name}`).getDocuments());
    const entries = (await Promise.all(packs)).flat();
    for (const { name, at, owner, changes } of list) {
      const data = entries.find((entry) => entry.name === name).toObject();
      const actor = await Actor.create({ ...data, folder: null, ownership: { default: 0, [owner]: 3 } });
      if (changes) await actor.update(changes);
      const token = await actor.getTokenDocument({ x: at[0] * 100, y: at[1] * 100 });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }, list);
}
