import { arena, seat } from "../support/pages/arena";
import { ExchangeWindow, attackWith, target } from "../support/pages/exchange";
import { cast } from "../support/pages/stock";
import { expect, test } from "../support";
import { Film, shoot } from "./shoot";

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

  const film = new Film(rain.root);
  const counter = (rank: string, what: string) => rain.button(new RegExp(`^Counter with a ${rank}: .*${what}`)).first();

  await disciple.choose(/^Torso:/);
  await disciple.ready();
  await rain.selecting("Minor");
  await film.press(rain.part("Torso"), 2000);
  await expect(rain.button(/^Take back: /)).toHaveCount(1);
  await film.press(rain.button("Ready"));
  await rain.flurry("Minor");
  await film.press(rain.button("Pass"), 1600);
  await disciple.pass();

  await rain.selecting("Major");
  await film.press(rain.part("Right Arm"), 1600);
  await rain.root.getByLabel(/^Narration/).fill("Under the guard, and up");
  await shoot(rain.root, "select");
  await film.press(rain.button("Ready"));
  await disciple.choose(/^Left Leg:/);
  await disciple.choose(/^Disarm/);
  await disciple.ready();
  await rain.flurry("Major");
  await film.hold(1600);

  await disciple.counter("Right Arm", "Critical");
  await disciple.strike("Torso");
  await film.press(counter("Critical", "Ninth Rain’s Torso"), 1800);
  await expect(rain.button("Only Counter")).toBeVisible();
  await film.press(rain.part("Right Arm"));
  await expect(rain.declared).toHaveCount(5);
  await shoot(rain.root, "exchange");
  await film.press(counter("Major", "knocks away"), 1800);
  await expect(rain.declared).toHaveCount(6);
  await film.press(rain.button("Pass"), 1600);
  await disciple.pass();

  await rain.selecting("Critical");
  await film.press(rain.part("Head"), 1800);
  await expect(rain.button(/^Take back: /)).toHaveCount(1);
  await film.press(rain.button("Ready"));
  await rain.at("Aftermath");
  await film.hold(3500);
  await film.save("exchange");
});
