/** Five goons against one hero, and the GM's hand. */
import { arena, fighter, idOf, inputsOf, picture, seat, token, weapon, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, exchangeCard } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

const HERO = fighter("Ninth Rain", "player1", 8, [weapon("Sabre")], "swordwoman");
const GOONS = [
  fighter("Thug", "gm", 3, [weapon("Cudgel")], "bandit", { temperament: "reckless" }),
  fighter("Duellist", "gm", 3, [weapon("Rapier")], "bandit", { temperament: "careful" }),
  fighter("Wrestler", "gm", 3, [], "bandit", { temperament: "grappler" }),
] as const;
const [THUG, DUELLIST, WRESTLER] = GOONS;
const PLACES = [
  [3, 2],
  [4, 2],
  [5, 2],
  [3, 3],
  [5, 3],
] as const;

function ambush(goons: (typeof THUG)[]) {
  const tokens = goons.map((goon, index) =>
    token(goon, PLACES[index]![0], PLACES[index]![1], { _id: idOf(`goon${index}x`) }),
  );
  return arena([HERO, ...GOONS], [token(HERO, 4, 3), ...tokens]);
}

/** Selects the goons and targets the hero, and then makes the one click. */
async function rush(gm: Page) {
  await gm.evaluate((hero) => {
    for (const token of canvas.tokens.placeables) if (token.id !== hero) token.control({ releaseOthers: false });
    canvas.tokens.setTargets([hero]);
  }, HERO._id);
  await gm.getByRole("button", { name: /the selected attack the targeted/ }).click();
}

const setGoons = (gm: Page, control: string) =>
  gm.evaluate(async (control) => {
    for (const { actor } of canvas.scene.tokens)
      if (actor.type === "goon") await actor.update({ "system.control": control });
  }, control);

/** How long the newest card's log is, once the page has drawn it. */
const progress = (page: Page) =>
  page.evaluate(async () => {
    const card = game.messages.contents.findLast(({ type }: any) => type === "action");
    // A finished card keeps only its last entry unpacked, under its position in the log.
    const length = Math.max(0, ...Object.keys(card?.system.events ?? {}).map((position) => parseInt(position) + 1));
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));
    return length;
  });

/** The hero Counters whatever she can, and the GM accepts what is suggested. Returns how often each was done. */
async function fightOut(gm: Page, player: Page) {
  const [master, hero] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  const counter = hero.button(/^Counter with/).first();
  const moves = Object.entries({
    done: hero.button("Done"),
    accept: master.button("Accept suggestions"),
    approve: master.button("Let it land"),
    roll: hero.button("Roll"),
    ready: hero.button("Ready"),
    pass: hero.button("Pass"),
  });
  const tally: Record<string, number> = {};
  for (;;) {
    let seen = 0;
    let move: (typeof moves)[number] | undefined;
    await expect(async () => {
      seen = await progress(gm);
      expect(await progress(player)).toBe(seen);
      const shown = await Promise.all(moves.map(([, button]) => button.isVisible()));
      move = moves[shown.indexOf(true)];
      expect([!!move, await progress(gm)]).toEqual([true, seen]);
    }).toPass({ intervals: [20] });
    const [name, button] = move![0] === "pass" && (await counter.isVisible()) ? ["counter", counter] : move!;
    if (name === "done") return tally;
    tally[name] = (tally[name] ?? 0) + 1;
    const generates = name === "counter" && (await counter.getAttribute("aria-pressed")) !== null;
    await button.click();
    if (generates) await hero.strike("Torso");
    await expect.poll(() => progress(gm), { intervals: [20] }).toBeGreaterThan(seen);
  }
}

test.describe("five goons of mixed temperaments", () => {
  test.use({ world: ambush([THUG, THUG, DUELLIST, WRESTLER, THUG]) });

  for (const [control, seeds] of [
    ["suggested", [1, 2, 3]],
    ["automatic", [4, 5]],
  ] as const) {
    test(`cost the GM little when ${control}`, async ({ table }) => {
      const [gm, player] = await seat(table, "gm", "player1");
      await setGoons(gm, control);
      for (const seed of seeds) {
        await table.dice(gm, { seed });
        await table.dice(player, [6, 5, 5, 4, 4, 4, 2, 1, 5, 4]);
        const before = await inputsOf(table, gm);
        await rush(gm);
        await expect(new ExchangeWindow(player).button("Roll")).toBeVisible();
        const tally = await fightOut(gm, player);
        const inputs = (await inputsOf(table, gm)) - before;
        console.info(`Seed ${seed}: ${inputs} GM inputs`, JSON.stringify(tally));
        expect(tally.counter).toBeGreaterThan(0);
        if (control === "suggested") expect(inputs).toBeLessThanOrEqual(8);
        else expect(inputs).toBe(1 + (tally.approve ?? 0));
        await picture(gm, `brawl-over-${control}`);

        await exchangeCard(gm).press("Undo all");
        await expect.poll(() => woundsOf(gm, HERO.name)).toEqual({});
        await expect(new ExchangeWindow(gm).button("Resume")).toBeVisible();
        await gm.evaluate(() =>
          ChatMessage.deleteDocuments([...game.messages.keys()], { ktbByReferee: true }).then(Boolean),
        );
        for (const page of [gm, player]) await expect(page.locator(".ktb-exchange")).toHaveCount(0);
        await expect(player.locator("#notifications")).toContainText("card was deleted");
      }
    });
  }
});

test.describe("eleven thugs", () => {
  const tokens = Array.from({ length: 11 }, (_, index) =>
    token(THUG, 2 + (index % 6), index < 6 ? 2 : 4, { _id: idOf(`goon${index}x`) }),
  );
  test.use({ world: arena([HERO, THUG], [token(HERO, 4, 3), ...tokens]) });

  test("all show at once, and the GM steps in for one and yields for another", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    const [master, hero] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
    await table.dice(gm, [...Array(6).fill(1), 4, 1, 1, 4, 1, 1, ...Array(21).fill(1)]);
    await table.dice(player, [4, 4, 5, 1, 1, 1, 1, 1]);
    await rush(gm);
    await hero.roll();
    await hero.press("Target Thug 9");
    await hero.choose(/^Torso:/);
    for (const row of await hero.button(/^Target Thug/).all()) await expect(row).toBeInViewport({ ratio: 1 });
    const card = exchangeCard(player).root;
    await expect(card.locator(".ktb-fighter")).toHaveText([/Thug 3/, /Thug 4/, /Ninth Rain/]);
    await expect(card).toContainText("No Strikes: Thug 1, Thug 2, Thug 5, Thug 6");
    await picture(player, "mob");
    await hero.ready();

    await master.press("Choose for Thug 3");
    await master.press(/^Take back: .* strikes/);
    await expect(master.button(/^Take back: /)).toHaveCount(0);
    await master.choose("Shove");
    // The answer to Ready comes while the GM is already acting for the next goon.
    table.latency(400, "gm");
    await master.ready();
    await master.actFor("Thug 11");
    // A write that is sent later is answered later.
    await gm.evaluate(() => game.user.setFlag("world", "hasWaited", true).then(Boolean));
    table.latency(0, "gm");
    await master.press("Yield");
    await gm.getByRole("button", { name: "Yes" }).click();
    await master.press("Accept suggestions");
    await expect(hero.declared).toHaveText([/Thug 3 shoves/, /Thug 4 strikes/, /Ninth Rain strikes at Thug 9/]);
    await expect(hero.root).toContainText("Thug 11 yields.");
    await hero.pass();
    await expect(hero.root.getByRole("img", { name: "Wounds: 1, the worst Dire" })).toHaveCount(1);
    await picture(player, "mob-hurt");
    const statuses = (id: string) => [...canvas.scene.tokens.get(id).actor.statuses];
    await expect.poll(() => gm.evaluate(statuses, idOf("goon10x"))).toEqual(["givenUp"]);
  });
});

test.describe("five thugs", () => {
  test.use({ generation: 13, world: ambush([THUG, THUG, THUG, THUG, THUG]) });

  test("fit one screen with ten Options and three Counters, and bend to the GM's hand", async ({ table }) => {
    const [gm, player] = await seat(table, "gm", "player1");
    const [master, hero] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
    await table.dice(gm, Array(5).fill([4, 4, 1]).flat());
    await table.dice(player, [4, 4, 4, 4, 5, 5, 6, 1]);
    await rush(gm);
    await hero.roll();
    const suggestions = master.root.getByRole("region", { name: "The goons would" }).getByRole("listitem");
    await expect(suggestions.filter({ hasText: "strikes at" })).toHaveCount(10);
    await expect(hero.root).not.toContainText("strikes at");
    await picture(gm, "suggestions");
    await picture(player, "brawl-select");
    await master.press("Accept suggestions");
    await hero.ready();
    for (const [thug, rank] of [
      [1, "Minor"],
      [2, "Minor"],
      [4, "Major"],
    ] as const) {
      await hero.counter(`Thug ${thug}`, rank);
      if (rank === "Major") await hero.strike("Torso");
      await expect(hero.declared.filter({ hasText: `Thug ${thug} strikes` }).first()).toContainText("Countered");
    }
    await expect(hero.declared).toHaveCount(13);
    for (const line of await hero.declared.all()) await expect(line).toBeInViewport({ ratio: 1 });
    await expect(hero.button("Target Thug 5")).toBeInViewport({ ratio: 1 });
    await expect(hero.status).toContainText("Waiting for Ninth Rain");
    await expect(hero.status).toBeInViewport({ ratio: 1 });
    await expect(hero.root.getByRole("note", { name: "If this lands" })).toContainText("Ninth Rain’s Torso is");
    await picture(player, "brawl-flurry");

    const hand = await master.hand();
    const blow = (thug: number) => hand.getByRole("group", { name: `Thug ${thug} strikes at` });
    for (const index of [0, 1]) {
      await blow(5).nth(index).getByLabel("Part").selectOption("head");
      await expect(blow(5).nth(index)).toContainText("Head");
    }
    await blow(3).first().getByLabel("Part").selectOption("head");
    await expect(blow(3).first()).toContainText("Head");
    await expect(hero.root.getByRole("img", { name: "Head: unhurt; 3 Options are aimed here" })).toBeVisible();
    await picture(gm, "hand");
    await master.hand();
    await hero.pass();
    await expect(master.root).toContainText("Ninth Rain dies.");
    await expect(hero.status).toHaveText("Waiting for the GM");
    await picture(gm, "grave");
    expect(await woundsOf(gm, HERO.name)).toEqual({});

    await master.hand();
    await blow(3).first().getByRole("button", { name: "Strike out" }).click();
    await expect(hero.declared.filter({ hasText: "Struck out" })).toHaveCount(1);
    await hand.getByRole("button", { name: "Give Ninth Rain a Critical Strike" }).click();
    await expect(hero.root.getByRole("img", { name: "2 Critical Strikes" })).toBeVisible();
    await hand.getByRole("button", { name: "Pause" }).click();
    await expect(hero.root).toContainText("The GM has paused the exchange.");
    await expect(hero.button(/^Counter with/)).toHaveCount(0);
    await hand.getByLabel("Who decides for Thug 1").selectOption("automatic");
    await expect
      .poll(() => gm.evaluate((id) => canvas.scene.tokens.get(id).actor.system.control, idOf("goon0x")))
      .toBe("automatic");

    await gm.evaluate((id) => canvas.scene.tokens.get(id).delete().then(Boolean), idOf("goon4x"));
    await gm.evaluate(() => game.actors.getName("Ninth Rain").items.getName("Sabre").delete().then(Boolean));
    await expect(hero.root).toContainText("Thug 5 was deleted, and is out of the exchange.");
    await expect(hero.root).toContainText("Ninth Rain’s weapon was deleted");
    await hand.getByRole("button", { name: "Resume" }).click();
    await hand
      .getByRole("group", { name: HERO.name, exact: true })
      .getByRole("button", { name: "Go on without" })
      .click();
    await expect.poll(() => woundsOf(gm, HERO.name)).toHaveProperty("torso");
    expect(await woundsOf(gm, HERO.name)).not.toHaveProperty("head");
  });
});
