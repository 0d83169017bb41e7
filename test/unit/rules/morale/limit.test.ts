import { expect, test } from "vitest";
import { decideMorale } from "../../../../src/rules/morale-checks/checks";
import { INITIAL_MORALE_STATE } from "../../../../src/rules/morale/state";
import { wanderer, worldOf } from "./cast";

test("a card that is full of Morale Checks refuses another by naming the limit", () => {
  const checks = Array.from({ length: 200 }, () => ({ actor: "a", demand: 1, result: { stands: true }, landed: true }));
  const decision = decideMorale(
    { ...INITIAL_MORALE_STATE, checks },
    { type: "callMorale", actor: "a" },
    worldOf([wanderer("a")]),
  );
  expect(decision).toEqual({ refused: "pastLimit.moraleChecks", data: { limit: 200 } });
});
