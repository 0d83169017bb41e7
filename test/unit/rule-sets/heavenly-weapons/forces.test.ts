import { describe, expect, it } from "vitest";
import { countSuccesses, sumModifiers } from "../../../../src/rule-sets/heavenly-weapons/rules/dice";
import { getHealth } from "../../../../src/rule-sets/heavenly-weapons/rules/health";
import { getMagnitude, suggestRatings } from "../../../../src/rule-sets/heavenly-weapons/rules/ratings";
import { Field, champion, unit } from "./cast";

describe("dice", () => {
  it("succeed on 7, and twice on 10", () => expect(countSuccesses([1, 6, 7, 8, 9, 10])).toBe(5));
  it("count a 10 once on damage", () => expect(countSuccesses([6, 7, 10], true)).toBe(2));
  it("never make a pool below 0", () => expect(sumModifiers({ wits: 2, wounds: -4 })).toBe(0));
});

describe("suggested ratings", () => {
  it.each([1, 10, 75, 150, 300, 650, 1250, 2500, 5000].map((most, magnitude) => [magnitude, most]))(
    "Magnitude %i holds up to %i",
    (magnitude, most) => expect([getMagnitude(most), getMagnitude(most + 1)]).toEqual([magnitude, magnitude + 1]),
  );

  it("stop at Magnitude 9", () => expect([10_000, 50_000].map(getMagnitude)).toEqual([9, 9]));

  it("follow the troops' averages and head count", () => {
    const troops = { count: 600, dexterity: 3, skill: 4.6, resources: 1.4, valor: 5, rate: 3 };
    expect(suggestRatings(unit("a", { troops }).system)).toEqual({
      ...{ communication: 5, training: 4, equipment: 1 },
      ...{ spirit: 5, flexibility: 3, magnitude: 5 },
    });
  });

  it("give unbreakable troops Spirit 3, or their Valor if that is higher and overruled", () => {
    const spirit = (valor, overruled) =>
      suggestRatings(unit("a", { troops: { valor }, unbreakable: true, overruled }).system).spirit;
    expect([spirit(0, false), spirit(5, false), spirit(5, true)]).toEqual([3, 3, 5]);
  });
});

describe("health", () => {
  const levels = (magnitude, oxBody = {}) => getHealth(unit("a", { ratings: { magnitude }, oxBody }).system).levels;

  it("has seven levels at Magnitude 0", () => expect(levels(0)).toEqual([0, -1, -1, -2, -2, -4, null]));

  it("gains one Ox-Body for each Magnitude, of any of the three kinds", () => {
    expect(levels(1)).toEqual([0, 0, -1, -1, -2, -2, -4, null]);
    expect(levels(1, { ones: 1 })).toEqual([0, -1, -1, -1, -1, -2, -2, -4, null]);
    expect(levels(1, { twos: 1 })).toEqual([0, -1, -1, -1, -2, -2, -2, -2, -4, null]);
    expect(levels(3, { ones: 1, twos: 1 })).toHaveLength(7 + 1 + 2 + 3);
  });

  it("never takes more Ox-Bodies than it has", () => expect(levels(1, { ones: 4, twos: 4 })).toHaveLength(10));

  it("takes the penalty of the last level lost, and is out when all are", () => {
    const after = [0, 1, 2, 4, 6, 7, 20].map((damage) => getHealth(champion("a", { damage }).system));
    expect(after.map(({ penalty }) => penalty)).toEqual([0, 0, -1, -2, -4, -4, -4]);
    expect(after.map(({ left }) => left)).toEqual([7, 6, 5, 3, 1, 0, 0]);
    expect(after.map(({ out }) => out)).toEqual([false, false, false, false, false, true, true]);
  });
});

describe("a Unit", () => {
  const ratings = { communication: 6, training: 1, equipment: 3, spirit: 2, flexibility: 4, magnitude: 2 };
  const traits = { wits: 4, war: 5, manipulation: 1, charisma: 5 };
  const led = (own = {}, general = {}) =>
    new Field(unit("host", { ratings, commander: "general", ...own }), champion("general", { traits, ...general }));

  it("is its commander's weapon", () => {
    const host = led().force("host");
    expect(host.attack).toEqual({ wits: 4, war: 5, training: 1, wounds: 0 });
    expect(host.join).toEqual({ wits: 4, war: 5, magnitude: -2 });
    expect(host).toMatchObject({ guards: { wdv: 5 }, damage: 4, soak: 8, speed: 6, rate: 4 });
  });

  it("rounds its WDV up under an Exalt", () => expect(led({}, { exalted: true }).force("host").guards.wdv).toBe(6));

  it("caps the Spirit of unbreakable troops at 3, unless overruled", () => {
    const wdv = (flags) => led({ ratings: { spirit: 7 }, ...flags }).force("host").guards.wdv;
    expect([wdv({}), wdv({ unbreakable: true }), wdv({ unbreakable: true, overruled: true })]).toEqual([8, 6, 8]);
  });

  it("falls to its officer when the commander is Incapacitated, gone, or no champion", () => {
    for (const field of [led({}, { damage: 7 }), led({ commander: "nobody" }), led({ commander: "host" })]) {
      expect(field.force("host")).toMatchObject({ champion: null, attack: { wits: 2, war: 2 } });
    }
  });

  it("suffers its own wound penalty, not its commander's", () => {
    expect(led({ damage: 4 }, { damage: 6 }).force("host").attack.wounds).toBe(-1);
  });
});

describe("a lone champion", () => {
  const traits = { strength: 3, dexterity: 4, stamina: 2, melee: 3, dodge: 1 };
  const arms = { speed: 4, accuracy: 2, damage: 5, defense: 2, rate: 3, armor: 4 };
  const alone = (more = {}) => new Field(champion("a", { traits, arms, ...more })).force("a");

  it("fights with Dexterity + Melee and a weapon, at Magnitude 0", () => {
    expect(alone().attack).toEqual({ dexterity: 4, melee: 3, accuracy: 2, wounds: 0 });
    expect(alone()).toMatchObject({ guards: { parry: 4, dodge: 2 }, damage: 8, soak: 6, speed: 4, magnitude: 0 });
  });

  it("rounds up as an Exalt, and dodges with an Essence of 2 or more", () => {
    expect(alone({ exalted: true, traits: { ...traits, essence: 2 } }).guards).toEqual({ parry: 5, dodge: 4 });
  });
});
