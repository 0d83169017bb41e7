import { expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { toCharacter } from "../../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot } from "../../../../src/rules/character/factories";
import { getFlame } from "../../../../src/rules/character/flame";
import { growthWorkflow } from "../../../../src/rules/growth/workflow";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";

function item(type, name, values) {
  return { type, name, system: createItemSnapshot(type, name, values).system };
}
const SECT = { kind: "newSect", source: item("cultivation", "Heron", { key: "heron", rating: 4 }) };
const ART = { kind: "art", source: item("technick", "Beak", { sect: "heron", stars: 2 }) };
const core = (subject, rating) => ({ kind: "core", subject, rating });

function setUp(values = {}) {
  const world = new MemoryWorld({ actors: [createActorSnapshot("wanderer", "hero", values)] });
  const runs = [];
  const hero = () => toCharacter(world.actor("hero"));
  const start = (terms, gm = false) => {
    runs.push(new LocalRun(growthWorkflow, world, () => 1));
    return runs.at(-1).open({ party: [{ actor: "hero" }], terms }, gm);
  };
  return {
    world,
    hero,
    award: (xp) => start({ verb: "award", xp, reason: "The bridge" }, true),
    buy: (purchase) => start({ verb: "buy", purchase }),
    takeBack: (index, gm) => start({ verb: "takeBack", entry: hero().system.xpLog.at(index).id }, gm),
    undo(index) {
      const { changes } = runs.at(index);
      const why = growthWorkflow.validateUndo(changes, world);
      if (!why) world.apply(reverseChanges(changes, world).changes);
      return why?.refused;
    },
  };
}

it("charges the book's prices, and says what is lacking", () => {
  const { hero, award, buy } = setUp();
  award(20);
  expect(buy(core("wits", 2))).toBeNull();
  expect(buy(core("wits", 2)).refused).toBe("growth.changed");
  expect(buy({ kind: "cultivation", subject: "adamance", rating: 1 })).toBeNull();
  expect(buy(core("wits", 3))).toEqual({ refused: "growth.short", data: { xp: 8 } });
  expect(hero().system).toMatchObject({ xp: 7, foundation: 13, cores: { wits: 2 }, cultivations: { adamance: 1 } });
  expect(hero().system.xpLog.map(({ xp }) => xp)).toEqual([20, -10, -3]);
});

it("raises Sidhi, Flame and Morale, and lowers them again", () => {
  const { hero, buy, takeBack } = setUp({ xp: 10, foundation: 40 });
  const before = hero().system;
  buy(core("spirit", 2));
  expect([hero().system.sidhi, getFlame(hero()).max, hero().system.morale.value]).toEqual([1, 4, 2]);
  takeBack(0);
  expect(hero().system).toEqual(before);
});

it("leaves a Sidhi that was set by hand, and refunds the price that was paid", () => {
  const { world, hero, buy, takeBack } = setUp({ xp: 10, foundation: 40, sidhi: 3 });
  buy(core("wits", 2));
  world.data.rules = { ...world.rules, campaign: { corePrice: 50 } };
  world.write("hero", "system.cores.wits", 1);
  takeBack(0);
  expect(hero().system).toMatchObject({ sidhi: 3, xp: 10, foundation: 40, cores: { wits: 1 } });
});

it("teaches an art only with its Stars, and takes things back from the top", () => {
  const { hero, award, buy, takeBack } = setUp();
  const before = hero();
  award(19);
  buy(SECT);
  expect(buy(ART)).toEqual({ refused: "growth.stars", data: { sect: "Heron", stars: 2 } });
  buy({ kind: "sect", subject: hero().sects[0].id, rating: 2 });
  expect([buy(ART), buy(ART).refused, hero().system.xp]).toEqual([null, "growth.known", 0]);
  const refusals = [takeBack(0), takeBack(0, true), takeBack(1), takeBack(2)].map(({ refused }) => refused);
  expect(refusals).toEqual(["gmOnly", "growth.spent", "growth.higherFirst", "growth.artFirst"]);
  for (let left = 4; left > 0; left--) expect(takeBack(-1, true)).toBeNull();
  expect(hero()).toEqual(before);
});

it("undoes a card unless something builds on it", () => {
  const { hero, award, buy, takeBack, undo } = setUp();
  award(10);
  buy(core("wits", 2));
  expect(undo(0)).toBe("growth.useLog");
  award(12);
  expect(undo(0)).toBeUndefined();
  expect([hero().system.xp, hero().system.xpLog.map(({ xp }) => xp)]).toEqual([2, [-10, 12]]);
  takeBack(0);
  expect([undo(1), hero().system.xp]).toEqual(["growth.useLog", 12]);
});
