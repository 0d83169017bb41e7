import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { listParts } from "../../../../src/rules/body/parts";
import { getPlan } from "../../../../src/rules/body/plans";
import { getSeverityIndex } from "../../../../src/rules/body/track";
import { RANKS } from "../../../../src/rules/strikes/strikes";
import { evolveExchange } from "../../../../src/rules/exchange/evolve";
import { NO_EXCHANGE, isExchangeOver, getOpenRank } from "../../../../src/rules/exchange/state";
import { listAwaitedFighters } from "../../../../src/rules/exchange/waiting";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { seeded } from "../../../../tools/simulate/play/chance";
import { LocalExchange } from "../../../../tools/simulate/play/local-exchange";
import { randomFighter } from "../../../../tools/simulate/play/random-cast";
import { randomMeddling } from "../../../../tools/simulate/play/random-player";

const forSeeds = (check: (seed: number) => void) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 10_000, numRuns: 300 });

function brawl(seed: number, { goons = true } = {}) {
  const chance = seeded(seed);
  const type = () => (goons && chance.oneIn(2) ? "goon" : "wanderer");
  const actors = Array.from({ length: chance.int(2, 5) }, (_, i) => randomFighter(type(), `f${i}`, chance));
  const game = new LocalExchange(new MemoryWorld({ actors }), chance.die);
  const ground = chance.oneIn(3)
    ? ({ by: "none" } as const)
    : ({ by: "table", gap: chance.int(0, 3), pairs: {} } as const);
  const start = { fighters: actors.map(({ uuid }) => ({ actor: uuid, side: chance.int(0, 2) })), ground };
  expect(game.open(start)).toBeNull();
  return { game, chance, actors, start };
}

function playOut(seed: number, meddle: boolean) {
  const { game, chance } = brawl(seed);
  for (let steps = 0; game.playAtRandom(chance); steps++) {
    expect(steps).toBeLessThan(1000);
    if (meddle && chance.oneIn(4)) game.act(randomMeddling(game.table, chance));
  }
  return game;
}

describe("in any exchange", () => {
  it("play ends, whatever the GM does, and the events alone give the same state", () =>
    forSeeds((seed) => {
      const game = playOut(seed, true);
      expect(isExchangeOver(game.state)).toBe(true);
      expect(JSON.parse(JSON.stringify(game.events)).reduce(evolveExchange, NO_EXCHANGE)).toEqual(game.state);
    }));

  it("every rolled Strike is in hand or spent once, until its Rank closes or its fighter dies", () =>
    forSeeds((seed) => {
      let state = NO_EXCHANGE;
      for (const event of playOut(seed, false).events) {
        state = evolveExchange(state, event);
        const declarations = state.plays.flatMap((play) => play.declarations);
        for (const { seat, rolled, strikes, out } of state.fighters) {
          for (const rank of RANKS) {
            const spent = declarations.filter(({ by, spent }) => by === seat && spent === rank).length;
            const left = (rolled?.strikes[rank] ?? 0) - spent;
            const closed = out || state.plays.some((play) => play.rank === rank && play.outcome);
            expect(left).toBeGreaterThanOrEqual(0);
            expect(strikes[rank]).toBe(closed ? 0 : left);
          }
        }
      }
    }));

  it("no Health Level ever improves", () =>
    forSeeds((seed) => {
      for (const { path, before, after } of playOut(seed, true).changes) {
        if (!path.endsWith(".wounds")) continue;
        before.forEach((wound, level) =>
          expect(getSeverityIndex(after[level])).toBeGreaterThanOrEqual(getSeverityIndex(wound)),
        );
      }
    }));

  it("seating order does not matter", () =>
    forSeeds((seed) => {
      const { game, chance, actors, start } = brawl(seed, { goons: false });
      while (game.playAtRandom(chance));
      const mirror = mirrored(game, actors, start);
      const sheets = ({ world }: LocalExchange) =>
        world.data.actors.map((actor) => {
          const holds = listParts(getPlan(actor.system)).map((part) =>
            actor.system.holds
              .filter((hold) => hold.part === part)
              .map((hold) => JSON.stringify(hold))
              .sort(),
          );
          return { ...actor, system: { ...actor.system, holds } };
        });
      expect(isExchangeOver(mirror.state)).toBe(true);
      expect(sheets(mirror)).toEqual(sheets(game));
    }));
});

/** Plays the same rolls and choices with the seats reversed. */
function mirrored(game: LocalExchange, actors, start) {
  const flip = (seat: number) => actors.length - 1 - seat;
  const turn = (option) =>
    option && {
      ...option,
      ...("target" in option && { target: flip(option.target) }),
      ...("toward" in option && { toward: flip(option.toward) }),
    };
  const mirror = new LocalExchange(new MemoryWorld({ actors }), () => 1);
  const act = (command) => expect(mirror.act(command)).toBeNull();
  mirror.open({ ...start, fighters: start.fighters.toReversed() });
  let indexes: number[] = [];
  for (const event of game.events) {
    const rolled = event.type === "morale" ? event.result.rolled : event.rolled;
    if (rolled) {
      const request = mirror.wanted.find(({ seat }) => seat === flip(event.seat))!;
      const card = (faces: number[]) => mirror.roll(request.id, { faces, claim: request.choice });
      // An event keeps one face of a pool of 0, which rolls two.
      if (card(rolled.faces)) expect(card([...rolled.faces, 6])).toBeNull();
    } else if (event.type === "revealed") {
      const order = event.declared.map((each, index) => ({ ...each, index })).sort((a, b) => b.by - a.by);
      indexes = event.declared.map((_, index) => order.findIndex((each) => each.index === index));
      for (const { fighter } of listAwaitedFighters(mirror.table)) {
        mirror.select(
          fighter.seat,
          order.filter(({ by }) => flip(by) === fighter.seat).map(({ option }) => turn(option)),
        );
      }
    } else if (event.type === "declared") {
      const { by, spent, counters, option } = event.declared;
      const answer =
        counters === undefined
          ? { type: "commit" }
          : { type: "counter", index: indexes[counters] ?? counters, with: spent };
      act({ ...answer, seat: flip(by), ...(option && { option: turn(option) }) });
    } else if (event.type === "passed") {
      act({ type: "pass", seat: flip(event.seat), seen: getOpenRank(mirror.state)!.declarations.length });
    } else if (event.type === "approved") {
      act({ type: "approve" });
    }
  }
  return mirror;
}
