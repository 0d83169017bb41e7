import { expect, test, type Page } from "../../support";
import { YEYRA, arena, fighter, idOf, seat, token, woundsOf } from "../../support/pages/arena";
import { cardOf } from "../../support/pages/range";
import { muster, rowOf, trackerOf } from "../../support/pages/street";

const art = (name: string, system: object) => ({ _id: idOf(name), name, type: "technick", system });
const ARTS = [
  art("Spit Rivet", { on: "action", then: [{ type: "wound", part: "torso", severity: "flesh" }] }),
  art("Whistle", { on: "cutEnd", target: { radius: 5 }, then: [{ type: "wound", to: "foes", part: "head" }] }),
];
const BOILER = fighter("Boiler", "gm", 3, ARTS, "bandit");

test.use({ world: arena([YEYRA, BOILER], [token(YEYRA, 2, 3), token(BOILER, 6, 3)]) });

const click = (page: Page, name: string) => trackerOf(page).getByRole("button", { name }).click();

test("a goon uses its art in Goons act, and another at the Cut's end calls a Morale Check", async ({ table }) => {
  const [gm, yeyra] = await seat(table, "gm", "player1");
  await muster(gm);
  await click(gm, "Draw a Sword");
  await expect(rowOf(gm, "Boiler")).toContainText("Would use Spit Rivet");
  await click(gm, "Goons act");
  await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual({ torso: "flesh" });

  await click(gm, "Next Cut");
  await expect.poll(() => woundsOf(gm, "Yeyra")).toEqual({ torso: "flesh", head: "dire" });
  await expect(cardOf(yeyra, "sword").getByRole("button", { name: "Give up" })).toBeVisible();
  await yeyra.getByRole("tab", { name: "Combat" }).click();
  await table.dice(yeyra, [1, 1, 1, 1]);
  await rowOf(yeyra, "Yeyra").locator("[data-action=roll]").click();
  const hasGivenUp = () => gm.evaluate(() => game.actors.getName("Yeyra").system.conditions.givenUp);
  await expect.poll(hasGivenUp).toBe(true);
});
