/** One tour of every window and card of the main game, under axe in both themes, and in the pseudo-language. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../tools/project";
import { tab } from "../../support/pages/interface";
import { arena, seat } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, openSheet } from "../../support/pages/exchange";
import { Creation, proposalOf } from "../../support/pages/creation";
import { Find } from "../../support/pages/find";
import { forecastButton } from "../../support/pages/forecast";
import { cast } from "../../support/pages/stock";
import { cardOf, dialogOf, press as command } from "../../support/pages/range";
import { closeAll } from "../sheets/support";
import { enlist, muster, trackerOf } from "../../support/pages/street";
import { expect, test } from "../../support";
import { toPseudo } from "../../support/pseudo/language";
import { arts, docked } from "./arts";
import { everythingShown } from "./expected";
import { Inspector } from "./inspector";
import { amend, button, clear, press, select, target, type Tour } from "./tour";

test.use({ world: arena([], []), newcomers: true, pseudo: true });

const LAPTOP = { width: 1366, height: 768 };
/** Room for several windows and a log of cards, none of which covers another. */
const DESKTOP = { width: 1800, height: 1400 };

async function welcome({ gm, player, inspect }: Tour) {
  await gm.evaluate(() =>
    ChatMessage.create({ content: "[[/check wits demand=2]] [[/check nonsense]]" }).then(Boolean),
  );
  await expect(player.locator("#chat .ktb-link")).toHaveCount(2);
  await press(player, "Practise an exchange");
  const practice = new ExchangeWindow(player);
  await practice.at("Roll");
  await inspect("the welcome card, links and practice", gm, player);
}

async function preparation({ gm, inspect }: Tour) {
  await select(gm, "Six Bells", "Thug");
  await forecastButton(gm).click();
  await gm.locator(".ktb-forecast-legend").waitFor({ timeout: 60_000 });
  await inspect("a forecast", gm);
  await select(gm);
  await closeAll(gm);

  await tab(gm, "Actors");
  await gm.locator(".ktb-import-button").click();
  const window = gm.locator(".ktb-import");
  const sample = (name: string) => join(ROOT, "test/samples/import", name);
  await window.getByRole("textbox").fill(readFileSync(sample("kite-serpent.txt"), "utf8"));
  await window.getByRole("group", { name: "Kite Serpent" }).waitFor();
  await window.locator("input[type=file]").setInputFiles(sample("peer-foe.json"));
  await window.getByRole("group", { name: "Lock Warden" }).waitFor();
  await inspect("the preview of an import", gm);
  await closeAll(gm);
  const find = new Find(gm);
  await gm.locator("#actors .ktb-find-button").click();
  await find.field.fill("serpent");
  await find.preview.locator(".ktb-figure").waitFor();
  await inspect("Find", gm);
  await closeAll(gm);
  await tab(gm, "Chat");

  await press(await openSheet(gm, "Lookout"), /^Body plan: /);
  await press(gm.locator(".ktb-body-plan"), "Remove Left Arm");
  await expect(button(gm, "Remove Left Arm")).toHaveCount(0);
  await inspect("editing a body plan", gm);
}

async function sheets({ gm, player, inspect }: Tour) {
  await gm.evaluate(async () => {
    const bells = game.actors.getName("Six Bells");
    const packs = ["weapons", "gear"].map((name) => game.packs.get(`kill-the-buddha.${name}`).getDocuments());
    const extras = (await Promise.all(packs)).flat().filter(({ name }) => ["Grenade", "Bandages"].includes(name));
    await bells.createEmbeddedDocuments(
      "Item",
      extras.map((item) => item.toObject()),
    );
    await bells.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]);
    await Actor.create({ name: "Newcomer", type: "wanderer", ownership: { default: 1 } });
    await game.actors.getName("Thug").update({ "ownership.default": 1 });
    await game.actors.getName("Ninth Rain").update({
      system: {
        parts: { torso: { wounds: ["mortal", "dire", "flesh"] }, leftArm: { wounds: Array(3).fill("mortal") } },
        holds: [{ by: bells.uuid, part: "leftLeg", pinned: true }],
        conditions: { cover: "light", stunned: true },
        advantages: [{ label: "The sun at her back" }],
        improvised: { name: "Stool" },
      },
    });
  });
  const [hurt, bells] = [await openSheet(gm, "Ninth Rain"), await openSheet(player, "Six Bells")];
  await press(hurt, /^Torso/);
  await button(hurt, "Add a Dire Wound").waitFor();
  await inspect("a Wanderer's sheet", gm, player);
  await hurt.locator("[data-view=mode]").click();
  await hurt.getByLabel("Physique", { exact: true }).waitFor();
  await inspect("a Wanderer in edit mode", gm);
  await closeAll(gm);
  for (const view of await bells.locator(".ktb-tabs button[aria-pressed=false]").allInnerTexts()) {
    const tab = bells.locator(".ktb-tabs button", { hasText: view });
    await tab.click();
    await expect(tab).toHaveAttribute("aria-pressed", "true");
    await inspect(`the page ${view}`, player);
  }
  await press(bells, "Release");
  await cardOf(player, "release").waitFor();
  await press(bells, "Effects");
  await press(bells, /^Delete Blessed/);
  await button(player, "No").waitFor();
  await bells.locator(".ktb-tabs button").first().dispatchEvent("click");
  await bells.evaluate(({ id }) => foundry.applications.instances.get(id).close({ animate: false }).then(Boolean));
  await inspect("a released hold, and a question before deleting", player);
  await press(player, "No");

  for (const name of ["Newcomer", "Thug"]) {
    for (const page of [gm, player]) await openSheet(page, name);
    await inspect(`${name}, to the GM and in the limited view`, gm, player);
    if (name === "Thug") {
      await gm.locator("[data-view=mode]").click();
      await gm.getByLabel("Physique", { exact: true }).waitFor();
      await inspect("a goon in edit mode", gm);
    }
    for (const page of [gm, player]) await closeAll(page);
  }

  for (const name of ["Revolver", "Grenade", "Leather Jacket", "Gun Sutra", "Last Verse", "Bandages"]) {
    await player.evaluate(async (name) => {
      const item = game.actors.getName("Six Bells").items.find((item: any) => item.name.includes(name));
      await item.sheet.render({ force: true });
    }, name);
    await inspect(name, player);
    await closeAll(player);
  }

  await gm.evaluate(() => void game.system.api.quickGoon());
  await player.evaluate(
    () => void game.system.api.roll({ actors: game.actors.getName("Six Bells"), core: "wits", demand: 2 }),
  );
  await gm.locator(".ktb-quick-goon").waitFor();
  await button(player, "Roll").waitFor();
  await inspect("making a goon, and the roll dialog", gm, player);
  await press(player, "Roll");
  await player.locator("#chat .ktb-strike-card").waitFor();
  await expect(player.locator(".ktb.application")).toHaveCount(0);
  await inspect("a Check", player);
}

async function exchange({ table, gm, player, inspect }: Tour) {
  const [master, bells] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  await amend(gm, "Six Bells", {
    "system.parts.head.wounds": ["dire"],
    "system.parts.leftLeg.wounds": ["mortal", "mortal"],
  });
  await table.dice(player, [4, 4, 5, 6, 6, 1]);
  await table.dice(gm, [4, 4, 5, 5, 1, 1, 1, 1]);
  await target(player, "Thug");
  const start = await attackWith(player, "Six Bells", "Revolver");
  await start.add("Bouncer");
  await inspect("starting an exchange", player);
  await start.strike();
  await button(gm, "Accept suggestions").waitFor();
  await bells.choose(/^Torso:/);
  await inspect("selecting, and the goons' suggestions", gm, player);
  await bells.ready();
  await bells.press("Take back").then(() => bells.ready());
  await master.press("Accept suggestions");
  await bells.counter("Torso", "Critical");
  await button(bells.root, "Only Counter").waitFor();
  await master.hand();
  await inspect("a Counter that generates a Strike, and the GM's hand", gm, player);
  await bells.strike("Left Arm");
  await expect(bells.declared.filter({ hasText: "Countered" })).toHaveCount(1);
  await inspect("the Flurry", player);

  await master.press("Add a fighter");
  await gm.locator(".ktb-entrance").waitFor();
  await bells.press("Yield");
  await button(player, "No").waitFor();
  await inspect("joining and yielding", gm, player);
  await press(player, "No");
  await press(gm.locator(".ktb-entrance"), "Close Window");
  await bells.pass();
  await master.press("End here");
  await master.at("Aftermath");
  await press(master.root.getByRole("group", { name: "Six Bells", exact: true }), "Call for Morale");
  await expect(bells.root).toContainText("owes a Morale Check");
  await inspect("Morale", gm, player);
  await bells.press("Give up");
  await bells.over();
  await inspect("the aftermath", player);

  await exchangeCard(gm).press("Undo all");
  await gm.evaluate(async () => {
    const actors = game.actors.getName("Newcomer");
    await actors.update({ "system.parts.torso.wounds": ["flesh", "flesh", "flesh"] });
    await game.system.api.wound({ actors, part: "torso", severity: "flesh" });
    await actors.update({ "system.parts.torso.wounds": [] });
  });
  await cardOf(gm, "decree").getByRole("button", { name: "Undo" }).click();
  await cardOf(gm, "decree").getByRole("button", { name: "Apply anyway" }).waitFor();
  await inspect("an undo that meets a change", gm);
  await press(master.root, "Resume");
  await select(gm, "Lookout");
  await exchangeCard(gm).press("Interrupt");
  await new ExchangeWindow(gm, 2).button("Interrupt").waitFor();
  await expect(bells.root).toContainText("frozen");
  await inspect("an Interruption", gm, player);
  await select(gm);
}

async function attacks({ table, gm, player, inspect }: Tour) {
  const dialog = dialogOf(player);
  await amend(gm, "Lookout", { "system.conditions.cover": "full", "system.control": "manual" });
  await target(player, "Lookout");
  await command(player, "Six Bells", "Revolver");
  await command(gm, "Thug", "Surprise Attack");
  await button(dialog, "Ask the GM").waitFor();
  await dialogOf(gm).waitFor();
  await inspect("an impossible shot, and a Surprise Attack", gm, player);
  await closeAll(gm);
  await press(dialog, "Ask the GM");
  await button(gm, "Allow it").waitFor();
  await inspect("asking leave", gm);
  await press(gm, "Allow it");
  await table.dice(player, [6, 5, 4, 4, 1, 1]);
  await table.dice(gm, [1, 1, 1, 1, 1, 1]);
  await press(cardOf(player, "shot"), /Shoot God/);
  await press(cardOf(gm, "shot"), /Dodge/);
  await expect(cardOf(gm, "shot")).toContainText("Wound");
  await command(player, "Six Bells", "Revolver");
  await press(dialog, "Reload");
  await cardOf(gm, "reload").waitFor();
  await inspect("a shot and a reload", gm);
  await clear(gm, player);

  await target(gm, "Thug");
  await command(gm, "Bouncer", "Unopposed Violence");
  await press(dialogOf(gm), "Strike");
  await expect(cardOf(gm, "blow")).toContainText("Wound");
  await target(player, "Ninth Rain");
  await command(player, "Six Bells", "Grenade");
  await button(dialog, "Set it off").waitFor();
  await inspect("a blow, and aiming a Blast", gm, player);
  await press(dialog, "Set it off");
  await button(gm, "Nobody intercepts it").waitFor();
  await inspect("a Blast that may be intercepted", gm);
  await clear(gm, player);
  await target(gm, "Six Bells");
  await command(gm, "Six Bells", /^Blast$/);
  await dialogOf(gm).getByLabel("Name who is caught").check();
  await inspect("a Blast with no map", gm);
  await press(dialogOf(gm), "Set it off");
  await table.dice(player, Array(9).fill(6));
  await press(cardOf(player, "blast"), /Dodge/);
  await button(player, "Take the Wounds there").waitFor();
  await inspect("choosing Parts under a Blast", gm, player);
}

async function hazards({ gm, player, inspect }: Tour) {
  const dialog = dialogOf(gm);
  const steps = [
    { open: "Fall or Knockback", mode: "Knockback", submit: "Knock back", kind: "hazard" },
    { open: "Break something", submit: "Strike", kind: "destruction" },
    { open: "Call a Check", mode: "Morale Check", submit: "Call for it", kind: "morale" },
    { open: "Call a Check", submit: "Call for it", kind: "contest" },
    { open: "Rest", submit: /^Rest for/, kind: "care" },
  ];
  for (const { open, mode, submit, kind } of steps) {
    await command(gm, "Ninth Rain", open);
    await dialog.waitFor();
    if (mode) {
      await inspect(open, gm);
      await dialog.getByLabel(mode, { exact: true }).check();
    }
    await button(dialog, submit).waitFor();
    if (kind !== "contest") await inspect(mode ?? open, gm);
    await press(dialog, submit);
    await cardOf(gm, kind).waitFor();
    await expect(dialog).toHaveCount(0);
  }
  await gm.evaluate(() => game.system.api.heal({ actors: game.actors.getName("Six Bells") }));
  await press(cardOf(gm, "care"), "Undo");
  await gm.locator("#chat .ktb-action.is-void").waitFor();
  await command(player, "Six Bells", "Opposed Check");
  await dialogOf(player).waitFor();
  await inspect("healing, an undone card and an Opposed Check", gm, player);
}

async function campaign({ table, gm, player, inspect }: Tour) {
  const creation = new Creation(player);
  await tab(player, "Actors");
  await press(player, "Make a Wanderer");
  await table.dice(player, []);
  await table.dice(player, { seed: 1 });
  await creation.press("Roll everything");
  for (const step of ["Concept", "Cores", "Cultivations", "Sect", "Kit"]) {
    await creation.press(step);
    await creation.root.getByRole("button", { name: step, exact: true, pressed: true }).waitFor();
    await inspect(`making a Wanderer: ${step}`, player);
  }
  await creation.press("Send to the GM");
  await tab(gm, "Chat");
  await proposalOf(gm).waitFor();
  await command(gm, "Six Bells", "Award XP");
  await dialogOf(gm).waitFor();
  await inspect("a new Wanderer's card, and awarding XP", gm);
  await press(dialogOf(gm), "Award XP");
  const sheet = await openSheet(player, "Six Bells");
  await press(sheet, "XP");
  await press(sheet, "Spend XP");
  await press(player, "Buy Physique for 10 XP");
  await button(sheet, /Take back$/).waitFor();
  await expect(cardOf(gm, "growth")).toContainText("Physique");
  await inspect("spending XP, its log and its cards", gm, player);
}

async function sword({ gm, player, inspect }: Tour) {
  await muster(gm);
  await tab(player, "Combat");
  await select(gm, "Lookout");
  await press(gm, "Hold the selected tokens in reserve");
  await button(gm, /^Arrive now/).waitFor();
  await inspect("an undrawn Sword, and a wave in reserve", gm);
  await press(gm, "Draw a Sword");
  await trackerOf(gm).getByLabel("Telegraph", { exact: true }).fill("They fan out.");
  await gm.keyboard.press("Enter");
  await expect(trackerOf(player)).toContainText("They fan out.");
  await inspect("a Cut", gm, player);
  await press(gm, "Next Cut");
  await expect(trackerOf(gm)).toContainText("Cut 2 of 4");
  await press(gm, "End the Sword early");
  await button(gm, "No").waitFor();
  await inspect("ending a Sword early", gm);
  await press(gm, "No");
  await expect(button(gm, "No")).toHaveCount(0);
  await tab(gm, "Chat");
  await cardOf(gm, "sword").locator("[data-action=undo][data-scope=all]").click();
  await button(gm, "No").waitFor();
  await inspect("a Sword's card, and taking it back", gm);
  await press(gm, "No");

  await gm.evaluate(() => game.combat.delete().then(Boolean));
  await gm.evaluate(() => game.settings.set("kill-the-buddha", "ruleSet-wheel", true).then(Boolean));
  await tab(gm, "Combat");
  await press(gm, "Create Encounter");
  await button(gm, "Create").waitFor();
  await inspect("choosing a timing", gm);
  await gm.getByRole("radio", { name: "Wheel of Sharp Blades" }).check();
  await press(gm, "Create");
  await enlist(gm);
  await press(trackerOf(gm), "Set a battle");
  await press(trackerOf(gm), "Break off");
  await button(gm, "No").waitFor();
  await inspect("ending a fight under another timing", gm);
}

async function things({ gm, player, inspect }: Tour) {
  await amend(gm, "Thug", { "system.conditions.givenUp": true, "system.purse": 7 });
  await amend(gm, "Six Bells", { "system.conditions.bleeding": true, "system.purse": 12 });
  const bells = await openSheet(player, "Six Bells");
  await press(bells, "Gear");
  // Otherwise they would go to the friend who is still targeted, and out of reach.
  await player.evaluate(() => canvas.tokens.setTargets([]));
  await press(bells, "Use Bandages");
  await cardOf(player, "useGear").waitFor();
  await press(bells, "Loot…");
  await press(player, "Take 7 Mag");
  await cardOf(player, "handOver").waitFor();
  await tab(gm, "Actors");
  await press(gm, "The party");
  await press(gm, "Start a stash");
  await press(gm, "After the fight");
  await tab(gm, "Chat");
  await cardOf(gm, "afterFight").waitFor();
  await inspect("looting, the party and the card after a fight", gm, player);
  for (const page of [gm, player]) await closeAll(page);

  await openSheet(player, toPseudo("Stash"));
  await amend(gm, "Thug", { "system.purse": 3 });
  await openSheet(gm, "Thug");
  await press(gm, "Hand over…");
  await button(gm, "Hand over").waitFor();
  await inspect("handing over, and a stash", gm, player);
  await closeAll(gm);
  await gm.evaluate(() =>
    new (game.settings.menus.get("kill-the-buddha.campaignNumbers").type)().render(true).then(Boolean),
  );
  await inspect("the campaign's numbers", gm);
}

test("every window and card passes axe, and fits a longer language with no English", async ({ table }) => {
  test.slow();
  const [gm, player] = await seat(table, "gm", "player1");
  const inspector = new Inspector();
  await Promise.all([gm, player].map((page) => inspector.admit(page)));
  await cast(gm, {
    "Six Bells": { at: [4, 3], player: "player1" },
    "Ninth Rain": { at: [1, 1] },
    Thug: { at: [5, 3] },
    Bouncer: { at: [5, 4] },
    Lookout: { at: [9, 3] },
  });
  for (const part of [
    welcome,
    preparation,
    arts,
    docked,
    sheets,
    exchange,
    attacks,
    hazards,
    things,
    campaign,
    sword,
  ]) {
    const screen = [preparation, things, campaign].includes(part) ? LAPTOP : DESKTOP;
    await Promise.all([gm, player].map((page) => page.setViewportSize(screen)));
    await test.step(part.name, () => part({ table, gm, player, inspect: inspector.inspect.bind(inspector) }));
    await clear(gm, player);
  }
  const missed = (await everythingShown(gm)).filter((name) => !inspector.seen.has(name));
  expect(missed, "not visited by this tour").toEqual([]);
});
