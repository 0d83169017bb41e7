import { expect, test } from "../../support";
import { expectAt, expectStatuses, makeActor, openSheet } from "./support";

test.use({ generation: 14 });

test("what an Active Effect lends to Morale, Wounds or conditions is shown, and never stored", async ({ table }) => {
  const gm = await table.join("gm");
  const changes = [
    { key: "system.morale.value", type: "add", value: "-1" },
    { key: "system.parts.torso.wounds", type: "add", value: "dire" },
    { key: "system.conditions.bleeding", type: "override", value: "true" },
  ];
  const system = { cores: { spirit: 4 }, morale: { value: 4 }, parts: { torso: { wounds: ["flesh"] } } };
  const uuid = await makeActor(gm, { name: "Ash", system });
  await gm.evaluate(
    async ([uuid, changes]) =>
      void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", system: { changes } }])),
    [uuid, changes],
  );
  const sheet = await openSheet(gm, uuid);
  const stored = (path: string) => expectAt(gm, uuid, `_source.system.${path}`);
  const notices = gm.locator("#notifications");

  await sheet.button("Spend 1 Morale").click();
  await expect(sheet.getByRole("group", { name: "Morale" })).toContainText("2/4");
  await stored("morale.value").toBe(3);

  await sheet.button("Torso: Dire, Flesh").click();
  await sheet.button("Remove a Dire Wound").click();
  await expect(notices).toContainText("That Wound comes from an Active Effect.");
  await sheet.button("Remove a Flesh Wound").click();
  await stored("parts.torso.wounds").toEqual([]);
  await expect(sheet.button("Torso: Dire")).toBeVisible();

  await expectStatuses(gm, uuid).toEqual(["bleeding"]);
  await sheet.button("Bleeding").click();
  await expect(notices).toContainText("Curse");

  await sheet.button("Effects").click();
  await sheet.button("Curse: Active").click();
  await expect(sheet.button("Torso: unhurt")).toBeVisible();
  await expectStatuses(gm, uuid).toEqual([]);
});
