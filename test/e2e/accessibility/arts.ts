/** The parts of the tour that need a fighter with an art for each moment. */
import { fighter, idOf, weapon } from "../../support/pages/arena";
import { ExchangeWindow, attackWith, exchangeCard, openSheet } from "../../support/pages/exchange";
import { cardOf, dialogOf, press as command } from "../../support/pages/range";
import { closeAll } from "../sheets/support";
import { button, clear, press, target, type Tour } from "./tour";

const art = (name: string, system: object) => ({ _id: idOf(name), name, type: "technick", system });
const BURN = { cost: { burn: 1 } };
const SCORCH = [{ type: "wound", part: "torso", severity: "flesh" }];
const ARTS = [
  art("Ember Word", { on: "action", then: [{ type: "check", fail: SCORCH }] }),
  art("Surge", { on: "beforeRoll", ...BURN, then: [{ type: "dice", check: "any" }] }),
  art("Rising Edge", {
    on: "afterRoll",
    ...BURN,
    uses: { max: 1, per: "rest" },
    then: [{ type: "upgradeStrike", check: "any" }],
  }),
  art("Ember Palm", { on: "option", ...BURN, then: SCORCH }),
  art("Spit It Back", { on: "shotAt", ...BURN, then: SCORCH }),
];
const YEYRA = fighter("Yeyra", "player1", 5, [weapon("Jian"), ...ARTS], "swordwoman");
const GUARD = fighter("Guard", "gm", 3, [weapon("Club")], "bandit", { control: "manual" });

export async function arts({ table, gm, player, inspect }: Tour) {
  await gm.evaluate(
    async (fighters) => {
      for (const [index, data] of fighters.entries()) {
        const token = await (await Actor.create(data)).getTokenDocument({ x: 200 + index * 100, y: 600 });
        await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), actorLink: true }]);
      }
    },
    [YEYRA, GUARD],
  );
  await player.waitForFunction(() => canvas.scene.tokens.getName("Guard"));
  await press(await openSheet(player, "Yeyra"), "Show Ember Word in the chat");
  await gm.evaluate(() =>
    game.actors.getName("Yeyra").items.getName("Ember Word").sheet.render({ force: true }).then(Boolean),
  );
  await gm.locator("#chat .ktb-posted-art").waitFor();
  await inspect("the art builder, a posted art and its owner's sheet", gm, player);
  for (const page of [gm, player]) await closeAll(page);

  await player.evaluate(() => void game.system.api.useArt({ actors: game.actors.getName("Yeyra"), art: "Ember Word" }));
  const targets = player.locator("form.application", { hasText: "Choose one target." });
  await targets.getByText("Guard").click();
  await inspect("choosing an art's target", player);
  await press(targets, "Use");
  await cardOf(gm, "art").waitFor();
  await player.evaluate(() => void game.system.api.roll({ actors: game.actors.getName("Yeyra"), core: "physique" }));
  await player.getByLabel("Surge · 1 Flame").waitFor();
  await inspect("an art's card, and an art before a roll", gm, player);
  await table.dice(player, [5, 4, 1]);
  await press(player, "Roll");
  await button(player, "Keep the roll").waitFor();
  await inspect("an art after a roll", player);
  await press(player, "Rising Edge · 1 Flame");
  await cardOf(player, "rollArts").waitFor();

  await target(player, "Yeyra");
  await command(player, "Six Bells", "Revolver");
  await table.dice(player, Array(9).fill(6));
  await press(dialogOf(player), "Shoot");
  await cardOf(player, "shot").locator(".ktb-rolled").waitFor();
  await button(cardOf(player, "shot"), "Spit It Back · 1 Flame").waitFor();
  await inspect("what a roll's arts cost, and an art that answers a shot", player);
}

/** Uses the two fighters whom `arts` made, and then deletes them. */
export async function docked({ table, gm, player, inspect }: Tour) {
  const [guard, yeyra] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  await table.dice(player, [5, 5, 1, 1, 1, 5, 5, 1, 1, 1]);
  await table.dice(gm, [6, 1, 1, 6, 1, 1]);
  await target(player, "Guard");
  await attackWith(player, "Yeyra", "Jian", { shift: true });
  await guard.roll();
  await yeyra.selecting("Major");
  for (const window of [guard, yeyra]) await window.press(/^Dock at the edge/);
  await yeyra.button("Show the full window").waitFor();
  await yeyra.choose("Ember Palm · 1 Flame");
  await inspect("selecting an art in the docked window", player);
  await yeyra.ready();
  await guard.flurry("Major");
  await inspect("the Flurry in the docked window", gm);
  for (const window of [guard, yeyra]) await window.press("Show the full window");

  await exchangeCard(gm).press("Cancel action");
  await gm.evaluate(() => game.time.advance(30 * 86_400).then(Boolean));
  await player.waitForFunction(() => game.time.worldTime >= 30 * 86_400);
  await attackWith(player, "Yeyra", "Jian", { shift: true });
  for (const page of [gm, player]) await button(page, "No").waitFor();
  await inspect("cancelling an exchange, and finding one unfinished", gm, player);
  await press(gm, "No");
  await press(player, "Yes");
  await guard.roll();
  await yeyra.selecting("Major");

  await clear(gm, player);
  await gm.evaluate(async () => {
    for (const name of ["Yeyra", "Guard"]) {
      await canvas.scene.tokens.getName(name).delete();
      await game.actors.getName(name).delete();
    }
  });
}
