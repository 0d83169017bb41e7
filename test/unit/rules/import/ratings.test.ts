import { describe, expect, it } from "vitest";
import { fitBonuses } from "../../../../src/rules/import/ratings";

describe("a stated maximum, for a fighter who was imported before", () => {
  const stored = { cores: { spirit: 3 }, cultivations: { stillness: 1 }, sidhi: 2 };

  it("allows for the ratings that the text leaves out", () => {
    // Morale 6 and Flame 7, read as those of a new fighter: Spirit 1, Sidhi 0.
    const values = { "morale.bonus": 5, "flame.bonus": 4 };
    expect(fitBonuses(values, stored)).toEqual({ "morale.bonus": 2, "flame.bonus": 2 });
  });

  it("goes by the ratings that the text states", () => {
    const values = { "cores.spirit": 2, sidhi: 0, "morale.bonus": 4, "flame.bonus": 4 };
    expect(fitBonuses(values, stored)).toEqual({ ...values, "morale.bonus": 3 });
  });

  it("writes no bonus where the text states no maximum", () => {
    expect(fitBonuses({ "cores.mind": 2 }, stored)).toEqual({ "cores.mind": 2 });
  });
});
