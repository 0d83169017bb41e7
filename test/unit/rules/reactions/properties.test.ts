import { sortBy, sumBy } from "es-toolkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { toCharacter } from "../../../../src/rules/character/character";
import { getFlame } from "../../../../src/rules/character/flame";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { listFacts } from "../../../../tools/simulate/chaos/oracle-flame";
import { seeded } from "../../../../tools/simulate/play/chance";
import { LocalExchange } from "../../../../tools/simulate/play/local-exchange";
import { teachRandomArts } from "../../../../tools/simulate/play/random-art";
import { randomFighter } from "../../../../tools/simulate/play/random-cast";
import { randomMeddling } from "../../../../tools/simulate/play/random-player";
import { EXCHANGE_TRIGGERS } from "../../../../tools/simulate/play/random-reactions";
import { undone } from "./arts";

/** A weapon that was taken and given back is last among its owner's items. */
const sortItems = (data) => ({
  ...data,
  actors: data.actors.map((actor) => ({ ...actor, items: sortBy(actor.items, ["id"]) })),
});
const SIGN = { flameLost: 1, flameGained: -1 };

it("with random arts, an exchange ends, burns the Flame that it tells of and no more than there is, and can be undone", () => {
  const triggersUsed = new Set<string>();
  const check = (seed: number) => {
    const chance = seeded(seed);
    const actors = Array.from({ length: chance.int(2, 4) }, (_, i) =>
      teachRandomArts(randomFighter(chance.pick(["goon", "wanderer"]), `f${i}`, chance), EXCHANGE_TRIGGERS, chance),
    );
    const game = new LocalExchange(new MemoryWorld({ actors }), chance.die);
    const before = game.world.data;
    game.open({ fighters: actors.map(({ uuid }, i) => ({ actor: uuid, side: i % 2 })), ground: { by: "none" } });
    for (let steps = 0; game.playAtRandom(chance); steps++) {
      expect(steps).toBeLessThan(500);
      if (chance.oneIn(10)) game.act(randomMeddling(game.table, chance));
      for (const { strikes } of game.state.fighters) expect(Math.min(...Object.values(strikes))).toBeGreaterThan(-1);
    }

    expect(exchangeWorkflow.isOver(game.state)).toBe(true);
    const stored = JSON.parse(JSON.stringify(game.events));
    expect(stored.reduce(exchangeWorkflow.evolve, exchangeWorkflow.initial)).toEqual(game.state);
    const facts = listFacts(game.events);
    for (const { uuid } of actors) {
      const character = toCharacter(game.world.actor(uuid))!;
      const own = facts.filter(({ actor }) => actor === uuid);
      const told = sumBy(own, ({ key, data }) =>
        Number(key === "used" ? data!.burn : (SIGN[key] ?? 0) * Number(data?.amount ?? 0)),
      );
      const { burnt, max } = getFlame(character);
      expect(burnt).toBe(told);
      expect(burnt).toBeLessThanOrEqual(max);
      for (const { uuid: art, system } of character.technicks) {
        const uses = own.filter((fact) => fact.art === art && fact.key === "used").length;
        if (uses > 0) triggersUsed.add(system.on);
        if (system.uses.max > 0) expect(uses).toBeLessThanOrEqual(system.uses.max);
        if (system.reaction === "never" && system.on !== "option") expect(uses).toBe(0);
      }
    }
    expect(sortItems(undone(game))).toEqual(sortItems(before));
  };
  fc.assert(fc.property(fc.nat(), check), { seed: 10_000, numRuns: 50, endOnFailure: true });
  expect([...triggersUsed].sort()).toEqual(EXCHANGE_TRIGGERS.filter((on) => on !== "always").sort());
});
