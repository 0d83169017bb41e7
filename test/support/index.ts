import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../../tools/project";
import type { Generation, WorldData } from "../../tools/sandbox/common/protocol";
import { startSandbox } from "../../tools/sandbox/server/index";
import { USERS } from "../../tools/sandbox/server/users";
import { playInPseudoLanguage } from "./pseudo";
import { addPseudoLanguage } from "./pseudo/language";
import { Table } from "./table";

export { expect, Table };
export type { Page } from "@playwright/test";

const REGULARS = Object.values(USERS).map((user) => ({ ...user, flags: { "kill-the-buddha": { welcomed: true } } }));

/** Set any of these with `test.use`. */
interface TableOptions {
  generation: Generation;
  world: WorldData;
  dist: string;
  /** Whether the users are new to the world, and so get the welcome card. */
  newcomers: boolean;
  /** Whether the users play in the pseudo-language. Locators still take English: see `pseudo/overlay.ts`. */
  pseudo: boolean;
}

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [14, { option: true }],
  world: [{}, { option: true }],
  dist: [join(ROOT, "dist"), { option: true }],
  newcomers: [false, { option: true }],
  pseudo: [false, { option: true }],
  table: async ({ browser, dist: built, generation, world: given, newcomers, pseudo }, use, info) => {
    const dist = pseudo ? addPseudoLanguage(built, info.outputPath("dist")) : built;
    const world = newcomers ? given : { users: REGULARS, ...given };
    const table = new Table(browser, await startSandbox({ dist, generation, world }));
    if (pseudo) table.preparePage = playInPseudoLanguage();
    await use(table);
    expect(await table.close(), "errors in the pages").toEqual([]);
  },
});
