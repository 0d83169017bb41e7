import { openSheet } from "../e2e/sheets/support";
import { test } from "../support";
import { shoot } from "./shoot";

test("an art's sheet", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  await gm.setViewportSize({ width: 1366, height: 900 });
  const uuid = await gm.evaluate(async () => {
    const pack = game.packs.get("kill-the-buddha.sects");
    const art = await pack.getDocument(pack.index.getName("Red Footnote")._id);
    return (await Item.create(game.items.fromCompendium(art))).uuid;
  });
  await shoot(await openSheet(gm, uuid), "art");
});
