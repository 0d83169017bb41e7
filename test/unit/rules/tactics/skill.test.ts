import { describe, expect, it } from "vitest";
import { chooseSelection } from "../../../../src/rules/exchange/goon-choices";
import { explainOptions } from "../../../../src/rules/exchange/goon-reasons";
import { duels } from "../../../../tools/simulate/tactics/duels";
import { SCRIPTS } from "../../../../tools/simulate/tactics/scripts";
import { apart, cut, fight, goon, hero, sword } from "../exchange/fight";

const prey = hero("hero", {}, sword());
const master = (uuid = "master", values = {}) => goon(uuid, { skill: "master", control: "manual", ...values }, sword());
const select = (...setup: Parameters<typeof fight>) => chooseSelection(fight(...setup).table, 0);

describe("a master", () => {
  it("holds the one Strike that can stop a finishing blow", () => {
    const frail = { "parts.torso.wounds": ["dire", "dire"] };
    const trained = goon("trained", { control: "manual", ...frail }, sword());
    expect(
      select([
        [trained, 4],
        [prey, 4],
      ]),
    ).toEqual([cut(1, "torso")]);
    expect(
      select([
        [master("master", frail), 4],
        [prey, 4],
      ]),
    ).toEqual([]);
  });

  it("subdues unless set to kill", () => {
    const dying = hero("hero", { "parts.head.wounds": ["dire", "dire"], "cores.spirit": 5, "morale.value": 5 });
    expect(
      select([
        [master(), 6],
        [dying, 1],
      ]),
    ).not.toContainEqual(cut(1, "head"));
    expect(
      select([
        [master("master", { lethal: true }), 6],
        [dying, 1],
      ]),
    ).toEqual([cut(1, "head")]);
  });

  it("closes in before striking", () => {
    expect(
      select(
        [
          [master(), 4, 4],
          [prey, 1],
        ],
        apart(2),
      )[0],
    ).toEqual({ type: "move", toward: 1, metres: 1 });
  });

  it("chooses the same whatever a foe has sealed", () => {
    const against = (options) => {
      const game = fight([
        [master(), 4, 4],
        [prey, 4, 4],
      ]);
      game.select(1, options);
      return chooseSelection(game.table, 0);
    };
    expect(against([cut(0, "torso"), cut(0, "torso")])).toEqual(against([]));
  });

  it.each(["torso", "head"] as const)(
    "wins at least 60 in 100 decided duels against the %s script",
    (script) => {
      const { won, lost } = duels({ skill: "master", temperament: "careful" }, SCRIPTS[script], 100);
      expect(won / (won + lost)).toBeGreaterThanOrEqual(0.6);
    },
    60_000,
  );
});

describe.each(["trained", "master"])("%s allies", (skill) => {
  const ally = (uuid: string) => goon(uuid, { skill, control: "manual" }, sword());
  const hurt = hero("hurt", { "parts.torso.wounds": ["dire"] }, sword());
  const cast = [ally("a"), ally("b"), ally("c"), prey, hurt];
  const fighters = cast.map(({ uuid }, seat) => ({ actor: uuid, side: seat < 3 ? 0 : 1 }));
  const meet = (start = {}) =>
    fight(
      cast.map((each, seat) => [each, seat < 3 ? 4 : 1]),
      { fighters, ...start },
    ).table;

  it("share a target, and go on to the next once it is covered", () => {
    const table = meet();
    expect([0, 1, 2].flatMap((seat) => chooseSelection(table, seat))).toEqual([
      cut(4, "torso"),
      cut(4, "torso"),
      cut(3, "torso"),
    ]);
    expect(explainOptions(table, table.exchange.fighters[2], [cut(3, "torso")])).toBe("gangsUp");
  });

  it("strike the foe in reach, and throw no sword at a shared target who is further off", () => {
    const table = meet({ ground: { by: "table", gap: 1, pairs: { "0-4": 3 } } });
    expect(chooseSelection(table, 0)).toEqual([cut(3, "torso")]);
  });
});

it("rabble Wound, and never Counter", () => {
  const { wounds, counters } = duels({ skill: "rabble", temperament: "careful" }, SCRIPTS.torso, 20);
  expect([wounds > 0, counters]).toEqual([true, 0]);
});

it("a suggestion has its reason", () => {
  const explain = (face: number, foe = prey, start = {}) => {
    const { table } = fight(
      [
        [goon("goon", { control: "manual" }, sword()), face],
        [foe, 1],
      ],
      start,
    );
    return explainOptions(table, table.exchange.fighters[0], chooseSelection(table, 0));
  };
  const hurt = hero("hero", { "parts.torso.wounds": ["dire"] });
  expect([explain(4), explain(4, hurt), explain(6), explain(4, prey, apart(2))]).toEqual([
    "wounds",
    "presses",
    "breaks",
    "closes",
  ]);
});
