import { readFileSync } from "node:fs";
import { ASRAJELA, YEYRA, arena, fighter, picture, seat, token, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, tokenOf } from "../../support/pages/exchange";
import { expect, test } from "../../support";
import { api, cards, expectAccessible, notice, watchSigns } from "../../support/pages/interface";

const HELMET = { _id: "Helmet0000000000", name: "Helmet", type: "armor", system: { worn: true, soak: { head: 1 } } };
const THUG = fighter("Thug", "gm", 3, [HELMET], "bandit");
const TOKENS = [
  token(YEYRA, 4, 3),
  token(ASRAJELA, 5, 3),
  token(THUG, 4, 4),
  token(THUG, 8, 3, { name: "Lurker", hidden: true }),
];
const [yeyra, asrajela] = [`Actor.${YEYRA._id}`, `Actor.${ASRAJELA._id}`];
const [thug, lurker] = TOKENS.slice(2).map(({ _id }) => `Scene.Courtyard0000000.Token.${_id}`);

test.use({ world: arena([YEYRA, ASRAJELA, THUG], TOKENS) });

test("a module wounds, heals, rolls and starts a fight, and hears of what lands", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const seen = await watchSigns(player);
  await gm.evaluate(() => {
    const landings = ((window as any).landings = []);
    Hooks.on("kill-the-buddha.land", (landing) => landings.push(landing));
    Hooks.on("kill-the-buddha.preLand", (landing) => {
      const spared = landing.changes.some(({ path }) => path.includes("leftLeg"));
      for (const change of landing.changes) change.after = "tampered with";
      return !spared;
    });
  });

  await test.step("a Wound has a card, rises from the token, and can be undone", async () => {
    const key = await api(player, "wound", {
      actors: yeyra,
      part: "torso",
      severity: "dire",
      reason: "<b>A roof tile</b>",
    });
    expect(await woundsOf(player, "Yeyra")).toEqual({ torso: "dire" });
    await expect(cards(player)).toContainText([/<b>A roof tile<\/b>[^]*Dire Wound to the Torso/]);
    await seen("scrolled").toEqual(["+1 Dire: Torso"]);
    await cards(gm).getByRole("button", { name: "Undo" }).click();
    await seen("scrolled").toEqual(["+1 Dire: Torso", "−1 Dire: Torso"]);
    const action = {
      key,
      kind: "decree",
      messageId: await gm.evaluate("game.messages.contents[0].id"),
      actors: [yeyra],
    };
    const where = { uuid: yeyra, path: "system.parts.torso.wounds" };
    await expect
      .poll(() => gm.evaluate("landings"))
      .toEqual([
        { ...action, undo: false, changes: [{ ...where, before: [], after: ["dire"] }] },
        { ...action, undo: true, changes: [{ ...where, before: ["dire"], after: [] }] },
      ]);
  });

  await test.step("Soak and statuses rise too, but nothing from a hidden token", async () => {
    await player.evaluate("signs.scrolled.length = 0");
    await api(gm, "wound", { actors: lurker, part: "torso", severity: "flesh" });
    await api(gm, "wound", { actors: [thug], part: "head", severity: "flesh", count: 2 });
    await gm.evaluate((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("mired").then(Boolean), thug);
    await seen("scrolled").toEqual(expect.arrayContaining(["+1 Flesh: Head", "−1 Soak: Head", "+(Water or mud)"]));
    await seen("scrolled").toHaveLength(3);
    await api(gm, "heal", { actors: [thug, lurker], reason: "A night at the bathhouse" });
    expect([await woundsOf(gm, "Thug"), await woundsOf(gm, "Lurker")]).toEqual([{}, {}]);
    await expect(cards(player).last()).toContainText(/Healed[^]*Thug[^]*Flesh Wound to the Head/);
    await expect(player.locator("#chat")).not.toContainText("Lurker");
    await picture(gm, "wound");
    await expectAccessible(gm, "#chat .ktb-action");
  });

  await test.step("a hook can stop a landing, and the rules can refuse one", async () => {
    await api(gm, "wound", { actors: yeyra, part: "leftLeg", severity: "flesh" });
    expect(await woundsOf(gm, "Yeyra")).toEqual({});
    expect(await api(player, "wound", { actors: asrajela, severity: "mortal" })).toBeNull();
    expect(await api(player, "heal", { actors: yeyra })).toBeNull();
    expect(await api(player, "roll", { actors: asrajela })).toEqual([]);
    await expect(notice(player, "no such Wound to heal")).toBeVisible();
  });

  await test.step("a bad argument throws, and names the cause", async () => {
    const bad = [
      ["wound", { actors: yeyra }, /wound, severity: Say which/],
      ["wound", { severity: "grave" }, /severity: .*"flesh" \| "dire" \| "mortal".*"grave"/],
      ["wound", { severity: "dire", count: 0 }, /count: .*>=1/],
      ["heal", { actors: "Yeyra" }, /actors: "Yeyra" is no Wanderer or goon/],
      ["heal", { actors: [yeyra, null] }, /actors: null is no Wanderer/],
      ["heal", { actors: `${yeyra}.Item.Jian000000000000` }, /actors: Jian is no Wanderer/],
      ["roll", { actor: yeyra }, /actor: There is no such option. This call takes: actors, /],
      ["roll", "wits", /options: Pass one object/],
      ["roll", { demand: 1.5 }, /demand: .*integer/],
      ["requestCheck", { cultivation: "kungFu" }, /cultivation: .*"kungFu"/],
      ["rest", { period: "year" }, /period: .*"year"/],
      ["startExchange", { actors: yeyra, against: yeyra }, /against: A fighter cannot be on both sides/],
    ] as const;
    for (const [call, options, cause] of bad) {
      expect(await api(gm, call, options)).toMatch(new RegExp(`^TypeError: game.system.api..*${cause.source}`));
    }
  });

  await test.step("the manual's example runs as a macro, and a rest heals what it dealt", async () => {
    const [, command] = /```js\n([^]+?)```/.exec(readFileSync("docs/api.md", "utf8"))!;
    await tokenOf(player, "Yeyra").click();
    await table.dice(player, [1]);
    await player.evaluate(
      async (command) => (await Macro.create({ name: "Tiles", type: "script", command })).execute(),
      command,
    );
    expect(await woundsOf(player, "Yeyra")).toEqual({ torso: "flesh" });
    await api(gm, "rest", { actors: yeyra, period: "day", count: 2, advanceTime: true, skipDialog: true });
    await expect.poll(() => woundsOf(player, "Yeyra")).toEqual({});
    await player.waitForFunction(() => game.time.worldTime === 2 * 86_400);
    await api(player, "useWeapon", { weapon: "Halberd" });
    await expect(notice(player, "Yeyra carries no weapon “Halberd”.")).toBeVisible();
  });

  await test.step("it rolls, and starts an exchange", async () => {
    await table.dice(player, [6, 5, 1, 1]);
    const check = { actors: yeyra, core: "physique", cultivation: "beastShrine", modifier: -1, demand: 2 };
    const strikes = { minor: 0, major: 1, critical: 1 };
    expect(await api(player, "roll", { ...check, skipDialog: true })).toEqual([
      { actor: yeyra, messageId: expect.any(String), faces: [6, 5, 1, 1], strikes, success: true },
    ]);
    await table.dice(player, [4, 4, 4, 4, 4]);
    const fight = { actors: yeyra, against: asrajela, why: "An old debt", skipDialog: true };
    expect(await api(player, "startExchange", fight)).toEqual(expect.any(String));
    await expect(new ExchangeWindow(player).root).toContainText("An old debt");
  });

  await test.step("each macro of the compendium opens its window for the selected token", async () => {
    const windows = await gm.evaluate(async () => {
      const ours = () => [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
      const titles = {};
      canvas.tokens.placeables.find(({ name }) => name === "Thug").control();
      for (const macro of await game.packs.get("kill-the-buddha.macros").getDocuments()) {
        const before = ours();
        const opened = () => ours().find((app) => !before.includes(app));
        void macro.execute();
        while (!opened()) await new Promise(requestAnimationFrame);
        titles[macro.name] = opened().title;
        await opened().close({ animate: false });
      }
      return titles;
    });
    expect(windows).toMatchObject({ "Roll a Check": "Check: Thug", "Practice Exchange": "Practice exchange" });
    expect(Object.keys(windows)).toHaveLength(6);
  });
});

test("3D dice are seen only by those who may see the roll, and hold its consequences back", async ({ table }) => {
  const pages = await seat(table, "gm", "player1", "player2");
  const [gm, roller, bystander] = pages;
  // As Dice So Nice does, the stand-in animates each new roll whose content this user may see.
  const install = () => {
    const log = ((window as any).log = []);
    Hooks.on("createChatMessage", (message) => {
      if (!message.isRoll || !message.isContentVisible) return;
      log.push(message.rolls[0].options.card.title);
      (window as any).animated += 1;
    });
    Hooks.on(
      "kill-the-buddha.land",
      ({ changes }) => changes.some(({ path }) => /givenUp/.test(path)) && log.push("landed"),
    );
    const stop = (resolve) => log.includes("stopped") || setTimeout(() => resolve(log.push("stopped")), 400);
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(stop) };
  };
  await Promise.all(pages.map((page) => page.evaluate(install)));
  const logOf = (page) => expect.poll(() => page.evaluate("log.filter(Boolean)"));

  for (const label of ["Private to GM", "Blind to GM", "Only to Self", "Public"]) {
    await roller.getByLabel("Roll Mode").selectOption({ label });
    await api(roller, "roll", { actors: yeyra, reason: label, skipDialog: true });
  }
  await logOf(bystander).toEqual(["Public"]);
  await logOf(roller).toEqual(["Private to GM", "Only to Self", "Public"]);
  await logOf(gm).toEqual(["Private to GM", "Blind to GM", "Public"]);
  await gm.evaluate("log.length = 0");

  // The second time, the dice never stop.
  for (const [page, actors] of [
    [roller, yeyra],
    [bystander, asrajela],
  ] as const) {
    await table.dice(page, [1, 1, 1, 1]);
    await api(gm, "wound", { actors, part: "leftArm", severity: "dire", count: 3 });
    await page.getByRole("button", { name: /^Roll Morale Check/ }).click();
    await gm.waitForFunction((uuid) => fromUuidSync(uuid).system.conditions.givenUp, actors);
  }
  await logOf(gm).toEqual(["stopped", "landed", "landed"]);

  // A private fight keeps its dice among those in it.
  await Promise.all(pages.map((page) => page.evaluate("animated = 0")));
  await roller.getByLabel("Roll Mode").selectOption({ label: "Private to GM" });
  await api(gm, "heal", { actors: yeyra });
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("givenUp").then(Boolean), yeyra);
  await roller.waitForFunction((uuid) => !fromUuidSync(uuid).system.conditions.givenUp, yeyra);
  await api(roller, "startExchange", { actors: yeyra, against: thug, skipDialog: true });
  await roller.waitForFunction("animated > 0");
  const last = await roller.evaluate("game.messages.contents.at(-1).id");
  await bystander.waitForFunction((id) => game.messages.has(id), last);
  expect(await bystander.evaluate("animated")).toBe(0);
});
