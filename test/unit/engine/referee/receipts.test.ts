import { expect, test } from "vitest";
import { EDITS, formatEdits, formatReceipt } from "../../../../src/engine/referee/leadership/receipts";
import { planRepairs } from "../../../../src/engine/referee/leadership/write-repair";

test("an edit is put back after a repair that repeats the write which its user had seen", () => {
  const [uuid, path, term] = ["gun", "system.ammo.reserve", 5];
  const stamp = { path, value: 9, plan: "card 7_5" };
  const first = Object.fromEntries([formatReceipt({}, uuid, term, stamp)]);
  // Both are sent by tabs that have seen only the first write, and the repair arrives last.
  const edit = { [EDITS]: formatEdits(first, uuid, { [path]: 8 }) };
  const repair = Object.fromEntries([formatReceipt(first, uuid, term, stamp)]);
  const host = { store: { receipts: () => ({ ...edit, ...repair }) }, documents: { stored: () => 9 } };
  expect(planRepairs(host as any, uuid, term)).toMatchObject([{ path, value: 8 }]);
});
