import { afterEach, expect, test } from "vitest";
import { describeArt } from "../../../../src/applications/art-facts/describe-art";
import { prepareArtBuilder } from "../../../../src/applications/sheets/context/art-builder";
import { createTechnickData } from "../../../../src/rules/character/defaults";
import { addResult, moveResultUp, removeResult, setParameter } from "../../../../src/rules/effects/edit-art";
import * as parameter from "../../../../src/rules/effects/parameters";
import { EFFECTS } from "../../../../src/rules/effects/registry";
import { ENGLISH, speak } from "../../lang/speak";
import { entriesOf, entry } from "../../packs/library";

speak("en");

const art = (system) => ({ ...createTechnickData(), ...system });

afterEach(() => EFFECTS.results.delete("hex"));

test.each([
  [
    "red-footnote",
    "When you Counter, if the Strike is at least Major and you fight with a weapon, once a Sword, burn 1 Flame: leave the foe Bleeding until the Sword ends.",
  ],
  ["iron-shirt", "Always: gain 2 Soak on the Torso."],
  ["pinch-the-wick", "As an Option, burn 1 Flame and spend a Major Strike: snuff 2 Flame in the foe."],
  [
    "furnace-breath",
    "As a stance, burn 1 Flame and install 2 Flame: ignore Soak and let no art leave you Bleeding; on release, drive your foes within 3 m away from you by 3 m.",
  ],
  [
    "the-character-for-fire",
    "As an action, on all in a 3 m circle within 20 m, burn 2 Flame and cast (Mantra, Mudra, Spirit at Demand 1, 1 Cut): have each target roll Wits + Thews and Sinews at Demand (potency), and on a failure deal them a Dire Wound, but on a success deal them a Flesh Wound.",
  ],
])("%s reads as one sentence", (key, sentence) => {
  expect(describeArt(entry(`sects/${key}`).system)).toBe(sentence);
});

test("every kind has a label and a phrase, and every shipped art opens with no complaint", () => {
  for (const family of ["trigger", "condition", "result"]) {
    for (const id of EFFECTS[`${family}s`].keys()) expect(ENGLISH.KTB.art[family][id], id).toHaveProperty("text");
  }
  for (const { name, system } of entriesOf("sects", "technick")) {
    expect(JSON.stringify(prepareArtBuilder(system, true, [])), name).not.toMatch(/"problems":\["|KTB\.|undefined/);
  }
});

test("a module's kind gets its menus and its sentence from what it declares, and is kept whole while it is off", () => {
  const hexed = art({ on: "action", then: [{ type: "hex", omen: "owl", amount: "1 + sidhi" }] });
  expect(prepareArtBuilder(hexed, true, []).lists[0].results[0].problems[0]).toContain("a module that is off");
  expect(addResult(hexed, "then", "disarm").then[0]).toEqual(hexed.then[0]);

  const parameters = { omen: parameter.choice("omen", ["crow", "owl"], "crow"), amount: parameter.amount(1) };
  EFFECTS.results.set("hex", { id: "hex", parameters, intent: "harm", apply() {} });
  ENGLISH.KTB.art.result.hex = { label: "Hex", text: "send {amount} of the {omen}" };
  const { sentence, lists } = prepareArtBuilder(hexed, true, []);
  expect(sentence).toBe("As an action: send (1 + sidhi) of the owl.");
  expect(lists[0].menu.buttons.map(({ label }) => label)).toContain("Hex");
  expect(lists[0].results[0].fields).toMatchObject([
    { name: "system.then.0.omen", options: [{ value: "crow" }, { value: "owl", selected: true }] },
    { name: "system.then.0.amount", value: "1 + sidhi" },
  ]);
});

test.each([
  [" +2 ", 2],
  ["−1", -1],
  ["２", 2],
  ["", 1],
  ["1 + Rating", "1 + Rating"],
])("the amount %j is stored as %j", (typed, amount) => {
  const edit = setParameter(art({ then: [{ type: "dice" }] }), "then.0.amount", typed);
  expect(edit).toEqual({ then: [{ type: "dice", amount }] });
});

test.each([
  ["1d6", "art.badFormula"],
  ["1 +", "art.shortFormula"],
  ["2,5", "art.outOfRange"],
  ["900", "art.outOfRange"],
])("the amount %j is refused", (typed, refused) => {
  expect(setParameter(art({ then: [{ type: "dice" }] }), "then.0.amount", typed)).toMatchObject({ refused });
});

test("results move and go within a Check's outcome, and an edit of one that is gone is refused", () => {
  const asked = art({ then: [{ type: "check", fail: [{ type: "disarm" }, { type: "wound" }] }] });
  expect(moveResultUp(asked, "then.0.fail", 1).then[0].fail).toEqual([{ type: "wound" }, { type: "disarm" }]);
  expect(removeResult(asked, "then.0.fail", 0).then[0].fail).toEqual([{ type: "wound" }]);
  expect(asked.then[0].fail).toHaveLength(2);
  expect(setParameter(asked, "then.1.amount", "2")).toMatchObject({ refused: "art.changedMeanwhile" });
  expect(addResult(asked, "then.1.fail", "wound")).toMatchObject({ refused: "art.changedMeanwhile" });
});
