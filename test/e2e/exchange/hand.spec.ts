/** The GM's hand on a manual fight, and a bomber who is stopped. */
import { ASRAJELA, arena, fighter, picture, seat, sheetOf, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target, unnamedControls } from "../../support/pages/exchange";
import { expect, test } from "../../support";

const LANCER = fighter("Lancer", "player1", 4, [weapon("Spear", { reach: 3, tags: ["polearm"] })], "swordwoman");
const THUG = fighter("Thug", "gm", 3, [weapon("Cudgel")], "bandit", { control: "manual" });

test.use({ world: arena([LANCER, ASRAJELA, THUG], [token(LANCER, 4, 3), token(ASRAJELA, 5, 3), token(THUG, 3, 3)]) });

test("the GM overrules distance, Wounds, the rules, who fights and Morale", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [master, lancer, asrajela] = [new ExchangeWindow(gm), new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [4, 4, 5, 1]);
  await table.dice(p2, [4, 1, 1, 1]);
  await target(p1, ASRAJELA.name);
  await attackWith(p1, LANCER.name, "Spear", { shift: true });
  await asrajela.roll();
  await exchangeCard(gm).press("Open");
  const hand = await master.hand();
  const row = (name: string) => hand.getByRole("group", { name, exact: true });
  const press = (group: string, name: string) => row(group).getByRole("button", { name }).click();

  await test.step("a fighter comes and goes", async () => {
    await master.press("Add a fighter");
    await gm.getByRole("button", { name: "Against them all" }).click();
    await expect(lancer.status).toContainText("Thug");
    await picture(p1, "three-sides");
    await press("Thug", "Remove");
    await expect(lancer.root).toContainText("The GM has taken Thug out of the exchange.");
  });

  await test.step("the table's distance, and a blow that would fall short", async () => {
    await hand.getByLabel("Distance").selectOption("table");
    await hand.getByLabel("Metres").fill("5");
    await gm.keyboard.press("Enter");
    await expect(lancer.root).toContainText("5 m apart");
    await press("Lancer", "Take a Minor Strike from Lancer");
    await expect(lancer.root.getByRole("img", { name: "1 Minor Strike" })).toHaveCount(2);
    await lancer.choose(/^Torso:/);
    await expect(lancer.selection.first()).toContainText("Out of reach: 5 m away");
    await lancer.ready();
    await asrajela.ready();
    const blow = "Lancer strikes at Asrajela’s Torso";
    await press(blow, "Waive reach");
    await row(blow).getByLabel("Severity").selectOption("flesh");
    await expect(asrajela.declared).toContainText("Flesh");
    expect(await unnamedControls(master.root)).toEqual([]);
    await picture(gm, "hand-duel");
  });

  await test.step("the GM passes for a player, and goes on without another", async () => {
    await master.hand();
    await master.actFor(ASRAJELA.name);
    await master.pass();
    await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "flesh" });
    await master.hand();
    await press("Asrajela", "Go on without");
    await asrajela.press("I am back");
    await expect(row("Asrajela").getByRole("button", { name: "Go on without" })).toBeVisible();
  });

  await test.step("a grapple with a polearm, and no token", async () => {
    await lancer.press("Control");
    await expect(lancer.part("Left Arm")).toHaveAccessibleName(/polearm/);
    await press("Lancer", "Bend the rules");
    await hand.getByLabel("Distance").selectOption("tokens");
    await gm.evaluate((id) => canvas.scene.tokens.get(id).delete().then(Boolean), ASRAJELA._id);
    await expect(lancer.root).toContainText("Asrajela’s token was deleted");
    await lancer.choose(/^Left Arm:/);
    await lancer.ready();
    await lancer.over();
    expect((await sheetOf(gm, ASRAJELA.name)).holds).toMatchObject([{ part: "leftArm" }]);
  });

  await test.step("Morale", async () => {
    await press("Asrajela", "Call for Morale");
    await row("Asrajela").getByLabel("Demand").fill("4");
    await gm.keyboard.press("Enter");
    await expect(asrajela.root).toContainText("Asrajela owes a Morale Check at Demand 4.");
    await press("Asrajela", "Waive Morale");
    await asrajela.over();
  });

  await test.step("called off", async () => {
    await lancer.press("Again");
    await expect(asrajela.button("Roll")).toBeVisible();
    await exchangeCard(gm).press("Open");
    await master.hand();
    await master.press("Call it off");
    await expect(asrajela.root).toContainText("The exchange was called off.");
    await picture(p2, "called-off");
  });
});

test.describe("a bomber", () => {
  const blast = { shape: "circle", radius: 3, fringe: 1, demand: 1 };
  const grenade = weapon("Grenade", { tags: ["thrown"], range: { optimal: 10, max: 20 }, blast });
  const SAPPER = fighter("Sapper", "player1", 4, [grenade], "western-hat");
  test.use({ generation: 13, world: arena([SAPPER, ASRAJELA], [token(SAPPER, 4, 3), token(ASRAJELA, 5, 3)]) });

  test("cannot Counter, and once stopped leaves the Blast to the GM", async ({ table }) => {
    const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
    const [sapper, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
    await target(p1, ASRAJELA.name);
    await attackWith(p1, SAPPER.name, "Grenade");
    await p1.getByRole("button", { name: "Set it off" }).click();
    await table.dice(p1, [6, ...Array(9).fill(1)]);
    await table.dice(p2, [5, 1, 1, 1]);
    await p2.locator("#chat").getByRole("button", { name: "Intercept with Asrajela" }).click();
    await sapper.roll();
    await asrajela.roll();
    await expect(asrajela.root).toContainText("Cannot Counter");
    await asrajela.choose("Knock down");
    await picture(p2, "bomber");
    await asrajela.ready();
    // His Critical would have stopped it.
    await sapper.selecting("Critical");
    await sapper.ready();
    await expect(sapper.status).toHaveText("Waiting for the GM");
    await expect(sapper.root).toContainText("Sapper is stopped. The GM decides");
    await picture(gm, "bomb-fate");
    await new ExchangeWindow(gm).press("Blast at Sapper’s feet");
    await new ExchangeWindow(gm).press("Set it off at their feet");
    await expect(p1.locator("#chat [data-kind=blast]").last().getByRole("button", { name: /Dodge/ })).toBeVisible();
  });
});
