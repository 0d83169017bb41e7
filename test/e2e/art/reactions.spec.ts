import { expect, test, type Page } from "../../support";
import { arena, fighter, idOf, picture, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { cardOf, dialogOf } from "../../support/pages/range";

const art = (name: string, system: object) => ({ _id: idOf(name), name, type: "technick", system });
const RED_REPLY = art("Red Reply", {
  on: "counter",
  when: { rank: "major", wielding: "weapon" },
  cost: { burn: 1 },
  uses: { max: 1, per: "sword" },
  then: [{ type: "condition", id: "bleeding", to: "foe", until: "swordEnd" }],
});
const BELL_SKIN = art("Bell Skin", {
  on: "wounded",
  when: { severity: "mortal" },
  cost: { burn: 1 },
  then: [{ type: "turnAside", how: "lessen" }],
});
const RETURN_FIRE = art("Spit It Back", {
  on: "shotAt",
  cost: { burn: 1 },
  then: [{ type: "wound", part: "torso", severity: "flesh" }],
});
const SURGE = art("Surge", { on: "beforeRoll", cost: { burn: 1 }, then: [{ type: "dice" }] });
const RISE = art("Rising Edge", { on: "afterRoll", cost: { burn: 1 }, then: [{ type: "upgradeStrike" }] });
const PALM = art("Ember Palm", { on: "option", cost: { burn: 1 }, then: [{ type: "wound", part: "leftLeg" }] });
const PISTOL = weapon("Pistol", { severity: "mortal", range: { optimal: 30, max: 60 }, ammo: { value: 6, max: 6 } });
const YEYRA = fighter("Yeyra", "player1", 3, [weapon("Jian"), PISTOL, SURGE, RISE, PALM], "swordwoman");
const ASRAJELA = fighter("Asrajela", "player2", 3, [weapon("Sickle"), RED_REPLY, BELL_SKIN, RETURN_FIRE], "farmer");

test.use({ world: arena([YEYRA, ASRAJELA], [token(YEYRA, 4, 3), token(ASRAJELA, 5, 3)]) });

const sheets = (page: Page) =>
  page.evaluate(() => game.actors.map((actor) => [actor, ...actor.items].map(({ system }) => system.toObject())));
const flames = (page: Page) =>
  page.evaluate(() => ["Yeyra", "Asrajela"].map((name) => game.actors.getName(name).system.flame.value));

test("arts answer a roll, a Counter and a shot, and each card undoes them", async ({ table }) => {
  const [gm, second] = await seat(table, "gm", "player2");
  const [yeyra, asrajela] = [new ExchangeWindow(gm), new ExchangeWindow(second)];
  const before = await sheets(gm);

  await target(gm, "Asrajela");
  const start = await attackWith(gm, "Yeyra", "Jian");
  await start.root.getByLabel("Surge · 1 Flame").check();
  await picture(gm, "arts-pool");
  await table.dice(gm, [5, 4, 1, 1]);
  await start.strike();
  await gm.getByRole("button", { name: "Keep the roll" }).waitFor();
  await picture(gm, "arts-after-roll");
  // A reload is no reroll: the same dice ask again, and give the two Majors that are spent below.
  await table.reload(gm);
  await gm.getByRole("button", { name: "Rising Edge · 1 Flame" }).click();
  await table.dice(second, [5, 1, 1]);
  await asrajela.roll();

  await yeyra.actFor("Yeyra");
  await yeyra.selecting("Major");
  await picture(gm, "arts-option");
  await yeyra.choose("Ember Palm · 1 Flame");
  await expect(yeyra.root).toContainText("Flame 0/3");
  await yeyra.strike("Left Arm");
  await yeyra.ready();
  await asrajela.selecting("Major");
  await expect(asrajela.root).not.toContainText("Ember Palm");
  await asrajela.ready();
  await asrajela.flurry("Major");
  await picture(second, "arts-counter");
  await asrajela.declared
    .filter({ hasText: "Left Arm" })
    .getByRole("button", { name: /Major \+ Red Reply/ })
    .click();
  await asrajela.over();
  expect([await woundsOf(gm, "Asrajela"), await flames(gm)]).toEqual([{ leftLeg: "dire" }, [0, 2]]);
  expect(await gm.evaluate(() => game.actors.getName("Yeyra").system.conditions.bleeding)).toBe(true);
  await picture(second, "arts-account");
  await exchangeCard(second).root.getByRole("button", { name: "Red Reply" }).first().click();
  await expect(gm.locator("#chat .ktb-posted-art")).toContainText("Red Reply");
  for (const window of [yeyra, asrajela]) await window.root.locator("[data-action=leave]").click();
  await exchangeCard(gm).press("Undo all");
  await expect.poll(() => sheets(gm)).toEqual(before);

  await gm.evaluate(() => canvas.scene.tokens.getName("Asrajela").update({ x: 900 }).then(Boolean));
  await attackWith(gm, "Yeyra", "Pistol");
  await table.dice(gm, [6, 6, 6, 6, 6, 6]);
  await dialogOf(gm).getByRole("button", { name: "Shoot", exact: true }).click();
  const shot = cardOf(second, "shot");
  await shot.locator(".ktb-rolled").waitFor();
  await picture(second, "arts-shot-at");
  await shot.getByRole("button", { name: "Spit It Back · 1 Flame" }).click();
  await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual({ torso: "flesh" });
  await table.dice(second, [1, 1, 1, 1]);
  await shot.getByRole("button", { name: /Dodge/ }).click();
  await expect(cardOf(gm, "shot")).toContainText("Waiting for Asrajela");
  await shot.getByRole("button", { name: "Use none" }).waitFor();
  await picture(second, "arts-wounded");
  await shot.getByRole("button", { name: "Bell Skin · 1 Flame" }).click();
  await expect.poll(async () => Object.values(await woundsOf(gm, "Asrajela"))).toEqual(["dire"]);
  expect(await flames(gm)).toEqual([3, 1]);
  await cardOf(gm, "shot").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => sheets(gm)).toEqual(before);
});

test.describe("an art that reaches out of its exchange", () => {
  const PARTING_GUST = art("Parting Gust", {
    on: "exchangeEnd",
    reaction: "always",
    target: { radius: 3 },
    then: [{ type: "wound", to: "allies", part: "torso", severity: "mortal" }],
  });
  const STORM = fighter("Yeyra", "player1", 3, [weapon("Jian"), PARTING_GUST], "swordwoman");
  const THUG = fighter("Thug", "gm", 3, [], "bandit", { control: "automatic" });
  const tokens = [token(STORM, 4, 3), token(THUG, 5, 3), token(ASRAJELA, 4, 5, { name: "Beggar" })];
  test.use({ world: arena([STORM, THUG, ASRAJELA], tokens) });

  test("asks a bystander on the card, under the name that the players know", async ({ table }) => {
    const [gm, first, second] = await seat(table, "gm", "player1", "player2");
    await table.dice(first, [1, 1, 1]);
    await table.dice(gm, [1, 1, 1]);
    await target(first, "Thug");
    await (await attackWith(first, "Yeyra", "Jian")).strike();
    await expect(exchangeCard(first).root).toContainText("Waiting for Beggar");
    await picture(second, "arts-bystander");
    await exchangeCard(second).press("Bell Skin · 1 Flame");
    await expect.poll(() => woundsOf(gm, "Asrajela")).toEqual({ torso: "dire" });
    await expect(exchangeCard(first).root).toContainText(/Parting Gust.*Beggar/s);
    await expect(exchangeCard(first).root).not.toContainText(/Asrajela|Waiting for/);
  });
});
