import { expect, test } from "../../support";
import { cards } from "../../support/pages/interface";
import { RANGE, cardOf, dialogOf, press, target } from "../../support/pages/range";
import { USERS } from "../../../tools/sandbox/server/users";

const messages = Array.from({ length: 130 }, (_, index) => ({
  _id: `talk${String(index).padStart(12, "0")}`,
  author: USERS.gm._id,
  content: `Remark ${index}.`,
  timestamp: index,
}));

test.use({ world: { ...RANGE, messages } });

test("a card that grows stays in sight, in the log and on /stream, unless the reader has scrolled up", async ({
  table,
}) => {
  const [gm, yeyra, stream] = await Promise.all([
    table.join("gm", { noCanvas: true }),
    table.join("player1"),
    table.join("player2", { stream: true }),
  ]);
  const distanceFromEnd = (page) =>
    expect.poll(() =>
      page.locator(".chat-scroll").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight),
    );
  await expect(cards(yeyra)).toHaveCount(100);

  await target(yeyra, "Asrajela");
  await press(yeyra, "Yeyra", "Carbine");
  await table.dice(yeyra, [6, 6, 6, 6, 6]);
  await dialogOf(yeyra).getByRole("button", { name: "Shoot", exact: true }).click();
  const dodge = cardOf(gm, "shot").getByRole("button", { name: /Dodge/ });
  await expect(dodge).toBeInViewport({ ratio: 1 });
  await distanceFromEnd(gm).toBeLessThan(2);
  await expect(cardOf(stream, "shot")).toContainText("Asrajela");

  await table.reload(gm);
  await expect(dodge).toBeAttached();
  await distanceFromEnd(gm).toBeLessThan(2);

  // The GM's return redraws her card, which holds the log at its end for one more frame.
  await expect(cardOf(yeyra, "shot")).not.toContainText("No GM is online");
  await yeyra.locator(".chat-scroll").evaluate(async (log) => {
    await new Promise(requestAnimationFrame);
    log.scrollTo(0, 0);
  });
  await expect(cards(yeyra).first()).toContainText("Remark 0.");
  await table.dice(gm, [1, 1]);
  await dodge.click();
  for (const page of [gm, yeyra, stream]) await expect(cardOf(page, "shot")).toContainText("Wound");
  for (const page of [gm, stream]) await distanceFromEnd(page).toBeLessThan(2);
  await expect(cardOf(yeyra, "shot")).not.toBeInViewport();
});

test("a click counts though the card is replaced between press and release", async ({ table }) => {
  const [gm, yeyra] = await Promise.all([table.join("gm"), table.join("player1")]);
  await target(yeyra, "Asrajela");
  await press(yeyra, "Yeyra", "Carbine");
  await table.dice(yeyra, [6, 6, 6, 6, 6]);
  await dialogOf(yeyra).getByRole("button", { name: "Shoot", exact: true }).click();
  await cardOf(gm, "shot").locator(".ktb-rolled").waitFor();
  await table.dice(gm, [1, 1]);

  const dodge = cardOf(gm, "shot").getByRole("button", { name: /Dodge/ });
  await dodge.hover();
  const pressed = await dodge.elementHandle();
  await gm.mouse.down();
  await gm.evaluate(() =>
    game.messages
      .find(({ type }) => type === "action")
      .setFlag("world", "x", 1)
      .then(Boolean),
  );
  await gm.waitForFunction((button) => !button.isConnected, pressed);
  await gm.mouse.up();
  await expect(cardOf(yeyra, "shot")).toContainText("Wound");
});
