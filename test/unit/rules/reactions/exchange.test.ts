import { describe, expect, it } from "vitest";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { getFlame } from "../../../../src/rules/character/flame";
import { isExchangeOver } from "../../../../src/rules/exchange/state";
import { cut, fight, goon, hero, punch, sword } from "../exchange/fight";
import { art, deepCut, ironSkin, offers, palm, redReply, undone, use } from "./arts";

const flame = (game, uuid) => getFlame(game.sheet(uuid)).value;
const PALM = { type: "art", art: "palm", target: 1 } as const;
const counter = (seat: number, index: number, rank: "minor" | "major") =>
  ({ type: "counter", seat, index, with: rank }) as const;

describe("on a Counter", () => {
  const countered = (reply = redReply(), values = {}) =>
    fight([
      [hero("a", {}, sword()), 5, 5],
      [hero("b", values, sword(), reply), 5, 5],
    ])
      .selects({ 0: [cut(1, "leftArm"), cut(1, "rightArm")] })
      .does(counter(1, 0, "major"));

  it("the art is offered, paid for once, limited to its uses, and undone", () => {
    const game = countered();
    const before = game.world.data;
    expect(offers(game)).toEqual(["b redReply"]);
    expect(use(game, "redReply")).toBeNull();
    game.does(counter(1, 1, "major"));
    expect(isExchangeOver(game.state)).toBe(true);
    expect(game.sheet("a").system.conditions.bleeding).toBe(true);
    expect(flame(game, "b")).toBe(2);
    expect(game.state.plays[0].outcome!.arts!.map(({ key }) => key)).toEqual(["used", "condition"]);
    expect(undone(game)).toEqual(before);
  });

  it("the Rank waits for the answer, and a pass costs nothing", () => {
    const game = countered().does(counter(1, 1, "major"));
    expect(game.waiting).toEqual(["b flurry"]);
    game.passes();
    expect([game.sheet("a").system.conditions.bleeding, flame(game, "b")]).toEqual([false, 3]);
  });

  it.each([
    ["is set to always", redReply({ reaction: "always" }), {}, true],
    ["is set to never", redReply({ reaction: "never" }), {}, false],
    ["cannot be paid", redReply(), { "flame.burnt": 3 }, false],
    ["wants a higher Strike", redReply({ when: { rank: "critical" } }), {}, false],
  ])("nobody is asked about an art that %s", (_, reply, values, bleeds) => {
    const game = countered(reply, values).does(counter(1, 1, "major"));
    expect(isExchangeOver(game.state)).toBe(true);
    expect(game.sheet("a").system.conditions.bleeding).toBe(bleeds);
  });

  it.each([
    ["redReply", true, 2],
    [null, false, 3],
  ])("a Counter that names the art %s asks nothing more", (art, bleeds, left) => {
    const game = fight([
      [hero("a", {}, sword()), 5],
      [hero("b", {}, sword(), redReply()), 5],
    ])
      .selects({ 0: [cut(1, "leftArm")] })
      .does({ ...counter(1, 0, "major"), art });
    expect(isExchangeOver(game.state)).toBe(true);
    expect([game.sheet("a").system.conditions.bleeding, flame(game, "b")]).toEqual([bleeds, left]);
  });

  it("a Counter with an art that cannot be used is refused whole", () => {
    const game = countered(redReply(), { "flame.burnt": 3 });
    expect(() => game.does({ ...counter(1, 1, "major"), art: "redReply" })).toThrow("reaction.notOffered");
    expect(game.state.fighters[1].strikes.major).toBe(1);
  });

  it("striking the Counter out takes its art back", () => {
    const game = countered();
    use(game, "redReply");
    game.does({ type: "strikeOut", index: 2 }).passes();
    expect([game.sheet("a").system.conditions.bleeding, flame(game, "b")]).toEqual([false, 3]);
  });

  it("whoever is Countered may answer too", () => {
    const spite = art("spite", { on: "countered", then: [{ type: "wound", part: "torso", severity: "flesh" }] });
    const game = fight([
      [hero("a", {}, spite), 4],
      [hero("b"), 4],
    ])
      .selects({ 0: [punch(1, "torso")] })
      .does(counter(1, 0, "minor"));
    use(game, "spite");
    expect(game.wounds("b")).toEqual({ torso: "F" });
  });
});

describe("on a Wound", () => {
  const struck = (a, b, ...faces: number[]) =>
    fight([
      [hero("a", {}, sword(), ...a), 4, 4],
      [hero("b", { "flame.burnt": 2 }, ...b), ...(faces.length > 0 ? faces : [1])],
    ]).selects({ 0: [cut(1, "torso"), cut(1, "torso")] });

  it("one Flame turns one Wound aside, and the other lands", () => {
    const game = struck([], [ironSkin()]);
    expect(offers(game)).toEqual(["b ironSkin", "b ironSkin"]);
    use(game, "ironSkin");
    expect([game.wounds("b"), flame(game, "b")]).toEqual([{ torso: "D" }, 0]);
    expect(game.state.plays[0].outcome!.results.map(({ turnedAside }) => turnedAside)).toEqual([true, undefined]);
  });

  it("an art makes it worse, or takes it past Soak", () => {
    const armor = createItemSnapshot("armor", "armor", { "soak.torso": 2 });
    const game = struck(
      [deepCut({ then: [{ type: "severity", severity: "mortal" }, { type: "ignoreSoak" }] })],
      [armor],
    );
    use(game, "deepCut");
    game.passes();
    expect([game.wounds("b"), flame(game, "a")]).toEqual([{ torso: "M" }, 2]);
  });

  it("a passive art ignores Soak, and is named", () => {
    const armor = createItemSnapshot("armor", "armor", { "soak.torso": 2 });
    const game = struck([art("needle", { then: [{ type: "ignoreSoak" }] })], [armor]);
    expect(game.wounds("b")).toEqual({ torso: "DD" });
    expect(game.state.plays[0].outcome!.arts).toMatchObject([{ name: "needle", key: "inForce" }]);
  });

  it("an art on a Wound that is then Countered costs nothing, not even its Strike", () => {
    const game = fight([
      [hero("a", {}, sword(), deepCut({ "cost.strike": "major" })), 4, 5],
      [hero("b"), 4],
    ]).selects({ 0: [cut(1, "torso")] });
    use(game, "deepCut");
    expect(game.state.fighters[0].strikes.major).toBe(0);
    game.does(counter(1, 0, "minor"));
    expect([game.state.fighters[0].strikes.major, flame(game, "a"), game.wounds("b")]).toEqual([1, 3, {}]);
  });

  it("what rides on a Wound that is turned aside does nothing", () => {
    const rider = deepCut({ reaction: "always", "uses.max": 1, then: [{ type: "condition", id: "mired" }] });
    const game = struck([rider], [ironSkin({ reaction: "always" })]);
    expect([game.sheet("b").system.conditions.mired, flame(game, "a")]).toEqual([false, 2]);
  });
});

describe("as an Option", () => {
  const start = (...faces: number[]) =>
    fight([
      [hero("a", {}, palm()), 4, 4],
      [hero("b"), ...faces],
    ]);

  it("it is sealed until the reveal, and then lands", () => {
    const game = start(4);
    game.select(0, [PALM]);
    expect(JSON.stringify([game.events, game.changes])).not.toContain("palm");
    game.selects().passes();
    expect([game.wounds("b"), flame(game, "a")]).toEqual([{ torso: "D" }, 1]);
  });

  it("Countered, it is paid for and does nothing", () => {
    const game = start(4)
      .selects({ 0: [PALM] })
      .does(counter(1, 0, "minor"))
      .passes();
    expect([game.wounds("b"), flame(game, "a")]).toEqual([{}, 1]);
  });

  it.each([
    ["ask", true, {}, 2],
    ["ask", false, { torso: "D" }, 3],
    ["always", false, {}, 2],
  ])("its Wound meets a reaction set to %s (used: %s)", (reaction, isUsed, wounds, left) => {
    const game = fight([
      [hero("a", {}, palm()), 4],
      [hero("b", {}, ironSkin({ reaction })), 1],
    ]).selects({ 0: [PALM] });
    if (isUsed) use(game, "ironSkin");
    game.passes();
    expect([game.wounds("b"), flame(game, "b"), isExchangeOver(game.state)]).toEqual([wounds, left, true]);
  });

  it("the same Flame does not buy it twice", () => {
    const game = start(1).selects({ 0: [PALM] });
    expect(game.refuses({ type: "commit", seat: 0, option: PALM })).toBe("art.noFlame");
  });

  it("one that would kill a Wanderer waits for the GM", () => {
    const then = [{ type: "wound", part: "head", severity: "mortal", amount: 6 }];
    const game = fight([
      [hero("a", {}, palm({ then })), 4],
      [hero("b"), 1],
    ]).selects({ 0: [PALM] });
    expect([game.askedOfGm, game.wounds("b")]).toEqual(["approve", {}]);
    expect(game.does({ type: "approve" }).state.fighters[1].out).toBe("dead");
  });
});

describe("with the roll", () => {
  const surge = art("surge", { on: "beforeRoll", "cost.burn": 2, then: [{ type: "extraStrike", rank: "major" }] });
  const rise = art("rise", { on: "afterRoll", "cost.burn": 2, then: [{ type: "upgradeStrike" }] });
  const roll = (arts: string[]) => {
    const game = fight([[hero("a", { "cores.physique": 1 }, surge, rise)], [hero("b")]]);
    const [{ id, choice }] = game.wanted;
    return { game, why: game.roll(id, { faces: [4], claim: { ...choice, arts } }) };
  };

  it.each([
    ["surge", { minor: 1, major: 1, critical: 0 }],
    ["rise", { minor: 0, major: 1, critical: 0 }],
  ])("%s changes the Strikes and is paid for at once", (id, strikes) => {
    const { game } = roll([id]);
    expect([game.state.fighters[0].strikes, flame(game, "a")]).toEqual([strikes, 1]);
  });

  it("a roll that claims more than can be paid is refused", () => {
    const { game, why } = roll(["surge", "rise"]);
    expect([why?.refused, flame(game, "a")]).toEqual(["art.noFlame", 3]);
  });
});

describe("as the exchange ends", () => {
  const mend = art("mend", { on: "exchangeEnd", "cost.burn": 1, then: [{ type: "heal" }] });
  const ended = () =>
    fight([
      [hero("a", { "parts.torso.wounds": ["flesh"] }, mend), 1],
      [hero("b"), 1],
    ]);

  it("it waits for the answer", () => {
    const [used, declined] = [ended(), ended()];
    expect([used.waiting, isExchangeOver(used.state)]).toEqual([["a art"], false]);
    use(used, "mend");
    declined.does({ type: "declineArts", actor: "a" }, false);
    expect([used.wounds("a"), flame(used, "a"), isExchangeOver(used.state)]).toEqual([{}, 2, true]);
    expect([declined.wounds("a"), flame(declined, "a"), isExchangeOver(declined.state)]).toEqual([
      { torso: "F" },
      3,
      true,
    ]);
  });

  it("what lasted for the exchange ends", () => {
    const then = [{ type: "condition", id: "mired", until: "exchangeEnd" }];
    const game = fight([
      [hero("a", {}, palm({ then })), 4, 5],
      [hero("b"), 1],
    ]).rank({ 0: [PALM] });
    expect(game.sheet("b").system.conditions.mired).toBe(true);
    game.rank();
    expect([game.sheet("b").system.conditions.mired, isExchangeOver(game.state)]).toEqual([false, true]);
  });
});

describe("a goon", () => {
  const automatic = { control: "automatic", temperament: "reckless", "cores.physique": 1 };

  it("turns the worse of two Wounds aside, and wastes nothing on healing what is whole", () => {
    const mend = art("mend", { on: "exchangeEnd", "cost.burn": 1, then: [{ type: "cure" }] });
    const game = fight([[hero("a", {}, sword()), 4, 4], [goon("g", automatic, ironSkin({ "uses.max": 1 }), mend)]]);
    game.rank({ 0: [punch(1, "torso"), cut(1, "torso")] });
    expect([game.wounds("g"), flame(game, "g")]).toEqual([{ torso: "F" }, 2]);
  });

  it("buys its art with a Strike, and adds one to its roll", () => {
    const surge = art("surge", { on: "beforeRoll", "cost.burn": 1, then: [{ type: "extraStrike" }] });
    const game = fight([[hero("a"), 1], [goon("g", automatic, palm(), surge)]]);
    expect([game.wounds("a"), flame(game, "g")]).toEqual([{ torso: "DF" }, 0]);
  });
});
