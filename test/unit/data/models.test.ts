import { beforeAll, describe, expect, test } from "vitest";
import { MIGRATIONS, migrate, type Migration } from "../../../src/data/migrations";
import * as blank from "../../../src/rules/character/defaults";
import { FORMAT } from "../../../src/rules/character/types";
import { loadModels } from "../../../tools/packs/models";
import { ROOT } from "../../../tools/project";

let stored: Awaited<ReturnType<typeof loadModels>>;
beforeAll(async () => void (stored = await loadModels(ROOT)), 120_000);

describe("the data models", () => {
  test.each([
    ["Actor", "wanderer", blank.createActorData],
    ["Actor", "goon", blank.createGoonData],
    ["Item", "weapon", blank.createWeaponData],
    ["Item", "armor", blank.createArmorData],
    ["Item", "cultivation", blank.createSectData],
    ["Item", "technick", blank.createTechnickData],
    ["Item", "gear", blank.createGearData],
  ] as const)("a new %s of type %s is the rules' blank one", (document, type, expected) => {
    expect(stored(document, type, {})).toEqual(expected());
  });

  test("a Technick of format 1 becomes an art that is always in force", () => {
    const effects = [{}, { type: "soak", check: "melee", rank: "minor", part: "torso", amount: 2 }];
    const then = [{ type: "extraStrike" }, { type: "soak", part: "torso", amount: 2 }];
    expect(stored("Item", "technick", migrate("technick", { format: 1, effects }))).toEqual({
      ...blank.createTechnickData(),
      then,
    });
    expect(migrate("technick", { effects, then: [] })).toEqual({ then: [] });
  });

  test("an art keeps the kinds of a module whole", () => {
    const art = { on: "dawn", when: { moon: "full" }, then: [{ type: "curse", terms: { years: 7 } }] };
    expect(stored("Item", "technick", art)).toMatchObject(art);
  });

  test("keep holds, advantages and an improvised weapon", () => {
    const system = {
      holds: [{ by: "Scene.a.Token.b.Actor.c", part: "leftArm", pinned: true }],
      advantages: [{ label: "Sand", dice: -1 }],
      improvised: { name: "Bottle", severity: "flesh", reach: 0.5 },
    };
    expect(stored("Actor", "wanderer", system)).toEqual({ ...blank.createActorData(), ...system });
  });

  test("refuse more Wounds than any Part has Health Levels, and an unknown severity", () => {
    const withWounds = (wounds: string[]) => () => stored("Actor", "goon", { parts: { head: { wounds } } });
    expect(withWounds(["dire", "dire", "dire"])).not.toThrow();
    expect(withWounds(Array(7).fill("dire"))).toThrow();
    expect(withWounds(["grave"])).toThrow();
  });
});

describe("migrations", () => {
  const rename = (to: number, from: string, into: string): Migration => ({
    to,
    types: ["goon"],
    apply(system) {
      if (!(from in system)) return;
      system[into] = system[from];
      delete system[from];
    },
  });
  const steps = [rename(2, "a", "b"), rename(3, "b", "c")];

  test("end at the current format", () => {
    expect(MIGRATIONS.at(-1)?.to ?? 1).toBe(FORMAT);
  });

  test("run in order from the stored format, for their own types", () => {
    expect(migrate("goon", { format: 1, a: 7 }, steps)).toEqual({ format: 3, c: 7 });
    expect(migrate("goon", { format: 2, a: 7, b: 8 }, steps)).toEqual({ format: 3, a: 7, c: 8 });
    expect(migrate("weapon", { format: 1, a: 7 }, steps)).toEqual({ format: 3, a: 7 });
    expect(migrate("goon", { format: 9, a: 7 }, steps)).toEqual({ format: 9, a: 7 });
  });

  test("add nothing to an update's delta", () => {
    expect(migrate("goon", { lethal: true }, steps)).toEqual({ lethal: true });
    expect(migrate("goon", { a: 7 }, steps)).toEqual({ c: 7 });
  });
});
