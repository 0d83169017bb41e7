import { describe, expect, test } from "vitest";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import type { UnopposedStart } from "../../../../src/rules/unopposed/plan";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { goon, item, loaded, roll, sheet, wanderer, worldOf } from "../morale/cast";
import { ammo, gun, lineUp, who } from "../shot/range";

function strike(
  start: Partial<UnopposedStart>,
  { metres = 0, target = {}, gm = false, make = wanderer, faces = [0] } = {},
) {
  const items = [gun(), item("weapon", "knife", { readied: true, tags: ["thrown"], range: { optimal: 5, max: 10 } })];
  const attacker = make("a", { "cores.physique": 4, "cores.motorics": 6 }, items);
  const world = worldOf([attacker, wanderer("b", target)], lineUp({ a: 0, b: metres }));
  const blow = new LocalRun(unopposedWorkflow, world, loaded(...faces));
  const usual = { attacker: who("a"), target: who("b"), weapon: "knife", part: "torso", manner: { type: "surprise" } };
  const refused = blow.open({ ...usual, ...start } as UnopposedStart, gm)?.refused;
  return Object.assign(blow, { refused, body: () => sheet(world, "b").body });
}

describe("a Surprise Attack", () => {
  test("deals the weapon's Wound for each Strike, whatever its rank, to the Part named", () => {
    const blow = strike({ part: "head" });
    expect(blow.wanted).toMatchObject([{ actor: "a", kind: "melee", imposed: [] }]);
    roll(blow, "a", 4, 6, 1, 3);
    expect(blow.body().head).toEqual(["dire", "dire"]);
    expect(blow.wanted).toMatchObject([{ actor: "b", kind: "morale", demand: 2 }]);
  });

  test("with Empty Hand and four Strikes fills a Part and worsens it", () => {
    const blow = strike({ weapon: null });
    roll(blow, "a", 4, 4, 5, 6);
    expect(blow.body().torso).toEqual(["dire", "flesh", "flesh"]);
  });

  test("pays for a called shot only at range, and spends one round", () => {
    expect(strike({ weapon: "gun", part: "head" }).wanted[0]!.imposed).toEqual([]);
    const blow = strike({ weapon: "gun", part: "leftArm" }, { metres: 20 });
    roll(blow, "a", 4, 5, 2);
    expect([blow.body().leftArm, ammo(blow.world)]).toEqual([["dire", "dire"], 5]);
  });

  test("loses a weapon thrown, and keeps one that stabs", () => {
    const lost = (metres: number, ...faces: number[]) =>
      sheet(strike({}, { metres, make: goon, faces }).world, "a").weapons[1]!.system.lost;
    expect([lost(1, 1, 1, 1, 1), lost(3, 1, 1, 1)]).toEqual([false, true]);
  });

  test("needs reach, range and an open Part", () => {
    expect(strike({ weapon: null }, { metres: 2 }).refused).toBe("attack.outOfReach");
    expect(strike({}, { metres: 11 }).refused).toBe("attack.beyondRange");
    const target = { "conditions.cover": "light", "conditions.covered": ["torso"] };
    expect(strike({}, { target }).refused).toBe("attack.partCovered");
    expect(strike({ part: "head" }, { target }).wanted[0]!.imposed).toEqual([{ id: "cover", dice: -2 }]);
  });
});

describe("unopposed violence", () => {
  const helpless = { target: { "conditions.givenUp": true } };

  test("simply lands", () => {
    const blow = strike({ part: "head", manner: { type: "unopposed", wounds: 3 } }, helpless);
    expect([blow.state.aftermath.harms[0]!.died, blow.workflow.isOver(blow.state)]).toEqual([true, true]);
  });

  test("needs the GM's word on a target who has not given up, or a Wound graver than the weapon's", () => {
    const manner = { type: "unopposed", wounds: 1 } as const;
    expect(strike({ manner }).refused).toBe("attack.targetCanResist");
    expect(strike({ manner: { ...manner, severity: "mortal" } }, helpless).refused).toBe("attack.tooSevere");
    expect(strike({ manner }, { gm: true }).body().torso).toEqual(["dire"]);
    const asked = strike({ manner, anyway: true });
    expect(asked.changes).toEqual([]);
    asked.act({ type: "allow" });
    expect(asked.body().torso).toEqual(["dire"]);
  });

  test.each([
    ["mortal", [4, 4, 1, 1], ["mortal"]],
    ["mortal", [6, 3, 1, 1], ["dire"]],
    ["flesh", [6, 3, 1, 1], []],
  ] as const)("in doubt, a %s Wound at Demand 2 on %j leaves %j", (severity, faces, wounds) => {
    const blow = strike({ manner: { type: "unopposed", wounds: 1, severity, demand: 2 } }, { gm: true });
    expect(blow.wanted).toMatchObject([{ kind: "plain", demand: 2 }]);
    roll(blow, "a", ...faces);
    expect(blow.body().torso).toEqual(wounds);
  });
});
