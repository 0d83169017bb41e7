import { ASRAJELA, YEYRA, arena, fighter, picture, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test } from "../../support";

const ANVIL = fighter("Brother Anvil", "player3", 3, [], "meditation");
const THUG = fighter("Thug", "gm", 3, [weapon("Cudgel")], "bandit", { control: "manual" });
const BELLS = fighter("Six Bells", "player2", 3, [weapon("Knife")], "western-hat");
const CAST = [YEYRA, ASRAJELA, ANVIL, THUG, BELLS];

test.use({
  world: arena(CAST, [
    token(YEYRA, 4, 3),
    token(ASRAJELA, 5, 3),
    token(ANVIL, 4, 2),
    token(THUG, 3, 2),
    token(BELLS, 3, 3),
  ]),
});

test("an Interruption three deep lands from the inside out, and takes a latecomer", async ({ table }) => {
  const [gm, p1, p2, p3] = await seat(table, "gm", "player1", "player2", "player3");
  await table.dice(p1, [4, 1, 1, 1, 1, 1, 1, 1, 1]);
  await table.dice(p2, [1, 1, 1, 1, 1, 1, 1]);
  await table.dice(p3, [5, 1, 1, 1, 1]);
  await table.dice(gm, [4, 1, 1]);

  await target(p1, ASRAJELA.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await new ExchangeWindow(p2).roll();
  const first = new ExchangeWindow(p1, 1);
  await first.strike("Torso");
  await exchangeCard(p3).press("Watch");
  await new ExchangeWindow(p3).selecting("Minor");
  await expect(new ExchangeWindow(p3).button(/^(Ready|Torso|Yield)/)).toHaveCount(0);

  await exchangeCard(p3).press("Interrupt");
  await expect(first.root).toContainText("frozen until its Interruption is over");
  await expect(first.button("Ready")).toHaveCount(0);
  const anvil = new ExchangeWindow(p3, 2);
  await expect(anvil.button(YEYRA.name)).toBeVisible();
  await expect(anvil.button(BELLS.name)).toHaveCount(0);
  await p3.evaluate((id) => canvas.tokens.setTargets([id]), BELLS._id);
  await expect(anvil.button(BELLS.name)).toBeVisible();
  await anvil.press(YEYRA.name);
  await picture(p3, "interrupt");
  await anvil.press("Interrupt");
  await anvil.roll();
  await expect(new ExchangeWindow(p1, 2).root).toContainText("Already in an exchange −1");
  await new ExchangeWindow(p1, 2).roll();
  await anvil.selecting("Major");

  await gm.evaluate((id) => canvas.tokens.get(id).control(), THUG._id);
  await exchangeCard(gm).press("Interrupt");
  const thug = new ExchangeWindow(gm, 3);
  await expect(thug.button(ANVIL.name)).toBeVisible();
  await expect(thug.button(ASRAJELA.name)).toHaveCount(0);
  await thug.press(ANVIL.name);
  await thug.press("Interrupt");
  await thug.roll();
  await new ExchangeWindow(p3, 3).roll();
  await thug.selecting("Minor");
  await expect(thug.root.getByRole("group", { name: "Chain of Interruptions" }).getByRole("button")).toHaveText([
    "1 Yeyra and Asrajela",
    "2 Brother Anvil and Yeyra",
    "3 Thug and Brother Anvil",
  ]);
  await picture(gm, "chain");

  await expect(exchangeCard(p2).button("Join")).toBeVisible();
  await expect(exchangeCard(p2).button("Interrupt")).toHaveCount(0);
  await exchangeCard(p2).press("Join");
  await p2.locator(".ktb-entrance").getByLabel("Who").selectOption({ label: BELLS.name });
  await picture(p2, "join");
  await p2.getByRole("button", { name: "Side with Brother Anvil" }).click();
  await new ExchangeWindow(p2, 3).roll();
  await thug.press(`Target ${ANVIL.name}`);
  await thug.strike("Torso");
  await thug.ready();
  await expect.poll(() => woundsOf(gm, ANVIL.name)).toEqual({ torso: "dire" });

  await new ExchangeWindow(gm, 2).press("Resume");
  await anvil.press("Control");
  await anvil.strike("Right Arm");
  await anvil.ready();
  await anvil.over();
  expect(await woundsOf(gm, ASRAJELA.name)).toEqual({});

  // Her selection has waited for her, but her sword arm is now held.
  await exchangeCard(gm, 0).press("Resume");
  await expect(first.selection).toHaveText([/strikes at Asrajela’s Torso\s+Flesh/]);
  await first.ready();
  await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "flesh" });

  await anvil.press("Let go of Yeyra’s Right Arm");
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Yeyra").system.holds.length)).toBe(0);
});
