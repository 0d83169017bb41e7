/** Every kind of Option, from the click to the sheet, and what one exchange leaves to the next. */
import { arena, fighter, idOf, picture, seat, sheetOf, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { dialogOf, press } from "../../support/pages/range";
import { expect, test } from "../../support";

const PISTOL = weapon("Pistol", {
  clubSeverity: "flesh",
  range: { optimal: 10, max: 20 },
  ammo: { value: 1, max: 2, reserve: 5 },
});
const DART = weapon("Dart", { readied: false, tags: ["thrown"], range: { optimal: 5, max: 10 } });
const BELLS = fighter("Six Bells", "player1", 8, [PISTOL, DART], "western-hat", { cores: { physique: 6 } });
const ANVIL = fighter("Anvil", "player2", 6, [weapon("Staff", { durability: { value: 3, max: 3 } })], "meditation");

const world = arena([BELLS, ANVIL], [token(BELLS, 1, 3), token(ANVIL, 2, 3)]);
Object.assign(world.scenes![0]!, { walls: [{ _id: idOf("Wall"), c: [700, 0, 700, 700] }] });
test.use({ world });

test("each Option lands, and holds, lost weapons and advantages carry into the next exchange", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const [master, bells, anvil] = [new ExchangeWindow(gm), new ExchangeWindow(p1), new ExchangeWindow(p2)];
  const columns = () => gm.evaluate(() => game.scenes.active.tokens.map(({ x }: any) => x / 100));
  const sheet = (of: { name: string }) => expect.poll(() => sheetOf(gm, of.name));
  await table.dice(p1, [4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6]);
  await table.dice(p2, [4, 1, 1, 1, 1, 1]);
  await target(p1, ANVIL.name);
  await attackWith(p1, BELLS.name, "Pistol", { shift: true });
  await anvil.roll();

  await test.step("a gun, a thing and the scenery", async () => {
    await bells.choose("Shoot Pistol (1 left)", /^Torso:/);
    await expect(bells.button(/^Shoot/)).toHaveCount(0);
    await bells.choose("Club with Pistol", /^Torso:/);
    await bells.choose("Reload Pistol");
    await expect(bells.button("Reload Pistol")).toBeDisabled();
    await bells.choose("Damage Staff");
    await expect(bells.selection.filter({ hasText: "batters" })).toBeInViewport();
    await bells.root.getByText("Something else…").click();
    await bells.root.getByLabel("Advantage").fill("Has his sleeve");
    await picture(p1, "gun");
    await bells.choose("Make contact");
    await bells.ready();
    await anvil.ready();
    await exchangeCard(gm).press("Open");
    await (await master.hand()).getByLabel("Dice").fill("2");
    await gm.keyboard.press("Tab");
    await expect(anvil.declared.last()).toContainText("Has his sleeve +2");
    await anvil.pass();
    await sheet(BELLS).toMatchObject({
      advantages: [{ label: "Has his sleeve", dice: 2 }],
      Pistol: { ammo: { value: 2, reserve: 3 } },
    });
    await sheet(ANVIL).toMatchObject({ Staff: { durability: { value: 2 } } });
    await expect.poll(() => woundsOf(gm, ANVIL.name)).toEqual({ torso: "dire,flesh" });
  });

  await test.step("a grapple", async () => {
    await bells.selecting("Major");
    await bells.choose("Control", /^Left Arm:/);
    await bells.choose("Pin", /^Left Arm:/);
    for (const name of ["Disarm: Staff", "Knock down", "Throw off-balance"]) await bells.choose(name);
    await bells.ready();
    await bells.selecting("Critical");
    await picture(p1, "critical");
    await bells.root.getByText("Something else…").click();
    await expect(bells.button(/^(Knock something aside|Grab|Use the|Damage the|Make|Cut a|Hit a|Exploit)/)).toHaveCount(
      8,
    );
    await bells.choose("Kick something at them");
    await bells.ready();
    await bells.over();
    await sheet(ANVIL).toMatchObject({
      holds: [{ part: "leftArm", pinned: true }],
      conditions: { knockedDown: true, offBalance: true },
      Staff: { lost: true },
    });
    await expect.poll(() => p1.evaluate(() => game.actors.getName("Anvil").statuses.has("held"))).toBe(true);
    await picture(p1, "long-account");
  });

  await test.step("again, from the floor", async () => {
    await table.dice(p2, [4, 4, 5, 1, 1, 1]);
    await exchangeCard(p2).press("Again");
    await expect(bells.button("Roll")).toBeVisible();
    await expect(bells.root).toContainText("Has his sleeve");
    await expect(bells.root.getByRole("img", { name: /^Left Arm:.*[Pp]inned/ })).toBeVisible();
    await picture(p1, "advantage");
    await table.dice(p1, [4, 4, 4, 4, 5, 6, 6, ...Array(6).fill(1)]);
    await bells.roll();

    await anvil.choose("Stand up");
    await anvil.choose("Take up Staff");
    await anvil.ready();
    await bells.choose("Take up Dart");
    await bells.choose("Throw Dart", /^Torso:/);
    await bells.root.getByText("Something else…").click();
    await bells.root.getByLabel("Improvised weapon").fill("Stool");
    await bells.choose("Snatch it up");
    await bells.ready();
    for (const each of [anvil, bells]) await each.pass();
    await sheet(BELLS).toMatchObject({ improvised: { name: "Stool" }, Dart: { lost: true } });
    await sheet(ANVIL).toMatchObject({ conditions: { knockedDown: false }, Staff: { lost: false, readied: true } });

    await anvil.choose("Free my Left Arm");
    await anvil.ready();
    await bells.choose("Shove");
    await bells.ready();
    await bells.pass();
    await sheet(ANVIL).toMatchObject({ holds: [] });
    await expect.poll(columns).toEqual([1, 3]);

    await bells.selecting("Critical");
    // The shove has left Anvil 2 m away, and a throw reaches 1 m.
    await bells.choose("Close in 1 m");
    await bells.choose("Throw them 6 m");
    await bells.ready();
    await expect(exchangeCard(p2).root).toContainText("Anvil hits a wall after");
    await expect.poll(columns).toEqual([2, 6]);
    await picture(p2, "wall");
  });

  await test.step("undo", async () => {
    await exchangeCard(gm).press("Undo all");
    await expect.poll(columns).toEqual([1, 2]);
    await sheet(BELLS).toMatchObject({ improvised: null, Dart: { lost: false } });
    await sheet(ANVIL).toMatchObject({ holds: [{ part: "leftArm", pinned: true }], Staff: { lost: true } });
  });

  await test.step("unopposed violence simply lands", async () => {
    await gm.evaluate(() =>
      ChatMessage.deleteDocuments([...game.messages.keys()], { ktbByReferee: true }).then(Boolean),
    );
    await press(gm, ANVIL.name, "Unopposed Violence");
    await dialogOf(gm).getByRole("button", { name: /^Head/ }).click();
    await dialogOf(gm).getByRole("button", { name: "Strike", exact: true }).click();
    await expect.poll(() => woundsOf(gm, BELLS.name)).toEqual({ head: "flesh" });
  });
});
