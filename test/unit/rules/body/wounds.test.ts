import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  callsForMoraleCheck,
  canGrapple,
  countWounds,
  getMobility,
  isHeadStunned,
  isSlain,
  woundBody,
} from "../../../../src/rules/body/body";
import { HUMANOID_PARTS, mapParts, type Part } from "../../../../src/rules/body/parts";
import { PLANS } from "../../../../src/rules/body/plans";
import {
  SEVERITIES,
  addWound,
  getSeverityIndex,
  isCleaved,
  isDisabled,
  sumWounds,
  type Severity,
} from "../../../../src/rules/body/track";

const BY_LETTER: Record<string, Severity> = { F: "flesh", D: "dire", M: "mortal" };
const track = (letters: string) => [...letters].map((letter) => BY_LETTER[letter]!);
const body = (parts: Partial<Record<Part, string>> = {}) => ({
  plan: PLANS.humanoid,
  body: mapParts((part) => track(parts[part] ?? "")),
});
const NO_SOAK = mapParts(() => 0);

describe("a Wound track", () => {
  test.each([
    ["", "F", "F"],
    ["F", "D", "DF"],
    ["DF", "M", "MDF"],
    ["MM", "F", "MMF"],
    ["FFF", "F", "DFF"],
    ["FFF", "D", "DFF"],
    ["FFF", "M", "MFF"],
    ["DDF", "F", "DDD"],
    ["DDD", "F", "MDD"],
    ["MMD", "F", "MMM"],
    ["MMM", "M", "MMM"],
    ["FDF", "F", "DDF"],
  ])("%s + %s = %s", (before, incoming, after) => {
    expect(addWound(track(before), BY_LETTER[incoming]!, 3)).toEqual(track(after));
  });

  test.each([
    ["DD", false, false],
    ["MM", false, false],
    ["MMF", false, false],
    ["DDD", true, false],
    ["MMD", true, false],
    ["MMM", true, true],
  ])("%s: Disabled %s, Cleaved %s", (letters, disabled, cleaved) => {
    expect([isDisabled(track(letters), 3), isCleaved(track(letters), 3)]).toEqual([disabled, cleaved]);
  });
});

describe("a body", () => {
  test.each([
    [{ head: "DDD" }, true],
    [{ head: "MMF" }, false],
    [{ torso: "MMD" }, false],
    [{ torso: "MMM" }, true],
    [{ leftArm: "MMM", rightLeg: "MMM" }, false],
  ])("%o is slain: %s", (parts, slain) => expect(isSlain(body(parts))).toBe(slain));

  test("a full Head Stuns, unless it is Disabled", () => {
    expect(["FF", "FFF", "DDF", "DDD"].map((head) => isHeadStunned(body({ head })))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("counts its Wounds, its ruined legs and its arms", () => {
    const ruined = body({ leftLeg: "DDD", rightLeg: "DD", leftArm: "MMM", head: "F" });
    expect([countWounds(ruined.body), getMobility(ruined), canGrapple(ruined)]).toEqual([9, 0.5, true]);
    expect(canGrapple(body({ leftArm: "MMM", rightArm: "DDD" }))).toBe(false);
  });

  test.each([
    [{}, { head: "F" }, false],
    [{}, { head: "D" }, true],
    [{ head: "FFF" }, { head: "DFF" }, true],
    [{ head: "D" }, { head: "DF" }, false],
    [{}, { torso: "MM" }, false],
    [{ leftArm: "DD" }, { leftArm: "DDD" }, true],
    [{ leftArm: "DDD" }, { leftArm: "MDD" }, false],
  ])("from %o to %o calls for a Morale Check: %s", (before, after, owed) => {
    expect(callsForMoraleCheck(body(before), body(after))).toBe(owed);
  });

  test("Soak stops the most severe Wound on its own Part, and is used up", () => {
    const wounds = [
      ...track("FMD").map((severity) => ({ part: "torso" as Part, severity })),
      { part: "head" as Part, severity: "dire" as const },
    ];
    expect(woundBody(body(), { ...NO_SOAK, torso: 1 }, wounds)).toEqual({
      ...body({ torso: "DF", head: "D" }),
      soak: NO_SOAK,
      soaked: [{ part: "torso", severity: "mortal" }],
    });
  });

  test("a penetrating Wound leaves Soak alone", () => {
    const soak = { ...NO_SOAK, torso: 1 };
    const wounded = woundBody(body(), soak, [{ part: "torso", severity: "flesh", ignoresSoak: true }]);
    expect(wounded).toEqual({ ...body({ torso: "F" }), soak, soaked: [] });
  });
});

describe("whatever the Wounds", () => {
  const seeded = { seed: 108, numRuns: 500 };
  const severity = fc.constantFrom(...SEVERITIES);
  const wounds = fc.array(
    fc.record({ part: fc.constantFrom(...HUMANOID_PARTS), severity, ignoresSoak: fc.boolean() }),
    {
      maxLength: 30,
      size: "max",
    },
  );
  const soaks = fc.record(mapParts(() => fc.nat(2)));

  test("no Health Level improves, and every Wound counts until the Part is Cleaved", () => {
    const property = fc.property(fc.array(severity, { maxLength: 12 }), (incoming) => {
      incoming.reduce<Severity[]>((before, wound) => {
        const after = addWound(before, wound, 3);
        before.forEach((level, index) =>
          expect(getSeverityIndex(after[index]!)).toBeGreaterThanOrEqual(getSeverityIndex(level)),
        );
        expect(after.length).toBe(Math.min(3, before.length + 1));
        expect(sumWounds(after) > sumWounds(before)).toBe(!isCleaved(before, 3));
        return after;
      }, []);
    });
    fc.assert(property, seeded);
  });

  test("the order of those that land together never matters", () => {
    const shuffled = wounds.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    const property = fc.property(wounds, soaks, shuffled, (earlier, soak, [first, second]) => {
      const start = woundBody(body(), NO_SOAK, earlier);
      const [a, b] = [woundBody(start, soak, first), woundBody(start, soak, second)];
      expect([a.body, a.soak]).toEqual([b.body, b.soak]);
    });
    fc.assert(property, seeded);
  });
});
