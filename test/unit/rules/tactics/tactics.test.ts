import { describe, expect, it } from "vitest";
import { TEMPERAMENTS } from "../../../../src/rules/character/types";
import { isExchangeOver } from "../../../../src/rules/exchange/state";
import { chooseSelection } from "../../../../src/rules/exchange/goon-choices";
import { duels } from "../../../../tools/simulate/tactics/duels";
import { apart, cut, fight, goon, hero, sword } from "../exchange/fight";

const prey = hero("hero", {}, sword());

/** What a goon would select with these faces. */
function choices(values, faces: number[], foe = prey, start = {}) {
  return chooseSelection(
    fight(
      [
        [goon("goon", { control: "manual", ...values }, sword()), ...faces],
        [foe, 1],
      ],
      start,
    ).table,
    0,
  );
}

describe("a goon", () => {
  it("subdues unless set to kill", () => {
    const dying = hero("hero", { "parts.head.wounds": ["dire", "dire"] });
    expect(choices({}, [6], dying)).not.toContainEqual(cut(1, "head"));
    expect(choices({ lethal: true }, [6], dying)).toEqual([cut(1, "head")]);
  });

  it("leaves alone whoever has given up, unless set to kill", () => {
    const beaten = hero("hero", { "conditions.givenUp": true });
    expect([choices({}, [4], beaten), choices({ lethal: true }, [4], beaten)]).toEqual([[], [cut(1, "torso")]]);
  });

  it("closes in before striking", () => {
    expect(choices({}, [4, 4], prey, apart(2))).toEqual([{ type: "move", toward: 1, metres: 1 }, cut(1, "torso")]);
  });

  it("who grapples goes for the sword arm", () => {
    expect(choices({ temperament: "grappler" }, [5])).toEqual([{ type: "control", target: 1, part: "rightArm" }]);
  });

  it("chooses the same whatever a foe has sealed", () => {
    const against = (options) => {
      const game = fight([
        [goon("goon", { control: "automatic", "cores.physique": 3, temperament: "careful" }, sword())],
        [prey, 4, 4],
      ]);
      return game
        .selects({ 1: options })
        .events.find(({ type }) => type === "revealed")
        .declared.filter(({ by }) => by === 0);
    };
    expect(against([])).not.toEqual([]);
    expect(against([cut(0, "torso"), cut(0, "torso")])).toEqual(against([]));
  });
});

describe("the GM's attention", () => {
  const mob = (control: string) => {
    const goons = TEMPERAMENTS.map((temperament) => goon(temperament, { temperament, control }, sword()));
    const fighters = [{ actor: "hero", side: 0 }, ...goons.map(({ uuid }) => ({ actor: uuid, side: 1 }))];
    return fight([[prey, 4, 4], ...goons.map((each) => [each])], { fighters }).selects({ 0: [cut(2, "torso")] });
  };

  it("is not asked for by automatic goons", () => {
    const game = mob("automatic");
    while (game.play) game.passes();
    expect(game.state.plays[0].declarations).toContainEqual(expect.objectContaining({ by: 2, counters: 0 }));
    expect(game.askedOfGm).toBeNull();
  });

  it("is asked once for a whole Rank by suggested ones", () => {
    const game = mob("suggested");
    expect([game.askedOfGm, game.play?.revealed]).toEqual(["accept", false]);
    expect(isExchangeOver(game.does({ type: "accept" }).passes().state)).toBe(true);
  });
});

describe("against random legal play", () => {
  const tallies = Object.fromEntries(
    TEMPERAMENTS.map((temperament) => [temperament, duels({ temperament }, "random", 150)]),
  );
  const most = (what: string) =>
    TEMPERAMENTS.toSorted(
      (a, b) => tallies[b][what] / tallies[b].exchanges - tallies[a][what] / tallies[a].exchanges,
    )[0];

  it.each(TEMPERAMENTS)("the %s wins at least 65 in 100 decided duels", (temperament) => {
    const { won, lost } = tallies[temperament];
    expect(won / (won + lost)).toBeGreaterThanOrEqual(0.65);
  });

  it("the reckless Wound most, the careful Counter most and grapplers hold most", () => {
    expect([most("wounds"), most("counters"), most("holds")]).toEqual(["reckless", "careful", "grappler"]);
  });
});
