import { describe, expect, it } from "vitest";
import { attackWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/attack";
import { Field, champion, roll, unit } from "./cast";

// Unless a test says otherwise, a Unit has 6 dice, WDV 3, damage 4 and soak 4; a champion 8 dice, Parry 4 and Dodge 3.
const host = (name, magnitude, more = {}) => unit(name, { ratings: { magnitude }, ...more });
const hero = (more = {}) => champion("hero", { traits: { dexterity: 4, melee: 4 }, ...more });

describe("army against army", () => {
  it("hits with more successes than the WDV, and not with as many", () => {
    const field = new Field(host("a", 1), host("b", 1));
    expect(roll(field.attack("a", "b"), 3).state).toMatchObject({ stage: "over", result: null, blows: [{ net: 0 }] });
    expect(roll(field.attack("a", "b"), 4).state).toMatchObject({ stage: "damage", blows: [{ dv: 3, net: 1 }] });
  });

  it("gives the larger attacker the difference in Magnitude, and takes nothing from the smaller", () => {
    const field = new Field(host("big", 5), host("small", 2));
    expect(roll(field.attack("big", "small"), 2).state).toMatchObject({ magnitude: 3, blows: [{ net: 2 }] });
    expect(roll(field.attack("small", "big"), 5).state).toMatchObject({ magnitude: 0, blows: [{ net: 2 }] });
  });

  it("rolls the excess + base damage − soak, and at least one die", () => {
    const field = new Field(host("a", 1), host("b", 1), host("iron", 1, { officer: { charisma: 10 } }));
    expect(roll(field.attack("a", "b"), 6).state.blows).toMatchObject([{ raw: 7, dice: 3 }]);
    expect(roll(field.attack("a", "iron"), 6).wanted[0].pools).toEqual([1]);
  });

  it("wears down the Unit, never its commander", () => {
    const field = new Field(host("a", 1), host("b", 1, { commander: "hero" }), hero());
    const attack = roll(field.attack("a", "b"), 6);
    attack.roll("damage", { faces: [10, 7, 7], claim: null });
    expect(attack.changes).toEqual([{ uuid: "b", path: "system.damage", before: 0, after: 3 }]);
    expect(attack.state.result).toEqual({ levels: 3, left: 5, penalty: -1, out: false });
  });

  it("breaks a Unit at its last level, after which it neither attacks nor is attacked", () => {
    const field = new Field(host("a", 1), host("b", 1, { damage: 7 }));
    expect(roll(roll(field.attack("a", "b"), 6), 5).state.result).toMatchObject({ left: 0, out: true });
    expect(field.stored("b", "system.damage")).toBe(8);
    expect(field.attack("a", "b").rejection).toEqual({ refused: "heavenly.targetOut" });
    expect(field.attack("b", "a").rejection).toEqual({ refused: "heavenly.out" });
  });

  it("takes the wound penalty from the pool and the DV, and adds the situation", () => {
    const field = new Field(host("a", 1, { damage: 3 }), host("b", 1, { damage: 5 }));
    const attack = field.attack("a", "b", { situation: 2 });
    expect(attack.wanted[0].pools).toEqual([7]);
    expect(roll(attack, 2).state.blows).toMatchObject([{ dv: 1, net: 1 }]);
  });

  it("attacks on Magnitude alone when it has no dice", () => {
    const attack = new Field(host("a", 6), host("b", 1)).attack("a", "b", { situation: -9 });
    expect(attack.state).toMatchObject({ stage: "damage", faces: [], blows: [{ net: 2 }] });
  });
});

describe("army against one", () => {
  it("Spreads: a blow of 1 success for each success, against a DV that falls by 4 to 0", () => {
    const field = new Field(host("a", 2), hero({ arms: { defense: 10 } }));
    const attack = roll(field.attack("a", "hero"), 3);
    attack.act({ guard: "parry", uses: [] });
    expect(attack.state.blows.map(({ dv, net }) => `${dv} ${net}`)).toEqual(["9 0", "5 0", "1 0", "0 1", "0 1"]);
    expect(attack.wanted[0].pools).toEqual([3, 3]);
    roll(attack, 2);
    const next = roll(field.attack("a", "hero"), 0);
    next.act({ guard: "parry", uses: [] });
    expect(next.state.blows[0].dv, "it recovers, but for the wound").toBe(8);
  });

  it("waits for the defender's owner to parry or dodge", () => {
    const attack = roll(new Field(host("a", 1), hero()).attack("a", "hero"), 1);
    const dodge = { guard: "dodge" as const, uses: [] };
    expect(attack.state.stage).toBe("guard");
    expect(attackWorkflow.mayAct(attack.state, dodge)).toEqual({ owner: "hero" });
    expect(attack.act({ guard: "wdv", uses: [] })).toEqual({ refused: "heavenly.noGuard" });
    expect(attack.act(dodge)).toBeNull();
    expect(attack.state.blows[0].dv).toBe(3);
    expect(attack.act(dodge)).toEqual({ refused: "late" });
  });

  it("asks nothing of the defender when there is no success", () => {
    expect(roll(new Field(host("a", 0), hero()).attack("a", "hero"), 0).state.stage).toBe("over");
  });
});

it("one against an army never Spreads, and meets the WDV", () => {
  const attack = roll(new Field(host("a", 4), hero()).attack("hero", "a"), 7);
  expect(attack.state).toMatchObject({ spreads: false, guard: "wdv", blows: [{ dv: 3, net: 4 }] });
});

it("one against one is a single blow", () => {
  const attack = roll(new Field(champion("rival"), hero()).attack("hero", "rival"), 7);
  attack.act({ guard: "parry", uses: [] });
  expect(attack.state.blows).toMatchObject([{ dv: 2, net: 5 }]);
});

it("refuses the wrong dice, and an attack on oneself or on nobody", () => {
  const field = new Field(host("a", 1), host("b", 1));
  for (const faces of [[7], [7, 7, 7, 7, 7, 11]]) {
    expect(field.attack("a", "b").roll("roll", { faces, claim: null })?.refused).toBe("heavenly.wrongDice");
  }
  for (const target of ["a", "c"]) expect(field.attack("a", target).rejection?.refused).toBe("heavenly.noTarget");
});

it("is called off when either side is deleted", () => {
  const field = new Field(host("a", 1), host("b", 1));
  const attack = field.attack("a", "b");
  field.data.actors.pop();
  attack.settle();
  expect([attack.state.stage, attack.wanted]).toEqual(["calledOff", []]);
});
