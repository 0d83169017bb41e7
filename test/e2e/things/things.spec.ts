import { ASRAJELA, YEYRA, arena, fighter, picture, seat, token, weapon } from "../../support/pages/arena";
import { openSheet } from "../../support/pages/exchange";
import { tab } from "../../support/pages/interface";
import { cardOf } from "../../support/pages/range";
import { expect, test, type Page } from "../../support";
import { closeAll } from "../sheets/support";

const THUG = fighter("Thug", "gm", 3, [weapon("Cleaver"), weapon("Club")], "bandit", { purse: 7 });
const BANDAGES = { name: "Bandages", type: "gear", system: { quantity: 2, then: [{ type: "cure", to: "targets" }] } };
const MEDIC = { ...YEYRA, items: [...YEYRA.items, { ...BANDAGES, _id: "Bandages00000000" }] };

test.use({ world: arena([MEDIC, ASRAJELA, THUG], [token(YEYRA, 0, 3), token(ASRAJELA, 0, 4), token(THUG, 1, 3)]) });

const button = (within: Pick<Page, "getByRole">, name: string) => within.getByRole("button", { name, exact: true });

/** Someone's coins, and then their things. */
const expectOwned = (page: Page, name: string) =>
  expect.poll(() =>
    page.evaluate((name) => {
      const { system, items } = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
      return [system.purse, ...items.map((item: any) => item.name).sort()];
    }, name),
  );

test("things are handed over, looted once, and shared in the party's window", async ({ table }) => {
  const [gm, p1, p2] = await seat(table, "gm", "player1", "player2");
  const sheet = await openSheet(p1, "Yeyra");

  await test.step("a weapon dragged to a token moves, and undo brings it back to the hand", async () => {
    await p1.evaluate(() => void game.actors.getName("Yeyra").sheet.setPosition({ left: 500 }));
    await sheet.locator(".ktb-entry", { hasText: "Jian" }).dragTo(p1.locator(".sandbox-token[aria-label=Asrajela]"));
    await expectOwned(p2, "Asrajela").toEqual([0, "Broken bottle", "Jian"]);
    await expectOwned(p2, "Yeyra").toEqual([0, "Bandages"]);
    await expect(cardOf(p2, "handOver")).toContainText("Asrajela gets Jian from Yeyra.");
    await button(cardOf(gm, "handOver"), "Undo").click();
    await expectOwned(p2, "Asrajela").toEqual([0, "Broken bottle"]);
    await expect(sheet.locator(".ktb-entry.is-readied")).toContainText("Jian");
  });

  await test.step("two grab one thing from the card after the fight, and one gets it", async () => {
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Thug").actor.update({ "system.conditions.dead": true });
      const bleeding = { bleeding: true, bleedsOutAt: game.time.worldTime + 300 };
      await game.actors
        .getName("Yeyra")
        .update({ system: { conditions: bleeding, parts: { torso: { wounds: ["dire"] } } } });
      const combat = await Combat.create({ scene: canvas.scene.id, round: 1 });
      const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
        tokenId: id,
        sceneId: canvas.scene.id,
        actorId,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.delete();
    });
    await closeAll(p1);
    await expect(cardOf(p1, "afterFight")).toContainText("Dire Wound to the Torso");
    await picture(gm, "afterFight");
    await button(cardOf(p2, "afterFight"), "Take Cleaver").waitFor();
    table.latency(3000, "player2");
    await button(cardOf(p1, "afterFight"), "Take Cleaver").dispatchEvent("click");
    await button(cardOf(p2, "afterFight"), "Take Cleaver").dispatchEvent("click");
    await expect(p2.locator("#notifications")).toContainText("no longer there");
    table.latency(0, "player2");
    await expectOwned(gm, "Yeyra").toEqual([0, "Bandages", "Cleaver", "Jian"]);
    await expectOwned(gm, "Asrajela").toEqual([0, "Broken bottle"]);
    await button(cardOf(gm, "handOver"), "Undo").click();
    await expectOwned(gm, "Thug").toEqual([7, "Cleaver", "Club"]);
    await button(cardOf(gm, "afterFight"), "Save to journal").click();
    await expect.poll(() => JSON.stringify(table.dump().journal)).toContain("Dire Wound to the Torso");
    await closeAll(gm);
  });

  await test.step("a player loots from their sheet, and stashes coins for another to take", async () => {
    await tab(gm, "Actors");
    await button(gm, "The party").click();
    await button(gm, "Start a stash").click();
    const again = await openSheet(p1, "Yeyra");
    await button(again, "Gear").click();
    await button(again, "Loot…").click();
    const takeAll = button(p1.locator(".ktb-loot-piles"), "Take all: Thug");
    await takeAll.waitFor();
    await picture(p1, "loot");
    await takeAll.click();
    await expectOwned(gm, "Thug").toEqual([0]);
    await p1.locator(".application:has(.ktb-loot-piles)").getByRole("button", { name: "Close Window" }).click();
    await button(again, "Hand over…").click();
    await p1.getByLabel("How many").fill("5");
    await p1.locator("select[name=to]").selectOption({ label: "Stash" });
    await picture(p1, "give");
    await button(p1, "Hand over").click();

    await tab(p2, "Actors");
    await button(p2, "The party").click();
    const party = p2.locator("#ktb-party-window");
    await expect(party.getByRole("region", { name: "Yeyra" })).toContainText("Bleeds to death in 5 minutes");
    await expect(party).toContainText("heals in 1 week");
    await button(party, "Take 5 Mag").waitFor();
    await picture(gm, "party");
    await button(party, "Take 5 Mag").click();
    await expectOwned(gm, "Asrajela").toEqual([5, "Broken bottle"]);
    await expectOwned(gm, "Yeyra").toEqual([2, "Bandages", "Cleaver", "Club", "Jian"]);
    await button(again, "Use Bandages").click();
    await expect(party).not.toContainText("Bleeds to death");
  });
});
