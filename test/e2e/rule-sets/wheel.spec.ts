import { clearChatAndReload } from "../../support/pages/chat-log";
import { ExchangeWindow } from "../../support/pages/exchange";
import { cardOf, dialogOf, press, target } from "../../support/pages/range";
import { beginCombat, inspect, notices, ruleSetsOn, tab } from "./support";
import { STREET, rowOf, snapshot, trackerOf } from "../../support/pages/street";
import { expect, test, type Page } from "../../support";

test.use({ pseudo: true, world: { ...STREET, settings: ruleSetsOn("wheel") }, generation: 13 });

const click = (page: Page, name: string | RegExp) => trackerOf(page).getByRole("button", { name }).click();
const nameNext = (page: Page, name: string) => click(page, `${name} goes next`);
const woundsOf = async (page: Page, name: string) => (await snapshot(page)).tokens[name].wounds;

async function type(page: Page, label: string, text: string, side?: string) {
  const within = side ? trackerOf(page).getByRole("group", { name: side, exact: true }) : trackerOf(page);
  await within.getByLabel(label, { exact: true }).click();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

test("two players and the GM fight a battle from its Wants to its end, and undo a result", async ({ table }) => {
  const [gm, one, two] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await beginCombat(gm, "Wheel of Sharp Blades", ["Yeyra", "Asrajela", "Gunman", "Bruiser", "Lurker"]);
  for (const page of [one, two]) await tab(page, "Combat");

  async function spin(page: Page, name: string, faces: number[]) {
    await table.dice(page, faces);
    await rowOf(page, name).getByRole("button", { name: "Turn The Wheel" }).click();
  }

  await test.step("each side has a Want, and everyone adds to the battlefield", async () => {
    await click(gm, "Set a battle");
    // One player's Want redraws the tracker while the other is typing, and Enter must still count.
    await trackerOf(two).getByLabel("By Turn").click();
    await two.keyboard.insertText("soon");
    await type(one, "Want", "Reach the <b>ferry</b>", "Allies");
    await expect(trackerOf(two).getByLabel("Want", { exact: true })).toHaveValue("Reach the <b>ferry</b>");
    await two.keyboard.press("Enter");
    await expect(notices(two)).toContainText(/By Turn.*soon|soon.*By Turn/);
    await expect(trackerOf(two).getByLabel("By Turn")).toHaveValue("");
    await type(two, "By Turn", "2", "Allies");
    await type(gm, "Want", "Take Yeyra alive", "Foes");
    await type(gm, "Battlefield detail", "A pier, slick with rain");
    await type(one, "Battlefield detail", "A vat of burning oil");
    await expect(trackerOf(two)).toContainText(/Take Yeyra alive.*slick with rain.*burning oil\s*Yeyra/s);
    await expect(trackerOf(one).getByLabel("Battlefield detail")).toHaveValue("");
    await click(gm, "Add a side");
    await type(gm, "Name of the side", "The Watch", "Third side");
    await trackerOf(gm).getByLabel("Side of Bruiser").selectOption("The Watch");
    await expect(rowOf(one, "Bruiser")).toContainText("The Watch");
    await inspect(gm, "wheel-setting");
    await trackerOf(gm).getByLabel("Side of Bruiser").selectOption("Foes");
    await click(gm, "Begin Turn 1");
  });

  await test.step("a tie is rolled again", async () => {
    await spin(one, "Yeyra", [4, 1, 1, 1]);
    await expect(trackerOf(two).getByRole("button", { name: "Turn The Wheel" })).toBeHidden();
    await spin(gm, "Gunman", [5, 1]);
    await expect(trackerOf(two)).toContainText("A tie: roll again.");
    await inspect(two, "wheel-turning");
    await spin(one, "Yeyra", [4, 6, 1, 1]);
    await spin(gm, "Gunman", [1, 1]);
    await expect(trackerOf(two)).toContainText("Yeyra goes.");
    await expect(trackerOf(two).getByRole("button", { name: /goes next/ })).toBeHidden();
  });

  await test.step("dangerous ground wounds, and the GM takes it back", async () => {
    await trackerOf(one).getByText("Dangerous").click();
    await table.dice(gm, [5]);
    await click(one, /^Move/);
    await expect.poll(() => woundsOf(two, "Yeyra")).toEqual([expect.stringContaining("flesh")]);
    await expect(trackerOf(one)).toContainText("4 of 5 hexes");
    await inspect(one, "wheel-go");
    await click(gm, "Undo");
    await expect.poll(() => woundsOf(two, "Yeyra")).toEqual([]);
    await expect(trackerOf(one)).toContainText("5 of 5 hexes");
  });

  await test.step("she moves, shoots, and starts a climb", async () => {
    await trackerOf(one).getByLabel("Hexes").selectOption("3");
    await trackerOf(one).getByLabel("Dangerous").uncheck();
    await trackerOf(one).getByText("Difficult").click();
    await click(one, /^Move/);
    await expect(notices(one)).toContainText("That costs 6, and the Speed left is 5.");
    await trackerOf(one).getByLabel("Hexes").selectOption("1");
    await click(one, /^Move\s*costs 2/);
    await expect(trackerOf(one)).toContainText("3 of 5 hexes");

    await target(one, "Gunman");
    await click(one, "Commit Tremendous Violence");
    await expect(dialogOf(one).getByLabel("Class")).toHaveValue("lightRanged");
    await inspect(one, "wheel-violence");
    await table.dice(one, [6, 1, 1]);
    await table.dice(gm, [1, 3, 6, 6, 6]);
    await dialogOf(one).getByRole("button", { name: "Commit", exact: true }).click();
    await expect(rowOf(two, "Yeyra")).toContainText("Attacks Gunman with Pistol");
    await expect.poll(() => woundsOf(two, "Gunman")).toHaveLength(1);

    await trackerOf(one).getByLabel("Hexes").selectOption("0");
    await trackerOf(one).getByLabel("Up").selectOption("4");
    await click(one, /^Move\s*costs 3/);
    await expect(trackerOf(one)).toContainText("Climbing: 1 to go");
    await nameNext(one, "Bruiser");
  });

  await clearChatAndReload(table, [gm, one, two], "Combat");

  await test.step("a goon goes, and names the second player", async () => {
    await trackerOf(gm).getByLabel("What you do").fill("Kicks the gangplank away");
    await click(gm, "Do it");
    await nameNext(gm, "Asrajela");
    await expect(trackerOf(two)).toContainText("Asrajela goes.");
    await expect(rowOf(two, "Yeyra").getByRole("button")).toBeHidden();
  });

  await test.step("in melee, Violence is an exchange", async () => {
    await two.evaluate(() => canvas.scene.tokens.getName("Asrajela").update({ x: 800, y: 500 }).then(Boolean));
    await expect(trackerOf(two).getByLabel("Hexes")).toHaveValue("2");
    await click(two, /^Move/);
    await target(two, "Bruiser");
    await press(two, "Asrajela", "Pistol");
    await expect(dialogOf(two).getByLabel("Class")).toHaveValue("lightRanged");
    await dialogOf(two).locator("[name=weapon]").selectOption({ label: "Empty Hand" });
    await expect(dialogOf(two).getByLabel("Class")).toHaveValue("lightMelee");
    await table.dice(two, [1]);
    await table.dice(gm, [1, 1, 1]);
    await dialogOf(two).getByRole("button", { name: "Commit", exact: true }).click();
    for (const page of [two, gm]) {
      await new ExchangeWindow(page).over();
      await new ExchangeWindow(page).press("Done");
    }
    await nameNext(two, "Gunman");
  });

  await test.step("the last Rolls The Bones, and the Wheel turns again", async () => {
    await expect(trackerOf(gm)).toContainText("Gunman goes.");
    await nameNext(gm, "Lurker");
    await expect(trackerOf(gm)).toContainText("Lurker goes.");
    await trackerOf(gm).getByLabel("What you do").fill("Cuts the mooring");
    await click(gm, "Roll The Bones");
    await gm.locator(".ktb-roll-dialog").getByRole("button", { name: /^Roll/ }).click();
    await expect(rowOf(gm, "Lurker")).toContainText("Roll The Bones: Cuts the mooring");
    await inspect(gm, "wheel-last");
    expect(await one.locator("#combat .ktb-tracker, #chat").allTextContents()).not.toContainEqual(
      expect.stringMatching(/Lurker|mooring|Shooter/),
    );
    await click(gm, "End the Turn");
    await expect(trackerOf(one)).toContainText(/Turn 2.*this Turn or never/s);
    await expect.poll(async () => (await snapshot(two)).time).toBe(2);
  });

  await test.step("the climb is finished, and the Want is achieved", async () => {
    await spin(one, "Yeyra", [6, 1, 1, 1]);
    await spin(gm, "Bruiser", [1, 1]);
    await click(one, "Climb on");
    await expect(trackerOf(one)).toContainText("4 of 5 hexes");
    await trackerOf(gm).getByText("Wants and battlefield").click();
    await trackerOf(gm).getByRole("group", { name: "Allies" }).getByRole("button", { name: "Want achieved" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(trackerOf(two)).toContainText("Allies: Want achieved.");
    await tab(two, "Chat");
    await cardOf(two, "wheel").scrollIntoViewIfNeeded();
    await expect(cardOf(two, "wheel")).toContainText(/Reach the <b>ferry<\/b>.*Achieved/s);
    await inspect(two, "wheel-card");
  });
});

test("a combatant who leaves loses his go, and a deadline that passes asks the GM", async ({ table }) => {
  const gm = await table.join("gm");
  await beginCombat(gm, "Wheel of Sharp Blades", ["Yeyra", "Gunman", "Bruiser"]);
  await click(gm, "Set a battle");
  for (const side of ["Allies", "Foes"]) {
    await type(gm, "Want", "Reach the ferry first", side);
    await type(gm, "By Turn", "1", side);
  }
  await click(gm, "Begin Turn 1");
  for (const [name, faces] of Object.entries({ Yeyra: [1, 1, 1, 1], Bruiser: [6, 1] })) {
    await table.dice(gm, faces);
    await rowOf(gm, name).getByRole("button", { name: "Turn The Wheel" }).click();
    await expect(rowOf(gm, name).getByRole("button", { name: "Turn The Wheel" })).toBeHidden();
  }
  await expect(trackerOf(gm)).toContainText("Bruiser goes.");
  await gm.evaluate(() =>
    game.combat.combatants
      .find(({ name }) => name === "Bruiser")
      .delete()
      .then(Boolean),
  );
  await expect(trackerOf(gm)).toContainText("The GM names who is next.");
  await nameNext(gm, "Yeyra");
  await expect(trackerOf(gm)).toContainText("Yeyra goes.");
  await nameNext(gm, "Gunman");
  await expect(trackerOf(gm)).toContainText("Gunman goes.");
  await click(gm, "End the Turn");

  const question = (side: string) => trackerOf(gm).getByRole("group", { name: `${side}: Turn 1 has passed` });
  await expect(question("Foes")).toBeVisible();
  await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(2);
  await inspect(gm, "wheel-deadline");
  await question("Foes").getByRole("button", { name: "Failed: fight on" }).click();
  await expect(question("Foes")).toBeHidden();
  await question("Allies").getByRole("button", { name: "Achieved" }).click();
  await expect(trackerOf(gm)).toContainText(/Allies: Want achieved.*Foes:.*Failed/s);
});
