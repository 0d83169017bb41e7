import { describe, expect, test } from "vitest";
import { mitigateFall, countFallWounds } from "../../../../src/rules/hazard/falling";
import { hazardWorkflow, type HazardStart } from "../../../../src/rules/hazard/workflow";
import { sortForemostFirst, type Push } from "../../../../src/rules/hazard/knockback";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";
import { sceneOf, tokenAt } from "../space/maps";

const agile = (values = {}, items = [] as ReturnType<typeof item>[]) =>
  wanderer("a", { "cores.motorics": 2, "cultivations.thewsAndSinews": 1, ...values }, items);

function play(world: MemoryWorld, start: HazardStart, faces: number[] = [], gm = true) {
  const action = new LocalRun(hazardWorkflow, world, loaded(...faces));
  return Object.assign(action, { rejection: action.open(start, gm)?.refused });
}

const fall = (world: MemoryWorld, metres: number, parts: HazardStart["parts"] = ["leftLeg"], faces: number[] = []) =>
  play(world, { who: who("a"), fall: metres, parts }, faces);

const push = (world: MemoryWorld, terms: Partial<Push>, gm = true) =>
  play(world, { who: who("a"), parts: ["leftLeg"], push: { metres: 2, part: "torso", down: false, ...terms } }, [], gm);

describe("Falling", () => {
  test.each([
    [0, 0],
    [4.9, 0],
    [5, 1],
    [9.99, 1],
    [12, 2],
    [15, 3],
  ])("%s m deal %s Dire Wounds", (metres, wounds) => expect(countFallWounds(metres)).toBe(wounds));

  test.each([
    [0, ["dire", "dire"]],
    [1, ["dire", "flesh"]],
    [2, ["flesh", "flesh"]],
    [3, ["flesh"]],
    [4, []],
    [9, []],
  ])("%s Strikes leave %j of two", (strikes, left) => expect(mitigateFall(2, strikes)).toEqual(left));

  test("4.9 m ask for no Check and change nothing", () => {
    const action = fall(worldOf([agile()]), 4.9);
    expect([action.wanted, action.changes, action.state.landed]).toEqual([[], [], true]);
  });

  test("5 m wait for Motorics + Thews and Sinews", () => {
    const world = worldOf([agile()]);
    const action = fall(world, 5);
    expect(action.changes).toEqual([]);
    roll(action, "a", 1, 2, 3);
    expect(sheet(world, "a").body.leftLeg).toEqual(["dire"]);
  });

  test("12 m and three Strikes leave one Flesh Wound", () => {
    const world = worldOf([agile()]);
    roll(fall(world, 12), "a", 4, 5, 6);
    expect(sheet(world, "a").body.leftLeg).toEqual(["flesh"]);
  });

  test("a pool of 0 keeps the lower of two dice, and being off-balance is used up", () => {
    const world = worldOf([agile({ "conditions.stunned": true, "conditions.offBalance": true })]);
    roll(fall(world, 5), "a", 6, 3);
    expect(sheet(world, "a").body.leftLeg).toEqual(["dire"]);
    expect(sheet(world, "a").system.conditions.offBalance).toBe(false);
  });

  test("the Check may be forgone, once", () => {
    const world = worldOf([agile()]);
    const action = fall(world, 15, ["leftLeg", "rightLeg"]);
    expect(action.act({ type: "forgo", check: "landing" }, false)).toBeNull();
    expect(sheet(world, "a").body).toMatchObject({ leftLeg: ["dire", "dire"], rightLeg: ["dire"] });
    expect(action.act({ type: "forgo", check: "landing" })).toEqual({ refused: "late" });
  });

  test("a goon rolls alone, and with no Part named each Wound finds its own", () => {
    const world = worldOf([goon("a")]);
    fall(world, 10, [], [1, 5, 3]);
    expect(sheet(world, "a").body).toMatchObject({ torso: ["dire"], rightArm: ["dire"] });
  });

  test("a Cleaved Part takes none, and Soak stops one", () => {
    const cleaved = { "parts.leftLeg.wounds": ["mortal", "mortal", "mortal"] };
    const world = worldOf([agile(cleaved, [item("armor", "greave", { "soak.rightLeg": 1 })])]);
    roll(fall(world, 10, ["leftLeg", "rightLeg"]), "a", 1, 1, 1);
    expect(sheet(world, "a").body.rightLeg).toEqual(["dire"]);
  });

  test("a Disabled leg calls for a Morale Check", () => {
    const action = fall(worldOf([agile()]), 15);
    roll(action, "a", 1, 1, 1);
    expect(action.wanted).toMatchObject([{ kind: "morale", demand: 3 }]);
  });

  test("the dead make no Check", () => {
    const world = worldOf([agile({ "conditions.dead": true })]);
    expect(fall(world, 5).state.landed).toBe(true);
  });

  test.each([-1, NaN, Infinity, 1001])("a fall of %s m is malformed", (metres) => {
    expect(fall(worldOf([agile()]), metres).rejection).toBe("malformed");
  });
});

describe("Knockback", () => {
  test.each([
    [0, "flesh"],
    [2.9, "flesh"],
    [3, "dire"],
  ])("a collision after %s m deals a %s Wound", (after, severity) => {
    const world = worldOf([agile()]);
    expect(push(world, { metres: 6, obstacle: { after } }).state.plan?.flight?.travelled).toBe(after);
    expect(sheet(world, "a").body.torso).toEqual([severity]);
  });

  test("only a Dire collision may hit the Head", () => {
    const world = worldOf([agile()]);
    const near = push(world, { metres: 4, obstacle: { after: 2 }, part: "head" });
    expect([near.rejection, near.changes]).toEqual(["hazard.headTooNear", []]);
    push(world, { metres: 4, obstacle: { after: 3 }, part: "head" });
    expect(sheet(world, "a").body.head).toEqual(["dire"]);
  });

  const door = (value: number) => createItemSnapshot("gear", "door", { durability: { value, max: 5 } });
  const thing = { name: "Door", durability: 99, item: "b.Item.door" };
  const doorway = (value: number) => worldOf([agile(), wanderer("b", {}, [door(value)])], lineUp({ a: 0 }));
  const left = (world: MemoryWorld) => sheet(world, "b").gear[0]!.system.durability.value;

  test("a thing that holds loses the metres moved, and wounds", () => {
    const world = doorway(4);
    push(world, { metres: 6, bearing: 90, obstacle: { after: 3, thing } });
    expect([left(world), sheet(world, "a").body.torso, world.token("Token.a")?.position.x]).toEqual([1, ["dire"], 300]);
  });

  test("a thing that breaks deals no Wound, and the movement goes on", () => {
    const world = doorway(3);
    push(world, { metres: 6, bearing: 90, obstacle: { after: 3, thing } });
    expect([left(world), sheet(world, "a").body.torso, world.token("Token.a")?.position.x]).toEqual([0, [], 600]);
  });

  test("a broken thing, or another's that a player names, is refused", () => {
    expect(push(doorway(0), { obstacle: { after: 1, thing } }).rejection).toBe("hazard.alreadyBroken");
    expect(push(doorway(3), { obstacle: { after: 1, thing } }, false).rejection).toBe("gmOnly");
  });

  const walled = (...xs: number[]) => {
    const walls = xs.map((x) => [x, -500, x, 500]);
    return worldOf([agile()], sceneOf([tokenAt("square", "a", 0)], {}, walls));
  };

  test("two who are knocked back along their line both go the whole way", () => {
    const world = worldOf([agile(), wanderer("b")], lineUp({ a: 0, b: 1 }));
    for (const each of sortForemostFirst([who("a"), who("b")], 90, world)) {
      play(world, { who: each, parts: [], push: { metres: 2, bearing: 90, part: "torso", down: false } });
    }
    expect(["a", "b"].map((name) => world.token(`Token.${name}`)?.position.x)).toEqual([200, 300]);
  });

  test("one who waits to catch a ledge is not in the way of the next", () => {
    const world = worldOf([agile(), wanderer("b")], lineUp({ a: 0, b: 1 }));
    const terms = { metres: 2, bearing: 90, part: "torso", down: false, ledge: { after: 2, drop: 5 } } as const;
    play(world, { who: who("b"), parts: [], push: terms });
    const rear = play(world, { who: who("a"), parts: [], push: { ...terms, ahead: ["Token.b"] } });
    expect(rear.state.plan?.flight).toMatchObject({ travelled: 2, ledge: { drop: 5 } });
  });

  test("the map's wall stops the token and wounds", () => {
    const world = walled(300);
    push(world, { metres: 5, bearing: 90 });
    expect([world.token("Token.a")?.position, sheet(world, "a").body.torso]).toEqual([{ x: 200, y: 0 }, ["flesh"]]);
  });

  test("a wall named as breakable is broken through, and the next is not", () => {
    const world = walled(300, 600);
    push(world, { metres: 8, bearing: 90, obstacle: { after: 2, thing: { name: "", durability: 2 } } });
    expect([world.token("Token.a")?.position.x, sheet(world, "a").body.torso]).toEqual([500, ["dire"]]);
  });

  test("another body stops the push with no Wound", () => {
    const world = worldOf([agile(), wanderer("b")], lineUp({ a: [0, 5], b: [0, 2] }));
    push(world, { metres: 5, bearing: 0 });
    expect([world.token("Token.a")?.position.y, sheet(world, "a").body.torso]).toEqual([300, []]);
  });

  test("a push of nothing, or one that does not reach, is refused", () => {
    expect(push(worldOf([agile()]), { metres: 0 }).rejection).toBe("hazard.noPush");
    expect(push(worldOf([agile()]), { obstacle: { after: 2.5 } }).rejection).toBe("hazard.beyondPush");
  });

  describe("over a ledge", () => {
    test("three Strikes catch it", () => {
      const world = worldOf([agile()], lineUp({ a: 0 }));
      const action = push(world, { metres: 4, bearing: 90, ledge: { after: 1, drop: null } });
      expect(action.wanted).toMatchObject([{ demand: 3, choice: { core: "motorics", cultivation: "thewsAndSinews" } }]);
      roll(action, "a", 4, 4, 4);
      expect(action.changes).toMatchObject([{ path: "position", after: { x: 100 } }]);
    });

    test("two do not, and the fall has a Check of its own", () => {
      const world = worldOf([agile()]);
      const action = push(world, { ledge: { after: 1, drop: 10 } });
      roll(action, "a", 6, 6, 1);
      roll(action, "a", 4, 1, 1);
      expect(sheet(world, "a").body.leftLeg).toEqual(["dire", "flesh"]);
    });

    test("certain doom kills", () => {
      const world = worldOf([agile()]);
      roll(push(world, { ledge: { after: 1, drop: null } }), "a", 1, 1, 1);
      expect(sheet(world, "a").system.conditions.dead).toBe(true);
    });

    test("a railing that holds saves the Check", () => {
      const action = push(worldOf([agile()]), { obstacle: { after: 1 }, ledge: { after: 1, drop: null } });
      expect([action.state.plan?.flight?.ledge, action.state.landed]).toEqual([null, true]);
    });
  });

  test("a Knockdown needs a push of 2 m", () => {
    const world = worldOf([agile()]);
    expect(push(world, { metres: 1.9, down: true }).rejection).toBe("hazard.tooWeakToFell");
    expect(push(world, { metres: 2, down: true }).changes).toMatchObject([
      { path: "system.conditions.knockedDown", after: true },
    ]);
  });
});
