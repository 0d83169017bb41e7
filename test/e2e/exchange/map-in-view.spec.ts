import { arena, fighter, inputsOf, picture, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target, tokenOf } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

const YEYRA = fighter("Yeyra", "player1", 5, [weapon("Jian")], "swordwoman");
const ANVIL = fighter("Anvil", "player2", 4, [weapon("Staff")], "meditation");
const MOOK = fighter("Mook", "gm", 3, [weapon("Cleaver")], "bandit", { control: "automatic", temperament: "reckless" });
const BOSS = fighter("Boss", "gm", 3, [weapon("Sabre")], "bandit", { control: "manual" });
const GUARD = fighter("Guard", "gm", 3, [weapon("Club")], "bandit", { control: "manual" });

test.use({
  world: arena(
    [YEYRA, ANVIL, MOOK, BOSS, GUARD],
    [
      token(YEYRA, 4, 3),
      token(ANVIL, 4, 4),
      token(MOOK, 5, 4, { name: "Tall mook" }),
      token(MOOK, 3, 4, { name: "Short mook" }),
      token(BOSS, 5, 3),
      token(GUARD, 4, 5),
    ],
  ),
});

async function centreOf(page: Page, name: string) {
  const { x, y, width, height } = (await tokenOf(page, name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("the docked window leaves the map in view, draws a shove where it lands, and is remembered", async ({ table }) => {
  const [gm, p1] = await seat(table, "gm", "player1");
  const [boss, yeyra] = [new ExchangeWindow(gm), new ExchangeWindow(p1)];
  await table.dice(p1, [5, 5, 1, 1, 1]);
  await table.dice(gm, [6, 1, 1]);
  await target(p1, BOSS.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await boss.roll();
  await yeyra.selecting("Major");
  await picture(p1, "full");

  await yeyra.press(/^Dock at the edge/);
  await expect(yeyra.button("Show the full window")).toBeVisible();
  await expect(boss.button(/^Dock at the edge/)).toBeVisible();
  // A trial fails if anything covers the token.
  for (const { name } of [YEYRA, BOSS]) await tokenOf(p1, name).hover({ trial: true });

  const sketch = p1.locator(".ktb-option-sketch");
  await yeyra.part("Torso").hover();
  await expect(sketch).toHaveClass(/is-reach/);
  await yeyra.button("Shove").hover();
  await expect(sketch).toHaveClass(/is-move/);
  const foretold = await sketch.locator("circle").evaluate(({ cx, cy }: any) => [cx.baseVal.value, cy.baseVal.value]);
  expect(foretold[0]).toBeGreaterThan((await centreOf(p1, BOSS.name)).x + 20);
  if (process.env.SCREENSHOTS) await p1.screenshot({ path: `${process.env.SCREENSHOTS}/shove.png` });
  await p1.mouse.move(600, 20);
  await expect(sketch).toHaveCount(0);

  await yeyra.choose("Shove");
  await picture(p1, "compact-select");
  await yeyra.strike("Left Arm");
  await yeyra.ready();
  await boss.press(/^Dock at the edge/);
  await boss.press("Dock at the left edge");
  await boss.flurry("Major");
  await picture(gm, "compact-flurry");
  await boss.hand();
  await picture(gm, "compact-hand");
  await boss.hand();
  await boss.pass();
  await expect.poll(() => woundsOf(gm, BOSS.name)).toEqual({ leftArm: "dire" });
  await expect.poll(async () => Math.abs((await centreOf(p1, BOSS.name)).x - foretold[0]!)).toBeLessThan(2);

  await table.leave(p1);
  const laptop = new ExchangeWindow(await table.join("player1", { newDevice: true }));
  await expect(laptop.button("Show the full window")).toBeVisible();
});

test("two exchanges share the GM's window, and neither takes it over in the middle of a choice", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const master = new ExchangeWindow(gm);
  const tabs = master.root.getByRole("navigation", { name: "Open exchanges" }).getByRole("button");
  const current = tabs.and(gm.locator("[aria-current]"));
  await table.dice(p1, [1, 1, 1, 1, 1]);
  await table.dice(p2, [1, 1, 1, 1]);
  await table.dice(gm, [4, 1, 1, 5, 1, 1]);
  await target(p1, BOSS.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await master.roll();
  await master.strike("Torso");

  await target(p2, GUARD.name);
  await attackWith(p2, ANVIL.name, "Staff", { shift: true });
  await expect(tabs).toHaveText(["Yeyra and Boss", "Anvil and Guard"]);
  await expect(gm.locator(".ktb-exchange")).toHaveCount(1);
  await expect(current).toHaveText("Yeyra and Boss");
  await picture(gm, "tabs");

  await tabs.last().click();
  await master.roll();
  await master.strike("Left Leg");
  await tabs.first().click();
  await expect(master.selection).toHaveText([/Yeyra’s Torso/]);
  await master.ready();
  await master.press("Done");
  await expect(master.selection).toHaveText([/Anvil’s Left Leg/]);
  await master.ready();
  await expect.poll(() => woundsOf(gm, ANVIL.name)).toEqual({ leftLeg: "dire" });
  expect(await woundsOf(gm, YEYRA.name)).toEqual({ torso: "dire" });
});

test("a player fights beside an ally among mooks in 7 inputs, and the card folds to the outcome", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [yeyra, anvil] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [5, 4, 1, 1, 1]);
  await table.dice(p2, [5, 4, 1, 1]);
  await table.dice(gm, Array(12).fill(1));
  await target(p1, "Tall mook");
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await yeyra.selecting("Minor");
  await target(p2, "Tall mook");
  await attackWith(p2, ANVIL.name, "Staff", { shift: true });

  for (const [rank, parts] of [
    ["Minor", ["Torso", "Torso"]],
    ["Major", ["Left Arm", "Left Leg"]],
  ] as const) {
    for (const [index, hero] of [anvil, yeyra].entries()) {
      await hero.selecting(rank);
      await hero.strike(parts[index]!);
      await hero.ready();
    }
  }
  await yeyra.press("Done");
  expect(await woundsOf(gm, "Tall mook")).toEqual({ torso: "dire,dire", leftArm: "dire", leftLeg: "dire" });
  for (const player of [p1, p2]) expect(await inputsOf(table, player)).toBeLessThanOrEqual(7);

  const card = exchangeCard(p1).root;
  await expect(card.locator(".ktb-harm")).toContainText("Left Leg");
  await expect(card.locator(".ktb-rank").first()).toBeHidden();
  await expect(p1.locator("#chat .ktb-strike-card:visible")).toHaveCount(0);
  await picture(p1, "card");
  await card.getByText("Blow by blow, and the dice").click();
  await expect(card.locator(".ktb-rolled", { hasText: "Yeyra" }).locator(".ktb-die")).toHaveText([..."54111"]);
  await picture(p1, "card-open");
});

test("a player who is not asked can still stop an ally's blow, in the docked window", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [boss, yeyra, anvil] = [new ExchangeWindow(gm), new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [4, 1, 1, 1, 1]);
  await table.dice(p2, [5, 1, 1, 1]);
  await table.dice(gm, [5, 1, 1]);
  await target(p1, BOSS.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await boss.roll();
  await target(p2, BOSS.name);
  await attackWith(p2, ANVIL.name, "Staff", { shift: true });
  await anvil.press(/^Dock at the edge/);
  await yeyra.strike("Torso");
  await yeyra.ready();

  await anvil.flurry("Minor");
  await expect(anvil.status).toHaveText("Waiting for Boss");
  await expect(anvil.button("Step in")).toBeVisible();
  await anvil.counter("Boss’s Torso", "Major");
  await expect(boss.status).toContainText("Anvil");
  await expect(anvil.root.locator(".is-far .ktb-side-caption")).toHaveText("Boss");
  await picture(p2, "step-in");
  await boss.pass();
  await anvil.press("Only Counter");
  await boss.selecting("Major");
  expect(await woundsOf(gm, BOSS.name)).toEqual({});
});
