import { YEYRA, arena, seat, token } from "../../support/pages/arena";
import { api, cards, notice } from "../../support/pages/interface";
import { expect, test } from "../../support";

const yeyra = `Actor.${YEYRA._id}`;

test.use({ world: arena([YEYRA], [token(YEYRA, 4, 3)]) });

for (const on of ["actor", "item"]) {
  test(`statuses and data paths follow an effect on the ${on}, and end with it`, async ({ table }) => {
    const [gm] = await seat(table, "gm");
    const seen = await gm.evaluate(
      async ([uuid, on]) => {
        const actor = fromUuidSync(uuid);
        const during = async (effect: object, read: () => unknown) => {
          const data = { name: "Curse", ...effect };
          const [made] = await (on === "actor"
            ? actor.createEmbeddedDocuments("ActiveEffect", [data])
            : actor.createEmbeddedDocuments("Item", [{ name: "Idol", type: "gear", effects: [data] }]));
          const value = await read();
          await made.delete();
          return value;
        };
        const add = (...paths: string[]) => ({
          changes: paths.map((path) => ({ key: `system.${path}`, mode: 2, value: "2" })),
        });
        const gain = async (effect: object, read: () => number) => Number(await during(effect, read)) - read();
        const rolled = async () => {
          await (game.system as any).api.roll({ actors: actor, core: "physique", skipDialog: true });
          return Number.parseInt(game.messages.contents.at(-1).rolls[0].formula);
        };
        const before = JSON.stringify(actor.system.conditions);
        const switches = ["bleeding", "stunned", "knockedDown", "impaired", "mired", "offBalance", "braced", "givenUp"];
        const conditions: Record<string, unknown> = {};
        for (const id of [...switches, "dead", "unstable", "height", "cover"]) {
          conditions[id] = await during({ statuses: [id] }, () => actor.system.conditions[id]);
        }
        const speed = () => actor.system.movement.value;
        const dice = await rolled();
        return {
          off: switches.filter((id) => conditions[id] !== true),
          graded: [conditions.unstable, conditions.height, conditions.cover],
          vitality: await during({ statuses: ["dead"] }, () => actor.system.vitality.value),
          stunned: Number(await during({ statuses: ["stunned"] }, rolled)) - dice,
          core: Number(await during(add("cores.physique"), rolled)) - dice,
          speed: await gain(add("movement.base"), speed),
          both: await gain(add("movement.base", "cores.motorics"), speed),
          morale: await gain(add("morale.bonus", "cultivations.stillness"), () => actor.system.morale.max),
          base: actor.system.movement.base,
          restored: JSON.stringify(actor.system.conditions) === before,
        };
      },
      [yeyra, on],
    );
    expect(seen).toEqual({
      ...{ off: [], graded: [1, "steps", "light"], vitality: 0, stunned: -2, core: 2 },
      ...{ speed: 2, both: 4, morale: 4, base: null, restored: true },
    });
    await expect.poll(() => gm.evaluate((uuid) => [...fromUuidSync(uuid).statuses], yeyra)).toEqual([]);
  });
}

test("a module switches a status by creating and deleting its effect", async ({ table }) => {
  const [gm] = await seat(table, "gm");
  const mired = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.conditions.mired, yeyra);
  const id = await gm.evaluate(async (uuid) => {
    const data = (await ActiveEffect.implementation.fromStatusEffect("mired")).toObject();
    return (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0].id;
  }, yeyra);
  await expect.poll(mired).toBe(true);
  await gm.evaluate(([uuid, id]) => fromUuidSync(uuid).effects.get(id).delete().then(Boolean), [yeyra, id]);
  await expect.poll(mired).toBe(false);
});

test("resting 41 actors names the limit", async ({ table }) => {
  const [gm] = await seat(table, "gm");
  const actors = await gm.evaluate(async () => {
    const data = Array.from({ length: 41 }, (_, index) => ({ name: `Monk ${index}`, type: "goon" }));
    return (await Actor.createDocuments(data)).map(({ uuid }) => uuid);
  });
  await api(gm, "rest", { actors, skipDialog: true });
  await expect(notice(gm, "the limit is 40")).toBeVisible();
});

test("only the GM sees the result of a Check called blind", async ({ table }) => {
  const [gm, player] = await seat(table, "gm", "player1");
  await gm.evaluate(async () => {
    const v14 = game.release.generation >= 14;
    await game.settings.set("core", v14 ? "messageMode" : "rollMode", v14 ? "blind" : "blindroll");
  });
  await api(gm, "requestCheck", { actors: yeyra, demand: 1, skipDialog: true });
  await cards(player).getByRole("button", { name: /^Roll/ }).first().click();
  await expect(cards(gm).first()).toContainText(/Success|Failure/);
  await expect(cards(player).first()).toContainText("Rolled blind");
  await expect(cards(player).first()).not.toContainText(/Success|Failure/);
  expect(await player.evaluate(() => game.messages.contents.at(-1).isContentVisible)).toBe(false);
});

test("Morale that an effect adds is spent first, and its end takes nothing more", async ({ table }) => {
  const [gm] = await seat(table, "gm");
  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.update({ "system.morale.value": 1 });
    const changes = [{ key: "system.morale.value", mode: 2, value: "1" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "War drum", changes }]);
  }, yeyra);
  const readMorale = () => gm.evaluate((uuid) => fromUuidSync(uuid).system.morale.value, yeyra);
  expect(await readMorale()).toBe(2);
  await gm.evaluate((uuid) => (game.system as any).api.wound({ actors: uuid, severity: "dire", part: "head" }), yeyra);
  await gm.locator("#chat [data-action=rollNow]").click();
  await expect.poll(readMorale).toBe(1);
  await gm.evaluate((uuid) => fromUuidSync(uuid).effects.getName("War drum").delete(), yeyra);
  expect(await readMorale()).toBe(1);
});
