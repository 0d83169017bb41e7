import { describe, expect, test } from "vitest";
import { HUMANOID_PARTS } from "../../../../src/rules/body/parts";
import { buildPool } from "../../../../src/rules/checks/pool";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { reloadWorkflow } from "../../../../src/rules/shot/reload";
import { goon, item, loaded, roll, sheet, technick, wanderer, worldOf } from "../morale/cast";
import { ammo, gun, lineUp, shoot, who } from "./range";

type Values = Record<string, unknown>;
const MARKSMAN = { "cores.motorics": 3, "cultivations.handEyeCoordination": 2 };
const DISABLED = ["dire", "dire", "dire"];

/** A shooter with five dice and a target with two, `metres` apart. */
function range({ metres = 10, weapon = {} as Values, shooter = {} as Values, target = {} as Values } = {}) {
  const actors = [
    wanderer("a", { ...MARKSMAN, ...shooter }, [gun(weapon)]),
    wanderer("b", { "cores.wits": 2, ...target }),
  ];
  return worldOf(actors, lineUp({ a: 0, b: metres }));
}

const strikes = (count: number, dice: number) => Array.from({ length: dice }, (_, index) => (index < count ? 4 : 1));
const poolOf = ({ world, wanted: [request] }: ReturnType<typeof shoot>) =>
  buildPool(sheet(world, "a"), request!.kind, request!.choice, request!.imposed).size;

function fire(shot: ReturnType<typeof shoot>, hits: number, dodges: number) {
  roll(shot, "a", ...strikes(hits, poolOf(shot)));
  roll(shot, "b", ...strikes(dodges, 2));
  return shot;
}

describe("a shot", () => {
  test.each(HUMANOID_PARTS.map((part, index) => [index + 1, part] as const))("hits on a %d in the %s", (face, part) => {
    const { world } = fire(shoot(range(), {}, [face]), 5, 1);
    expect(sheet(world, "b").body[part]).toEqual(["dire"]);
    expect(ammo(world)).toBe(5);
  });

  test("misses on a tie, and still spends its round", () => {
    const { world, state, workflow } = fire(shoot(range()), 2, 2);
    expect([state.aftermath.harms, ammo(world), workflow.isOver(state)]).toEqual([[], 5, true]);
  });

  test.each([
    [{}, 30, 5],
    [{}, 31, 2],
    [{}, 60, 2],
    [{ called: "torso" }, 10, 4],
    [{ called: "leftLeg" }, 10, 2],
    [{ called: "head" }, 10, 0],
  ] as const)("%j at %d m has a pool of %d", (start, metres, size) => {
    expect(poolOf(shoot(range({ metres }), start))).toBe(size);
  });

  test("with a pool of 0 keeps the lower of two dice, and a called shot hits its Part", () => {
    for (const [low, wounds] of [
      [3, []],
      [4, ["dire"]],
    ] as const) {
      const shot = shoot(range(), { called: "head" });
      roll(shot, "a", 6, low);
      roll(shot, "b", 1, 1);
      expect(sheet(shot.world, "b").body.head).toEqual(wounds);
      expect(shot.wanted.map(({ kind }) => kind)).toEqual(wounds.map(() => "morale"));
    }
  });

  test("loses dice to cover, and never finds a covered Part", () => {
    expect(poolOf(shoot(range({ target: { "conditions.cover": "light" } })))).toBe(3);
    const target = { "conditions.cover": "heavy", "conditions.covered": ["rightLeg", "leftLeg", "torso"] };
    expect(poolOf(shoot(range({ target })))).toBe(1);
    const found = [1, 2, 3].flatMap((face) => fire(shoot(range({ target }), {}, [face]), 1, 0).state.parts);
    expect(found).toEqual(["rightArm", "leftArm", "head"]);
  });

  test("takes the table's distance only where there are no tokens", () => {
    expect(shoot(range(), { metres: 45 }).state.plan?.metres).toBe(10);
    expect(poolOf(shoot(range(), { metres: 45, target: { actor: "b" } }))).toBe(2);
  });

  test("thrown, rolls Physique and loses the weapon", () => {
    const knife = item("weapon", "gun", { tags: ["thrown"], range: { optimal: 5, max: 10 }, readied: true });
    const shot = shoot(worldOf([wanderer("a", { "cores.physique": 4 }, [knife]), wanderer("b", { "cores.wits": 2 })]));
    expect(shot.wanted[0]!.choice).toMatchObject({ core: "physique", cultivation: "handEyeCoordination" });
    fire(shot, 0, 0);
    expect(shoot(shot.world).rejection).toEqual({ refused: "attack.weaponLost" });
    expect(sheet(shot.world, "a").weapons[0]!.system).toMatchObject({ lost: true, readied: false });
  });

  test("between goons needs nobody, Morale included", () => {
    const world = worldOf([goon("a", {}, [gun()]), goon("b")]);
    const { state, workflow } = shoot(world, {}, [4, 3, 6, 2], true);
    expect(sheet(world, "b")).toMatchObject({ body: { head: ["dire"] }, system: { conditions: { givenUp: true } } });
    expect(workflow.isOver(state)).toBe(true);
  });

  test("records a disguise, not the name behind it", () => {
    const world = range();
    world.write("Token.b", "name", "Beggar");
    world.write("Token.a", "hidden", true);
    expect(shoot(world).state.plan).toMatchObject({ shooter: { hidden: true }, target: { name: "Beggar" } });
  });

  test("is called off, at no cost, when its target is deleted", () => {
    const shot = shoot(range());
    shot.world.data.actors.pop();
    shot.settle();
    expect([shot.state.leave, shot.changes]).toEqual(["calledOff", []]);
  });
});

describe("a Burst", () => {
  test.each([
    [5, 2, 3],
    [5, 0, 4],
    [3, 2, 1],
    [2, 2, 0],
  ])("of rating 4, %d Strikes against %d, deals %d Wounds and spends 4 rounds", (hits, dodges, wounds) => {
    const { state, world } = fire(shoot(range({ weapon: { burst: 4 } }), { burst: true }, [1, 2, 3, 4]), hits, dodges);
    expect(state.parts).toEqual(HUMANOID_PARTS.slice(0, wounds));
    expect(ammo(world)).toBe(2);
  });

  test("cannot be called, or fired from a weapon that is not automatic, even by the GM", () => {
    const start = { burst: true, anyway: true };
    expect(shoot(range(), start, [], true).rejection?.refused).toBe("attack.notAutomatic");
    const automatic = range({ weapon: { burst: 4 } });
    expect(shoot(automatic, { ...start, called: "head" }, [], true).rejection?.refused).toBe("attack.burstCalled");
  });
});

describe("a miss", () => {
  const crowd = (place: [number, number], values: Values = {}) =>
    worldOf([...range().data.actors, wanderer("c", values)], lineUp({ a: 0, b: 10, c: place }));

  test("hits a bystander on a 1", () => {
    expect(sheet(fire(shoot(crowd([11, 1]), {}, [1, 5]), 0, 0).world, "c").body.torso).toEqual(["dire"]);
    expect(fire(shoot(crowd([11, 1]), {}, [2]), 0, 0).state.stray).toMatchObject({ face: 2, part: null });
  });

  test("spares one who is two metres away, dead, or in full cover", () => {
    const worlds = [
      crowd([12, 0]),
      crowd([11, 0], { "conditions.dead": true }),
      crowd([11, 0], { "conditions.cover": "full" }),
    ];
    for (const world of worlds) expect(fire(shoot(world), 0, 0).state.stray).toBeNull();
  });

  test("rolls once for a bystander whom the GM names", () => {
    const shot = fire(shoot(crowd([30, 0]), {}, [1, 3]), 0, 0);
    expect(shot.act({ type: "stray", bystander: who("b") })?.refused).toBe("attack.noBystander");
    shot.act({ type: "stray", bystander: who("c") });
    expect([sheet(shot.world, "c").body.rightArm, ammo(shot.world)]).toEqual([["dire"], 5]);
    expect(shot.act({ type: "stray", bystander: who("c") })?.refused).toBe("late");
  });
});

describe("an impossible shot", () => {
  test.each([
    ["noAmmunition", { weapon: { "ammo.value": 0 } }, {}],
    ["noAmmunition", { weapon: { "ammo.value": 3, burst: 4 } }, { burst: true }],
    ["beyondRange", { metres: 61 }, {}],
    ["fullCover", { target: { "conditions.cover": "full" } }, {}],
    ["partCovered", { target: { "conditions.cover": "light", "conditions.covered": ["head"] } }, { called: "head" }],
    ["armDisabled", { shooter: { "parts.rightArm.wounds": DISABLED } }, {}],
    ["armDisabled", { shooter: { "parts.leftArm.wounds": DISABLED }, weapon: { hands: 2 } }, {}],
    ["armControlled", { shooter: { holds: [{ by: "b", part: "rightArm", pinned: false }] } }, {}],
    ["targetCanReach", { metres: 1 }, {}],
  ] as const)("says %s and spends nothing, unless the GM allows it: %j", (reason, setup, start) => {
    const refused = shoot(range(setup), start);
    expect([refused.rejection?.refused, refused.events]).toEqual([`attack.${reason}`, []]);
    expect(shoot(range(setup), { ...start, anyway: true }, [], true).wanted).toHaveLength(2);

    const asked = shoot(range(setup), { ...start, anyway: true });
    expect([asked.wanted, asked.changes]).toEqual([[], []]);
    expect(asked.act({ type: "allow" }, false)).toEqual({ refused: "gmOnly" });
    asked.act({ type: "allow" });
    expect(asked.wanted).toHaveLength(2);
  });

  test("is the second of two on the last round", () => {
    const world = range({ weapon: { "ammo.value": 1 } });
    const first = shoot(world);
    roll(first, "a", ...Array(poolOf(first)).fill(1));
    expect(shoot(world).rejection?.refused).toBe("sword.promised");
    first.act({ type: "callOff" });
    expect(shoot(world).rejection).toBeNull();
  });

  test("is one at a spear that reaches, but not at a knife that does not", () => {
    const armed = (reach: number) =>
      worldOf(
        [wanderer("a", {}, [gun()]), wanderer("b", {}, [item("weapon", "blade", { reach, readied: true })])],
        lineUp({ a: 0, b: 3 }),
      );
    expect([shoot(armed(3)).rejection?.refused, shoot(armed(1)).rejection]).toEqual(["attack.targetCanReach", null]);
  });
});

describe("Technicks", () => {
  test("add Strikes and severity", () => {
    const items = [
      gun(),
      technick({ check: "shoot" }),
      technick({ type: "severity", wielding: "weapon", severity: "mortal" }),
    ];
    const world = worldOf([wanderer("a", {}, items), wanderer("b", { "cores.wits": 2 })]);
    expect(sheet(fire(shoot(world, {}, [5]), 1, 1).world, "b").body.torso).toEqual(["mortal"]);
  });

  test("let a target meet the shot, which then costs nothing; a goon does so unasked", () => {
    expect(shoot(range()).act({ type: "meet" }, false)?.refused).toBe("attack.cannotMeet");
    const facing = (make: typeof goon) =>
      worldOf([wanderer("a", {}, [gun()]), make("b", {}, [technick({ type: "meetShot" })])]);
    const shot = shoot(facing(wanderer));
    shot.act({ type: "meet" }, false);
    expect([shot.state.stage, shot.wanted, shot.changes]).toEqual(["met", [], []]);
    expect(shoot(facing(goon)).state.stage).toBe("met");
  });
});

test("a reload draws on the reserve, and says when it cannot", () => {
  const world = range({ weapon: { ammo: { value: 1, max: 6, reserve: 3 } } });
  const reload = () => new LocalRun(reloadWorkflow, world, loaded()).open({ who: who("a"), weapon: "gun" });
  expect(reload()).toBeNull();
  expect(sheet(world, "a").weapons[0]!.system.ammo).toEqual({ value: 4, max: 6, reserve: 0 });
  expect(reload()?.refused).toBe("attack.noReserve");
  world.write("a.Item.gun", "system.ammo.value", 6);
  expect(reload()?.refused).toBe("attack.alreadyLoaded");
});
