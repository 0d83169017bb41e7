import { describe, expect, test } from "vitest";
import { removeWound, resizeMorale } from "../../../../src/rules/character/edits";
import { applyWounds } from "../../../../src/rules/character/apply-wounds";
import { UpdateBatch } from "../../../../src/engine/workflow/update-batch";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { restWorkflow, type RestStart } from "../../../../src/rules/rest/workflow";
import { PERIODS } from "../../../../src/rules/rest/healing";
import { item, loaded, sheet, wanderer, worldOf } from "../morale/cast";

const [F, D, M] = ["flesh", "dire", "mortal"];
const startOf = (terms: Partial<RestStart>) => ({
  party: [{ actor: "a" }],
  tasks: [],
  days: 0,
  clock: false,
  ...terms,
});

function care(world: MemoryWorld, terms: Partial<RestStart>) {
  const action = new LocalRun(restWorkflow, world, loaded());
  return Object.assign(action, { rejection: action.open(startOf(terms))?.refused });
}

function hurt(parts: Record<string, string[]>, values = {}) {
  const wounds = Object.entries(parts).map(([part, track]) => [`parts.${part}.wounds`, track]);
  return worldOf([wanderer("a", { ...Object.fromEntries(wounds), ...values })]);
}

const body = (world: MemoryWorld) => sheet(world, "a").body;

describe("rest", () => {
  test("a day heals one Flesh Wound on the whole body", () => {
    const world = hurt({ torso: [D, F], leftLeg: [F] });
    care(world, { days: 1 });
    expect(body(world)).toMatchObject({ torso: [D], leftLeg: [F] });
  });

  test("a week heals seven Flesh Wounds and one Dire, on a Disabled Part first", () => {
    const world = hurt({ head: [D], torso: [F, F, F], leftArm: [F, F, F], rightLeg: [F, F], leftLeg: [D, D, D] });
    care(world, { days: PERIODS.week });
    expect(body(world)).toMatchObject({ head: [D], torso: [], leftArm: [], rightLeg: [F], leftLeg: [D, D] });
  });

  test("six days heal no Dire Wound, and the seventh does", () => {
    const world = hurt({ torso: [D, D] });
    care(world, { days: 6 });
    expect(body(world).torso).toEqual([D, D]);
    care(world, { days: 1 });
    expect([body(world).torso, sheet(world, "a").system.rested.dire]).toEqual([[D], 0]);
  });

  test("days spent unhurt are not saved up", () => {
    const world = hurt({});
    care(world, { days: 6 });
    world.write("a", "system.parts.torso.wounds", [D]);
    care(world, { days: 1 });
    expect(body(world).torso).toEqual([D]);
  });

  test("a Mortal Wound heals in six months, and only once it is treated", () => {
    const world = hurt({ torso: [M, M] });
    expect(care(world, { days: PERIODS.sixMonths }).state.outcomes).toMatchObject([
      { healed: [], untreated: ["torso"] },
    ]);
    care(world, { tasks: ["treat"] });
    care(world, { days: PERIODS.sixMonths - 1 });
    expect(body(world).torso).toEqual([M, M]);
    care(world, { days: 1 });
    expect(body(world).torso).toEqual([M]);
  });

  test("a new Mortal Wound needs treating afresh, and a lesser one does not", () => {
    const treatedAfter = (severity: "dire" | "mortal") => {
      const batch = new UpdateBatch(hurt({ torso: [M] }, { "parts.torso.treated": true }));
      applyWounds(batch, "a", [{ part: "torso", severity }]);
      return batch.get("a", "system.parts.torso.treated");
    };
    expect([treatedAfter("dire"), treatedAfter("mortal")]).toEqual([true, false]);
  });

  test("a Cleaved Part is past treating and healing", () => {
    const world = hurt({ leftArm: [M, M, M] }, { "parts.leftArm.treated": true });
    expect(care(world, { tasks: ["treat"] }).rejection).toBe("care.needless.treat");
    expect(care(world, { days: 3650 }).changes).toEqual([]);
  });

  test("a party heals each on their own, and the clock moves once", () => {
    const world = worldOf(["a", "b"].map((name) => wanderer(name, { "parts.torso.wounds": [D] })));
    world.data.time = -5;
    care(world, { party: [{ actor: "a" }, { actor: "b" }], days: 7, clock: true });
    expect([body(world).torso, sheet(world, "b").body.torso, world.time]).toEqual([[], [], 604_795]);
  });

  test("recovering restores Morale and ends giving up, but not Bleeding", () => {
    const world = hurt({}, { "cores.spirit": 3, "conditions.givenUp": true, "conditions.bleeding": true });
    care(world, { days: 1, tasks: ["recover"] });
    expect(sheet(world, "a").system).toMatchObject({
      morale: { value: 3 },
      conditions: { givenUp: false, bleeding: true },
    });
  });

  test("the dead, a double and nothing at all are refused", () => {
    expect(care(hurt({ head: [D, D, D] }), { days: 7 }).rejection).toBe("care.dead");
    expect(care(hurt({}), { party: [{ actor: "a" }, { actor: "a" }], days: 1 }).rejection).toBe("namedTwice");
    for (const days of [0, -1, 0.5, 3651]) expect(care(hurt({}), { days }).rejection).toBe("malformed");
  });
});

describe("a Cleaved Limb", () => {
  const dying = (time: number) => {
    const world = hurt({ leftArm: [M, M, M] }, { "conditions.bleeding": true, "conditions.bleedsOutAt": 3600 });
    world.data.time = time;
    return world;
  };

  test("kills when its hour is up, and not a second sooner", () => {
    expect(care(dying(3599), { tasks: ["bleedOut"] }).rejection).toBe("care.needless.bleedOut");
    const { world } = care(dying(3600), { tasks: ["bleedOut"] });
    expect(sheet(world, "a").system.conditions.dead).toBe(true);
  });

  test("is staunched, which stops the clock", () => {
    const { world } = care(dying(10), { tasks: ["staunch"] });
    expect(sheet(world, "a").system.conditions).toMatchObject({ bleeding: false, bleedsOutAt: null });
    expect(care(world, { tasks: ["staunch"] }).rejection).toBe("care.needless.staunch");
  });

  test("must be staunched before a rest", () => {
    expect(care(dying(10), { days: 1 }).rejection).toBe("care.wouldBleedOut");
    expect(care(dying(10), { days: 1, tasks: ["staunch"] }).state.outcomes).toMatchObject([{ staunched: true }]);
  });
});

test("repairing gives back all Soak, of armour that is off and of Technicks too", () => {
  const kit = [
    item("armor", "vest", { worn: false, "soak.torso": 2, "spent.torso": 2 }),
    item("technick", "skin", { "spent.head": 1 }),
  ];
  const { world, state } = care(worldOf([wanderer("a", {}, kit)]), { tasks: ["repair"] });
  expect(state.outcomes).toMatchObject([{ repaired: 3 }]);
  expect(care(world, { tasks: ["repair"] }).rejection).toBe("care.needless.repair");
});

test.each<[Partial<RestStart>, unknown]>([
  [{ days: 7, tasks: ["staunch", "repair"] }, { owners: ["a"] }],
  [{ days: 7, clock: true }, "gm"],
  [{ tasks: ["treat"] }, "gm"],
  [{ tasks: ["bleedOut"] }, "gm"],
  [{ days: 1, party: [{ actor: "a" }, { actor: "b" }] }, { owners: ["a", "b"] }],
])("%j may be started by %j", (terms, authority) => {
  expect(restWorkflow.mayOpen(startOf(terms))).toEqual(authority);
});

describe("days of rest belong to one Wound", () => {
  function edit(world: MemoryWorld, rule: (batch: UpdateBatch) => unknown) {
    const batch = new UpdateBatch(world);
    rule(batch);
    world.apply(batch.changes);
  }

  test.each(["torso", "head"] as const)("a later Wound to the %s starts afresh", (part) => {
    const world = hurt({ torso: [D] });
    care(world, { days: 6 });
    edit(world, (batch) => removeWound(batch, "a", "torso", "dire"));
    edit(world, (batch) => applyWounds(batch, "a", [{ part, severity: "dire" }]));
    const { progress } = care(world, { days: 1 }).state.outcomes![0];
    expect(body(world)[part]).toEqual([D]);
    expect(progress).toEqual([{ part, severity: D, days: 1, needed: 7 }]);
  });

  test("the seventh day heals the Wound that had the other six", () => {
    const world = hurt({ leftLeg: [D] });
    care(world, { days: 6 });
    edit(world, (batch) => applyWounds(batch, "a", [{ part: "head", severity: "dire" }]));
    care(world, { days: 1 });
    expect(body(world)).toMatchObject({ head: [D], leftLeg: [] });
  });
});

test.each([0, 1, 2, 3])("Spirit 3 to 1 and back leaves %i Morale as it was", (value) => {
  const lowered = resizeMorale({ value, bonus: 0, uncapped: null, extraSpent: 0 }, 3, 1);
  expect(lowered.value).toBe(Math.min(value, 1));
  expect(resizeMorale({ ...lowered, bonus: 0 }, 1, 3).value).toBe(value);
});
