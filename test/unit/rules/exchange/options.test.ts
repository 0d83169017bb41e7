import { describe, expect, it } from "vitest";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { validateOption } from "../../../../src/rules/exchange/validate-option";
import { projectFighter } from "../../../../src/rules/exchange/preview-rank";
import { releaseWorkflow } from "../../../../src/rules/holds/release";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { Fight, apart, cut, fight, held, hero, punch, sides, sword } from "./fight";

const a = hero("a", { "cores.physique": 3 }, sword());
const b = hero("b", {}, sword({ durability: { value: 4, max: 4 } }));
const DDD = ["dire", "dire", "dire"];
const verdict = (me, foe, option, strike) =>
  validateOption(
    projectFighter(
      fight([
        [me, 4],
        [foe, 4],
      ]).table,
      0,
    )!,
    option,
    strike,
  );
const needs = (me, foe, option) =>
  ["minor", "major", "critical"].find((rank) => !("refused" in verdict(me, foe, option, rank)));

describe("what each Option costs", () => {
  it.each([
    [cut(1, "torso"), "minor"],
    [cut(1, "leftLeg"), "major"],
    [cut(1, "head"), "critical"],
    [{ type: "move", toward: 1, metres: -1 }, "minor"],
    [{ type: "move", toward: 1, metres: 1.5 }, "major"],
    [{ type: "move", toward: 1, metres: 3 }, "critical"],
    [{ type: "move", toward: 1, metres: 3.1 }, undefined],
    [{ type: "control", target: 1, part: "leftArm" }, "major"],
    [{ type: "control", target: 1, part: "torso" }, "critical"],
    [{ type: "disarm", target: 1, item: "sword" }, "major"],
    [{ type: "damage", target: 1, item: "sword" }, "minor"],
    [{ type: "shove", target: 1 }, "minor"],
    [{ type: "kick", target: 1 }, "minor"],
    [{ type: "knockback", target: 1, metres: 2 }, "major"],
    [{ type: "knockDown", target: 1 }, "major"],
    [{ type: "offBalance", target: 1 }, "major"],
    [{ type: "throw", target: 1, metres: 6 }, "critical"],
    [{ type: "throw", target: 1, metres: 7 }, undefined],
    [{ type: "named", name: "cutStrap" }, "major"],
    [{ type: "named", name: "exploit" }, "critical"],
    [{ type: "other", text: "Spits" }, "minor"],
    [cut(0, "torso"), undefined],
  ])("%j needs %s", (option, rank) => expect(needs(a, b, option)).toBe(rank));

  it.each([
    ["leftArm", false, "minor"],
    ["leftArm", true, "major"],
    ["torso", false, "major"],
    ["head", false, "critical"],
  ])("breaking a hold on the %s (pinned: %s) needs a %s", (part, pinned, rank) =>
    expect(needs(hero("a", held("b", part, pinned)), b, { type: "break", part })).toBe(rank),
  );

  const grab = { type: "control", target: 1, part: "leftArm" };
  const step = (metres) => ({ type: "move", toward: 1, metres });
  it.each([
    ["polearm", hero("a", {}, sword({ tags: ["polearm"] })), b, grab],
    ["noArms", hero("a", { "parts.leftArm.wounds": DDD, "parts.rightArm.wounds": DDD }), b, grab],
    ["tooLong", hero("a", { "parts.leftLeg.wounds": DDD, "parts.rightLeg.wounds": DDD }), b, step(2)],
    ["torsoHeld", hero("a", held("b", "torso")), b, step(1)],
    ["cleaved", a, hero("b", { "parts.leftArm.wounds": ["mortal", "mortal", "mortal"] }), cut(1, "leftArm")],
    ["covered", a, hero("b", { "conditions.cover": "light", "conditions.covered": ["head"] }), cut(1, "head")],
    ["braced", a, hero("b", { "conditions.braced": true }), { type: "shove", target: 1 }],
    ["unarmed", a, hero("b"), { type: "disarm", target: 1, item: "sword" }],
    ["notHeld", a, b, { type: "pin", target: 1, part: "leftArm" }],
  ])("is refused as %s", (reason, me, foe, option) =>
    expect(verdict(me, foe, option, "critical")).toMatchObject({ refused: `exchange.${reason}` }),
  );
});

describe("Empty Hand", () => {
  it.each([
    ["leftArm", "minor", "dire"],
    ["torso", "major", "flesh"],
    ["torso", "critical", "dire"],
    ["head", "critical", "dire"],
  ])("against a held %s with a %s deals %s", (part, strike, severity) =>
    expect(verdict(a, hero("b", held("a", part)), punch(1, part), strike)).toMatchObject({ wound: { severity } }),
  );

  it("takes over when the break that would free the sword arm is Countered", () => {
    const game = fight([
      [hero("a", held("b", "rightArm"), sword()), 4, 4],
      [b, 4],
    ]);
    game.selects({ 0: [{ type: "break", part: "rightArm" }, cut(1, "torso")] });
    game.does({ type: "counter", seat: 1, index: 0, with: "minor" });
    expect(game.wounds("b")).toEqual({ torso: "F" });
  });

  it("gains severity and reach from Technicks", () => {
    const effects = [{ type: "severity" }, { type: "reach", amount: 2 }];
    const game = fight(
      [
        [hero("a", {}, createItemSnapshot("technick", "palm", { then: effects })), 4],
        [b, 1],
      ],
      apart(3),
    );
    expect(game.rank({ 0: [punch(1, "torso")] }).wounds("b")).toEqual({ torso: "D" });
  });
});

describe("distance", () => {
  const close = { type: "move", toward: 1, metres: 1 } as const;

  it("counts a fighter's own move for what they declare after it, and not before", () => {
    const game = fight(
      [
        [a, 4, 4, 4],
        [b, 4],
      ],
      apart(2),
    ).rank({ 0: [cut(1, "torso"), close, cut(1, "torso")], 1: [cut(0, "torso")] });
    expect(game.results).toEqual(["exchange.outOfReach", "landed", "landed", "exchange.outOfReach"]);
  });

  it("fails the blow when the move before it is Countered, unless the GM waives reach", () => {
    const stopped = () =>
      fight(
        [
          [a, 4, 4],
          [b, 4, 4],
        ],
        apart(2),
      )
        .selects({ 0: [close, cut(1, "torso")] })
        .does({ type: "counter", seat: 1, index: 0, with: "minor" });
    expect(stopped().passes().wounds("b")).toEqual({});
    expect(
      stopped()
        .does({ type: "rule", index: 1, ruling: { waived: true } })
        .passes()
        .wounds("b"),
    ).toEqual({ torso: "D" });
  });

  it("sums shoves, Knockback, throws and moves", () => {
    const game = fight(
      [
        [a, 4, 5, 6],
        [b, 4],
      ],
      apart(0),
    );
    expect(game.rank({ 0: [{ type: "shove", target: 1 }], 1: [{ type: "move", toward: 0, metres: 1 }] }).gap).toBe(0);
    expect(game.rank({ 0: [{ type: "knockback", target: 1, metres: 1 }] }).gap).toBe(1);
    expect(game.rank({ 0: [{ type: "throw", target: 1, metres: 6 }] }).gap).toBe(7);
  });
});

describe("holds", () => {
  it("keep the two within 1 m, and outlast the exchange", () => {
    const game = fight(
      [
        [a, 5],
        [b, 5],
      ],
      apart(1),
    );
    game.rank({ 0: [{ type: "control", target: 1, part: "leftArm" }], 1: [{ type: "move", toward: 0, metres: -2 }] });
    expect(game.gap).toBe(1);
    const next = new Fight(game.world);
    next.open({ fighters: sides("a", "b"), ground: { by: "none" } });
    expect(
      next
        .rolls(0, 4)
        .rolls(1, 1)
        .rank({ 0: [punch(1, "leftArm")] })
        .wounds("b"),
    ).toEqual({ leftArm: "D" });
  });

  it("are broken before new ones land, and a pin goes with its hold", () => {
    const struggle = (type) =>
      fight([
        [a, 5],
        [hero("b", held("a", "leftArm")), 5],
      ]).rank({ 0: [{ type, target: 1, part: "leftArm" }], 1: [{ type: "break", part: "leftArm" }] });
    expect(struggle("control").sheet("b").system.holds).toHaveLength(1);
    expect(struggle("pin").sheet("b").system.holds).toEqual([]);
  });

  it("end when the holder's last arm is Disabled, even on someone outside the exchange", () => {
    const holder = hero("b", { "parts.leftArm.wounds": DDD, "parts.rightArm.wounds": ["dire", "dire"] });
    const game = fight(
      [
        [a, 5],
        [holder, 1],
      ],
      {},
      [hero("c", held("b", "head"))],
    ).rank({ 0: [cut(1, "rightArm")] });
    expect(game.sheet("c").system.holds).toEqual([]);
  });

  it("are released for free, once", () => {
    const { world } = fight([[a], [hero("b", held("a", "head"))]]);
    const letGo = () => new LocalRun(releaseWorkflow, world, () => 1).open({ by: "a", held: "b", part: "head" });
    expect([letGo(), letGo()]).toEqual([null, { refused: "exchange.notHeld" }]);
  });
});

describe("weapons", () => {
  const gun = sword({ range: { optimal: 30, max: 60 }, ammo: { value: 1, max: 2, reserve: 1 }, clubSeverity: "flesh" });
  const shoot = cut(1, "torso", { how: "shoot" });

  it("a shot costs its round even when Countered, and an empty gun clubs", () => {
    const game = fight([
      [hero("a", {}, gun), 4, 4],
      [b, 4],
    ]).selects({ 0: [shoot] });
    game.does({ type: "counter", seat: 1, index: 0, with: "minor" });
    expect(game.refuses({ type: "commit", seat: 0, option: shoot })).toBe("unloaded");
    expect(game.does({ type: "commit", seat: 0, option: cut(1, "torso") }).wounds("b")).toEqual({ torso: "F" });
    expect(game.sheet("a").weapons[0].system.ammo.value).toBe(0);
  });

  it("reloading draws on the reserve", () => {
    const game = fight(
      [
        [hero("a", {}, gun), 4, 4, 4],
        [b, 1],
      ],
      apart(20),
    ).rank({ 0: [shoot, { type: "reload", weapon: "sword" }, shoot] });
    expect(game.wounds("b")).toEqual({ torso: "DD" });
    expect(game.sheet("a").weapons[0].system.ammo).toEqual({ value: 0, max: 2, reserve: 0 });
  });

  it("a thrown weapon is lost until it is picked up", () => {
    const game = fight(
      [
        [a, 4, 5, 5],
        [b, 1],
      ],
      apart(3),
    ).rank({ 0: [cut(1, "torso", { how: "throw" })] });
    expect(game.wounds("b")).toEqual({ torso: "D" });
    expect(game.sheet("a").weapons[0].system).toMatchObject({ lost: true, readied: false });
    game.rank({
      0: [
        { type: "move", toward: 1, metres: 2 },
        { type: "pickUp", weapon: "sword" },
      ],
    });
    expect(game.sheet("a").weapons[0].system).toMatchObject({
      lost: false,
      readied: true,
    });
  });

  it("throwing knives that are counted go one at a time", () => {
    const thrower = hero("a", {}, sword({ tags: ["thrown"], ammo: { value: 3, max: 3, reserve: 0 } }));
    const fighters: Parameters<typeof fight>[0] = [
      [thrower, 4],
      [b, 1],
    ];
    const game = fight(fighters, apart(2)).rank({ 0: [cut(1, "torso", { how: "throw" })] });
    expect(game.wounds("b")).toEqual({ torso: "D" });
    expect(game.sheet("a").weapons[0].system).toMatchObject({ lost: false, ammo: { value: 2 } });
  });

  it("the weapon rolled with is drawn, and what that hand held is stowed", () => {
    const armed = hero(
      "a",
      {},
      sword({ readied: false, severity: "mortal" }),
      createItemSnapshot("weapon", "club", { readied: true }),
    );
    const game = fight(
      [
        [armed, 4],
        [b, 1],
      ],
      {
        fighters: [
          { actor: "a", side: 0, weapon: "sword" },
          { actor: "b", side: 1 },
        ],
      },
    );
    expect(game.rank({ 0: [cut(1, "torso")] }).wounds("b")).toEqual({ torso: "M" });
    expect(game.sheet("a").weapons.map(({ system }) => system.readied)).toEqual([true, false]);
  });

  it("anyone can improvise one", () => {
    const bottle = { type: "improvise", name: "Bottle", severity: "dire" } as const;
    const game = fight([
      [hero("a"), 4, 4],
      [b, 1],
    ]).rank({ 0: [bottle, cut(1, "torso", { weapon: "improvised" })] });
    expect(game.wounds("b")).toEqual({ torso: "D" });
    expect(game.sheet("a").system.improvised).toEqual({ name: "Bottle", severity: "dire", reach: 1 });
  });

  it.each([
    [[], 3],
    [["smashing"], 1],
  ])("a blow with tags %j leaves a Durability of %i", (tags, left) => {
    const game = fight([
      [hero("a", {}, sword({ tags })), 4],
      [b, 1],
    ]).rank({ 0: [{ type: "damage", target: 1, item: "sword" }] });
    expect(game.sheet("b").weapons[0].system.durability.value).toBe(left);
  });
});

describe("what lasts to the next roll", () => {
  it("an advantage, at the GM's dice, and being off-balance are each used once", () => {
    const game = fight([
      [a, 5, 5, 5],
      [b, 1],
    ]);
    game.selects({
      0: [
        { type: "other", text: "Sand", advantage: "Blinded" },
        { type: "offBalance", target: 1 },
      ],
    });
    game.does({ type: "rule", index: 0, ruling: { dice: 2 } }).passes();
    const next = new Fight(game.world);
    next.open({ fighters: sides("a", "b"), ground: { by: "none" } });
    next.rolls(0, 1).rolls(1, 1);
    expect(next.state.fighters.map(({ rolled }) => rolled!.modifiers![0])).toEqual([
      { id: "advantage", label: "Blinded", dice: 2 },
      { id: "offBalance", dice: -1 },
    ]);
    expect(next.sheet("a").system.advantages).toEqual([]);
    expect(next.sheet("b").system.conditions.offBalance).toBe(false);
  });

  it("being knocked down lasts until the fighter stands", () => {
    const game = fight([
      [a, 5],
      [b, 6],
    ]).rank({ 0: [{ type: "knockDown", target: 1 }] });
    expect(game.sheet("b").system.conditions.knockedDown).toBe(true);
    expect(game.rank({ 1: [{ type: "standUp" }] }).sheet("b").system.conditions.knockedDown).toBe(false);
  });
});
