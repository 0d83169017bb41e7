/** From an empty world to a first exchange, as a player who may not create actors. */
import { inputsOf, picture } from "../../support/pages/arena";
import { Creation, pressOnProposal, proposalOf } from "../../support/pages/creation";
import { ExchangeWindow } from "../../support/pages/exchange";
import { expect, test, type Page } from "../../support";

test.use({ newcomers: true });

async function fight(gm: Page, player: Page) {
  await pressOnProposal(gm, "Approve");
  await pressOnProposal(gm, "Send in a Thug");
  await new ExchangeWindow(player).at("Roll");
}

test("a Wanderer is made by choice in 30 inputs, and a reload loses nothing", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  const creation = new Creation(player);
  await table.dice(player, [6]);
  await creation.open();
  const texts = { Name: "Ox <b>& Cart", Concept: "A <i>carter", "Attachment 1": "Her mule" };
  for (const [label, text] of Object.entries(texts)) await creation.root.getByLabel(label, { exact: true }).fill(text);
  await picture(player, "create-concept");
  await creation.next("Cores");
  await creation.choose("Physique", "Spirit", "Wits", "Motorics");
  await picture(player, "create-cores");
  await creation.next("Cultivations");
  await creation.choose("Adamance", "Stillness", "Thews and Sinews", "Susurration", "Espionage", "Chronicle");
  await picture(player, "create-cultivations");
  await creation.choose("Pulitika", "Plutomancy", "Organizing", "Dialectics");
  await creation.next("Sect");
  await creation.choose("Wading Heron Spear", "Sword Wind", "On One Leg");
  await picture(player, "create-sect");
  await creation.next("Kit");
  await creation.choose("Spear");
  await expect(creation.root.locator(".ktb-summary-pools")).toContainText("Spear5d6");
  await picture(player, "create-kit");

  await table.reload(player);
  await creation.open();
  await creation.press("Send to the GM");
  await expect(proposalOf(gm)).toContainText("Ox <b>& Cart");
  await picture(gm, "proposal");
  await fight(gm, player);
  // Each text counts as one input, and opening the window again after the reload as none.
  expect((await inputsOf(table, gm, player)) + Object.keys(texts).length - 1).toBeLessThanOrEqual(30);

  const made = await player.evaluate(() => {
    const { system, items, isOwner } = game.user.character;
    return { ...system.toObject(), isOwner, items: items.map((item: any) => item.name).sort() };
  });
  expect(made).toMatchObject({
    isOwner: true,
    cores: { physique: 3, spirit: 3, wits: 2, motorics: 2, mind: 1, voice: 1 },
    morale: { value: 5 },
    items: ["On One Leg", "Spear", "Sword Wind", "Wading Heron Spear"],
    biography: expect.stringMatching(/A &lt;i&gt;carter[^]*Her mule/),
  });
});

test("a Wanderer is made at random in 5 inputs", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const creation = new Creation(player);
  await creation.open();
  await creation.press("Roll everything");
  await creation.press("Send to the GM");
  await fight(gm, player);
  expect(await inputsOf(table, gm, player)).toBe(5);
});

test("a GM alone makes a Wanderer with no approval, and fights", async ({ table }) => {
  const gm = await table.join("gm");
  const creation = new Creation(gm);
  await creation.open();
  await creation.press("Roll everything");
  await creation.press("Create");
  await pressOnProposal(gm, "Send in a Thug");
  await expect(new ExchangeWindow(gm).root).toContainText("Thug");
  expect(await gm.evaluate(() => game.actors.map((actor: any) => actor.type).sort())).toEqual(["goon", "wanderer"]);
});

test("an unfinished Wanderer is not sent, and one sent back is changed on one card", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm", { noCanvas: true }), table.join("player1")]);
  const creation = new Creation(player);
  await creation.open();
  await creation.press("Kit");
  await creation.press("Send to the GM");
  await expect(creation.root.getByRole("alert")).toHaveText("Give your Wanderer a name.");
  await creation.root.getByLabel("Name", { exact: true }).fill("First");
  await creation.press("Cores");
  await creation.choose("Voice");
  await creation.press("Roll this step");
  await expect(creation.root.locator(".ktb-choices [aria-pressed=true]")).toHaveCount(4);
  await creation.press("Undo roll");
  await expect(creation.root.locator(".ktb-choices [aria-pressed=true]")).toHaveText([/Voice 3/]);
  await creation.press("Roll everything");
  await creation.press("Send to the GM");
  await pressOnProposal(gm, "Send back");
  await expect(proposalOf(player)).toContainText("sent it back");
  await pressOnProposal(player, "Change it");
  await creation.press("Concept");
  await creation.root.getByLabel("Name", { exact: true }).fill("Second");
  await creation.press("Kit");
  await creation.press("Send to the GM");
  await expect(proposalOf(gm)).toHaveText([/Second/]);
  await proposalOf(gm).getByRole("button", { name: "Approve" }).dblclick();
  await expect(proposalOf(player)).toContainText("Ready to play");
  expect(await gm.evaluate(() => game.actors.map((actor: any) => actor.name))).toEqual(["Second"]);
  await creation.open();
  await expect(creation.root.getByLabel("Name", { exact: true })).toHaveValue("");
});
