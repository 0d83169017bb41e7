import { describe, expect, it } from "vitest";
import { Field, champion, roll, unit, using } from "./cast";

const CHARMS = {
  dice: { effect: "dice", amount: 4 },
  successes: { effect: "successes", cost: 2, amount: 3 },
  double: { effect: "double" },
  damage: { effect: "damage", amount: 5 },
  poise: { effect: "poise", amount: 9 },
  steady: { effect: "steady", amount: 2, duration: "action" },
  perfect: { effect: "perfect", cost: 4, amount: 20 },
  soak: { effect: "soak", amount: 2 },
  stance: { effect: "dv", cost: 5, amount: 2, duration: "scene" },
  left: { effect: "dice", combo: "Storm" },
  right: { effect: "double", combo: "Storm" },
};

// The hero has 8 dice, Parry 4, damage 2 and soak 2; the Unit 6 dice, WDV 3, damage 4 and soak 4.
function fieldWith(declared, more = {}, ...others) {
  const hero = champion("hero", { traits: { dexterity: 4, melee: 4 }, motes: { value: 30 }, ...more }, CHARMS);
  const field = new Field(hero, unit("mob"), ...others);
  if (declared.length > 0) expect(field.declare("hero", ...declared).rejection).toBeNull();
  return field;
}

function defend(field, charms) {
  const attack = roll(field.attack("mob", "hero"), 3);
  expect(attack.act({ guard: "parry", uses: using(charms) })).toBeNull();
  return attack.state.blows;
}

describe("declaring", () => {
  const surcharge = (...ids) => fieldWith([]).declare("hero", ...ids).state.surcharge;

  it("sets a surcharge of one mote for each Charm shorter than a scene", () => {
    expect([surcharge("stance"), surcharge("dice"), surcharge("dice", "steady", "stance")]).toEqual([0, 1, 2]);
  });

  it("counts a Combo as one", () => expect(surcharge("left", "right", "dice")).toBe(2));

  it("pays at once for a scene-long Charm, with no surcharge, and for no other", () => {
    expect(fieldWith(["stance", "dice", "perfect"]).motes("hero")).toBe(25);
  });

  it("refuses what cannot be paid for, and a Unit with no champion", () => {
    const field = fieldWith([], { motes: { value: 4 } });
    expect(field.declare("hero", "stance").rejection).toEqual({
      refused: "heavenly.motes",
      data: { motes: 5, left: 4 },
    });
    expect(field.declare("mob").rejection?.refused).toBe("heavenly.noChampion");
  });
});

describe("using a Charm", () => {
  it("pays its cost and the surcharge on each use", () => {
    const field = fieldWith(["dice", "perfect"]);
    for (const left of [25, 20]) {
      expect(field.attack("hero", "mob", { uses: using({ dice: 3 }) }).wanted[0].pools).toEqual([11]);
      expect(field.motes("hero")).toBe(left);
    }
  });

  it("pays a Combo's surcharge once on an attack", () => {
    const field = fieldWith(["left", "right", "perfect"]);
    roll(field.attack("hero", "mob", { uses: using({ left: 1 }) }), 5).act({ uses: using({ right: 1 }) });
    expect(field.motes("hero")).toBe(30 - 1 - 1 - 2);
  });

  it.each([
    ["undeclared", { left: 1 }, undefined],
    ["notNow", { double: 1 }, { name: "double" }],
    ["tooMuch", { dice: 5 }, { name: "dice", most: 4 }],
    ["motes", { dice: 4 }, { motes: 6, left: 5 }],
  ])("is refused as %s, and costs nothing", (reason, charms, data) => {
    const field = fieldWith(["dice", "double"], { motes: { value: 5 } });
    const { rejection } = field.attack("hero", "mob", { uses: using(charms) });
    expect([rejection, field.motes("hero")]).toEqual([{ refused: `heavenly.${reason}`, data }, 5]);
  });

  it("is not offered to one who has declared none, or can pay for none", () => {
    expect(roll(fieldWith([]).attack("hero", "mob"), 5).state.stage).toBe("damage");
    expect(roll(fieldWith(["double"], { motes: { value: 1 } }).attack("hero", "mob"), 5).state.stage).toBe("damage");
    expect(roll(fieldWith(["double"]).attack("hero", "mob"), 5).state.stage).toBe("press");
  });

  it("draws on the commander for a Unit", () => {
    const field = fieldWith([], {}, unit("host", { commander: "hero" }));
    field.declare("host", "soak");
    const attack = roll(field.attack("mob", "host"), 6);
    attack.act({ guard: "wdv", uses: using({ soak: 1 }) });
    expect([attack.state.soak, field.motes("hero")]).toEqual([6, 28]);
  });

  it("never draws on a champion whom one of the Unit's players does not own", () => {
    const fieldOf = (players) =>
      new Field(
        { ...champion("hero", { motes: { value: 30 } }, CHARMS), players: ["ann"] },
        { ...unit("host", { commander: "hero" }), players },
        unit("mob"),
      );
    for (const players of [["bo"], ["ann", "bo"]]) {
      const field = fieldOf(players);
      const rejection = { refused: "heavenly.notTheirChampion" };
      field.declare("hero", "dice");
      expect(field.declare("host", "stance").rejection).toEqual(rejection);
      expect(field.attack("host", "mob", { uses: using({ dice: 1 }) }).rejection).toEqual(rejection);
      expect([field.force("host").champion, field.motes("hero")]).toEqual([null, 30]);
    }
    for (const players of [["ann"], []]) expect(fieldOf(players).declare("host", "stance").rejection).toBeNull();
  });
});

describe("effects", () => {
  function press(charms) {
    const attack = roll(fieldWith(Object.keys(charms)).attack("hero", "mob"), 5);
    expect(attack.act({ uses: using(charms) })).toBeNull();
    return attack.state.blows[0];
  }

  it("buy successes", () => expect(press({ successes: 2 })).toMatchObject({ net: 4, raw: 6 }));
  it("double the excess for damage", () => expect(press({ double: 1 })).toMatchObject({ net: 2, raw: 6 }));
  it("add damage", () => expect(press({ damage: 1 })).toMatchObject({ net: 2, raw: 9 }));

  const dvs = (blows) => blows.map(({ dv }) => dv);

  it("raise the DV, unasked and unpaid if they last the scene", () => {
    const field = fieldWith(["stance"]);
    expect([dvs(defend(field, {})), field.motes("hero")]).toEqual([[6, 2, 0, 0], 25]);
  });

  it("cancel penalties to the DV, and no more", () => {
    expect(defend(fieldWith(["poise"], { damage: 4 }), {})[0].dv).toBe(2);
    expect(defend(fieldWith(["poise"], { damage: 4 }), { poise: 1 })[0].dv).toBe(4);
  });

  it("slow the fall of the DV", () => expect(dvs(defend(fieldWith(["steady"]), { steady: 1 }))).toEqual([4, 2, 0, 0]));

  it("stop blows that would hit, each as a use of its own", () => {
    const field = fieldWith(["perfect"]);
    expect(defend(field, { perfect: 2 }).map(({ dice }) => dice)).toEqual([0, 0, 0, 3]);
    expect(field.motes("hero")).toBe(30 - 2 * (4 + 1));
  });
});
