import { meanBy, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { requestStart } from "../../../../src/engine/referee/requests";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { createActorSnapshot, createItemSnapshot } from "../../../../src/rules/character/factories";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import {
  FATES,
  MAX_EXCHANGES,
  automate,
  planExchanges,
  readResult,
  shuffleContenders,
} from "../../../../src/rules/forecast/fight";
import { playFights, summarize } from "../../../../src/rules/forecast/forecast";
import { Network } from "../../../../tools/simulate/chaos/network";
import { seeded } from "../../../../tools/simulate/play/chance";

function contender(type, uuid: string, pool: number, values = {}, weapon = {}) {
  const sheet = { "cores.physique": pool, "cores.spirit": 2, "morale.value": 2, ...values };
  const sword = createItemSnapshot("weapon", "sword", { readied: true, ...weapon });
  return { actor: createActorSnapshot(type, uuid, sheet, [sword]), side: type === "goon" ? 1 : 0 };
}

const matchupOf = (...contenders): any => ({ contenders, rules: new MemoryWorld().rules, time: 0 });
const forecast = (matchup, count: number) => [...playFights(matchup, seeded(1).die, count)];

describe("a forecast", () => {
  it("leaves the actors as they were", () => {
    const matchup = matchupOf(contender("wanderer", "hero", 5), contender("goon", "thug", 5));
    const before = structuredClone(matchup);
    expect(forecast(matchup, 5).flatMap(({ fates }) => fates)).toContain("givenUp");
    expect(matchup).toEqual(before);
  });

  it("shows deaths only at the hands of those who kill", () => {
    const against = (lethal: boolean) => {
      const killer = contender("goon", "killer", 12, { lethal }, { severity: "mortal" });
      return summarize(forecast(matchupOf(contender("wanderer", "hero", 2), killer), 20));
    };
    const [subdued, slain] = [against(false), against(true)];
    expect(subdued.victories[1]).toBeGreaterThan(0.8);
    expect(subdued.fates[0].dead).toBe(0);
    expect(slain.fates[0].dead).toBeGreaterThan(0.25);
  });

  it("gives fighters who are alike the same chances", () => {
    const thugs = ["first", "second"].map((uuid) => contender("goon", uuid, 3));
    const { fates } = summarize(forecast(matchupOf(contender("wanderer", "hero", 6), ...thugs), 100));
    expect(Math.abs(fates[1].standing - fates[2].standing)).toBeLessThan(0.15);
  });

  it("ends a fight in which nobody can be hurt", () => {
    const hidden = { "conditions.cover": "full" };
    const [result] = forecast(
      matchupOf(contender("wanderer", "hero", 3, hidden), contender("goon", "thug", 3, hidden)),
      1,
    );
    expect(result).toEqual({ winner: null, exchanges: MAX_EXCHANGES, fates: ["standing", "standing"] });
  });

  it("plays a mob that is too large for one exchange", () => {
    const mob = Array.from({ length: 15 }, (_, index) => contender("goon", `thug${index}`, 3));
    expect(forecast(matchupOf(contender("wanderer", "hero", 3), ...mob), 1)[0].winner).toBe(1);
  });
});

async function playThroughReferee(matchup, seed: number) {
  const actors = matchup.contenders.map(({ actor }) => automate(actor));
  const network = new Network([exchangeWorkflow], { actors }, seeded(seed));
  const gm = network.open("gm");
  const find = (uuid: string) => new MemoryWorld(network.world.data).actor(uuid);
  const shuffled = shuffleContenders(matchup, network.chance.die);
  let exchanges = 0;
  for (; exchanges < MAX_EXCHANGES && planExchanges(matchup, find).length > 0; exchanges++) {
    for (const start of planExchanges(shuffled, find)) {
      void requestStart(gm.tab, exchangeWorkflow, start);
      await network.clock.run(6000);
    }
  }
  expect(network.errors).toEqual([]);
  return readResult(matchup, find, exchanges);
}

const MATCHUPS = {
  "one Wanderer against two unlike goons": [
    contender("wanderer", "hero", 8),
    contender("goon", "killer", 4, { lethal: true }),
    contender("goon", "mook", 3, { givesUp: "twoDire", skill: "rabble" }),
  ],
  // The benchmark's fight.
  "four Wanderers against eight goons": [
    ...range(4).map((index) => contender("wanderer", `hero${index}`, 7)),
    ...range(8).map((index) => contender("goon", `thug${index}`, 3)),
  ],
};

it.each(Object.entries(MATCHUPS))(
  "%s agrees with the referee's fights, within three standard errors",
  async (_, contenders) => {
    const matchup = matchupOf(...contenders);
    const played = [];
    for (let seed = 1; seed <= 80; seed++) played.push(await playThroughReferee(matchup, seed));
    const foreseen = forecast(matchup, 200);
    const figures = [
      ({ winner }) => Number(winner === 0),
      ({ exchanges }) => exchanges,
      ...range(contenders.length).flatMap((index) =>
        FATES.map((fate) => (result) => Number(result.fates[index] === fate)),
      ),
    ];
    for (const figure of figures) {
      const all = [...played, ...foreseen];
      const mean = meanBy(all, figure);
      const error = Math.sqrt(
        meanBy(all, (each) => (figure(each) - mean) ** 2) * (1 / played.length + 1 / foreseen.length),
      );
      expect(Math.abs(meanBy(played, figure) - meanBy(foreseen, figure))).toBeLessThanOrEqual(3 * error);
    }
    expect(new Set(played.map(({ winner }) => winner)).size).toBeGreaterThan(1);
  },
  120_000,
);
