/** Faults that groups have met in other systems, played through the exchange window. */
import { ASRAJELA, DUEL, YEYRA, arena, fighter, seat, token, woundsOf } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, target } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

const NO_GM = "No GM is online";
const cardsOn = (page: Page) =>
  page.evaluate(() => game.messages.filter(({ type }: any) => type === "action").map(({ _source }: any) => _source));

async function expectAgreement(pages: Page[]) {
  const accountOn = (page: Page) => exchangeCard(page).root.getByRole("listitem").allInnerTexts();
  await expect(exchangeCard(pages[0]).root).not.toContainText("Waiting");
  const [cards, account] = [await cardsOn(pages[0]), await accountOn(pages[0])];
  expect(cards).toHaveLength(1);
  expect(account.join()).toContain("Left Arm");
  for (const page of pages) {
    await expect.poll(() => cardsOn(page)).toEqual(cards);
    await expect.poll(() => accountOn(page)).toEqual(account);
    await expect(exchangeCard(page).root).not.toContainText("Waiting");
  }
}

test.describe("with no scene and the canvas off", () => {
  const known = { ...ASRAJELA, ownership: { ...ASRAJELA.ownership, default: 1 } };
  test.use({ world: { actors: [YEYRA, known] } });

  test("two GM tabs and an assistant make one card and one Wound, and nobody acts for the other side", async ({
    table,
  }) => {
    const join = (user: "gm" | "assistant" | "player1" | "player2") => table.join(user, { noCanvas: true });
    const gm = await join("gm");
    const [spare, assistant, p1, p2] = await Promise.all(
      (["gm", "assistant", "player1", "player2"] as const).map(join),
    );
    await gm.evaluate(() => game.settings.set("kill-the-buddha", "revealPause", 0).then(Boolean));
    const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
    await table.dice(p1, [5, 1, 1, 1, 1]);
    await table.dice(p2, [4, 1, 1, 1]);
    const dialog = await attackWith(p1, YEYRA.name, "Jian");
    await dialog.add(ASRAJELA.name);
    await dialog.strike();
    await expect(yeyra.status).toHaveText("Waiting for Asrajela");
    await expect(yeyra.button("Roll")).toHaveCount(0);

    // The window offers no way to roll or choose for the other side, so Yeyra's player tries by macro.
    const [{ system }] = await cardsOn(p1);
    await p1.evaluate(async (key) => {
      const { claim } = game.messages.find(({ type }: any) => type === "check").system.answers;
      const answers = { key, request: "strikes1", epoch: 0, claim: { ...claim, weapon: null } };
      await ChatMessage.create({ type: "check", rolls: [await new Roll("4d6").evaluate()], system: { answers } });
    }, system.key);
    await expect(p1.getByText("You do not control that fighter.")).toBeVisible();
    await asrajela.roll();
    await asrajela.selecting("Minor");
    await yeyra.at("Minor");
    await expect(yeyra.button("Ready")).toHaveCount(0);
    const answer = await p1.evaluate((key) => {
      const phase = Object.keys(game.messages.find(({ type }: any) => type === "action").system.events).at(-1)!;
      const command = { type: "act", key, epoch: 0, phase, command: { type: "ready", seat: 1, hash: "forged" } };
      const term = Number.parseInt(phase.split("_")[1], 36);
      game.socket.emit("system.kill-the-buddha", {
        type: "request",
        id: "macro",
        term,
        again: false,
        refereeRequest: command,
      });
      return new Promise((resolve) =>
        game.socket.on("system.kill-the-buddha", ({ id, rejection }: any) => id === "macro" && resolve(rejection)),
      );
    }, system.key);
    expect(answer).toEqual({ refused: "notOwner" });

    await asrajela.strike("Torso");
    await asrajela.ready();
    await yeyra.pass();
    await yeyra.selecting("Major");
    await yeyra.strike("Left Arm");
    await yeyra.ready();
    await Promise.all([yeyra.over(), asrajela.over()]);
    expect([await woundsOf(p1, YEYRA.name), await woundsOf(p2, ASRAJELA.name)]).toEqual([
      { torso: "dire" },
      { leftArm: "dire" },
    ]);
    const writes = table.traffic.filter(
      ({ direction, payload }) => direction === "up" && JSON.stringify(payload).includes("wounds@"),
    );
    expect(writes).toHaveLength(2);
    await expectAgreement([p1, p2, gm, spare, assistant]);
  });
});

test.describe("in V13", () => {
  test.use({ generation: 13, world: DUEL });

  test("an exchange outlasts a GM who leaves twice, a reload, a lost connection and a late arrival", async ({
    table,
  }) => {
    const [first, p1, p2] = await seat(table, "gm", "player1", "player2");
    const [yeyra, asrajela] = [new ExchangeWindow(p1), new ExchangeWindow(p2)];
    await table.dice(p1, [5, 4, 1, 1, 1]);
    await table.dice(p2, [5, 4, 1, 1]);
    await table.leave(first);
    await p1.waitForFunction(() => !game.users.activeGM);
    await target(p1, ASRAJELA.name);
    await attackWith(p1, YEYRA.name, "Jian", { shift: true });
    await expect(p1.getByText(NO_GM).first()).toBeVisible();
    expect(await cardsOn(p1)).toEqual([]);

    const second = await table.join("gm");
    await asrajela.roll();
    await Promise.all([yeyra.strike("Torso"), asrajela.strike("Torso")]);
    await Promise.all([yeyra.ready(), asrajela.ready()]);
    await Promise.all([yeyra.flurry("Minor"), asrajela.flurry("Minor")]);
    await Promise.all([yeyra.pass(), asrajela.pass()]);

    await Promise.all([yeyra.selecting("Major"), asrajela.selecting("Major")]);
    await yeyra.strike("Left Arm");
    await yeyra.ready();
    await expect(yeyra.status).toContainText("Waiting for Asrajela");
    await table.reload(p1);
    await table.drop(p1);
    await expect(yeyra.root).toContainText("The connection dropped");
    await table.leave(second);
    await expect(asrajela.root).toContainText(NO_GM);
    await asrajela.strike("Right Leg");
    await asrajela.ready();
    const third = await table.join("gm");
    await expect(asrajela.button("Ready")).toHaveCount(0);

    // Only Yeyra's page has her selection. It has missed updates, so it reloads before it sends it.
    await Promise.all([p1.waitForEvent("load"), table.restore(p1)]);
    await table.ready(p1);
    await asrajela.over();
    const late = await table.join("player3");
    expect(await woundsOf(late, YEYRA.name)).toEqual({ torso: "dire", rightLeg: "dire" });
    expect(await woundsOf(late, ASRAJELA.name)).toEqual({ torso: "dire", leftArm: "dire" });
    await expectAgreement([p2, p1, third, late]);
    const kept = () => Object.keys(localStorage).filter((name) => name.includes(" seal:"));
    expect([await p1.evaluate(kept), await p2.evaluate(kept)]).toEqual([[], []]);
  });
});

const BANDIT = fighter("Bandit", "gm", 3, [], "bandit", {
  control: "automatic",
  parts: { leftArm: { wounds: ["dire", "dire", "flesh"] } },
});
const BANDITS = [token(BANDIT, 5, 3, { name: "Struck" }), token(BANDIT, 3, 3, { name: "Spared" })];

const stateOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { actor, _source } = game.scenes.active.tokens.getName(name) ?? { actor: game.actors.getName(name) };
    const { system, items, effects } = actor.toObject();
    return { system, items, effects, statuses: [...actor.statuses], x: _source?.x };
  }, name);

for (const generation of [13, 14] as const) {
  test.describe(`in V${generation}, of two copies of one goon`, () => {
    test.use({ generation, world: arena([YEYRA, BANDIT], [token(YEYRA, 4, 3), ...BANDITS]) });

    test("an owner's edit that the referee's write crosses is put back by the next referee", async ({ table }) => {
      const [gm, p1] = await seat(table, "gm", "player1");
      const editYeyra = (changes: object) =>
        p1.evaluate((changes) => game.actors.getName("Yeyra").update(changes).then(Boolean), changes);
      let write: any;
      const stalled = table.stall((request) => request.type === "Actor" && Boolean((write = request)));
      await gm.evaluate(() => {
        void game.system.api.wound({ actors: game.actors.getName("Yeyra"), part: "leftArm", severity: "dire" });
      });
      await stalled;
      await editYeyra({ "system.parts.leftArm.wounds": ["flesh"] });
      await table.leave(gm);
      // The referee's write arrives at last, with nobody left to see what it replaced.
      await editYeyra(write.entries[0]);
      expect(await woundsOf(p1, "Yeyra")).toEqual({ leftArm: "dire" });

      const [next] = await seat(table, "gm");
      await expect.poll(() => woundsOf(p1, "Yeyra")).toEqual({ leftArm: "flesh" });
      await expect(next.locator("#chat").getByRole("button", { name: "Apply" })).toBeVisible();
    });

    test("only the struck one changes, a late write to it is put right, and an undo restores it", async ({ table }) => {
      const [gm, p1] = await seat(table, "gm", "player1");
      const yeyra = new ExchangeWindow(p1);
      const everyone = () => Promise.all(["Struck", "Spared", "Bandit"].map((name) => stateOf(p1, name)));
      const before = await everyone();
      await table.dice(p1, [5, 5, 1, 1, 1]);
      await table.dice(gm, Array(12).fill(1));
      await target(p1, "Struck");
      await attackWith(p1, YEYRA.name, "Jian", { shift: true });
      await yeyra.strike("Left Arm");
      await yeyra.press("Shove");
      await yeyra.ready();
      await yeyra.over();

      // The Part was full, so its Flesh Wound has worsened, and the arm is Disabled.
      const struck = { leftArm: "dire,dire,dire" };
      await expect.poll(async () => (await stateOf(p1, "Struck")).statuses).toContain("disabled");
      expect([await woundsOf(p1, "Struck"), (await stateOf(p1, "Struck")).x]).toEqual([struck, 600]);
      expect((await everyone()).slice(1)).toEqual(before.slice(1));

      // Its failed Morale Check lands last.
      await p1.waitForFunction(() => game.scenes.active.tokens.getName("Struck").actor.system.conditions.givenUp);

      // What a referee of an earlier term would have left, had its write been held up until now.
      const receipts = () =>
        p1.evaluate(() =>
          Object.keys(game.scenes.active.tokens.getName("Struck").actor.flags["kill-the-buddha"].receipts),
        );
      const written = await receipts();
      await gm.evaluate(async () => {
        const { actor } = game.scenes.active.tokens.getName("Struck");
        await actor.update({
          "system.parts.leftArm.wounds": ["flesh"],
          "flags.kill-the-buddha.receipts.system:parts:leftArm:wounds@1": JSON.stringify([actor.uuid, ["flesh"], ""]),
        });
      });
      await expect.poll(() => woundsOf(gm, "Struck")).toEqual(struck);
      await expect.poll(receipts).toEqual(written);

      await gm.evaluate(() =>
        ChatMessage.create({ type: "action", system: { kind: "exchange", key: "torn", events: { x: 1 } } }).then(
          Boolean,
        ),
      );
      await expect(p1.locator("#chat")).toContainText("This card is damaged");
      await exchangeCard(gm).press("Undo all");
      await expect.poll(everyone).toEqual(before);
    });
  });
}
