import { fileURLToPath } from "node:url";
import { type Page, expect, test } from "../support";

test.use({ dist: fileURLToPath(new URL("fixture", import.meta.url)) });

/** What the fixture system has logged since the last call. */
const seen = (page: Page) => page.evaluate<string[]>("seen.splice(0)");

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("a bystander hears what was sent to another, unless this is V14", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      await seen(player);
      await gm.evaluate(async (other) => {
        game.socket.emit("system.fixture", "aside", { recipients: [other] });
        await game.settings.set("fixture", "term", 1);
      }, table.ids.player2);
      await player.waitForFunction("seen.includes('term 1')");
      expect((await seen(player)).includes("aside from Gamemaster")).toBe(generation === 13);
    });

    test("documents are cleaned, prepared, shared and guarded", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      expect(await seen(player)).toEqual(["init", "i18nInit", "setup", "ready"]);

      const made = await gm.evaluate(async (v14) => {
        const effects = [{ name: "Strong", changes: [{ key: "system.might", mode: 2, value: "2" }] }];
        const system = { might: "3.2", stray: 1, marks: { a: 1, b: 2 }, notes: "<p onclick='x()'>Hi<svg></svg></p>" };
        const actor = await Actor.create({
          name: "A",
          type: "hero",
          system,
          items: [{ name: "Belt", type: "gear", effects }],
        });
        await actor.update(v14 ? { "system.marks.a": (globalThis as any)._del } : { "system.marks.-=a": null });
        const unchanged = await actor.update({ "system.might": 3 });
        await actor.update({ "system.health.value": -4 });
        await actor.toggleStatusEffect("dead");
        return { unchanged, label: actor.system.schema.fields.might.label, source: actor.toObject().system };
      }, generation === 14);
      const source = { might: 3, health: { value: 0, max: 5 }, stance: "high", marks: { b: 2 }, notes: "<p>Hi</p>" };
      expect(made).toEqual({ unchanged: undefined, label: "Might", source });
      await player.waitForFunction(() => game.actors.getName("A")?.statuses.has("dead"));
      expect(await seen(player)).toEqual(["updateActor", "updateActor", "createActiveEffect"]);
      expect(await player.evaluate(() => game.actors.getName("A").system.lift)).toBe(50);

      await expect(player.evaluate(() => game.actors.getName("A").update({ name: "B" }))).rejects.toThrow(
        /lacks permission/,
      );
      await expect(player.evaluate(() => game.settings.set("fixture", "term", 1))).rejects.toThrow(/lacks permission/);
      table.expectError(/sideways is not a valid choice/);
      expect(await gm.evaluate(() => game.actors.getName("A").update({ "system.stance": "sideways" }))).toBeUndefined();
      table.expectError(/Sandbox violation/);
      for (const misuse of [
        "foundry.utils.nothing",
        "game.i18n.localize('NO.Key')",
        "renderTemplate",
        generation === 14 ? "ChatMessage.applyRollMode({}, 'gmroll')" : "foundry.data.operators",
      ]) {
        await expect(gm.evaluate(misuse)).rejects.toThrow(/Sandbox violation/);
      }
      expect(await gm.evaluate("[crypto.subtle, crypto.randomUUID, navigator.locks].filter(Boolean)")).toEqual([]);

      await table.dice(gm, [6, 2, 5]);
      await gm.evaluate(
        async (options) => {
          await new CONFIG.Dice.rolls[1]("3d6kl2 + @bonus * 2", { bonus: 2 }, { tag: "x" }).toMessage({}, options);
        },
        generation === 14 ? { messageMode: "gm" } : { rollMode: "gmroll" },
      );
      await player.waitForFunction(() => game.messages.size);
      const readRoll = async () => {
        const [message] = game.messages;
        const [roll] = message.rolls;
        return [
          roll.constructor.name,
          roll.total,
          roll.options.tag,
          (await message.renderHTML()).querySelector(".dice-total").textContent,
        ];
      };
      expect(await gm.evaluate(readRoll)).toEqual(["PoolRoll", 11, "x", "11"]);
      expect(await player.evaluate(readRoll)).toEqual(["PoolRoll", 11, "x", "?"]);
    });
  });
}

test("an unlinked token keeps its own changes and follows its base actor in the rest", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await gm.evaluate(async () => {
    const items = [
      { name: "Rope", type: "gear" },
      { name: "Lamp", type: "gear" },
    ];
    const base = await Actor.create({ name: "A", type: "hero", items });
    const scene = await Scene.create({ name: "Yard", active: true });
    const tokens = await scene.createEmbeddedDocuments("Token", [
      await base.getTokenDocument(),
      await base.getTokenDocument(),
    ]);
    const { actor } = tokens[0];
    await actor.modifyTokenAttribute("health", -2, true);
    await actor.items.getName("Rope").update({ name: "Cut rope" });
    await actor.items.getName("Lamp").delete();
    await actor.toggleStatusEffect("prone");
    await base.update({ "system.might": 7 });
    await tokens[1].move({ x: 300, y: 100 });
    await foundry.documents.TokenDocument.createCombatants(tokens);
    await game.combat.startCombat();
    await game.combat.nextTurn();
    await game.combat.nextTurn();
    return actor.uuid;
  });
  expect((await seen(gm)).slice(4)).toEqual([
    "updateActor",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActor",
  ]);
  const read = (id: string) => {
    const { token } = fromUuidSync(id);
    const [first, second] = token.parent.tokens;
    const describe = (each: any) =>
      [
        each.getBarAttribute("bar1").value,
        each.actor.system.might,
        ...each.actor.items.map((item: any) => item.name),
        ...each.actor.statuses,
      ].join();
    const { distance } = token.parent.grid.measurePath([first.getCenterPoint(), second.getCenterPoint()]);
    return [describe(first), describe(second), distance, game.combat.round, game.time.worldTime];
  };
  const expected = ["3,7,Cut rope,prone", "5,7,Rope,Lamp", 6, 2, 6];
  await expect.poll(() => gm.evaluate(read, uuid)).toEqual(expected);
  await table.reload(gm);
  expect(await gm.evaluate(read, uuid)).toEqual(expected);
});

test("the socket reaches every other tab, and a dropped page misses what it was not there for", async ({ table }) => {
  const gm = await table.join("gm");
  const [second, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await Promise.all([gm, second, player].map(seen));
  await gm.evaluate(async (self) => {
    game.socket.emit("system.fixture", "all");
    game.socket.emit("system.fixture", "aside", { recipients: [self] });
    await game.settings.set("fixture", "term", 1);
  }, table.ids.gm);
  for (const page of [second, player]) await page.waitForFunction("seen.includes('term 1')");
  expect(await seen(gm)).toEqual(["term 1"]);
  expect(await seen(second)).toEqual(["all from Gamemaster", "aside from Gamemaster", "term 1"]);
  expect(await seen(player)).toEqual(["all from Gamemaster", "term 1"]);
  expect(table.traffic).toContainEqual(expect.objectContaining({ direction: "up", payload: "aside", bytes: 7 }));

  await table.drop(player);
  await gm.evaluate(() => game.settings.set("fixture", "term", 2));
  await table.restore(player);
  const terms = await player.evaluate(async () => {
    const { Setting } = foundry.documents;
    const [stored] = await Setting.database.get(Setting, { query: { key: "fixture.term" } });
    return { known: game.settings.get("fixture", "term"), stored: stored.value };
  });
  expect(terms).toEqual({ known: 1, stored: 2 });
  table.latency(20);
  await gm.evaluate(() => game.settings.set("fixture", "term", 3));
  await player.waitForFunction("seen.length");
  expect(await seen(player)).toEqual(["term 3"]);

  await player.mouse.click(5, 400);
  await player.keyboard.press("Shift+Tab");
  expect(await table.inputs(player)).toEqual({ clicks: 1, keys: 1 });
  await table.leave(gm);
  expect(await player.evaluate(() => game.users.activeGM.name)).toBe("Gamemaster");
  await table.leave(second);
  await player.waitForFunction(() => game.users.activeGM === null);
});

test("a player draws a Region, which covers what its shape says", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await Scene.create({ name: "Yard", active: true })));
  const player = await table.join("player1");
  const covered = await player.evaluate(async () => {
    const cone = { type: "cone", x: 0, y: 0, radius: 100, angle: 60, rotation: 90 };
    const [region] = await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Blast", shapes: [cone] }]);
    const probe = () => [0, 20, 60].map((x) => region.testPoint({ x, y: 50, elevation: 0 }));
    const inCone = probe();
    await region.update({ shapes: [{ type: "line", x: 0, y: 0, length: 100, width: 10, rotation: 90 }] });
    return [inCone, probe()];
  });
  expect(covered).toEqual([
    [true, true, false],
    [true, false, false],
  ]);
});
