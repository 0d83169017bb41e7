import { arena, seat } from "../support/pages/arena";
import { ExchangeWindow, attackWith, target } from "../support/pages/exchange";
import { cast } from "../support/pages/stock";
import { expect, test } from "../support";
import { shoot } from "./shoot";

test.use({ world: arena([], []) });

test("a duel, for the README and the player's guide", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  const [disciple, rain] = [new ExchangeWindow(gm), new ExchangeWindow(player)];
  await cast(gm, {
    "Ninth Rain": {
      at: [4, 3],
      player: "player1",
      changes: { "system.parts.leftLeg.wounds": ["dire", "flesh"], "system.parts.head.wounds": ["flesh"] },
    },
    "Sword Disciple": {
      at: [5, 3],
      changes: {
        "system.control": "manual",
        "system.parts.rightArm.wounds": ["dire", "dire"],
        "system.parts.torso.wounds": ["mortal"],
        "system.parts.leftLeg.wounds": ["flesh"],
      },
    },
  });
  await table.dice(player, [4, 4, 5, 6, 6, 5]);
  await table.dice(gm, [4, 4, 5, 6, 5]);
  await target(player, "Sword Disciple");
  const start = await attackWith(player, "Ninth Rain", "Saber");
  await start.root.getByLabel("How").fill("A cut from the draw");
  await start.root.getByLabel("Why").fill("He is blocking the bridge");
  await start.strike();
  await disciple.roll();

  for (const each of [rain, disciple]) await each.choose(/^Torso:/);
  for (const each of [rain, disciple]) await each.ready();
  for (const each of [rain, disciple]) await each.pass();

  await rain.selecting("Major");
  await rain.choose(/^Right Arm:/);
  await rain.root.getByLabel(/^Narration/).fill("Under the guard, and up");
  await shoot(rain.root, "select");
  await rain.ready();
  await disciple.choose(/^Left Leg:/);
  await disciple.choose(/^Disarm/);
  await disciple.ready();

  await disciple.counter("Right Arm", "Critical");
  await disciple.strike("Torso");
  await rain.counter("Ninth Rain’s Torso", "Critical");
  await rain.strike("Right Arm");
  await expect(rain.declared).toHaveCount(5);
  await shoot(rain.root, "exchange", "device");
});
