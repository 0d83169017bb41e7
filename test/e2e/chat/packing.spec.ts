import { expect, test } from "../../support";
import { DUEL, seat, woundsOf } from "../../support/pages/arena";
import { playDuel } from "../../support/pages/duel";
import { attackWith, exchangeCard, target } from "../../support/pages/exchange";

test.use({ world: DUEL });

test("an exchange finishes, and can be undone, if Foundry refuses to pack its card", async ({ table }) => {
  const [gm, first, second] = await seat(table, "gm", "player1", "player2");
  await gm.evaluate(() => {
    Hooks.on("preUpdateChatMessage", (_message, changes) => {
      if (changes.system?.packs) (window as any).wasRefused = true;
      return !changes.system?.packs;
    });
  });
  await playDuel(
    first,
    second,
    (page, faces) => table.dice(page, faces),
    async () => {
      await target(first, "Asrajela");
      await (await attackWith(first, "Yeyra", "Jian")).strike();
    },
  );
  await expect.poll(() => woundsOf(second, "Asrajela")).toMatchObject({ leftArm: "dire" });
  await gm.waitForFunction("globalThis.wasRefused");
  await exchangeCard(gm).press("Undo all");
  await expect.poll(() => woundsOf(second, "Asrajela")).toEqual({});
});
