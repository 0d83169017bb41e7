import { expect, test } from "vitest";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { destructionWorkflow, type DestructionStart } from "../../../../src/rules/hazard/destruction";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";

const KIT = [
  item("weapon", "knife"),
  item("weapon", "maul", { tags: ["smashing"] }),
  item("weapon", "dropped", { lost: true }),
  createItemSnapshot("gear", "crowbar", { smashing: true }),
  createItemSnapshot("gear", "chest", { durability: { value: 5, max: 5 } }),
];

function strike(start: Partial<DestructionStart>, actor: ActorSnapshot = wanderer("a", { "cores.physique": 3 }, KIT)) {
  const action = new LocalRun(destructionWorkflow, worldOf([actor]), loaded(5));
  const choice = { core: "physique" as const, cultivation: null, weapon: null, extra: [] };
  const thing = { name: "Wall", durability: 12 };
  const rejection = action.open({ who: { actor: "a" }, thing, tool: null, choice, ...start }, false)?.refused;
  return Object.assign(action, { rejection });
}

test.each([
  [null, 10],
  ["knife", 10],
  ["maul", 6],
  ["crowbar", 6],
])("two Strikes with %s leave %s of 12 Durability", (tool, left) => {
  const action = strike({ tool });
  roll(action, "a", 6, 4, 3);
  expect(action.state.result).toEqual({ before: 12, left });
});

test("an Item's own Durability counts, and stops at 0", () => {
  const action = strike({ tool: "maul", thing: { name: "Chest", durability: 1, item: "a.Item.chest" } });
  roll(action, "a", 4, 4, 1);
  expect(action.state.result).toEqual({ before: 5, left: 0 });
  expect(sheet(action.world, "a").gear[1]!.system.durability.value).toBe(0);
});

test("no Strike takes nothing", () => {
  const action = strike({ tool: "maul" });
  roll(action, "a", 1, 2, 3);
  expect(action.state.result?.left).toBe(12);
});

test("a goon rolls alone", () => expect(strike({}, goon("a")).state.result?.left).toBe(11));

test.each([
  [{ tool: "dropped" }, "attack.weaponLost"],
  [{ tool: "chest" }, "hazard.noTool"],
  [{ thing: { name: "Knife", durability: 1, item: "a.Item.knife" } }, "hazard.noDurability"],
  [{ thing: { name: "Rubble", durability: 0 } }, "hazard.alreadyBroken"],
  [{ thing: { name: "Wall", durability: 1.5 } }, "malformed"],
])("%j is refused as %s", (start, rejection) => expect(strike(start).rejection).toBe(rejection));
