/**
 * Saves a world as this version stores it: `npx playwright test -c test/worlds/make.config.ts`, after a build.
 * Once a version is released, its file must never change.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readCard } from "../../src/engine/referee/card";
import { chaosRun, loadGames } from "../../tools/simulate/chaos/run";
import { ROOT, readManifest, write } from "../../tools/project";
import { ASRAJELA, YEYRA, arena, fighter, seat, token, woundsOf } from "../support/pages/arena";
import { Creation, proposalOf } from "../support/pages/creation";
import { ExchangeWindow, attackWith, openSheet, target } from "../support/pages/exchange";
import { tab } from "../support/pages/interface";
import { cardOf } from "../support/pages/range";
import { closeAll } from "../e2e/sheets/support";
import { expect, test, type Page } from "../support";

const { version, documentTypes } = readManifest(ROOT);
const BANDIT = fighter("Bandit", "gm", 3, [], "bandit", { control: "automatic" });
const TOKENS = [token(YEYRA, 4, 3), token(ASRAJELA, 5, 3), token(BANDIT, 3, 3, { name: "Wounded bandit" })];

/**
 * One finished card of every kind, the longest seen, whose fighters are not in the world, as if since deleted. And
 * enough of the optional rule sets' fighters to have something in each list that play fills.
 */
async function playAtRandom() {
  const cards = new Map<string, any>();
  const veterans = new Map<string, object>();
  const length = (system: unknown = "") => JSON.stringify(system).length;
  for (const [name, game] of await loadGames()) {
    if (name === "tally") continue;
    for (let seed = 1; seed <= 5 || game.workflows.some(({ kind }) => !cards.has(kind)); seed++) {
      expect(seed, `finished cards of ${name}`).toBeLessThan(300);
      const { network } = await chaosRun(game, seed);
      for (const card of network.world.cards.values()) {
        const { run, open } = readCard(card, network.workflows);
        if (!run || open || run.voided) continue;
        const { kind } = card.system;
        if (length(card.system) > length(cards.get(kind))) cards.set(kind, { ...card.system, key: `old ${kind}` });
      }
      for (const { type, system } of network.world.data.actors) {
        if (["wanderer", "goon", "stash"].includes(type)) continue;
        const veteran = { name: `Veteran ${type}`, type, system };
        for (const [field, value] of Object.entries(system as object)) {
          if (Array.isArray(value) && value.length > 0) veterans.set(`${type}.${field}`, veteran);
        }
      }
    }
  }
  return { cards: [...cards.values()], veterans: [...new Set(veterans.values())] };
}

/** Runs in the GM's page. Where a compendium has a document of a subtype, the world gets a copy of that. */
async function furnish({ documentTypes, cards, veterans }: any) {
  const packed = (await Promise.all(game.packs.map((pack: any) => pack.getDocuments()))).flat();
  const create = async (name: string, data: any) => {
    const sample = packed.find((each: any) => each.documentName === name && (!data.type || each.type === data.type));
    const made = await CONFIG[name].documentClass.create({ ...data, ...sample?.toObject(), folder: null });
    if (!made) throw new Error(`Could not create a ${name} from ${JSON.stringify(data)}.`);
    return made;
  };
  const scene = game.scenes.active;
  const bandit = scene.tokens.getName("Wounded bandit");
  for (const [name, subtypes] of Object.entries<any>(documentTypes)) {
    // Messages come from play.
    for (const type of name === "ChatMessage" ? [] : Object.keys(subtypes)) {
      const made = await create(
        name,
        name === "Combat" ? { type, scene: scene.id, active: false } : { type, name: type },
      );
      if (name === "Combat") {
        await made.createEmbeddedDocuments("Combatant", [
          { tokenId: bandit.id, sceneId: scene.id, actorId: bandit.actorId },
        ]);
      }
    }
  }
  for (const name of ["JournalEntry", "RollTable", "Macro"]) await create(name, { name });
  await create("Folder", { name: "Foes", type: "Actor" });
  await scene.createEmbeddedDocuments("Wall", [{ c: [0, 600, 1000, 600] }]);
  await bandit.actor.update({ "system.cores.physique": 4, "system.parts.leftArm.wounds": ["dire", "dire", "dire"] });
  await bandit.actor.createEmbeddedDocuments("Item", [{ name: "Stolen sabre", type: "weapon" }]);

  // An art at every trigger that the compendia use, a Magick, and a body that is not a human's.
  const arts = packed.filter(({ type }: any) => type === "technick");
  const samples = new Map(arts.map((art: any) => [`${art.system.on} ${Boolean(art.system.magick)}`, art.toObject()]));
  const beast = packed.find(({ type, system }: any) => type === "goon" && system.plan !== "humanoid");
  await Actor.create({ ...beast.toObject(), folder: null });
  await Actor.createDocuments(veterans);
  const ward = {
    on: "installed",
    cost: { install: 1, morale: 1 },
    uses: { max: 2, per: "rest" },
    then: [{ type: "mark", to: "self", label: "Warded", until: "released" }],
  };
  await Actor.create({
    name: "Old hand",
    type: "wanderer",
    flags: { "kill-the-buddha": { spreadSkipped: true } },
    items: [
      ...samples.values(),
      { name: "Ward", type: "technick", system: ward },
      { name: "Javelin", type: "weapon", system: { tags: ["thrown"], lost: true, thrownAt: bandit.uuid } },
      { name: "Pike", type: "weapon", system: { hands: 2, readied: true, offHand: "leftArm" } },
      { name: "Barding", type: "armor", system: { soak: { wing: 1, tail: 1 }, price: 30, weight: 2.5 } },
      { name: "Bolts", type: "gear", system: { quantity: 12, ammunition: "bolts" } },
    ],
    system: {
      sidhi: 1,
      cores: { spirit: 3 },
      morale: { value: 3, uncapped: 4, extraSpent: 1 },
      flame: { burnt: 1, bonus: 2 },
      parts: { leftLeg: { wounds: ["dire"] }, rightLeg: { wounds: ["mortal"], treated: true } },
      rested: { dire: 2, direPart: "leftLeg", mortal: 9, mortalPart: "rightLeg" },
      marks: [{ label: "Ash on the brow", until: "rest", dice: -1 }],
      purse: 40,
      foundation: 10,
      xp: 5,
      xpLog: [{ id: "first", kind: "award", label: "The bridge", xp: 5 }],
    },
  });
  const wave = { id: "ambush", cut: 2, telegraph: "Boots on the roof" };
  await scene.createEmbeddedDocuments("Token", [
    { name: "Latecomer", actorId: bandit.actorId, x: 0, y: 0, hidden: true, flags: { "kill-the-buddha": { wave } } },
  ]);
  await game.settings.set("kill-the-buddha", "campaign", { artPrice: 12 });
  await game.settings.set("kill-the-buddha", "load", true);
  await game.actors.find(({ type }: any) => type === "stash").update({ "system.purse": 25 });
  await Actor.create({ name: "Crab", type: "goon", system: { parts: { leftArm: { wounds: ["flesh"] } } } });

  await ChatMessage.create({ content: "<p>Who drank the offering?</p>" });
  for (const system of cards) await ChatMessage.create({ type: "action", system });
}

const press = (within: Pick<Page, "getByRole">, name: string) => within.getByRole("button", { name }).last().click();

/** What only the windows write: a body plan, an import, an installed and a posted art, a journal and a proposal. */
async function useWindows(gm: Page, player: Page) {
  const crab = await openSheet(gm, "Crab");
  await press(crab, "Body plan: Humanoid");
  const editor = gm.locator(".ktb-body-plan");
  await press(editor, "Remove Left Arm");
  await editor.locator("input[value='Right Arm']").fill("Great Claw");
  await gm.keyboard.press("Tab");
  await expect(editor.getByRole("status")).toContainText("Great Claw");
  await press(editor, "Save");
  await crab.getByRole("button", { name: "Body plan: Custom" }).waitFor();
  await closeAll(gm);

  const text = ["tollkeeper", "arts"].map((name) =>
    readFileSync(join(ROOT, `test/samples/import/${name}.txt`), "utf8"),
  );
  await gm.evaluate(async (text) => {
    const { api } = game.system;
    await api.importText({ text });
    await api.rest({
      actors: game.actors.getName("Mudflat Tollkeeper"),
      period: "day",
      advanceTime: true,
      skipDialog: true,
    });
    await api.useArt({ actors: game.actors.getName("Old hand"), art: "Ward" });
  }, text.join("\n"));
  await gm.waitForFunction(() => game.actors.getName("Old hand").items.getName("Ward").system.installed);
  await press(await openSheet(gm, "Old hand"), "Show Ward in the chat");
  await gm.locator("#chat .ktb-posted-art").waitFor();
  await closeAll(gm);

  await tab(gm, "Actors");
  await press(gm, "The party");
  await press(gm, "After the fight");
  await closeAll(gm);
  await tab(gm, "Chat");
  await expect(gm.locator("#chat .chat-message").last()).toContainText("Save to journal");
  await press(cardOf(gm, "afterFight"), "Save to journal");
  await gm.waitForFunction(() => game.journal.size === 2);

  const creation = new Creation(player);
  await tab(player, "Actors");
  await press(player, "Make a Wanderer");
  await creation.press("Roll everything");
  await creation.press("Send to the GM");
  await proposalOf(gm).waitFor();
  await player.evaluate(() => game.settings.set("kill-the-buddha", "exchangeLayout", "right").then(Boolean));
}

test.use({ generation: 13, world: arena([YEYRA, ASRAJELA, BANDIT], TOKENS) });

test(`save the world of ${version}`, async ({ table }) => {
  test.setTimeout(0);
  const played = await playAtRandom();
  const [gm, p1, p2, p3] = await seat(table, "gm", "player1", "player2", "player3");
  await gm.evaluate(furnish, { documentTypes, ...played });
  await useWindows(gm, p3);

  const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
  await table.dice(p1, [6, 5, 4, 1, 1]);
  await table.dice(p2, [5, 5, 1, 1]);
  await target(p1, ASRAJELA.name);
  await attackWith(p1, YEYRA.name, "Jian", { shift: true });
  await asrajela.roll();
  await yeyra.strike("Torso");
  await yeyra.ready();
  await asrajela.pass();

  // The Minor Rank has landed. In the Major, one of two declared Wounds is Countered, and the Flurry goes on.
  await Promise.all([yeyra.selecting("Major"), asrajela.selecting("Major")]);
  await yeyra.strike("Left Arm");
  await yeyra.ready();
  await asrajela.strike("Right Leg");
  await asrajela.ready();
  await asrajela.counter("Left Arm", "Major");
  await expect(yeyra.declared.first()).toContainText("Countered");
  await yeyra.flurry("Major");
  await expect.poll(() => woundsOf(gm, ASRAJELA.name)).toEqual({ torso: "dire" });

  // A line for each document keeps the file small, and its diffs readable.
  const collections = Object.entries(table.dump()).map(
    ([name, documents]) => `"${name}": [\n${documents.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
  );
  write(join(ROOT, "test/worlds", `${version}.json`), `{\n${collections.join(",\n")}\n}\n`);
});
