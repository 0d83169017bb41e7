/** Users' text stays text. `exchange/secrets.spec.ts` and `sheets/sheets.spec.ts` cover the exchange and the sheet. */
import fc from "fast-check";
import type { Locator } from "@playwright/test";
import { expect, test, type Page } from "../../support";
import { arena, fighter, idOf, seat, token, weapon } from "../../support/pages/arena";
import { Creation, pressOnProposal, proposalOf } from "../../support/pages/creation";
import { openSheet } from "../../support/pages/exchange";
import { Find } from "../../support/pages/find";
import { forecastButton, selectEveryone } from "../../support/pages/forecast";
import { notice, tab } from "../../support/pages/interface";
import { cardOf, dialogOf, press as command } from "../../support/pages/range";
import { junk } from "../../unit/engine/referee/damage";
import { button, press } from "../accessibility/tour";
import { closeAll } from "../sheets/support";

/** Short enough to name a Part. */
const MARKUP = `"><img src=x>&'`;
const mark = (name: string) => `${name} ${MARKUP}`;
const item = (type: string, name: string, system: object) => ({ _id: idOf(name), name: mark(name), type, system });

const RESULTS = [
  { type: "mark", label: mark("Brand") },
  { type: "text", text: mark("Smoke") },
];
const SECT = item("cultivation", "Sect", {});
const ART = item("technick", "Art", { on: "action", sect: SECT.name, then: RESULTS });
const MAGICK = item("technick", "Spell", { ...ART.system, magick: { mantra: mark("Om"), mudra: mark("Fist") } });
const GEAR = item("gear", "Gear", { ammunition: mark("Shot"), price: 1 });
const HERO = fighter(mark("Hero"), "player1", 5, [weapon(mark("Blade")), SECT, ART, MAGICK, GEAR], "swordwoman");
const GOON = fighter(mark("Goon"), "gm", 3, [weapon(mark("Club")), GEAR], "bandit", { style: mark("Low"), purse: 3 });
const TOKENS = [token(HERO, 4, 3), token(GOON, 5, 3)];
const SHELF = [SECT, ART, GEAR].map((each) => ({ ...each, ownership: { default: 2 } }));

test.use({ world: { ...arena([HERO, GOON], TOKENS), items: SHELF } });

/** Runs in the page. Notes markup that was drawn however briefly, put where Foundry would draw it, or escaped twice. */
function watchForMarkup() {
  const faults = ((window as any).faults = new Set());
  const drawn = "img[src=x], [data-tooltip*='<img'], [data-tooltip-html*='<img']";
  const twice = "[data-tooltip-text*='&lt;img'], [aria-label*='&lt;img']";
  new MutationObserver(() => {
    for (const element of document.querySelectorAll(`${drawn}, ${twice}`)) faults.add(element.parentElement!.outerHTML);
    const [escaped] = /.{0,40}&lt;img/.exec(document.body.textContent!) ?? [];
    if (escaped) faults.add(escaped);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-tooltip", "data-tooltip-html"] });
}

const expectShown = (where: Locator, name: string) => expect(where.last()).toContainText(mark(name));
const windowOf = (page: Page) => page.locator(".ktb.application");

test("markup in every name stays text in the windows of arts, bodies, things and preparation", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  for (const page of [gm, player]) await page.evaluate(watchForMarkup);
  const step = (name: string, body: () => Promise<unknown>) =>
    test.step(name, async () => {
      await body();
      for (const page of [gm, player]) {
        expect(await page.evaluate("[...faults]")).toEqual([]);
        await closeAll(page);
      }
    });

  await step("an art is built, posted and used", async () => {
    await gm.evaluate(
      (uuid) => fromUuidSync(uuid).sheet.render(true).then(Boolean),
      `Actor.${HERO._id}.Item.${MAGICK._id}`,
    );
    await expectShown(windowOf(gm), "Brand");
    await press(await openSheet(player, HERO.name), `Show ${MAGICK.name} in the chat`);
    await expectShown(gm.locator("#chat .ktb-posted-art"), "Smoke");
    await player.evaluate(
      ([actors, art]) => void game.system.api.useArt({ actors, art }),
      [`Actor.${HERO._id}`, ART.name],
    );
    const targets = player.locator("form.application", { hasText: "Choose one target." });
    await targets.getByText(GOON.name).click();
    await press(targets, "Use");
    await expectShown(cardOf(gm, "art"), "Brand");
    await expectShown(await openSheet(gm, GOON.name), "Brand");
  });

  await step("a Part is named", async () => {
    const sheet = await openSheet(gm, GOON.name);
    await press(sheet, /^Body plan: /);
    await gm.locator(".ktb-body-plan input[value='Left Arm']").fill(mark("Claw"));
    await gm.keyboard.press("Tab");
    await button(gm, `Remove ${mark("Claw")}`).waitFor();
    await press(gm.locator(".ktb-body-plan"), "Save");
    await sheet
      .getByRole("button", { name: `${mark("Claw")}:` })
      .first()
      .waitFor();
  });

  await step("a fight is forecast", async () => {
    await selectEveryone(gm);
    await forecastButton(gm).click();
    await expectShown(gm.locator(".ktb-fight-forecast:has(.ktb-forecast-legend)"), "Goon");
    await gm.evaluate(() => void canvas.tokens.releaseAll());
  });

  await step("things are looted, handed over and listed", async () => {
    await gm.evaluate(
      (name) => canvas.scene.tokens.getName(name).actor.update({ "system.conditions.givenUp": true }).then(Boolean),
      GOON.name,
    );
    const sheet = await openSheet(player, HERO.name);
    await press(sheet, "Gear");
    await press(sheet, "Loot…");
    await player
      .getByRole("button", { name: `Take ${GEAR.name}` })
      .last()
      .click();
    await expectShown(cardOf(gm, "handOver"), "Gear");
    await press(await openSheet(gm, GOON.name), "Hand over…");
    await expectShown(gm.locator("form.application", { has: button(gm, "Hand over") }), "Club");
    await closeAll(gm);
    await tab(gm, "Actors");
    await press(gm, "The party");
    await expectShown(windowOf(gm), "Hero");
    await press(gm, "After the fight");
    await closeAll(gm);
    await tab(gm, "Chat");
    await expectShown(cardOf(gm, "afterFight"), "Club");
    await press(gm, "Save to journal");
    const journal = gm.locator(".journal-sheet");
    await expectShown(journal, "Club");
    await journal.getByRole("button", { name: "Close Window" }).click();
  });

  await step("XP is awarded and offered, and a refusal names a weapon", async () => {
    await command(gm, HERO.name, "Award XP");
    await dialogOf(gm).locator("input[name=reason]").fill(mark("Bridge"));
    await press(dialogOf(gm), "Award XP");
    await expectShown(cardOf(gm, "growth"), "Bridge");
    const sheet = await openSheet(player, HERO.name);
    await press(sheet, "XP");
    await expectShown(sheet, "Bridge");
    await press(sheet, "Spend XP");
    await button(player, /^Buy Physique/).waitFor();
    await player.evaluate(
      ([actors, weapon]) => game.system.api.useWeapon({ actors, weapon }),
      [`Actor.${HERO._id}`, MARKUP],
    );
    await expectShown(notice(player, "carries no weapon"), "Hero");
  });

  await step("a Wanderer is made", async () => {
    const creation = new Creation(player);
    await tab(player, "Actors");
    await press(player, "Make a Wanderer");
    for (const name of ["Sect", "Kit"]) {
      await creation.press(name);
      await creation.choice(name === "Sect" ? SECT.name : GEAR.name).waitFor();
    }
    await creation.press("Roll everything");
    await creation.press("Concept");
    for (const label of ["Name", "Concept", "Attachment 1"]) {
      await creation.root.getByLabel(label, { exact: true }).fill(mark(label));
    }
    await creation.press("Kit");
    await creation.press("Send to the GM");
    await expectShown(proposalOf(gm), "Concept");
    await pressOnProposal(gm, "Approve");
    await pressOnProposal(gm, "Open");
    await expectShown(windowOf(gm), "Name");
  });

  await step("a spreadsheet is imported, and found", async () => {
    const row = ["Spy", "Dirk", "Tall", "Odd"].map(mark).join("\t");
    await tab(gm, "Actors");
    await gm.locator(".ktb-import-button").click();
    const window = gm.locator(".ktb-import");
    await window.getByRole("textbox").fill(`name\tweapons\tdescription\t${mark("Column")}\n${row}`);
    await expectShown(window.getByRole("group", { name: mark("Spy") }), "Odd");
    await press(window, "Import");
    await expect(window.getByRole("status")).toContainText("Imported");
    await closeAll(gm);
    const find = new Find(gm);
    await gm.locator("#actors .ktb-find-button").click();
    await find.field.fill(mark("Spy"));
    await expectShown(find.preview, "Tall");
  });

  await step("drag data that makes no sense moves nothing", async () => {
    const type = fc.constantFrom("Item", "KillTheBuddhaCoins", "KillTheBuddhaCheck", "KillTheBuddhaWeapon");
    const actorUuid = fc.oneof(junk, fc.constant("Actor.nobody"));
    const uuid = fc.oneof(fc.string(), fc.constantFrom(`Actor.${HERO._id}`, `Actor.${HERO._id}.Item.gone`));
    const drops = fc.sample(fc.record({ type, uuid, actorUuid, core: junk, weapon: junk }), { seed: 1, numRuns: 200 });
    const readWorld = () => [table.dump().actors, table.dump().scenes, table.dump().macros];
    const before = structuredClone(readWorld());
    await gm.evaluate(async (json) => {
      for (const data of JSON.parse(json)) {
        Hooks.call("dropCanvasData", canvas, { ...data, x: 550, y: 350 }, new DragEvent("drop"));
        Hooks.call("hotbarDrop", ui.hotbar, data, 1);
      }
      await ChatMessage.create({ content: "Whatever those drops sent has arrived before this." });
    }, JSON.stringify(drops));
    expect(readWorld()).toEqual(before);
  });
});
