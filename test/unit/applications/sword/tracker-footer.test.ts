import { expect, test, vi } from "vitest";
import { prepareSwordFooter } from "../../../../src/applications/sword/tracker-footer";
import { wanderer } from "../../rules/morale/cast";
import { drawn } from "../../rules/sword/fight";

vi.mock("../../../../src/foundry/text", () => ({ t: (key) => key, plural: (key) => key }));

const GM = {
  isGM: true,
  canUndo: false,
  ownsCombatant: true,
  yetToAct: 0,
  goonsCanAct: false,
  unfinishedExchanges: 0,
  unresolvedShots: 0,
  unrolledShots: 0,
};
const { state: sword } = drawn([wanderer("a")]).sword;
const findPrimary = (facts) =>
  prepareSwordFooter(sword, { ...GM, ...facts })?.main.find(({ cssClass }) => cssClass === "ktb-primary")?.label;

test("the GM is led to Goons act first, and to Next Cut only once all have acted", () => {
  expect(findPrimary({ yetToAct: 2, goonsCanAct: true })).toBe("KTB.sword.goons");
  expect(findPrimary({ yetToAct: 1 })).toBeUndefined();
  expect(findPrimary({})).toBe("KTB.sword.nextCut");
});

test.each([
  [{ unfinishedExchanges: 2 }, "KTB.sword.fighting"],
  [{ unresolvedShots: 1, unrolledShots: 1 }, "KTB.sword.landing"],
])("with %o, the footer says what it waits for, and Next Cut is not lit", (facts, status) => {
  expect([prepareSwordFooter(sword, { ...GM, ...facts })?.status, findPrimary(facts)]).toEqual([status, undefined]);
});

test("a closed Cut that waits for a shot offers to go on without it", () => {
  const footer = prepareSwordFooter({ ...sword, stage: "closing" }, { ...GM, unresolvedShots: 1 });
  expect(footer?.status).toBe("KTB.sword.landing");
  expect(JSON.parse(String(footer?.main[1]?.data?.command))).toEqual({ type: "hurry" });
});

test("a player can dispute, but can neither close a Cut nor end the Sword", () => {
  const player = { ...GM, isGM: false };
  expect(prepareSwordFooter(sword, player)).toMatchObject({ tools: [{ action: "dispute" }], main: [] });
  expect(prepareSwordFooter({ ...sword, stage: "done" }, player)).toBeNull();
});
