import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import type { Action, Manifest } from "../../tools/sandbox/common/protocol";
import { startSandbox } from "../../tools/sandbox/server/index";
import { USERS } from "../../tools/sandbox/server/users";
import { World } from "../../tools/sandbox/server/world";

const { gm, player1, player2 } = USERS;
const documentTypes = { Actor: { hero: { gmOnlyFields: ["secret"] } }, Item: { gear: {} } };
const manifest: Manifest = { id: "fixture", title: "Fixture", version: "1", documentTypes };

const newWorld = () =>
  new World(manifest, {
    users: [gm, player1, player2],
    actors: [
      { _id: "a", type: "hero", ownership: { default: 2, [player1._id]: 3 }, items: [{ _id: "i", type: "gear" }] },
    ],
    messages: [{ _id: "m", author: player1._id }],
    scenes: [{ _id: "s", tokens: [{ _id: "t", actorId: "a" }] }],
    combats: [{ _id: "c", combatants: [{ _id: "f", actorId: "a" }] }],
  });

describe("permissions", () => {
  test.each<[Action, string, string | null, object, string]>([
    ["update", "Actor", null, { _id: "a", name: "x" }, "owner"],
    ["update", "Actor", null, { _id: "a", ownership: { default: 3 } }, "no player"],
    ["update", "Actor", null, { _id: "a", system: { secret: 1 } }, "no player"],
    ["create", "Actor", null, { type: "hero" }, "no player"],
    ["delete", "Item", "Actor.a", { _id: "i" }, "owner"],
    ["create", "Item", "Scene.s.Token.t.Actor.a", { type: "gear" }, "owner"],
    ["update", "ChatMessage", null, { _id: "m", content: "x" }, "owner"],
    ["create", "ChatMessage", null, { type: "base", author: gm._id }, "no player"],
    ["update", "Token", "Scene.s", { _id: "t", x: 1 }, "owner"],
    ["delete", "Token", "Scene.s", { _id: "t" }, "no player"],
    ["update", "Combat", null, { _id: "c", round: 2, turn: 0 }, "any player"],
    ["update", "Combat", null, { _id: "c", turn: 1, flags: {} }, "no player"],
    ["update", "Combatant", "Combat.c", { _id: "f", initiative: 3 }, "owner"],
    ["update", "Combatant", "Combat.c", { _id: "f", hidden: true }, "no player"],
    ["update", "User", null, { _id: player1._id, role: 4 }, "no player"],
  ])("%s %s in %s with %j: a GM and %s", (action, type, parentUuid, entry, who) => {
    const allowed = [gm, player1, player2].map((user) => {
      try {
        return Boolean(newWorld().modify(user, { action, type, parentUuid, entries: [{ ...entry }], options: {} }));
      } catch (error) {
        expect(String(error)).toMatch(/lacks permission/);
        return false;
      }
    });
    expect(allowed).toEqual([true, who !== "no player", who === "any player"]);
  });
});

test("a batch with an undeclared subtype stores nothing", () => {
  const world = newWorld();
  const entries = [{ type: "hero" }, { type: "villain" }];
  expect(() => world.modify(gm, { action: "create", type: "Actor", parentUuid: null, entries, options: {} })).toThrow(
    /does not declare/,
  );
  expect(world.dump()).toEqual(newWorld().dump());
});

test("the server hands out the package's files and none beside them", async () => {
  const sandbox = await startSandbox({ dist: fileURLToPath(new URL("fixture", import.meta.url)) });
  const status = async (path: string) => (await fetch(`${sandbox.url}/systems/fixture/${path}`)).status;
  const statuses = [await status("en.json"), await status("..%2Fserver.test.ts"), await status("%")];
  await sandbox.close();
  expect(statuses).toEqual([200, 404, 404]);
}, 60_000);

test("a missing build says how to make one", async () => {
  await expect(startSandbox({ dist: "nowhere" })).rejects.toThrow(/npm run build/);
});
