import { join } from "node:path";
import { ROOT } from "../../tools/project";
import { demoWorld } from "../../tools/sandbox/server/demo";
import { startSandbox } from "../../tools/sandbox/server/index";
import { Table, expect, test } from "../support";

for (const generation of [13, 14] as const) {
  test(`the preview boots as V${generation}, and every compendium loads whole`, async ({ browser }) => {
    const table = new Table(browser, await startSandbox({ dist: join(ROOT, "dist"), generation, world: demoWorld }));
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const packs = await gm.evaluate(() =>
      Promise.all(game.packs.map(async (pack: any) => [pack.index.size, (await pack.getDocuments()).length])),
    );
    const seat = await player.evaluate(() => {
      const { character } = game.user;
      return { owns: character.isOwner, tokens: character.getActiveTokens().length };
    });
    expect(await table.close()).toEqual([]);
    expect(seat).toEqual({ owns: true, tokens: 1 });
    expect(packs.length).toBeGreaterThan(0);
    for (const [listed, loaded] of packs) expect(loaded).toBe(Math.max(listed, 1));
  });
}
