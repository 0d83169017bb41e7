import { ASRAJELA, DUEL, YEYRA, seat, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test } from "../../support";

test.use({ world: DUEL });

test("a lost selection is chosen again, an absent GM is named, and an undo asks before it overwrites", async ({
  table,
}) => {
  const [firstGm, p1, laptop] = await seat(table, "gm", "player1", "player2");
  const yeyra = new ExchangeWindow(p1);
  await table.dice(p1, [4, 1, 1, 1, 1]);
  await table.dice(laptop, [4, 1, 1, 1]);
  await target(p1, ASRAJELA.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await new ExchangeWindow(laptop).roll();

  const isLit = () => p1.evaluate((id) => canvas.tokens.get(id).hover, YEYRA._id);
  await yeyra.root.getByRole("region", { name: "This side" }).getByText("Jian").hover();
  await expect.poll(isLit).toBe(true);
  await yeyra.strike("Torso");
  await expect.poll(isLit).toBe(false);

  await new ExchangeWindow(laptop).ready();
  await expect(yeyra.status).toHaveText("Waiting for Yeyra");
  await table.leave(laptop);
  const asrajela = new ExchangeWindow(await table.join("player2", { newDevice: true }));
  await table.leave(firstGm);
  for (const shown of [yeyra.root, exchangeCard(p1).root]) await expect(shown).toContainText("No GM is online");
  await yeyra.ready();
  const gm = await table.join("gm", { theme: "light" });
  await asrajela.press("Choose again");
  await expect(exchangeCard(p1).root).toContainText("Asrajela: The selection could not be opened");
  await asrajela.ready();
  await asrajela.pass();
  await yeyra.over();
  await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "dire" });

  await gm.evaluate(() =>
    game.actors
      .getName("Asrajela")
      .update({ "system.parts.torso.wounds": ["dire", "flesh"] })
      .then(Boolean),
  );
  await expect(exchangeCard(p1).button("Undo last")).toHaveCount(0);

  // A press that began before a redraw undoes nothing: the last landing may be another by then.
  const undoLast = exchangeCard(gm).button("Undo last");
  const id = await undoLast.evaluate((button) => button.closest<HTMLElement>("[data-message-id]").dataset.messageId);
  const redraw = (x) => gm.evaluate(([id, x]) => game.messages.get(id).setFlag("world", "x", x).then(Boolean), [id, x]);
  await undoLast.hover();
  const pressed = await undoLast.elementHandle();
  await gm.mouse.down();
  await redraw(1);
  await gm.waitForFunction((button) => !button.isConnected, pressed);
  await gm.mouse.up();
  await redraw(2);
  expect(await woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "dire,flesh" });

  await exchangeCard(gm).press("Undo last");
  await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "flesh" });
  await yeyra.selecting("Minor");
});
