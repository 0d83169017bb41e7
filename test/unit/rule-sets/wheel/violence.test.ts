import { describe, expect, it } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { buildPool } from "../../../../src/rules/checks/pool";
import {
  listFittingCultivations,
  listWeaponClasses,
  buildViolenceRollConfig,
} from "../../../../src/rule-sets/wheel/rules/violence";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { item, loaded, wanderer } from "../../rules/morale/cast";
import { anaGoes, nextTurn } from "./battle";

const TRAITS = {
  ...{ "cores.physique": 1, "cores.motorics": 2 },
  ...{ "cultivations.beastShrine": 3, "cultivations.handEyeCoordination": 5 },
};
const range = { optimal: 30, max: 60 };
const fighter = (...items) => toCharacter(wanderer("ana", TRAITS, items));
const art = (id, standsInFor, rating) => item("cultivation", id, { standsInFor, rating });

describe("Commit Tremendous Violence", () => {
  it.each([
    ["lightMelee", "Body + Violence", { hands: 1 }, 1 + 3],
    ["heavyMelee", "Body + Violence", { hands: 2 }, 1 + 3],
    ["lightRanged", "Agility + Finesse", { hands: 1, range }, 2 + 5],
    ["heavyRanged", "Body + Finesse", { hands: 2, range }, 1 + 5],
  ])("a %s weapon rolls %s", (weaponClass, _traits, values, dice) => {
    const ana = fighter(item("weapon", "arm", { ...values, readied: true }));
    expect(listWeaponClasses(ana.weapons[0])).toContain(weaponClass);
    const kind = "range" in values ? "shoot" : "melee";
    expect(buildPool(ana, kind, buildViolenceRollConfig(ana, "arm", weaponClass)).size).toBe(dice);
  });

  it("counts an empty hand as Light Melee, and offers no range to a sword", () => {
    expect([listWeaponClasses(null), listWeaponClasses(fighter(item("weapon", "sword")).weapons[0])]).toEqual([
      ["lightMelee"],
      ["lightMelee"],
    ]);
  });

  it("lets a martial art that fits replace Violence or Finesse, and no other", () => {
    const ana = fighter(art("tiger", "beastShrine", 4), art("crane", "handEyeCoordination", 6));
    expect(listFittingCultivations(ana, "heavyMelee")).toEqual(["tiger", "beastShrine"]);
    expect(listFittingCultivations(ana, "lightRanged")).toEqual(["crane", "handEyeCoordination"]);
    expect(buildViolenceRollConfig(ana, null, "lightMelee", "beastShrine").cultivation).toBe("beastShrine");
    expect(buildPool(ana, "melee", buildViolenceRollConfig(ana, null, "lightMelee", "crane")).size).toBe(1 + 4);
  });
});

it("a Blast is its thrower's deed, in that go alone", () => {
  const fight = anaGoes();
  const { world, battle, player } = fight;
  const bomb = item("weapon", "bomb", { tags: ["thrown"], range, "blast.shape": "circle", "blast.radius": 3 });
  world.data = { ...world.data, actors: world.data.actors.with(0, wanderer("ana", {}, [bomb])) };
  const blast = new LocalRun(blastWorkflow, world, loaded());
  const where = [{ who: { actor: "bo" }, zone: "core" as const }];
  expect(blast.open({ cause: { source: { actor: "ana" }, weapon: "bomb" }, where })).toBeNull();
  battle.settle();
  expect(player({ type: "do", text: "Also stabs" })).toBe("wheel.alreadyDone");
  nextTurn(fight);
  expect(player({ type: "do", text: "Stabs" })).toBeUndefined();
});
