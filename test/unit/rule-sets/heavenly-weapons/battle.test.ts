import { describe, expect, it } from "vitest";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { listVictors } from "../../../../src/rule-sets/heavenly-weapons/rules/battle";
import { getBattleHour } from "../../../../src/rule-sets/heavenly-weapons/rules/battle-state";
import { findDeclaration } from "../../../../src/rule-sets/heavenly-weapons/rules/turn";
import { Field, champion, endAction, roll, unit } from "./cast";

const host = (name, ratings = {}, more = {}) => unit(name, { ratings, officer: { wits: 5, war: 4 }, ...more });
const ticks = ({ state }) => Object.fromEntries(state.members.map(({ actor, next }) => [actor, next]));
const acting = ({ state }) => state.members.filter((member) => member.acting).map(({ actor }) => actor);
const CHARMS = { stance: { effect: "dv", cost: 5, amount: 2, duration: "scene" } };
const hero = () => champion("hero", { motes: { value: 20, max: 20 } }, CHARMS);

describe("Join War", () => {
  it("rolls Wits + War − Magnitude, and nothing when that is no dice", () => {
    const battle = new Field(host("a", { magnitude: 3 }), host("b", { magnitude: 9 })).battle();
    expect(battle.wanted).toMatchObject([{ actor: "a", pools: [6] }]);
    expect(battle.state).toMatchObject({ stage: "joining", members: [{ actor: "b", successes: 0 }] });
  });

  it("starts each at the best successes less their own, and by tick 6", () => {
    const battle = new Field(host("a"), host("b"), host("c"), host("d")).battle({ a: 5, b: 8, c: 0, d: 8 });
    expect([ticks(battle), acting(battle)]).toEqual([{ a: 3, b: 0, c: 6, d: 0 }, ["b", "d"]]);
  });

  it("leaves a commander to act through their Unit, until it breaks", () => {
    const field = new Field(host("a"), host("b", {}, { commander: "hero" }), hero());
    const battle = field.battle({ a: 3, b: 3 });
    expect(battle.wanted).toEqual([]);
    for (const actor of ["a", "b"]) endAction(battle, actor);
    field.write("b", "system.damage", 99);
    expect(ticks(roll(battle, 1, "hero")).hero, "a latecomer counts from the present tick").toBe(3 + 2);
  });

  it("needs somebody to fight, and one battle to a Combat", () => {
    expect(new Field().battle().rejection?.refused).toBe("heavenly.nobody");
    const field = new Field(host("a"));
    const first = field.battle();
    expect(field.battle().rejection?.refused).toBe("heavenly.underWay");
    expect(first.act({ type: "end" }, false)?.refused).toBe("gmOnly");
    first.act({ type: "end" });
    expect(field.battle().rejection).toBeNull();
  });
});

describe("ticks", () => {
  const twoHosts = () => new Field(host("a", { communication: 5, flexibility: 2 }), host("b", { communication: 2 }));

  it("bring each back after its Communication, and pass ten minutes each", () => {
    const field = twoHosts();
    const battle = field.battle({ a: 3, b: 2 });
    const order = Array.from({ length: 4 }, () => {
      const now = `${battle.state.tick} ${acting(battle)}`;
      endAction(battle, acting(battle)[0]);
      return now;
    });
    expect(order).toEqual(["0 a", "1 b", "3 b", "5 a,b"]);
    expect([battle.state.tick, field.time]).toEqual([5, 50 * 60]);
  });

  it("tell the hour, into the night and the next day", () => {
    expect([0, 7, 72, 110].map((tick) => getBattleHour({ hour: 6, tick } as never))).toEqual([
      { day: 1, time: "06:00", night: false },
      { day: 1, time: "07:10", night: false },
      { day: 1, time: "18:00", night: true },
      { day: 2, time: "00:20", night: true },
    ]);
  });

  it("let a force attack on its tick alone, and as often as its Flexibility, unless the GM overrules", () => {
    const field = twoHosts();
    field.battle({ a: 3, b: 2 });
    expect(field.attack("b", "a", { anyway: true }).rejection?.refused).toBe("heavenly.notTheirTick");
    expect([1, 2, 3].map(() => field.attack("a", "b").rejection?.refused)).toEqual([
      undefined,
      undefined,
      "heavenly.rate",
    ]);
    expect(field.attack("a", "b", { anyway: true }, true).rejection).toBeNull();
  });

  it("wait for an attack to be settled, and end an action once", () => {
    const field = new Field(host("a"));
    field.data.actors.push(host("b"));
    const battle = field.battle({ a: 3 });
    const attack = field.attack("a", "b");
    expect(endAction(battle, "a")?.refused).toBe("heavenly.unsettled");
    roll(attack, 0);
    const done = { type: "done", actor: "a", action: 1 };
    expect([battle.act(done), battle.act(done)?.refused]).toEqual([null, "heavenly.notTheirTick"]);
  });

  it("take nothing from the DV for having attacked, as in the text's examples", () => {
    const field = twoHosts();
    const battle = field.battle({ a: 3, b: 2 });
    roll(field.attack("a", "b"), 0);
    endAction(battle, "a");
    expect(roll(field.attack("b", "a"), 1).state.blows[0].dv).toBe(5);
  });

  it("count attacks against Flexibility after the chat is cleared, but not one that was undone", () => {
    const field = twoHosts();
    field.battle({ a: 3, b: 2 });
    const first = roll(field.attack("a", "b"), 0);
    roll(field.attack("a", "b"), 0);
    field.clearChat();
    expect(field.attack("a", "b").rejection?.refused).toBe("heavenly.rate");
    field.apply(reverseChanges(first.changes, field).changes);
    expect(field.attack("a", "b").rejection).toBeNull();
  });

  it("move Foundry's round on", () => {
    const field = twoHosts();
    endAction(field.battle({ a: 3, b: 2 }), "a");
    expect(field.stored("Combat", "round")).toBe(2);
  });

  it("pass over a broken Unit", () => {
    const field = twoHosts();
    const battle = field.battle({ a: 3, b: 2 });
    field.write("b", "system.damage", 99);
    endAction(battle, "a");
    expect([battle.state.tick, acting(battle)]).toEqual([5, ["a"]]);
  });

  it("stop when the Combat is deleted", () => {
    const field = twoHosts();
    const battle = field.battle({ a: 3, b: 2 });
    field.data.documents = [];
    battle.settle();
    expect(battle.state.stage).toBe("over");
  });
});

describe("Charms in a battle", () => {
  it("are declared once an action, before attacking", () => {
    const field = new Field(hero(), host("a"));
    const battle = field.battle({ hero: 2, a: 0 });
    roll(field.attack("hero", "a"), 0);
    expect(field.declare("hero", "stance").rejection?.refused).toBe("heavenly.acted");
    for (const actor of ["hero", "a"]) endAction(battle, actor);
    endAction(battle, "a");
    expect(field.declare("hero", "stance").rejection).toBeNull();
    expect(field.declare("hero").rejection?.refused).toBe("heavenly.declared");
  });

  it("may be declared to defend before one's first action", () => {
    const field = new Field(hero(), host("a"));
    field.battle({ hero: 0, a: 2 });
    expect(field.declare("hero", "stance").rejection).toBeNull();
  });

  it("are shared by a commander with their Unit, whose actions they follow", () => {
    const field = new Field(hero(), host("a", {}, { commander: "hero" }));
    const battle = field.battle({ a: 1 });
    expect(field.declare("hero", "stance").rejection?.refused).toBe("heavenly.notTheirTick");
    field.declare("a", "stance");
    expect(findDeclaration(field, field.force("hero"))?.charms).toHaveLength(1);
    endAction(battle, "a");
    expect(findDeclaration(field, field.force("hero"))).toBeUndefined();
  });

  it("end when the next action begins", () => {
    const field = new Field(hero(), host("a", { communication: 9 }));
    const battle = field.battle({ hero: 2, a: 0 });
    field.declare("hero", "stance");
    endAction(battle, "hero");
    expect(findDeclaration(field, field.force("hero"))?.charms).toHaveLength(1);
    endAction(battle, "a");
    expect([acting(battle), findDeclaration(field, field.force("hero"))]).toEqual([["hero"], undefined]);
  });
});

describe("declared Charms", () => {
  const parry = (field) => {
    const attack = roll(field.attack("a", "hero", { anyway: true }, true), 1);
    attack.act({ guard: "parry", uses: [] });
    return attack.state.blows[0].dv;
  };

  it.each([true, false])("outlast their card (in a battle: %s)", (inBattle) => {
    const field = new Field(hero(), host("a"));
    if (inBattle) field.battle({ hero: 2, a: 0 });
    field.declare("hero", "stance");
    field.clearChat();
    expect(parry(field)).toBe(2 + 2);
  });

  it("stay when an older declaration is undone", () => {
    const field = new Field(hero(), host("a"));
    const older = field.declare("hero");
    field.declare("hero", "stance");
    const { changes, conflicts } = reverseChanges(older.changes, field);
    field.apply(changes);
    expect([conflicts, parry(field)]).toEqual([[], 2 + 2]);
  });

  it("do not come back after a battle", () => {
    const field = new Field(hero(), host("a"));
    field.declare("hero", "stance");
    field.battle({ hero: 2, a: 0 }).act({ type: "end" });
    expect(parry(field)).toBe(2);
  });

  it("cannot be chosen once the dice of an attack have been seen", () => {
    const field = new Field(hero(), host("a"));
    roll(field.attack("a", "hero"), 3);
    expect(field.declare("hero", "stance").rejection?.refused).toBe("heavenly.diceSeen");
  });

  it("end with a rest, which returns every mote, but not in mid-battle", () => {
    const field = new Field(hero(), host("a"));
    expect(field.rest("hero").rejection?.refused).toBe("heavenly.rested");
    field.declare("hero", "stance");
    expect(field.rest("hero", "a").state.regained).toEqual([5]);
    expect([field.motes("hero"), parry(field)]).toEqual([20, 2]);
    field.battle({ hero: 2, a: 0 });
    field.declare("hero", "stance");
    expect(field.rest("hero").rejection?.refused).toBe("heavenly.noRestInBattle");
  });
});

describe("a champion", () => {
  const rivals = () => new Field(host("a", {}, { commander: "hero" }), host("b", {}, { commander: "hero" }), hero());

  it("leads one Unit in a battle, and does not change sides when it breaks", () => {
    const field = rivals();
    field.battle();
    expect([field.force("a").champion?.uuid, field.force("b").champion]).toEqual(["hero", null]);
    field.write("a", "system.damage", 99);
    expect(field.force("b").commanderRejection?.refused).toBe("heavenly.leadsAnother");
  });

  it("is never on both sides of an attack", () => {
    for (const target of ["b", "hero"]) {
      expect(rivals().attack("a", target).rejection?.refused).toBe("heavenly.sameChampion");
    }
  });

  it("stops leading once withdrawn", () => {
    const field = rivals();
    field.battle();
    field.document("Combat").combatants[2].defeated = true;
    expect(field.force("a").champion).toBeNull();
  });
});

describe("a battle is won", () => {
  const victors = (field, battle) => listVictors(battle.state, field).map(({ actor }) => actor);

  it("by the last force standing, which its card then records", () => {
    const field = new Field(host("a"), host("b"), host("c"));
    const battle = field.battle({ a: 1, b: 1, c: 1 });
    field.write("b", "system.damage", 99);
    expect(victors(field, battle)).toEqual([]);
    field.write("c", "system.damage", 99);
    battle.act({ type: "end" });
    expect(battle.state.victors).toMatchObject([{ actor: "a" }]);
  });

  it("by a side whose foes have all fallen", () => {
    const field = new Field(host("a"), host("b"), host("c"));
    field.document("Combat").combatants[2].friendly = true;
    const battle = field.battle({ a: 1, b: 1, c: 1 });
    expect(victors(field, battle)).toEqual([]);
    field.write("c", "system.damage", 99);
    expect(victors(field, battle)).toEqual(["a", "b"]);
  });
});
