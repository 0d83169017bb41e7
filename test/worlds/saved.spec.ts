/** The world that each version saved must open in every later one. */
import { readFileSync } from "node:fs";
import { merge, omit } from "es-toolkit";
import { FORMAT } from "../../src/engine/format";
import { KINDS } from "../../tools/sandbox/common/catalogue";
import { USERS } from "../../tools/sandbox/server/users";
import { woundsOf } from "../support/pages/arena";
import { readWholeLog } from "../support/pages/chat-log";
import { pressOnProposal } from "../support/pages/creation";
import { ExchangeWindow, exchangeCard, openSheet } from "../support/pages/exchange";
import { cardOf } from "../support/pages/range";
import { expect, test, type Page, type Table } from "../support";
import { SAVED_WORLDS } from "./saved";

type World = Record<string, any[]>;

const FORMAT_SETTING = "kill-the-buddha.format";
const CONTENTS = Object.values(KINDS)
  .filter(({ world, collection }) => world && collection !== "users" && collection !== "settings")
  .map(({ collection }) => collection);

/** The Technicks of 0.1.0 as arts. Their effects stored every field, and their results hold those that count. */
const RESULTS: Record<string, object[]> = {
  "Diamond Palm": [{ type: "severity", wielding: "emptyHand", severity: "dire" }],
  Antithesis: [{ type: "upgradeStrike", check: "melee", rank: "minor", amount: 1 }],
};

/** As it should load: migrated, and without what a write or a change of GM is meant to change. */
const essence = (data: unknown, generation: number) =>
  JSON.parse(
    JSON.stringify(data, function (key, value) {
      if (key === "_stats" || key === "author") return undefined;
      // V14 itself gives these fields of an Active Effect a new form.
      const isRewritten = key === "duration" || (key === "changes" && value.length === 0);
      if (generation === 14 && "statuses" in this && isRewritten) return undefined;
      if (key !== "system" || !value?.format) return value;
      if (this.type !== "technick" || value.format > 1) return omit(value, ["format"]);
      return { ...omit(value, ["effects"]), format: FORMAT, on: "always", then: RESULTS[this.name] ?? "unknown" };
    }),
  );

const listTechnicks = ({ actors, items }: World) =>
  [...actors.flatMap((actor) => actor.items), ...items].filter(({ type }) => type === "technick");

async function expectWhole(gm: Page, world: World) {
  const generation = await gm.evaluate(() => game.release.generation);
  for (const name of CONTENTS) {
    const loaded = await gm.evaluate((name) => game[name].map((each: any) => each.toObject()), name);
    expect(loaded, name).toMatchObject(essence(world[name], generation));
  }
  const bandit = await gm.evaluate(() => {
    const { system, items, statuses } = game.scenes.active.tokens.getName("Wounded bandit").actor;
    return [system.cores.physique, items.map(({ name }: any) => name), statuses.has("disabled")];
  });
  expect(bandit).toEqual([4, ["Stolen sabre"], true]);
  expect(await woundsOf(gm, "Wounded bandit")).toEqual({ leftArm: "dire,dire,dire" });
  expect(await woundsOf(gm, "Bandit")).toEqual({});
  await readWholeLog(gm);
  for (const { system } of world.messages.filter(({ type }) => type === "action")) {
    await expect(gm.locator(`#chat .ktb-action[data-kind="${system.kind}"]`)).not.toHaveCount(0);
  }
  await expect(gm.locator("#chat")).not.toContainText("This card");
}

/** Yeyra answers the cut at her leg with her Critical Strike, and turns it on Asrajela. */
async function finishExchange(table: Table, gm: Page) {
  const p1 = await table.join("player1");
  const yeyra = new ExchangeWindow(p1);
  await yeyra.flurry("Major");
  await yeyra.counter("Right Leg", "Critical");
  await yeyra.strike("Torso");
  await yeyra.over();
  expect([await woundsOf(p1, "Yeyra"), await woundsOf(p1, "Asrajela")]).toEqual([{}, { torso: "dire,dire" }]);
  await exchangeCard(gm).press("Undo all");
  await expect.poll(() => woundsOf(p1, "Asrajela")).toEqual({});
}

for (const [version, world] of SAVED_WORLDS) {
  test.describe(`the world of ${version}, in V13`, () => {
    test.use({ generation: 13, world });

    test("opens whole, with every sheet, and its exchange is finished", async ({ table }) => {
      const gm = await table.join("gm");
      await expectWhole(gm, world);
      await gm.evaluate(async () => {
        for (const { sheet } of [...game.actors, ...game.items]) await (await sheet.render({ force: true })).close();
      });
      // What was added for campaigns changes nothing about a Wanderer who was there.
      const yeyra = await openSheet(gm, "Yeyra");
      await expect(yeyra.locator(".ktb-entry", { hasText: "Jian" }).locator(".ktb-dice")).toHaveText("5d6");
      const { morale, movement, purse } = await gm.evaluate(() => ({ ...game.actors.getName("Yeyra").system }));
      expect([morale.value, morale.max, movement.value, purse]).toEqual([2, 2, 3, 0]);
      await yeyra.getByRole("button", { name: "Close Window" }).click();
      await finishExchange(table, gm);
    });
  });

  test.describe(`the world of ${version}, in V14, out of date and with its GM deleted`, () => {
    const stamp = { _id: "FormatSetting000", key: FORMAT_SETTING, value: "0", user: null };
    const settings = [...world.settings.filter(({ key }) => key !== FORMAT_SETTING), stamp];
    test.use({
      generation: 14,
      world: { ...world, settings, users: world.users.filter(({ _id }) => _id !== USERS.gm._id) },
    });

    test("is migrated after an interruption, opens whole, and its exchange is finished", async ({ table }) => {
      const format = () => table.dump().settings.find(({ key }) => key === FORMAT_SETTING)!.value;
      const stored = () =>
        listTechnicks(table.dump()).map(
          ({ system, _stats }) => system.format === FORMAT && _stats.lastModifiedBy === table.ids.assistant,
        );
      let writes = 0;
      const stalled = table.stall(({ type, action }) => type === "Item" && action === "update" && ++writes === 2);
      const first = await table.join("assistant");
      await stalled;
      await table.leave(first);
      expect([format(), stored().filter(Boolean).length]).toEqual(["0", 1]);

      const heir = await table.join("assistant");
      await expect.poll(format).toBe(String(FORMAT));
      expect(stored()).not.toContain(false);
      await expectWhole(heir, world);
      const cards = table.dump().messages.filter(({ type }) => type === "action");
      expect(new Set(cards.map(({ author }) => author))).toEqual(new Set([table.ids.assistant]));
      await finishExchange(table, heir);
    });
  });
}

test.describe("the cards of 0.1.0", () => {
  // The saved shot strayed into a goon who is not in the world. Here that is the Bandit, as the shot left him.
  const saved = JSON.stringify(SAVED_WORLDS.get("0.1.0"));
  const world: World = JSON.parse(saved.replaceAll('"goon1"', '"Actor.Bandit0000000000"'));
  const bandit = world.actors.find(({ name }) => name === "Bandit").system;
  merge(bandit, { parts: { head: { wounds: ["dire"] } }, morale: { value: 1 }, conditions: { givenUp: true } });
  test.use({ world });

  test("are undone, whether finished or in play", async ({ table }) => {
    const gm = await table.join("gm");
    const readBandit = () => {
      const { parts, morale, conditions } = table.dump().actors.find(({ name }) => name === "Bandit")!.system as any;
      return [parts.head.wounds, morale.value, conditions.givenUp];
    };
    await expect(exchangeCard(gm).root).toBeVisible();
    await readWholeLog(gm);
    await cardOf(gm, "shot").getByRole("button", { name: "Undo" }).last().click();
    await expect.poll(readBandit).toEqual([[], 2, false]);

    expect(await woundsOf(gm, "Asrajela")).toEqual({ torso: "dire" });
    await exchangeCard(gm).root.getByRole("button", { name: "Undo" }).first().click();
    await expect.poll(() => woundsOf(gm, "Asrajela")).toEqual({});
  });
});

test.describe("what 0.2.0 added", () => {
  test.use({ world: SAVED_WORLDS.get("0.2.0") });

  test("plays on: a custom body, an installed art, an import and a proposed Wanderer", async ({ table }) => {
    const gm = await table.join("gm");
    await expect((await openSheet(gm, "Crab")).getByRole("button", { name: /^Great Claw:.*Flesh/ })).toBeVisible();

    const listMarks = () =>
      gm.evaluate(() => game.actors.getName("Old hand").system.marks.map(({ label }: any) => label));
    expect(await listMarks()).toEqual(["Ash on the brow", "Warded"]);
    await (await openSheet(gm, "Old hand")).getByRole("button", { name: "Ward: Release" }).click();
    await expect.poll(listMarks).toEqual(["Ash on the brow"]);

    const text = readFileSync("test/samples/import/tollkeeper.txt", "utf8").replace("MND 1", "MND 4");
    const tollkeepers = await gm.evaluate(async (text) => {
      await game.system.api.importText({ text });
      const all = game.actors.filter(({ name }: any) => name === "Mudflat Tollkeeper");
      return all.map(({ system, items }: any) => [system.cores.mind, items.size]);
    }, text);
    expect(tollkeepers).toEqual([[4, 3]]);

    await pressOnProposal(gm, "Approve");
    await gm.waitForFunction((id) => game.users.get(id).character?.type === "wanderer", table.ids.player3);
  });
});
