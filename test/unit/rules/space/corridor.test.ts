import { describe, expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { aimBlast, findZone } from "../../../../src/rules/blast/area";
import { createExchangeContext } from "../../../../src/rules/exchange/context";
import { validateJoin } from "../../../../src/rules/exchange/entry";
import { createProjection } from "../../../../src/rules/exchange/projected-fighter";
import { validateOption } from "../../../../src/rules/exchange/validate-option";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { planShot } from "../../../../src/rules/shot/plan";
import { gatherPlaces } from "../../../../src/rules/space/gather";
import { planApproach } from "../../../../src/rules/space/route";
import { findPlacedPair, measureMetresBetween, pushToken } from "../../../../src/rules/space/tokens";
import { listGoonIntentions } from "../../../../src/rules/sword/goon-intentions";
import { goon, item, loaded, wanderer, worldOf } from "../morale/cast";
import { Fight as Melee } from "../exchange/fight";
import { gun, who } from "../shot/range";
import { drawn } from "../sword/fight";
import { SHAPES, sceneOf, tokenAt } from "./maps";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";

/** Two squares wide. */
const HALL = [
  [-500, 0, 2000, 0],
  [-500, 200, 2000, 200],
  [-500, 0, -500, 200],
  [2000, 0, 2000, 200],
];
const spear = () => item("weapon", "spear", { reach: 3, readied: true });
const manual = (name: string, values = {}, items = [] as ReturnType<typeof gun>[]) =>
  goon(name, { control: "manual", ...values }, items);

function hall(actors: ActorSnapshot[], places: Record<string, [number, number]>, walls = HALL) {
  const fight = drawn(actors, { places });
  const tokens = fight.world.scene("Scene.a")!.tokens;
  const sided = tokens.map((token) => ({ ...token, friendly: fight.world.actor(token.name)!.type === "wanderer" }));
  fight.world.data.scenes = [sceneOf(sided, {}, walls)];
  return fight;
}
type Fight = ReturnType<typeof hall>;

function melee({ world }: Fight, ...actors: string[]) {
  const run = new LocalRun(exchangeWorkflow, world, loaded());
  const fighters = actors.map((actor, side) => ({ ...who(actor), side }));
  expect(run.open({ fighters, ground: { by: "tokens", drifts: [] } })).toBeNull();
  return run;
}

/** What keeps g's Wound from a, if anything does. */
function obstacle(fight: Fight, weapon: string | null, how?: "shoot") {
  const projected = createProjection(createExchangeContext(melee(fight, "g", "a").state, fight.world), 0)!;
  const verdict = validateOption(projected, { type: "wound", target: 1, part: "torso", weapon, how }, "minor");
  expect(verdict).toHaveProperty("wound");
  return "tooFar" in verdict ? (verdict.tooFar?.blockedBy ?? "distance") : null;
}

const at = ({ world }: Fight, name: string) =>
  Object.values(world.token(`Token.${name}`)!.position).map((n) => n / 100);
const intended = ({ sword, world }: Fight) =>
  listGoonIntentions(sword.state, world).map(({ goon, kind, target }) => `${goon.actor} ${kind} ${target.actor}`);

describe("a spear", () => {
  const past = (...between: ActorSnapshot[]) => {
    const places = Object.fromEntries(between.map(({ uuid }, index) => [uuid, [index + 1, 0]]));
    const actors = [wanderer("a"), manual("g", {}, [spear()]), ...between];
    return obstacle(hall(actors, { a: [0, 0], g: [3, 0], ...places }), "spear");
  };

  test("reaches past one ally, but not past two, nor past a foe", () => {
    expect([past(goon("x")), past(goon("x"), goon("y")), past(wanderer("x"))]).toEqual([null, "body", "body"]);
  });

  test.each(["dead", "givenUp", "knockedDown"])("reaches over those who are %s", (condition) => {
    const fallen = { [`conditions.${condition}`]: true };
    expect(past(wanderer("x", fallen), goon("y", fallen))).toBeNull();
  });
});

test("a pile of things on the floor is in nobody's way", () => {
  const fight = hall([wanderer("a"), { ...goon("x"), type: "stash" }, manual("g")], {
    a: [0, 0],
    x: [1, 0],
    g: [2, 0],
  });
  fight.world.data.scenes[0]!.grid.distance = 0.5;
  expect(obstacle(fight, null)).not.toBe("body");
});

test("a short blade does not pass an ally, even where the ruler says that it reaches", () => {
  const fight = hall([wanderer("a"), goon("x"), manual("g")], { a: [0, 0], x: [1, 0], g: [2, 0] });
  fight.world.data.scenes[0]!.grid.distance = 0.5;
  expect(obstacle(fight, null)).toBe("body");
});

test.each([
  [false, {}, "blockedBy.body"],
  [true, { torso: "D" }, "landed"],
])("a thrust through a foe, waived: %s", (waived, wounds, result) => {
  const actors = [wanderer("a"), wanderer("x"), manual("g", {}, [spear()])];
  const fight = new Melee(hall(actors, { a: [0, 0], x: [1, 0], g: [2, 0] }).world);
  fight.open({
    fighters: ["g", "a"].map((name, side) => ({ ...who(name), side })),
    ground: { by: "tokens", drifts: [] },
  });
  fight.rolls(0, 4).rolls(1, 4);
  fight.selects({ 0: [{ type: "wound", target: 1, part: "torso", weapon: "spear" }] });
  if (waived) fight.does({ type: "rule", index: 0, ruling: { waived } });
  fight.passes();
  expect([fight.wounds("a"), fight.results]).toEqual([wounds, [result]]);
});

test("neighbours on a diagonal fight between two others", () => {
  const actors = [wanderer("a"), wanderer("b"), goon("x"), manual("g")];
  expect(obstacle(hall(actors, { a: [0, 0], b: [0, 1], x: [1, 0], g: [1, 1] }), null)).toBeNull();
});

test("a wall stops a blow and a shot, and a window only the blow", () => {
  const apart = (isWindow: boolean) => {
    const fight = hall([wanderer("a"), manual("g", {}, [gun()])], { a: [0, 1], g: [0, 2] });
    if (isWindow) fight.world.data.scenes[0]!.solidWalls = [];
    return fight;
  };
  expect([obstacle(apart(false), null), obstacle(apart(false), "gun", "shoot")]).toEqual(["wall", "wall"]);
  expect([obstacle(apart(true), null), obstacle(apart(true), "gun", "shoot")]).toEqual(["wall", null]);
});

test("nobody joins through a wall, unless the GM says so", () => {
  const fight = hall([wanderer("a"), manual("g"), wanderer("b")], { a: [0, 1], g: [1, 1], b: [1, 2] });
  const { state } = melee(fight, "g", "a");
  const join = (gm: boolean) => validateJoin(state, { ...who("b"), side: 1 }, fight.world, gm)?.refused;
  expect([join(false), join(true)]).toEqual(["exchange.cannotReach", undefined]);
});

describe("a shot", () => {
  const plan = (count: number, start = {}, target = {}) => {
    const between = ["x", "y", "z"].slice(0, count);
    const places = Object.fromEntries(between.map((name, index) => [name, [index + 1, 0]]));
    const actors = [wanderer("a", target), goon("g", {}, [gun()]), ...between.map((name) => goon(name))];
    const { world } = hall(actors, { a: [0, 0], g: [8, 0], ...places });
    return planShot({ shooter: who("g"), target: who("a"), weapon: "gun", ...start }, world).plan.imposed;
  };
  const cover = (dice: number) => [{ id: "cover", dice }];

  test("past one body meets Light cover, and past more Heavy", () => {
    expect([plan(0), plan(1), plan(3)]).toEqual([[], cover(-2), cover(-4)]);
  });

  test("counts only the better cover, and none from bodies once that is waived", () => {
    expect(plan(1, {}, { "conditions.cover": "heavy" })).toEqual(cover(-4));
    expect(plan(3, { clearLine: true })).toEqual([]);
  });

  test.each([
    ["a gun past a body", gun(), [4, 0], cover(-2)],
    ["a gun with a clear line", gun(), [4, 1], []],
    ["a gun beyond its optimal range", gun({ range: { optimal: 5, max: 10 } }), [4, 1], [{ id: "range", dice: -3 }]],
    ["a spear", spear(), [4, 0], []],
  ])("within an exchange, %s rolls with the penalties of a shot", (_, weapon, x, penalties) => {
    const fight = hall([wanderer("a"), manual("g", {}, [weapon]), goon("x")], { a: [0, 0], g: [8, 0], x });
    expect(melee(fight, "g", "a").wanted[0].imposed).toEqual(penalties);
  });

  test("may have that cover waived by the GM alone", () => {
    const { world } = hall([wanderer("a"), goon("g", {}, [gun()])], { a: [0, 0], g: [8, 0] });
    const start = { shooter: who("g"), target: who("a"), weapon: "gun", clearLine: true };
    const open = (gm: boolean) => shotWorkflow.open(start, { world, gm, key: "shot", die: () => 1 }).refused;
    expect([open(false), open(true)]).toEqual(["gmWaivesCover", undefined]);
  });

  test("through a wall needs the GM's leave, so a gunman goes round", () => {
    const fight = hall([wanderer("a"), goon("g", {}, [gun()])], { a: [0, 0], g: [8, 0] }, [[400, -200, 400, 300]]);
    const { objection } = planShot({ shooter: who("g"), target: who("a"), weapon: "gun" }, fight.world);
    expect(objection.refused).toBe("blockedBy.wall");
    expect(intended(fight)).toEqual(["g approach a"]);
  });
});

describe("goons who close in", () => {
  const playCut = (fight: Fight) => {
    fight.sword.act({ type: "loose" });
    fight.sword.act({ type: "close" });
    return fight.sword.state.played[0]!.blocked;
  };
  const front = (values = {}) => [wanderer("a"), wanderer("b"), manual("x", values), manual("y", values)];
  const FRONT = { a: [0, 0], b: [0, 1], x: [1, 0], y: [1, 1] };

  test("step over the fallen", () => {
    const fight = hall([...front({ "conditions.givenUp": true }), goon("g")], { ...FRONT, g: [5, 0] });
    expect(playCut(fight)).toBeUndefined();
    expect(at(fight, "g")).toEqual([1, 0]);
    expect(intended(fight)).toEqual(["g exchange a"]);
  });

  test("queue behind those who stand, and are recorded as blocked when they get no nearer", () => {
    const fight = hall([...front(), goon("far"), goon("g")], { ...FRONT, g: [2, 0], far: [7, 1] });
    expect(playCut(fight)).toEqual(["g"]);
    expect([at(fight, "g"), at(fight, "far")]).toEqual([
      [2, 0],
      [2, 1],
    ]);
  });

  test("follow the one ahead, whoever declared first", () => {
    const fight = hall([wanderer("a"), goon("back"), goon("g")], { a: [0, 0], g: [5, 0], back: [6, 0] });
    expect(playCut(fight)).toBeUndefined();
    expect([at(fight, "g"), at(fight, "back")]).toEqual([
      [1, 0],
      [1, 1],
    ]);
  });

  test("go for the foe whom they can get to, though another is nearer", () => {
    const actors = [wanderer("a"), wanderer("b"), goon("g")];
    expect(intended(hall(actors, { g: [0, 1], a: [0, 2], b: [6, 1] }))).toEqual(["g approach b"]);
  });

  test("are blocked when walls leave no way", () => {
    const fight = hall([wanderer("a"), goon("g")], { g: [0, 1], a: [0, 4] });
    expect([playCut(fight), at(fight, "g")]).toEqual([["g"], [0, 1]]);
  });

  test.each(["square", "gridless"] as const)("go round a wall toward a foe 300 spaces off, on a %s grid", (shape) => {
    const tokens = [tokenAt(shape, "a", 300, 100), tokenAt(shape, "g", 0)];
    const world = worldOf([wanderer("a"), goon("g")], sceneOf(tokens, { shape }, [[200, -300, 200, 400]]));
    const { position, isWayOpen } = planApproach(world, findPlacedPair(world, "Token.g", "Token.a")!, 12);
    expect([position.x > 500, isWayOpen]).toEqual([true, true]);
  });

  test.each(SHAPES)("find the way round a wall on a %s grid, at their own speed", (shape) => {
    const tokens = [tokenAt(shape, "a", 0), tokenAt(shape, "g", 5)];
    const wall = shape === "hexColumns" ? [-300, 290, 400, 290] : [290, -300, 290, 400];
    const world = worldOf([wanderer("a"), goon("g")], sceneOf(tokens, { shape }, [wall]));
    const gaps = [3, 20].map((metres) => {
      const { position } = planApproach(world, findPlacedPair(world, "Token.g", "Token.a")!, metres);
      world.write("Token.g", "position", position);
      return measureMetresBetween(world, "Token.g", "Token.a");
    });
    expect(gaps[0]).toBeGreaterThan(2);
    expect(gaps[1]).toBe(0);
  });
});

describe("elevation", () => {
  const raised = (elevation: number, column = 1) => {
    const fight = hall([wanderer("a"), manual("g")], { a: [0, 0], g: [column, 0] });
    fight.world.write("Token.g", "elevation", elevation);
    return fight;
  };

  test("counts in a distance, by the scene's rule for diagonals and in its units", () => {
    const gap = ({ world }: Fight) => measureMetresBetween(world, "Token.a", "Token.g");
    expect([gap(raised(1)), gap(raised(6)), gap(raised(4, 3))]).toEqual([0, 6, 4]);
    const fight = raised(20, 3);
    Object.assign(fight.world.data.scenes[0]!.grid, { distance: 5, units: "ft", diagonals: "rectilinear" });
    expect(gap(fight)).toBe(4.5 + 6);
  });

  test("suggests a height penalty for the lower fighter alone", () => {
    const dice = (rise: number) => melee(raised(rise), "a", "g").wanted.map(({ choice }) => choice.extra[0]?.dice ?? 0);
    expect([0, 0.5, 1.5, 3, -1].map(dice)).toEqual([
      [0, 0],
      [-1, 0],
      [-2, 0],
      [-3, 0],
      [0, -1],
    ]);
  });

  test("keeps someone high above a Blast out of it", () => {
    const zone = (rise: number) => {
      const scene = raised(rise).world.scene("Scene.a")!;
      const aim = aimBlast(scene, "circle", null, { x: 50, y: 50 });
      return findZone(aim, { shape: "circle", radius: 4, fringe: 1 }, scene, scene.tokens[1]!);
    };
    expect([0, 3, 5].map(zone)).toEqual(["core", "fringe", null]);
  });

  test("lets a Knockback pass under someone, until a wall stops it", () => {
    const push = (rise: number) => pushToken(raised(rise).world, "Token.a", { x: -50, y: 50 }, 30);
    expect([push(0), push(5)]).toMatchObject([{ metres: 0 }, { metres: 19, hitWall: true }]);
  });
});

test("a group placed in a corridor stays in it", () => {
  const squares = Array.from({ length: 100 }, (_, n) => ({
    centre: { x: (n % 10) * 100 + 50, y: Math.floor(n / 10) * 100 - 350 },
  }));
  const { walls } = sceneOf([], {}, HALL);
  const places = gatherPlaces({ x: 450, y: 50 }, squares, 12, { walls, areClashing: (a, b) => a === b });
  expect(new Set(places).size).toBe(12);
  expect(new Set(places.map(({ centre }) => centre.y))).toEqual(new Set([50, 150]));
});
