import { ExchangeWindow } from "../../support/pages/exchange";
import { dialogOf, target } from "../../support/pages/range";
import { STREET, muster, rowOf, trackerOf } from "../../support/pages/street";
import { expect, test } from "../../support";

test.use({ world: STREET });

test("a body in the line of fire and a foe's elevation suggest penalties that can be waived", async ({ table }) => {
  const gm = await table.join("gm");
  await muster(gm);
  await trackerOf(gm).getByRole("button", { name: "Draw a Sword" }).click();
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Bruiser").update({ x: 300, y: 100, elevation: 1 });
  });
  await target(gm, "Sniper");
  await rowOf(gm, "Yeyra").getByRole("button", { name: "Pistol" }).click();
  await expect(dialogOf(gm)).toContainText(/Target's cover\s*−2/);
  await dialogOf(gm).getByLabel("Ignore the cover").check();
  await expect(dialogOf(gm)).not.toContainText(/Target's cover\s*−2/);
  await gm.keyboard.press("Escape");

  await trackerOf(gm).getByRole("button", { name: "Goons act" }).click();
  const { root } = new ExchangeWindow(gm);
  await root.getByText("Lower ground −1").click();
  const height = root.getByRole("combobox", { name: /^Lower ground/ });
  await expect(height.locator("option:checked")).toContainText("−1");
  await height.selectOption({ index: 0 });
  await expect(root).not.toContainText("Lower ground −1");
});
