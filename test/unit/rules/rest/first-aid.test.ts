import { expect, test } from "vitest";
import { BLEED_OUT_SECONDS } from "../../../../src/rules/character/apply-wounds";
import { rewindBleedOut } from "../../../../src/rules/rest/first-aid";

const WEEK = 7 * 86_400;

test("a fighter maimed after a week's rest has as long left to live when the rest is undone", () => {
  expect(rewindBleedOut(WEEK + BLEED_OUT_SECONDS, 60, WEEK) - 60).toBe(BLEED_OUT_SECONDS - 60);
});

test("a deadline set before the rest stays where it was", () => {
  expect(rewindBleedOut(BLEED_OUT_SECONDS, 60, WEEK)).toBe(BLEED_OUT_SECONDS);
});
