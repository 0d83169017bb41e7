import fc from "fast-check";
import { readEntries } from "../../src/engine/referee/packing";
import { USERS } from "../../tools/sandbox/server/users";
import { woundsOf } from "../support/pages/arena";
import { readWholeLog } from "../support/pages/chat-log";
import { ExchangeWindow } from "../support/pages/exchange";
import { expect, test, type Page } from "../support";
import { junk, mutated } from "../unit/engine/referee/damage";
import { SAVED_WORLDS } from "./saved";

const world = [...SAVED_WORLDS.values()].at(-1)!;
const actions = world.messages.filter(({ type }) => type === "action");
const [live, finished] = [actions.at(-1), actions.slice(0, -1)];
const check = world.messages.find(({ type }) => type === "check");

const idOf = (name: string, index: number) => `${name}${String(index).padStart(16 - name.length, "0")}`;
const copy = (card: any, _id: string) => ({ ...card, _id, system: { ...card.system, key: _id } });
const message = (page: Page, id: string) => page.locator(`#chat [data-message-id="${id}"]`);

async function counter(page: Page) {
  const yeyra = new ExchangeWindow(page);
  await yeyra.counter("Right Leg", "Critical");
  await yeyra.strike("Torso");
  await yeyra.over();
  await expect.poll(() => woundsOf(page, "Asrajela")).toEqual({ torso: "dire,dire" });
}

test.describe("a log of 500 cards", () => {
  const old = Array.from({ length: 500 }, (_, index) => copy(finished[index % finished.length], idOf("old", index)));
  test.use({ world: { ...world, messages: [...old, live] } });

  test("opens, outlasts its GM's demotion, and play goes on", async ({ table }) => {
    const [gm, heir, p1] = await Promise.all([table.join("gm"), table.join("assistant"), table.join("player1")]);
    const drawn = p1.locator("#chat .ktb-action[data-kind]");
    await expect(drawn.last()).toBeInViewport();
    // The log may show its top for a frame before it scrolls to its end, but never its middle.
    const old = p1.locator("#chat .chat-log > .message").nth(50);
    await expect(old.locator(".ktb-undrawn")).toBeAttached();
    await expect(old.locator(".ktb-action")).toHaveCount(0);
    await expect(async () => {
      await old.scrollIntoViewIfNeeded();
      await expect(old.locator(".ktb-action")).toBeInViewport({ timeout: 500 });
    }).toPass();
    expect(await p1.evaluate(() => game.messages.size)).toBe(501);

    await gm.evaluate(() => void game.user.update({ role: CONST.USER_ROLES.PLAYER }));
    const listed = () => p1.evaluate(() => game.settings.get("kill-the-buddha", "cardAuthors"));
    await expect.poll(listed).toBe(table.ids.assistant);
    expect(new Set(table.dump().messages.map(({ author }) => author))).toEqual(new Set([table.ids.assistant]));
    await counter(p1);

    // From now on, what the former GM writes counts for no more than any player's.
    const forged = copy({ type: "action", system: finished[0].system }, idOf("forged", 0));
    await gm.evaluate((data) => ChatMessage.create(data, { keepId: true }).then(Boolean), forged);
    await expect(message(heir, forged._id)).toContainText("This card is damaged");
  });
});

test.describe("a log with damaged cards", () => {
  const torn = (index: number, change: object) => {
    const card = copy(live, idOf("torn", index));
    return { ...card, system: { ...card.system, ...change } };
  };
  const known: [any, string][] = [
    [torn(0, { events: {} }), "This card is damaged"],
    [torn(1, { events: Object.fromEntries(Object.entries(live.system.events).slice(1)) }), "This card is damaged"],
    [torn(2, { events: { "0_1": { e: [{ type: "<img src=x onerror=alert(1)>" }] } } }), "This card is damaged"],
    [torn(7, { packs: { "9_1": "not a pack" } }), "This card is damaged"],
    [torn(3, { kind: "dance" }), "a rule set that is not loaded"],
    [torn(4, { format: 999 }), "A later version"],
    [torn(6, { kind: "release", events: { "0_1": { e: [{ type: "landed" }] } } }), "This card is damaged"],
    [{ ...torn(5, {}), author: USERS.player2._id }, "This card is damaged"],
  ];
  const sample = (arbitrary: fc.Arbitrary<any>, numRuns: number) => fc.sample(arbitrary, { seed: 1, numRuns });
  const logs = finished.flatMap((card) =>
    sample(mutated([readEntries(card.system)]), 12)
      // Foundry itself drops a message whose data fails its model.
      .filter((events) => events?.constructor === Object)
      .map((events) => ({ ...card, system: { ...card.system, events, packs: {} } })),
  );
  const roll = JSON.parse(check.rolls[0]);
  const rolls = sample(
    fc.tuple(mutated([roll.options.card]), fc.dictionary(fc.constantFrom("key", "claim"), junk)),
    40,
  ).map(([card, answers]) => ({
    ...check,
    rolls: [JSON.stringify({ ...roll, options: { card } })],
    system: { ...check.system, answers: { ...check.system.answers, ...answers } },
  }));
  const fuzzed = [
    ...logs.map((card, index) => copy(card, idOf("log", index))),
    ...rolls.map((card, index) => ({ ...card, _id: idOf("roll", index) })),
  ];
  test.use({ world: { ...world, messages: [live] } });

  test("says what is wrong with each, draws the rest, and play goes on", async ({ table }) => {
    const [gm, p1] = await Promise.all([table.join("gm"), table.join("player1")]);
    const all = [...fuzzed, ...known.map(([card]) => card)];
    await gm.evaluate((all) => ChatMessage.createDocuments(all, { keepId: true }).then(Boolean), all);
    await readWholeLog(gm);
    for (const [{ _id }, words] of known) await expect(message(gm, _id)).toContainText(words);
    await expect(gm.locator("#chat .chat-log > .message")).toHaveCount(all.length + 1);
    await expect(gm.locator("#chat .message-content:not(:has(.ktb))")).toHaveCount(0);
    await table.reload(p1);
    await readWholeLog(p1);
    for (const [{ _id }, words] of known) await expect(message(p1, _id)).toContainText(words);
    await counter(p1);

    // A card that cannot be drawn says why in the console. Nothing may escape from a hook or a promise.
    const isLogged = (error: string) => /\.m?js\)$/.test(error) && !error.includes("Hooks#");
    await Promise.all([table.leave(gm), table.leave(p1)]);
    expect(table.errors.splice(0).filter((error) => !isLogged(error))).toEqual([]);
  });
});
