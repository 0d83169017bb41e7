// V13 neither fills in nor validates the entries of a TypedObjectField as the sandbox does, so these set them by hand.
import { expect, test, vi } from "vitest";
import { createActorData } from "../../../src/rules/character/defaults";

class TypeDataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
}
vi.stubGlobal("foundry", { abstract: { TypeDataModel } });
vi.stubGlobal("game", { settings: { get: () => false } });
const { WandererModel } = await import("../../../src/data/actors/models");

function prepare(parts: object) {
  const _source = { ...createActorData(), parts };
  const parent = { type: "wanderer", items: [], allApplicableEffects: () => [] };
  const model = Object.assign(new WandererModel(), structuredClone(_source), { _source, parent });
  model.prepareBaseData();
  model.prepareDerivedData();
  return model;
}

test("a Part whose entry lacks a field reads as blank there", () => {
  const { parts } = prepare({ head: { treated: true }, torso: { wounds: ["dire"] } });
  expect(parts.head).toMatchObject({ wounds: [], treated: true });
  expect(parts.torso).toMatchObject({ wounds: ["dire"], treated: false });
});

test("a Wound of no known severity fills no Health Level", () => {
  const { parts, vitality } = prepare({ head: { wounds: ["flesh", "grave"], treated: false } });
  expect(parts.head?.wounds).toEqual(["flesh"]);
  expect(vitality).toEqual({ value: 17, max: 18 });
});
