/** What the system assumes of Foundry's documents and socket, where no source confirms it: see docs/foundry-api.md. */
import { expect, type Page } from "@playwright/test";
import { YEYRA, fighter, weapon, woundsOf } from "../support/pages/arena";
import { cardOf } from "../support/pages/range";
import { ready, test } from "./guests";

const ASURA = fighter("Asura", "gm", 3, [weapon("Spear")], "oni");

/** Places an unlinked token, on a scene that nobody views. */
function placeAsura(gm: Page) {
  return gm.evaluate(
    async (source) => {
      const { id: actorId } = await Actor.create(source);
      const scene = await Scene.create({ name: "Yard" });
      await scene.createEmbeddedDocuments("Token", [{ name: "Asura", actorId, actorLink: false }]);
      await scene.activate();
    },
    { ...ASURA, ownership: { default: 0 } },
  );
}

async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

test("an edit stores its receipt, on an unlinked token and its item too", async ({ guests: { gm } }) => {
  await placeAsura(gm);
  await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Asura");
    const replacement = game.release.generation >= 14 ? { wounds: _replace(["dire"]) } : { "==wounds": ["dire"] };
    await actor.update({ system: { parts: { torso: replacement } } });
    await actor.items.getName("Spear").update({ "system.readied": false });
  });
  await reload(gm);
  const edits = await gm.evaluate(() => {
    const { actor } = game.scenes.active.tokens.getName("Asura");
    return [actor, actor.items.getName("Spear"), game.actors.getName("Asura")].map(
      (document) => JSON.parse(document.flags["kill-the-buddha"]?.receipts?.edits ?? "[]")[1] ?? [],
    );
  });
  expect(edits).toMatchObject([
    [{ path: "system.parts.torso.wounds", value: ["dire"] }],
    [{ path: "system.readied", value: false }],
    [],
  ]);
});

test("a Wound is stored on a Part that had no entry, and undone", async ({ guests: { gm } }) => {
  await placeAsura(gm);
  await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Asura");
    await actor.update({ "system.plan": "fourArmed" });
    await game.system.api.wound({ actors: actor.uuid, severity: "flesh", part: "lowerLeftArm" });
  });
  await reload(gm);
  expect(await woundsOf(gm, "Asura")).toEqual({ lowerLeftArm: "flesh" });
  await cardOf(gm, "decree").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => woundsOf(gm, "Asura")).toEqual({});
});

test("an unlinked token takes back, under its old id, an item that it inherited", async ({ guests: { gm } }) => {
  await placeAsura(gm);
  const id = await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Asura");
    const spear = actor.items.getName("Spear").toObject();
    await actor.deleteEmbeddedDocuments("Item", [spear._id]);
    await actor.createEmbeddedDocuments("Item", [spear], { keepId: true });
    return spear._id;
  });
  await reload(gm);
  expect(await gm.evaluate(() => [...game.scenes.active.tokens.getName("Asura").actor.items.keys()])).toEqual([id]);
});

test("a message keeps the id of an author who has been deleted", async ({ guests: { gm } }) => {
  const [message, author] = await gm.evaluate(async () => {
    const user = await User.create({ name: "Leaver", role: 1 });
    const { id } = await ChatMessage.create({ content: "Farewell", author: user.id });
    await user.delete();
    return [id, user.id];
  });
  await reload(gm);
  expect(await gm.evaluate((id) => game.messages.get(id)?._source.author, message)).toBe(author);
});

test("a socket message reaches only its recipients", { tag: "@foundry-only" }, async ({ guests }) => {
  const { gm, playerOf, newcomer } = guests;
  const [recipient, bystander] = [await playerOf(YEYRA), await newcomer()];
  for (const page of [recipient, bystander]) {
    await page.evaluate(() => {
      const heard = ((globalThis as any).heard = [] as string[]);
      game.socket.on("system.kill-the-buddha", ({ probe }: any) => probe && heard.push(probe));
    });
  }
  await gm.evaluate(
    (id) => {
      game.socket.emit("system.kill-the-buddha", { probe: "for one" }, { recipients: [id] });
      game.socket.emit("system.kill-the-buddha", { probe: "for all" });
    },
    await recipient.evaluate(() => game.user.id),
  );
  await expect.poll(() => recipient.evaluate("heard")).toEqual(["for one", "for all"]);
  await expect.poll(() => bystander.evaluate("heard")).toEqual(["for all"]);
});
