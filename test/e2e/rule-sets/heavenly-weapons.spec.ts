import { USERS } from "../../../tools/sandbox/server/users";
import { clearChatAndReload } from "../../support/pages/chat-log";
import { cardOf, dialogOf } from "../../support/pages/range";
import { HOSTILE, closeAll, expectAt, expectStatuses, makeActor, openSheet, update } from "../sheets/support";
import { rowOf, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";
import { beginCombat, inspect, notices, ruleSetsOn, tab } from "./support";

const [SWALLOW, GANG, LANCERS, MARSHAL] = [
  "Jade Swallow, Exalted",
  "Bloody Wolf Gang",
  "Red Tassel Lancers",
  "Marshal Ember Crane",
];

test.use({
  pseudo: true,
  world: {
    settings: ruleSetsOn("heavenly-weapons"),
    scenes: [{ _id: "Plain".padEnd(16, "0"), name: "Plain", active: true, width: 1000, height: 600, padding: 0 }],
  },
});

/** Takes actors from the compendium, gives each to its owner and places a token. Returns the uuids of those in play. */
function muster(gm: Page, owners: Record<string, string>): Promise<string[]> {
  return gm.evaluate(async (owners) => {
    const entries = await game.packs.get("kill-the-buddha.heavenly-weapons-forces").getDocuments();
    const uuids: string[] = [];
    for (const [name, owner] of Object.entries(owners)) {
      const data = entries.find((entry) => entry.name === name).toObject();
      const actor = await Actor.create({ ...data, folder: null, ownership: { [owner]: 3 } });
      const token = await actor.getTokenDocument({ x: 100 + uuids.length * 200, y: 200 });
      const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      uuids.push(placed.actor.uuid);
    }
    return uuids;
  }, owners);
}

const button = (within, name: string | RegExp) => within.getByRole("button", { name });
const attackOf = (page: Page) => cardOf(page, "heavenlyAttack");
const successes = (count: number, dice: number) => Array.from({ length: dice }, (_, at) => (at < count ? 8 : 2));

async function order(page: Page, name: string, what: string) {
  await tab(page, "Combat");
  await button(rowOf(page, name), new RegExp(`^${what}`)).click();
}

async function send(page: Page, what: string) {
  await button(dialogOf(page), what).click();
  await expect(dialogOf(page)).toBeHidden();
  await tab(page, "Chat");
}

test("three users fight a battle until a Unit breaks, and the GM undoes it", async ({ table }) => {
  const [gm, one, two] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const [swallow, gang, lancers, marshal] = (await muster(gm, {
    [SWALLOW]: USERS.player1._id,
    [GANG]: USERS.gm._id,
    [LANCERS]: USERS.player2._id,
    [MARSHAL]: USERS.player2._id,
  })) as [string, string, string, string];

  await test.step("a Unit takes a commander", async () => {
    const sheet = await openSheet(two, lancers);
    await update(two, lancers, { "system.commander": swallow });
    await expect(sheet.locator(".ktb-notice")).toContainText("also owns the champion");
    await sheet.getByLabel("Commander").selectOption(MARSHAL);
    await expect(sheet.locator(".ktb-heavenly-figures")).toHaveText(
      /Attack 12\s+WDV 6\s+Damage 8\s+Soak 8\s+Join War 5/,
    );
    await inspect(two, "unit");
    await closeAll(two);
  });

  await test.step("each rolls Join War on their own client", async () => {
    await beginCombat(gm, "Heavenly Weapons", [SWALLOW, GANG, LANCERS, MARSHAL]);
    await trackerOf(gm).getByLabel("Hour").selectOption("17:00");
    await expect.poll(() => gm.evaluate(() => game.combat.system.hour)).toBe(17);
    await table.dice(gm, [10, 7, 1]);
    await button(trackerOf(gm), "Join War").click();
    await expect(rowOf(gm, GANG)).toContainText("Successes: 3");
    await table.dice(one, successes(2, 4));
    await order(one, SWALLOW, "Join War");
    await expect(two.locator("#chat .ktb-heavenly-roll")).toHaveText([/10\s*7\s*1\s+Successes: 3/, /Successes: 2/]);
    await table.dice(two, successes(1, 5));
    await order(two, LANCERS, "Join War");
    await expect(rowOf(one, GANG)).toContainText("Now");
    await expect(rowOf(one, LANCERS)).toContainText("Tick 2");
    await expect(rowOf(one, MARSHAL)).toContainText("Commands a Unit");
    await expect(rowOf(one, GANG)).not.toContainText("WDV");
  });

  await test.step("the gang's attack Spreads, and its target chooses to parry", async () => {
    await order(gm, GANG, "Attack");
    await dialogOf(gm).getByLabel("Target").selectOption(SWALLOW);
    await expect(dialogOf(gm)).toContainText("5d10");
    await inspect(gm, "attack-dialog");
    await table.dice(gm, successes(2, 5));
    await send(gm, "Attack");
    await tab(one, "Chat");
    await expect(attackOf(one)).toContainText("Heavenly Guardian Defense: Not declared.");
    await expect(attackOf(two)).toContainText(`Waiting for ${SWALLOW}`);
    await expect(attackOf(two).locator("button")).toHaveCount(0);
    await inspect(one, "guard");
    await button(attackOf(one), "Parry 4").click();
    await expect(attackOf(one).locator("tbody tr")).toHaveText([/4\s+Miss/, /0\s+Hit by 1/, /0\s+Hit by 1/]);
    await table.dice(gm, [10, 1]);
    await button(attackOf(gm), /Damage/).click();
    await expectAt(one, swallow, "system.damage").toBe(1);
    await order(gm, GANG, "Done");
    await expect(trackerOf(gm)).toContainText("17:10");
  });

  await test.step("Jade Swallow declares, and pays for what he uses", async () => {
    await order(one, SWALLOW, "Declare");
    for (const charm of ["Second Melee", "Fivefold", "Heavenly Guardian", "Hungry Tiger"]) {
      await dialogOf(one).getByLabel(charm).check();
    }
    await expect(dialogOf(one)).toContainText("+3m");
    await inspect(one, "declare");
    await send(one, "Declare");
    await expectAt(one, swallow, "system.motes.value").toBe(40);
  });

  await test.step("the battle and his Charms outlast a cleared chat", async () => {
    await clearChatAndReload(table, [gm, one], "Combat");
    await expect(rowOf(one, SWALLOW)).toContainText("Fivefold Bulwark Stance");
  });

  async function strike() {
    await order(one, SWALLOW, "Attack");
    await dialogOf(one).getByLabel("Target").selectOption(GANG);
    await table.dice(one, [10, 9, 8, 7, 6, 5, 4, 3]);
    await send(one, "Attack");
    await attackOf(one).getByLabel("Second Melee").selectOption("successes +3 · 9m");
    await attackOf(one).getByLabel("Hungry Tiger").selectOption("excess doubled · 4m");
  }

  await test.step("what cannot be paid for is refused, and then the gang breaks", async () => {
    await update(gm, swallow, { "system.motes.value": 12 });
    await strike();
    await button(attackOf(one), "Strike").click();
    await expect(notices(one)).toContainText("That costs 13m, and there are 12m left.");
    await update(gm, swallow, { "system.motes.value": 40 });
    await expect(attackOf(one)).toContainText("40m left");
    await attackOf(one).getByLabel("Second Melee").selectOption("successes +3 · 9m");
    await attackOf(one).getByLabel("Hungry Tiger").selectOption("excess doubled · 4m");
    await inspect(one, "press");
    await button(attackOf(one), "Strike").click();
    await expect(attackOf(one).locator("tbody tr")).toHaveText([/3\s+Hit by 5\s+16 − 3\s+13d10/]);
    await table.dice(one, successes(9, 13));
    await button(attackOf(one), /Damage/).click();
    await expect(attackOf(two)).toContainText(`${GANG} breaks.`);
    await expectStatuses(two, gang).toEqual(["broken"]);
    await expectAt(one, swallow, "system.motes.value").toBe(27);
    await expect(rowOf(gm, GANG)).toContainText("Broken");
    await expect(trackerOf(gm)).toContainText("The battle is won by");
    await inspect(one, "broken");
    await inspect(gm, "tracker");
  });

  await test.step("an undo gives back the levels, the motes and the attack", async () => {
    await table.reload(gm);
    await tab(gm, "Chat");
    await button(attackOf(gm), "Undo").click();
    await expectAt(gm, gang, "system.damage").toBe(0);
    await expectStatuses(two, gang).toEqual([]);
    await expectAt(one, swallow, "system.motes.value").toBe(40);
    await order(one, SWALLOW, "Done");
    await expect(trackerOf(one)).toContainText("17:20");
    await tab(gm, "Combat");
    await button(trackerOf(gm), "Step back").click();
    await expect(rowOf(one, SWALLOW)).toContainText("Now");
    await expect.poll(() => one.evaluate(() => game.time.worldTime)).toBe(600);
    await order(one, SWALLOW, "Done");
  });

  await test.step("the Lancers break the gang with their commander's Combo", async () => {
    await order(two, LANCERS, "Declare");
    for (const charm of ["First War", "Hammer"]) await dialogOf(two).getByLabel(charm).check();
    await expect(dialogOf(two)).toContainText("+1m");
    await send(two, "Declare");
    await order(two, LANCERS, "Attack");
    await dialogOf(two).getByLabel("Target").selectOption(GANG);
    await dialogOf(two).getByLabel("First War").selectOption("dice +2 · 3m");
    await expect(dialogOf(two)).toContainText("14d10");
    await table.dice(two, successes(6, 14));
    await send(two, "Attack");
    await attackOf(two).getByLabel("Hammer").selectOption("damage +4 · 3m");
    await button(attackOf(two), "Strike").click();
    await table.dice(two, successes(8, 14));
    await button(attackOf(two), /Damage/).click();
    await expectStatuses(gm, gang).toEqual(["broken"]);
    await expectAt(gm, marshal, "system.motes.value").toBe(44);
  });

  await test.step("a hidden attacker keeps its name and its ratings to itself", async () => {
    await update(gm, gang, { "system.damage": 0 });
    await table.dice(gm, successes(1, 5));
    await gm.evaluate((name) => canvas.scene.tokens.getName(name).update({ hidden: true }).then(Boolean), GANG);
    await (await openSheet(gm, gang)).button("Attack").click();
    await dialogOf(gm).getByLabel("Target").selectOption(MARSHAL);
    await expect(dialogOf(gm)).toContainText("It is not their tick.");
    await send(gm, "Allow it anyway");
    await expect(button(attackOf(two), /^Dodge/)).toBeVisible();
    await expect(attackOf(two)).not.toContainText(/Wolf|Training/);
    await expect(rowOf(two, GANG)).toHaveCount(0);
    await closeAll(gm);
    await tab(gm, "Combat");
    await button(trackerOf(gm), "End the battle").click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(trackerOf(gm).getByLabel("Hour")).toHaveValue("17");
    await expect(trackerOf(one)).toContainText("The battle has not begun.");
    await inspect(gm, "before");
    await button(trackerOf(gm), "Regain motes").click();
    await expectAt(one, swallow, "system.motes.value").toBe(45);
    await expectAt(two, marshal, "system.motes.value").toBe(50);
  });
});

test("the text's first example plays from the tracker to its own figures", async ({ table }) => {
  const gm = await table.join("gm");
  const mortal = "Jade Swallow";
  const [swallow, gang] = (await muster(gm, { [mortal]: USERS.gm._id, [GANG]: USERS.gm._id })) as [string, string];
  await beginCombat(gm, "Heavenly Weapons", [mortal, GANG]);
  await table.dice(gm, successes(7, 7));
  await button(trackerOf(gm), "Join War").click();

  await order(gm, mortal, "Attack");
  await dialogOf(gm).getByLabel("Target").selectOption(GANG);
  await expect(dialogOf(gm)).toContainText("8d10");
  await table.dice(gm, successes(5, 8));
  await send(gm, "Attack");
  await expect(attackOf(gm).locator("tbody tr")).toHaveText([/3\s+Hit by 2/]);
  await table.dice(gm, successes(2, 5));
  await button(attackOf(gm), /Damage/).click();
  await expectAt(gm, gang, "system.damage").toBe(2);
  await order(gm, mortal, "Done");

  await order(gm, GANG, "Attack");
  await dialogOf(gm).getByLabel("Target").selectOption(mortal);
  await expect(dialogOf(gm)).toContainText("5d10");
  await table.dice(gm, successes(2, 5));
  await send(gm, "Attack");
  await button(attackOf(gm), "Parry 4").click();
  await expect(attackOf(gm).locator("tbody tr")).toHaveText([/4\s+Miss/, /0\s+Hit by 1/, /0\s+Hit by 1/]);
  await table.dice(gm, successes(2, 2));
  await button(attackOf(gm), /Damage/).click();
  await expectAt(gm, swallow, "system.damage").toBe(2);
});

test.describe("V13", () => {
  test.use({ generation: 13 });

  test("the sheets suggest ratings, keep health and edit Charms, and an attack needs no Combat", async ({ table }) => {
    const gm = await table.join("gm");
    const [swallow] = (await muster(gm, { [SWALLOW]: USERS.gm._id })) as [string];
    const horde = await makeActor(gm, { name: HOSTILE, type: "heavenlyUnit" });

    const hero = await makeActor(gm, { name: "Hero", type: "heavenlyChampion" });
    await expectAt(gm, hero, "prototypeToken.actorLink").toBe(true);

    const sheet = await openSheet(gm, horde);
    const type = async (label: string, text: string) => {
      await sheet.getByLabel(label).fill(text);
      await sheet.getByLabel(label).press("Tab");
    };
    await type("Head count", "many");
    await expect(notices(gm)).toContainText(/Head count.*many|many.*Head count/);
    await type("Head count", "600");
    await expect(sheet).toContainText("Suggested 5");
    await sheet.getByLabel("Unbreakable").check();
    await expectAt(gm, horde, "system.unbreakable").toBe(true);
    await sheet.button("Use the suggestions").click();
    await expectAt(gm, horde, "system.ratings").toMatchObject({ magnitude: 5, communication: 5, spirit: 3 });
    await sheet.getByLabel("Health levels lost: 7").check();
    await expect(sheet).toContainText("Levels left: 5. Wound penalty: -1.");
    await sheet.getByLabel("Health levels lost: 9").check();
    await expectAt(gm, horde, "system.damage").toBe(9);
    await sheet.button("Undo last edit").click();
    await expectAt(gm, horde, "system.damage").toBe(7);

    await sheet.button("Attack").click();
    await dialogOf(gm).getByLabel("Target").selectOption(SWALLOW);
    await table.dice(gm, successes(1, 5));
    await send(gm, "Attack");
    await button(attackOf(gm), "Dodge 5").click();
    await expect(attackOf(gm).locator("tbody tr")).toHaveCount(6);
    await expect(attackOf(gm)).toContainText(HOSTILE);
    await button(attackOf(gm), /Damage/).click();
    await expect(attackOf(gm)).toContainText(/health level/);
    await closeAll(gm);

    const champion = await openSheet(gm, swallow);
    await inspect(gm, "champion");
    await button(champion, /^Hungry Tiger/).click();
    const charm = gm.locator(".ktb-sheet", { has: gm.getByLabel("Cost in motes") });
    await charm.getByLabel("Duration").selectOption("One scene");
    await expect(champion).toContainText("1m · One scene · Doubles the excess");
    await inspect(gm, "charm");
    await closeAll(gm);

    await gm.evaluate(async () => {
      const entries = await game.packs.get("kill-the-buddha.heavenly-weapons-forces").getDocuments();
      await entries.find(({ name }) => name === "Barrow Host").sheet.render({ force: true });
    });
    await expect(gm.locator(".ktb-sheet")).toContainText("Levels left: 19.");
    await expect(button(gm.locator(".ktb-sheet"), "Attack")).toHaveCount(0);
    await inspect(gm, "compendium");
    expect(await gm.evaluate("window.ran")).toBeUndefined();
  });
});
